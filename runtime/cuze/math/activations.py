"""The activation functions of neural networks, with their derivatives."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from cuze.math.elements import Array
from cuze.math.products import GELU_CUBE, GELU_SLOPE


def error_function() -> Callable[[Array], Any]:
    """Its import is slow, and must come before the computation."""
    import scipy.special

    erf: Callable[[Array], Any] = scipy.special.erf
    return erf


def _sigmoid(x: Array) -> Any:
    return 1 / (1 + np.exp(-x))


class Activation:
    """This one is the identity. Arrays have a type of BLAS, and stay as they are."""

    def forward(self, x: Array) -> Any:
        return x

    def backward(self, x: Array, y: Array | None, dy: Array) -> Any:
        """The gradient for `x`. Where the forward result `y` is given, it may have overwritten `x`."""
        return dy

    def _result(self, x: Array, y: Array | None) -> Any:
        return self.forward(x) if y is None else y


@dataclass(frozen=True)
class Relu(Activation):
    lower: float = 0
    upper: float = math.inf
    #: Below `lower`.
    slope: float = 0
    keeps_nan: bool = True
    #: Whether a gradient passes at `upper` itself.
    passes_at_upper: bool = False

    def forward(self, x: Array) -> Any:
        y = (np.maximum if self.keeps_nan else np.fmax)(x, self.lower)
        if self.slope:
            y = np.where(x < self.lower, self.lower + self.slope * (x - self.lower), y)
        return y if self.upper == math.inf else np.minimum(y, self.upper)

    def backward(self, x: Array, y: Array | None, dy: Array) -> Any:
        dx = np.where(x > self.lower, dy, dy * self.slope if self.slope else 0)
        if self.upper == math.inf:
            return dx
        return np.where(x <= self.upper if self.passes_at_upper else x < self.upper, dx, 0)


class Sigmoid(Activation):
    def forward(self, x: Array) -> Any:
        return _sigmoid(x)

    def backward(self, x: Array, y: Array | None, dy: Array) -> Any:
        result = self._result(x, y)
        return dy * result * (1 - result)


class Tanh(Activation):
    def forward(self, x: Array) -> Any:
        return np.tanh(x)

    def backward(self, x: Array, y: Array | None, dy: Array) -> Any:
        return dy * (1 - self._result(x, y) ** 2)


@dataclass(frozen=True)
class Elu(Activation):
    alpha: float
    #: Whether the slope at zero is that of the right side.
    passes_at_zero: bool = False

    def forward(self, x: Array) -> Any:
        return np.where(x > 0, x, self.alpha * np.expm1(x))

    def backward(self, x: Array, y: Array | None, dy: Array) -> Any:
        return np.where(x >= 0 if self.passes_at_zero else x > 0, dy, dy * (self._result(x, y) + self.alpha))


@dataclass(frozen=True)
class Swish(Activation):
    beta: float

    def forward(self, x: Array) -> Any:
        return x * _sigmoid(self.beta * x)

    def backward(self, x: Array, y: Array | None, dy: Array) -> Any:
        gate = _sigmoid(self.beta * x)
        return dy * gate * (1 + self.beta * x * (1 - gate))


@dataclass(frozen=True)
class Softplus(Activation):
    beta: float

    def forward(self, x: Array) -> Any:
        return np.logaddexp(self.beta * x, 0) / self.beta

    def backward(self, x: Array, y: Array | None, dy: Array) -> Any:
        return dy * _sigmoid(self.beta * x)


class Gelu(Activation):
    def __init__(self) -> None:
        self._erf = error_function()

    def _share_below(self, x: Array) -> Any:
        return 0.5 + 0.5 * self._erf(x * math.sqrt(0.5))

    def forward(self, x: Array) -> Any:
        return x * self._share_below(x)

    def backward(self, x: Array, y: Array | None, dy: Array) -> Any:
        density = np.exp(-0.5 * x * x) / math.sqrt(2 * math.pi)
        return dy * (self._share_below(x) + x * density)


class TanhGelu(Activation):
    """The usual approximation."""

    @staticmethod
    def _tanh(x: Array) -> Any:
        return np.tanh(x * (GELU_SLOPE + GELU_SLOPE * GELU_CUBE * x * x))

    def forward(self, x: Array) -> Any:
        return 0.5 * x * (1 + self._tanh(x))

    def backward(self, x: Array, y: Array | None, dy: Array) -> Any:
        tanh = self._tanh(x)
        inner_derivative = GELU_SLOPE * (1 + 3 * GELU_CUBE * x * x)
        return dy * (0.5 * (1 + tanh + x * (1 - tanh * tanh) * inner_derivative))
