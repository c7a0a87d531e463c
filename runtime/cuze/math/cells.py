"""One step of a recurrent network, and its gradients. The last axis of each array is that of the hidden units."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np

from cuze.math.activations import Sigmoid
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


class Rectified(Cell):
    def forward(self, from_input: Array, from_state: Array, h: Array, c: Array, kept: Array) -> Array:
        return np.asarray(np.maximum(from_input + from_state, 0, out=kept)[0])

    def backward(self, kept: Array, h: Array, dh: Array, dc: Array, d_input: Array, d_state: Array) -> Array | float:
        d_input[...] = np.where(kept <= 0, 0, dh)
        return 0


class Tanh(Cell):
    def forward(self, from_input: Array, from_state: Array, h: Array, c: Array, kept: Array) -> Array:
        return np.asarray(np.tanh(from_input + from_state, out=kept)[0])

    def backward(self, kept: Array, h: Array, dh: Array, dc: Array, d_input: Array, d_state: Array) -> Array | float:
        d_input[...] = dh * (1 - kept * kept)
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

    def passes(self, values: Array) -> Array:
        return (values >= self.lower) & (values <= self.upper)


class Lstm(Cell):
    """`c` is clipped where it is used, so the last one that the program gets may lie beyond the bounds."""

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
        before[...] = c
        np.add(retain * self._clipped(before), admit * candidate, out=c)
        np.tanh(self._clipped(c), out=squashed)
        return np.asarray(emit * squashed)

    def backward(self, kept: Array, h: Array, dh: Array, dc: Array, d_input: Array, d_state: Array) -> Array | float:
        admit, retain, candidate, emit, before, squashed = kept
        emitted = dh * emit
        d_input[3] = emitted * squashed * (1 - emit)
        through_h, used = emitted * (1 - squashed * squashed), self._clipped(before)
        dc += through_h * self._clip.passes(retain * used + admit * candidate) if self._clip else through_h
        admitted = dc * admit
        d_input[0] = admitted * candidate * (1 - admit)
        d_input[2] = admitted * (1 - candidate * candidate)
        dc *= retain
        d_input[1] = dc * used * (1 - retain)
        if self._clip:
            dc *= self._clip.passes(before)
        return 0
