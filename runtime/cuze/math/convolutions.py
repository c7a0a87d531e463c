"""Convolutions and their gradients, as matrix products over windows that are unfolded a piece at a time.

An image has the axes (sample, channel, *space), and a filter (output channel, channel of its group, *taps). Inside,
axis 1 is the group: images are (sample, group, channel, *space), filters (output channel, group, channel, *taps), and
windows (sample, group, channel, *taps, *positions).
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import groupby, product
from operator import iadd, itemgetter, sub
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import as_strided

from cuze.math import cores
from cuze.math.elements import Array, Element, store, widened
from cuze.math.operands import apart_from

Shape = tuple[int, ...]

_SAMPLE, _GROUP, _CHANNEL = 0, 1, 2
# An index for all of those three.
_LEADING = (slice(None),) * 3
# So many elements of windows stay in the cache. But a product needs some positions to repay packing its filter.
_UNFOLDED_ELEMENTS, _LEAST_POSITIONS = 1 << 18, 384
# Fewer channels than this are too short a run to copy quickly, and too thin a part of a product.
_LEAST_CHANNELS = 16


class Convolution(NamedTuple):
    """The shapes of the input, the filter and the output, and for each axis of space how the window moves."""

    x: Shape
    w: Shape
    y: Shape
    #: That before the input. What is needed after it follows from the output's shape.
    padding: Shape
    strides: Shape
    dilations: Shape
    #: Whether the filter is mirrored, as in mathematics and not in neural networks.
    is_mirrored: bool
    arithmetic: Element

    @property
    def groups(self) -> int:
        return self.x[1] // self.w[1]

    @property
    def cost(self) -> int:
        return math.prod(self.y) * math.prod(self.w[1:])


def positions_of(space: Shape, taps: Shape, padding: Shape, strides: Shape, dilations: Shape) -> Shape:
    """The output's space. Here the padding is that of both ends together."""
    return tuple(
        (size + extra - (count - 1) * dilation - 1) // stride + 1
        for size, count, extra, stride, dilation in zip(space, taps, padding, strides, dilations)
    )


class _Folding(NamedTuple):
    """Which axes of an array are the rows and the columns of each group's matrix."""

    rows: Shape
    columns: Shape

    def matrices(self, array: Array, by_columns: bool) -> Array:
        outer, inner = (self.columns, self.rows) if by_columns else (self.rows, self.columns)
        dense = np.ascontiguousarray(array.transpose(_GROUP, *outer, *inner))
        stack = dense.reshape(len(dense), math.prod(array.shape[axis] for axis in outer), -1)
        return stack.mT if by_columns else stack

    def array(self, matrices: Array, shape: Sequence[int]) -> Array:
        order = (_GROUP, *self.rows, *self.columns)
        return matrices.reshape([shape[axis] for axis in order]).transpose(np.argsort(order))


