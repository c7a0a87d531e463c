"""One step of a recurrent network, and its gradients. The last axis of each array is that of the hidden units."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np

from cuze.math.activations import Activation, Sigmoid
from cuze.math.elements import Array

_sigmoid = Sigmoid().forward


class Cell(ABC):
    """The arrays for gates, and `kept`, have an axis for their parts before that of the sequences."""

    GATES = 1
    #: How many vectors a step keeps for its gradients.
    KEPT = 1
    #: Whether the gates see only the sum of their two parts, which then have the same gradient.
    ADDS_PARTS = True
    HAS_MEMORY = False

    @abstractmethod
    def forward(self, from_input: Array, from_state: Array, h: Array, c: Array, kept: Array) -> Array:
        """Returns the new `h`, before any projection, and updates `c`."""

    @abstractmethod
    def backward(self, kept: Array, h: Array, dh: Array, dc: Array, d_input: Array, d_state: Array) -> Array | float:
        """Fills in the gradients of the gates' parts, updates `dc`, and returns what reaches `h` past the gates."""


class Plain(Cell):
    """Its function's derivative must follow from the result alone."""

    def __init__(self, function: Activation) -> None:
        self._function = function

    def forward(self, from_input: Array, from_state: Array, h: Array, c: Array, kept: Array) -> Array:
        kept[...] = self._function.forward(from_input + from_state)
        return np.asarray(kept[0])

    def backward(self, kept: Array, h: Array, dh: Array, dc: Array, d_input: Array, d_state: Array) -> Array | float:
        d_input[0] = self._function.backward(kept[0], kept[0], dh)
        return 0


class Gru(Cell):
    GATES, KEPT, ADDS_PARTS = 3, 4, False

    def forward(self, from_input: Array, from_state: Array, h: Array, c: Array, kept: Array) -> Array:
        kept[:2], kept[3] = _sigmoid(from_input[:2] + from_state[:2]), from_state[2]
        reset, update, candidate, recalled = kept
        np.tanh(from_input[2] + reset * recalled, out=candidate)
        return np.asarray(candidate + update * (h - candidate))

    def backward(self, kept: Array, h: Array, dh: Array, dc: Array, d_input: Array, d_state: Array) -> Array | float:
        reset, update, candidate, recalled = kept
        passed = dh * (1 - update)
        d_input[2] = passed * (1 - candidate * candidate)
        d_input[1] = passed * update * (h - candidate)
        d_state[2] = d_input[2] * reset
        d_input[0] = d_state[2] * recalled * (1 - reset)
        d_state[:2] = d_input[:2]
        return np.asarray(dh * update)


class Clip(NamedTuple):
    lower: float
    upper: float
    keeps_nan: bool

    def applied(self, values: Array) -> Array:
        larger, smaller = (np.maximum, np.minimum) if self.keeps_nan else (np.fmax, np.fmin)
        return np.asarray(smaller(larger(values, self.lower), self.upper))


class Lstm(Cell):
    GATES, KEPT, HAS_MEMORY = 4, 6, True

    def __init__(self, clip: Clip | None) -> None:
        self._clip = clip

    def _clipped(self, values: Array) -> Array:
        return self._clip.applied(values) if self._clip else values

    def forward(self, from_input: Array, from_state: Array, h: Array, c: Array, kept: Array) -> Array:
        sums = np.add(from_input, from_state, out=kept[:4])
        admit, retain, candidate, emit, before, squashed = kept
        sums[:2], sums[3] = _sigmoid(sums[:2]), _sigmoid(emit)
        np.tanh(candidate, out=candidate)
        before[...] = self._clipped(c)
        np.add(retain * before, admit * candidate, out=c)
        np.tanh(self._clipped(c), out=squashed)
        return np.asarray(emit * squashed)

    def backward(self, kept: Array, h: Array, dh: Array, dc: Array, d_input: Array, d_state: Array) -> Array | float:
        admit, retain, candidate, emit, before, squashed = kept
        emitted = dh * emit
        d_input[3] = emitted * squashed * (1 - emit)
        dc += emitted * (1 - squashed * squashed)
        admitted = dc * admit
        d_input[0] = admitted * candidate * (1 - admit)
        d_input[2] = admitted * (1 - candidate * candidate)
        dc *= retain
        d_input[1] = dc * before * (1 - retain)
        return 0
