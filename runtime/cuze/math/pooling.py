"""Maxima and means over moving windows, and their gradients. The axes are samples, channels and then space."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import reduce
from itertools import product
from typing import NamedTuple

import numpy as np

from cuze.math import cores
from cuze.math.blending import Blend
from cuze.math.elements import Array, arithmetic_for, store, widened
from cuze.math.memory import Memory
from cuze.math.operands import Tensor

Shape = tuple[int, ...]
_PIECE, _COST_OF_AN_ELEMENT = 1 << 17, 64
_ALL = slice(None)


class Movement(NamedTuple):
    window: Shape
    padding: Shape
    strides: Shape


class _Windows:
    """Those that lead from one space to another. The last ones may reach beyond the padding."""

    def __init__(self, movement: Movement, space: Shape, positions: Shape) -> None:
        window, padding, strides = movement
        #: For each axis, the place in the padded space of each element of the window, at all its positions.
        self._taps = [
            [slice(tap, tap + (count - 1) * stride + 1, stride) for tap in range(width)]
            for width, count, stride in zip(window, positions, strides)
        ]
        inside = [slice(before, before + size) for before, size in zip(padding, space)]
        self._inside = (_ALL, _ALL, *inside)
        self._space = tuple(max(taps[-1].stop, own.stop) for taps, own in zip(self._taps, inside))

    def _padded(self, x: Array, filler: float) -> Array:
        values = np.full_like(x, filler, shape=x.shape[:2] + self._space)
        values[self._inside] = x
        return values

    def combined(self, x: Array, combine: np.ufunc, filler: float) -> Array:
        values = self._padded(x, filler)
        for axis, taps in enumerate(self._taps, 2):
            values = reduce(combine, [values[(_ALL,) * axis + (tap,)] for tap in taps])
        return values

    def spread(self, values: Array) -> Array:
        """Adds each value to all the elements of its window."""
        for axis, taps in enumerate(self._taps, 2):
            sums = np.zeros_like(values, shape=(*values.shape[:axis], self._space[axis - 2], *values.shape[axis + 1 :]))
            for tap in taps:
                sums[(_ALL,) * axis + (tap,)] += values
            values = sums
        return values[self._inside]

    def winners(self, x: Array) -> Array:
        """The flat index of each window's first largest element or NaN, and `x.size` for one that has only padding."""
        values, places = self._padded(x, -np.inf), self._padded(np.arange(x.size).reshape(x.shape), x.size)
        for axis, taps in reversed(list(enumerate(self._taps, 2))):
            first, *others = [(_ALL,) * axis + (tap,) for tap in taps]
            best, chosen = values[first], places[first]
            for other in others:
                stays = (best >= values[other]) | np.isnan(best)
                best, chosen = np.where(stays, best, values[other]), np.where(stays, chosen, places[other])
            values, places = best, chosen
        return places


def _fill(memory: Memory, result: Blend, function: Callable[..., Array], *tensors: Tensor) -> None:
    """In pieces of whole channels."""
    operands = [memory.read(each) for each in tensors]
    samples, channels = result.tensor.shape[:2]
    size = max(math.prod(each.shape) for each in (*tensors, result.tensor))
    count = -(-size // _PIECE)
    pieces = list(product(cores.slices(samples, count), cores.slices(channels, count // samples)))
    with result.filled(memory, arithmetic_for(result.tensor.element)) as place:

        def compute(number: int) -> None:
            piece = pieces[number]
            store(place[piece], function(*[widened(each[piece]) for each in operands]))

        cores.share(len(pieces), compute, size * _COST_OF_AN_ELEMENT)


class Mean(NamedTuple):
    movement: Movement
    counts_padding: bool

    def _windows(self, x: Tensor, y: Tensor) -> tuple[_Windows, Array]:
        """And how many elements each one counts."""
        movement, counted = self.movement, np.ones((1, 1, *x.shape[2:]), arithmetic_for(x.element))
        if self.counts_padding:
            counted = np.pad(counted, [(each, each) for each in (0, 0, *movement.padding)], constant_values=1)
            movement = movement._replace(padding=(0,) * len(movement.padding))
        counts = _Windows(movement, counted.shape[2:], y.shape[2:]).combined(counted, np.add, 0)
        return _Windows(self.movement, x.shape[2:], y.shape[2:]), counts

    def forward(self, memory: Memory, x: Tensor, y: Blend) -> None:
        windows, counts = self._windows(x, y.tensor)
        _fill(memory, y, lambda values: windows.combined(values, np.add, 0) / counts, x)

    def backward(self, memory: Memory, x: Tensor, dy: Tensor, dx: Blend) -> None:
        windows, counts = self._windows(x, dy)
        _fill(memory, dx, lambda values: windows.spread(values / counts), dy)


class Maximum(NamedTuple):
    """It is never below the lowest finite number."""

    movement: Movement
    keeps_nan: bool

    def forward(self, memory: Memory, x: Tensor, y: Blend) -> None:
        windows = _Windows(self.movement, x.shape[2:], y.tensor.shape[2:])
        larger, lowest = np.maximum if self.keeps_nan else np.fmax, np.finfo(arithmetic_for(x.element)).min
        _fill(memory, y, lambda values: larger(windows.combined(values, larger, lowest), lowest), x)

    def backward(self, memory: Memory, x: Tensor, dy: Tensor, dx: Blend) -> None:
        """Each gradient goes to the first of the largest elements."""
        windows, lowest = _Windows(self.movement, x.shape[2:], dy.shape[2:]), np.finfo(arithmetic_for(x.element)).min
        larger = np.maximum if self.keeps_nan else np.fmax

        def routed(values: Array, gradients: Array) -> Array:
            chosen = windows.winners(larger(values, lowest))
            return np.bincount(chosen.ravel(), gradients.ravel(), values.size + 1)[:-1].reshape(values.shape)

        _fill(memory, dx, routed, x, dy)
