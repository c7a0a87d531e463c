"""Batches of sequences of different lengths, as rows of tokens: step by step, with the longest sequences first."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from cuze.math.elements import Array, arithmetic_for, store, widened
from cuze.math.memory import Memory
from cuze.math.operands import Tensor


class Packing:
    """At each step, the sequences that have not ended are the first ones."""

    def __init__(self, lengths: Sequence[int]) -> None:
        self.batch, self.tokens = len(lengths), sum(lengths)
        given = np.array(lengths)
        #: The program's numbers for the sequences.
        self.order = np.argsort(-given, kind="stable")
        self.empty_ones = np.flatnonzero(given == 0)
        is_token = np.arange(max(lengths))[:, None] < given[self.order]
        steps, ranks = np.nonzero(is_token)
        #: For each token, its step and the program's number for its sequence.
        self.places = (steps, self.order[ranks])
        #: The rows of each step.
        self.steps = [slice(start, end) for start, end in pairwise([0, *is_token.sum(1).cumsum().tolist()])]


class Sequences(NamedTuple):
    """The axes are tokens and features, or for padded sequences, steps, sequences and features."""

    tensor: Tensor
    packing: Packing
    #: For the padding of a result.
    fill: float

    @property
    def _is_padded(self) -> bool:
        shape = self.tensor.shape
        return len(shape) == 3 and shape[0] * shape[1] > self.packing.tokens

    def read(self, memory: Memory) -> Array:
        values = memory.read(self.tensor, in_part=self._is_padded)
        return widened(values[self.packing.places] if self._is_padded else values.reshape(-1, values.shape[-1]))

    def write(self, memory: Memory, tokens: Array) -> None:
        place = memory.write(self.tensor)
        if not self._is_padded:
            store(place, tokens.reshape(place.shape))
            return
        store(place, self.fill)
        rounded = np.empty(tokens.shape, place.dtype)
        store(rounded, tokens)
        place[self.packing.places] = rounded


class States(NamedTuple):
    """A vector for each layer and direction, and each sequence. At a null address they are zeros, or not wanted."""

    tensor: Tensor
    packing: Packing

    def read(self, memory: Memory) -> Array:
        """A copy."""
        if not self.tensor.address:
            return np.zeros(self.tensor.shape, arithmetic_for(self.tensor.element))
        return widened(memory.read(self.tensor)).take(self.packing.order, 1)

    def write(self, memory: Memory, states: Array, fill: float) -> None:
        """The states of empty sequences count as padding."""
        if not self.tensor.address:
            return
        values = np.empty_like(states)
        values[:, self.packing.order] = states
        values[:, self.packing.empty_ones] = fill
        store(memory.write(self.tensor), values)