class _Unfolder:
    """Lays its temporary arrays out as the image is, so that they are copied in long runs."""

    def __init__(self, problem: Convolution, image: Array) -> None:
        self._problem, self._taps = problem, problem.w[2:]
        self.threads = cores.worth_using(problem.cost)
        self._has_channels_last = image.strides[1] == image.itemsize and problem.w[1] >= _LEAST_CHANNELS
        rank = len(self._taps)
        space, positions = tuple(range(3, 3 + rank)), tuple(range(3 + rank, 3 + 2 * rank))
        depth = (*space, _CHANNEL) if self._has_channels_last else (_CHANNEL, *space)
        self._filters = _Folding((_SAMPLE,), depth)
        self._windows = _Folding(depth, (_SAMPLE, *positions))
        self._outputs = _Folding((_CHANNEL,), (_SAMPLE, *space))

    def grouped(self, image: Array) -> Array:
        return image.reshape(len(image), self._problem.groups, -1, *image.shape[2:])

    def grouped_filter(self, w: Array) -> Array:
        mirrored = np.flip(w, tuple(range(2, w.ndim))) if self._problem.is_mirrored else w
        return mirrored.reshape(self._problem.groups, -1, *w.shape[1:]).swapaxes(0, 1)

    def pieces(self, samples: slice, channels: int, least_count: int = 1) -> list[tuple[slice, slice]]:
        """Of the output: some samples, and some of the rows along the first axis of space."""
        count, rows = samples.stop - samples.start, self._problem.y[2]
        depth = self._problem.groups * channels * math.prod(self._taps)
        wanted = count * math.prod(self._problem.y[2:]) // max(_UNFOLDED_ELEMENTS // depth, _LEAST_POSITIONS)
        wanted = max(wanted // least_count, 1) * least_count
        first = samples.start
        sample_parts = [slice(first + each.start, first + each.stop) for each in cores.slices(count, wanted)]
        return list(product(sample_parts, cores.slices(rows, -(-wanted // count))))

    def shares(self) -> tuple[list[slice], list[slice]]:
        """Parts of the samples and of a group's channels. Each pair is one thread's, which needs no other's input."""
        channels = self._problem.w[1]
        channel_parts = cores.slices(channels, min(self.threads, channels // _LEAST_CHANNELS))
        return cores.slices(self._problem.x[0], self.threads // len(channel_parts)), channel_parts

    def _reach(self, rows: slice) -> tuple[Shape, Shape]:
        """Where the windows of these rows start in the input, which may be before it, and how far they extend."""
        problem = self._problem
        firsts = (rows.start, *[0] * (len(self._taps) - 1))
        counts = (rows.stop - rows.start, *problem.y[3:])
        starts = (first * stride - padding for first, stride, padding in zip(firsts, problem.strides, problem.padding))
        extents = (
            (count - 1) * stride + (taps - 1) * dilation + 1
            for count, stride, taps, dilation in zip(counts, problem.strides, self._taps, problem.dilations)
        )
        return tuple(starts), tuple(extents)

    def _zeros(self, leading: Shape, space: Shape) -> Array:
        samples, groups, channels = leading
        if not self._has_channels_last:
            return np.zeros((*leading, *space), self._problem.arithmetic)
        return np.moveaxis(np.zeros((samples, groups, *space, channels), self._problem.arithmetic), -1, _CHANNEL)

    def _padded_for(self, image: Array, rows: slice) -> tuple[Array, Array, Array]:
        """Zeros for all that the windows cover, and the part that they have in common with the image, of each."""
        starts, extents = self._reach(rows)
        padded = self._zeros(image.shape[:3], extents)
        in_image = [slice(max(start, 0), max(start + extent, 0)) for start, extent in zip(starts, extents)]
        in_padded = [slice(max(-start, 0), max(size - start, 0)) for start, size in zip(starts, image.shape[3:])]
        return padded, padded[_LEADING + tuple(in_padded)], image[_LEADING + tuple(in_image)]

    def _windows_in(self, padded: Array, rows: slice) -> Array:
        problem, steps = self._problem, padded.strides[3:]
        shape = (*padded.shape[:3], *self._taps, rows.stop - rows.start, *problem.y[3:])
        tap_steps = (step * dilation for step, dilation in zip(steps, problem.dilations))
        position_steps = (step * stride for step, stride in zip(steps, problem.strides))
        return as_strided(padded, shape, (*padded.strides[:3], *tap_steps, *position_steps))

    def _widened(self, array: Array) -> Array:
        return widened(array, self._problem.arithmetic)

    def _product(self, left: Array, right: Array) -> Array:
        multiply = np.multiply if left.shape[-1] == 1 else np.matmul  # which has no fast way for a depth of one
        result: Array = multiply(right.mT, left.mT).mT if self._has_channels_last else multiply(left, right)
        return result

    def filter_matrices(self, w: Array) -> Array:
        return self._filters.matrices(self._widened(w), by_columns=False)

    def _output_matrices(self, y: Array, rows: slice) -> Array:
        return self._outputs.matrices(self._widened(y[:, :, :, rows]), self._has_channels_last)

    def _unfolded(self, x: Array, rows: slice) -> Array:
        padded, own, theirs = self._padded_for(x, rows)
        own[...] = self._widened(theirs)
        return self._windows.matrices(self._windows_in(padded, rows), self._has_channels_last)

    def convolve(self, x: Array, filters: Array, y: Array, rows: slice) -> None:
        place = y[:, :, :, rows]
        store(place, self._outputs.array(self._product(filters, self._unfolded(x, rows)), place.shape))

    def spread(self, dy: Array, filters: Array, dx: Array, rows: slice) -> None:
        """Adds to `dx`, which has the type of the arithmetic."""
        padded, own, theirs = self._padded_for(dx, rows)
        windows = self._windows_in(padded, rows)
        terms = self._windows.array(self._product(filters.mT, self._output_matrices(dy, rows)), windows.shape)
        for tap in np.ndindex(self._taps):
            window = windows[_LEADING + tap]
            window += terms[_LEADING + tap]
        theirs += own

    def correlate(self, x: Array, dy: Array, rows: slice) -> Array:
        """These rows' part of the filter's gradient."""
        sums = np.matmul(self._output_matrices(dy, rows), self._unfolded(x, rows).mT)
        return self._filters.array(sums, (dy.shape[_CHANNEL], *x.shape[1:3], *self._taps))


def _share(tasks: Sequence[tuple[slice, slice]], function: Callable[[slice, slice], None], cost: int) -> None:
    cores.share(len(tasks), lambda number: function(*tasks[number]), cost)


def forward(problem: Convolution, x: Array, w: Array, y: Array) -> None:
    """Here and below, the arrays may have any element type, and the last one receives the result."""
    unfolder = _Unfolder(problem, x)
    images, outputs = unfolder.grouped(apart_from(x, y)), unfolder.grouped(y)
    filters = unfolder.filter_matrices(unfolder.grouped_filter(w))

    def compute(samples: slice, rows: slice) -> None:
        unfolder.convolve(images[samples], filters, outputs[samples], rows)

    _share(unfolder.pieces(slice(0, len(x)), problem.w[1], unfolder.threads), compute, problem.cost)


def _convolve_backwards(problem: Convolution, w: Array, dy: Array, dx: Array) -> None:
    """With strides of one, the input's gradient is a convolution by the mirrored filter, its channels exchanged."""
    by_group = w.reshape(problem.groups, -1, *w.shape[1:])
    exchanged = by_group.swapaxes(1, 2).reshape(problem.x[1], -1, *w.shape[2:])
    reaches = ((taps - 1) * dilation for taps, dilation in zip(w.shape[2:], problem.dilations))
    padding = tuple(map(sub, reaches, problem.padding))
    reverse = problem._replace(x=problem.y, w=exchanged.shape, y=problem.x, padding=padding)
    forward(reverse._replace(is_mirrored=not problem.is_mirrored), dy, exchanged, dx)


def input_gradient(problem: Convolution, w: Array, dy: Array, dx: Array) -> None:
    # Copying windows is faster than adding them up, unless there are too few to repay rearranging the filter.
    if max(problem.strides) == 1 and dy.size > w.size:
        _convolve_backwards(problem, w, dy, dx)
        return
    unfolder = _Unfolder(problem, dx)
    images, outputs = unfolder.grouped(dx), unfolder.grouped(apart_from(dy, dx))

    def compute(share: slice, channels: slice) -> None:
        filters = unfolder.filter_matrices(unfolder.grouped_filter(w)[:, :, channels])
        own = images[:, :, channels]
        for samples, parts in groupby(unfolder.pieces(share, own.shape[_CHANNEL]), itemgetter(0)):
            sums = np.zeros_like(own[samples], problem.arithmetic)
            for _, rows in parts:
                unfolder.spread(outputs[samples], filters, sums, rows)
            store(own[samples], sums)

    _share(list(product(*unfolder.shares())), compute, problem.cost)


def filter_gradient(problem: Convolution, x: Array, dy: Array, dw: Array) -> None:
    unfolder = _Unfolder(problem, x)
    images, outputs, filters = unfolder.grouped(x), unfolder.grouped(dy), unfolder.grouped_filter(dw)
    sample_parts, channel_parts = unfolder.shares()
    sums: dict[tuple[int, int], Array] = {}

    def add_up(share: slice, channels: slice) -> None:
        own = images[:, :, channels]
        pieces = unfolder.pieces(share, own.shape[_CHANNEL])
        terms = (unfolder.correlate(own[samples], outputs[samples], rows) for samples, rows in pieces)
        sums[share.start, channels.start] = reduce(iadd, terms)

    def finish(_: slice, channels: slice) -> None:
        store(filters[:, :, channels], reduce(iadd, (sums[share.start, channels.start] for share in sample_parts)))

    _share(list(product(sample_parts, channel_parts)), add_up, problem.cost)
    _share(list(product(sample_parts[:1], channel_parts)), finish, problem.cost)
