"""Normalisations across the channels of a tensor, which are its second axis: softmax, and the local response."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from cuze.math.elements import FLOAT64, Array

Axes = tuple[int, ...]


def _sum(x: Array, axes: Axes) -> Any:
    return x.sum(axes, FLOAT64, keepdims=True).astype(x.dtype)


def log_softmax(x: Array, axes: Axes) -> Any:
    shifted = x - x.max(axes, keepdims=True)
    return shifted - np.log(_sum(np.exp(shifted), axes))


class Softmax(NamedTuple):
    axes: Axes
    is_logarithmic: bool

    def forward(self, x: Array) -> Any:
        if self.is_logarithmic:
            return log_softmax(x, self.axes)
        powers = np.exp(x - x.max(self.axes, keepdims=True))
        return powers / _sum(powers, self.axes)

    def backward(self, y: Array, dy: Array) -> Any:
        if self.is_logarithmic:
            return dy - np.exp(y) * _sum(dy, self.axes)
        return y * (dy - _sum(y * dy, self.axes))


def _neighbour_sums(x: Array, before: int, after: int) -> Array:
    sums = x.copy("K")
    for distance in range(1, before + 1):
        sums[:, distance:] += x[:, :-distance]
    for distance in range(1, after + 1):
        sums[:, :-distance] += x[:, distance:]
    return sums


class LocalResponse(NamedTuple):
    """`x / (offset + gain * the mean square of its neighbours) ** power`."""

    width: int
    gain: float
    power: float
    offset: float

    @property
    def _reach(self) -> tuple[int, int]:
        return (self.width - 1) // 2, self.width // 2

    def _energy(self, x: Array) -> Any:
        return self.offset + self.gain / self.width * _neighbour_sums(x * x, *self._reach)

    def forward(self, x: Array) -> Any:
        return x * self._energy(x) ** -self.power

    def backward(self, y: Array, dy: Array, x: Array) -> Any:
        energy, (before, after) = self._energy(x), self._reach
        through_neighbours = _neighbour_sums(dy * y / energy, after, before)
        return dy * energy**-self.power - 2 * self.gain * self.power / self.width * x * through_neighbours
