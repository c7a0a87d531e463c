"""Discrete Fourier transforms, by pocketfft. They are not normalised in either direction."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import prod

import numpy as np

from cuze.math import cores
from cuze.math.elements import LETTERS, Array, arithmetic_for, store, widened
from cuze.math.scipy_extensions import extension

# Unlike scipy.fft, this writes into a given array. Its successor has the same functions.
_pocketfft = extension("fft._pocketfft.pypocketfft", "fft._duccfft.pyduccfft")
# pocketfft transforms neighbouring lines together, and this many fill whole cache lines.
_LINES_TOGETHER = 16
# More parts than threads even out the load when a kernel holds some of the cores.
_PARTS_PER_THREAD = 4

#: Transforms the first array into the second along some axes.
_Pass = Callable[[Array, Array, Sequence[int]], None]


def cost_of(lengths: Sequence[int], count: int) -> int:
    """In operations, for `count` transforms."""
    points = prod(lengths)
    return 5 * count * points * points.bit_length()


def _forward(source: Array, target: Array, axes: Sequence[int]) -> None:
    _pocketfft.c2c(source, axes, forward=True, out=target)


def _backward(source: Array, target: Array, axes: Sequence[int]) -> None:
    _pocketfft.c2c(source, axes, forward=False, out=target)


def _from_real(source: Array, target: Array, axes: Sequence[int]) -> None:
    _pocketfft.r2c(source, axes, forward=True, out=target)


def _to_real(source: Array, target: Array, axes: Sequence[int]) -> None:
    _pocketfft.c2r(source, axes, lastsize=target.shape[-1], forward=False, out=target)


def _spread(run: _Pass, source: Array, target: Array, axes: Sequence[int]) -> None:
    """Cuts a pass across one of the other axes: the first that is long enough, or else the longest."""
    shape = max(source.shape, target.shape)
    others = [axis for axis in range(len(shape)) if axis not in axes]
    cost = cost_of([shape[axis] for axis in axes], prod(shape[axis] for axis in others))
    threads = cores.worth_using(cost)
    if threads == 1 or not others:
        run(source, target, axes)
        return
    count = threads * _PARTS_PER_THREAD
    across = max(others, key=lambda axis: min(shape[axis], count))
    multiple = _LINES_TOGETHER if shape[across] >= count * _LINES_TOGETHER else 1
    parts = [(*[slice(None)] * across, part) for part in cores.slices(shape[across], count, multiple)]
    cores.share(len(parts), lambda number: run(source[parts[number]], target[parts[number]], axes), cost)


def _is_in_place(source: Array, target: Array) -> bool:
    """Whether each line along the last axis is replaced by its own transform, and overlaps no other's."""
    if source.ctypes.data != target.ctypes.data or source.strides[:-1] != target.strides[:-1]:
        return False
    if source.dtype == target.dtype:
        return source.strides == target.strides
    width = max(each.shape[-1] * each.itemsize for each in (source, target))
    are_apart = all(stride >= width for stride, count in zip(source.strides, source.shape[:-1]) if count > 1)
    return are_apart and all(each.strides[-1] == each.itemsize for each in (source, target))


def _transform(source: Array, target: Array, rank: int, is_forward: bool) -> None:
    *outer, last = range(source.ndim - rank, source.ndim)
    is_scratch = np.may_share_memory(source, target)
    if is_scratch and not _is_in_place(source, target):
        source = source.copy()
    if target.dtype.kind == "f":
        spectrum = source if is_scratch or not outer else np.empty(source.shape, source.dtype)
        for axis in outer:
            _spread(_backward, source, spectrum, [axis])
            source = spectrum
        _spread(_to_real, spectrum, target, [last])
        return
    run = _forward if is_forward else _backward
    _spread(_from_real if source.dtype.kind == "f" else run, source, target, [last])
    for axis in reversed(outer):
        _spread(run, target, target, [axis])


def transform(source: Array, target: Array, rank: int, is_forward: bool) -> None:
    """Along the last `rank` axes. The arrays may overlap in any way; if they do not, the source stays as it is.

    If one is real, the other holds the first n // 2 + 1 terms along the last axis, and it is forward from the real one.
    Types narrower than single precision are computed in that, and rounded once.
    """
    if target.dtype in LETTERS:
        _transform(source, target, rank, is_forward)
    else:
        result = np.empty(target.shape, arithmetic_for(target.dtype))
        _transform(widened(source), result, rank, is_forward)
        store(target, result)
