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

#: Transforms the first array into the second along an axis.
_Pass = Callable[[Array, Array, int], None]


def cost_of(lengths: Sequence[int], count: int) -> int:
    """In operations, for `count` transforms."""
    points = prod(lengths)
    return 5 * count * points * points.bit_length()


def _forward(source: Array, target: Array, axis: int) -> None:
    _pocketfft.c2c(source, [axis], forward=True, out=target)


def _backward(source: Array, target: Array, axis: int) -> None:
    _pocketfft.c2c(source, [axis], forward=False, out=target)


def _from_real(source: Array, target: Array, axis: int) -> None:
    _pocketfft.r2c(source, [axis], forward=True, out=target)


def _to_real(source: Array, target: Array, axis: int) -> None:
    _pocketfft.c2r(source, [axis], lastsize=target.shape[-1], forward=False, out=target)


def _spread(run: _Pass, source: Array, target: Array, axis: int) -> None:
    """Cuts a pass across one of the other axes: the first that is long enough, or else the longest."""
    shape = max(source.shape, target.shape)
    cost = cost_of([shape[axis]], prod(shape) // shape[axis])
    threads = cores.worth_using(cost)
    if threads == 1:
        run(source, target, axis)
        return
    count = threads * _PARTS_PER_THREAD
    across = max((other for other in range(len(shape)) if other != axis), key=lambda other: min(shape[other], count))
    multiple = _LINES_TOGETHER if shape[across] >= count * _LINES_TOGETHER else 1
    parts = [(slice(None),) * across + (part,) for part in cores.slices(shape[across], count, multiple)]
    cores.share(len(parts), lambda number: run(source[parts[number]], target[parts[number]], axis), cost)


def _is_in_place(source: Array, target: Array) -> bool:
    """Whether each line along the last axis is replaced by its own transform, and overlaps no other's."""
    if source.ctypes.data != target.ctypes.data or source.strides[:-1] != target.strides[:-1]:
        return False
    if source.dtype == target.dtype:
        return source.strides == target.strides
    width = max(each.shape[-1] * each.itemsize for each in (source, target))
    are_apart = all(stride >= width for stride, count in zip(source.strides, source.shape[:-1]) if count > 1)
    return are_apart and all(each.strides[-1] == each.itemsize for each in (source, target))


def _transform_to_real(source: Array, target: Array, rank: int, may_overwrite: bool) -> None:
    """As in NVIDIA's library, the axis whose conjugate terms are not read is the last one that is longer than 1."""
    while rank > 1 and target.shape[-1] == 1:
        source, target, rank = source[..., : target.shape[-2] // 2 + 1, 0], target[..., 0], rank - 1
        if may_overwrite:
            source = source.copy()
    spectrum = source if may_overwrite or rank == 1 else np.empty(source.shape, source.dtype)
    for axis in range(source.ndim - rank, source.ndim - 1):
        _spread(_backward, source, spectrum, axis)
        source = spectrum
    _spread(_to_real, spectrum, target, source.ndim - 1)


def _transform(source: Array, target: Array, rank: int, is_forward: bool) -> None:
    overlaps = np.may_share_memory(source, target)
    if overlaps and not _is_in_place(source, target):
        source = source.copy()
    if target.dtype.kind == "f":
        _transform_to_real(source, target, rank, may_overwrite=overlaps)
        return
    run = _forward if is_forward else _backward
    *outer, last = range(source.ndim - rank, source.ndim)
    _spread(_from_real if source.dtype.kind == "f" else run, source, target, last)
    for axis in reversed(outer):
        _spread(run, target, target, axis)


def transform(source: Array, target: Array, rank: int, is_forward: bool) -> None:
    """Along the last `rank` axes, which follow at least one of a batch.

    The arrays may overlap in any way; if they do not, the source stays as it is.
    If one is real, the other holds the first n // 2 + 1 terms along the last axis, and it is forward from the real one.
    Types narrower than single precision are computed in that, and rounded once.
    """
    if target.dtype in LETTERS:
        _transform(source, target, rank, is_forward)
    else:
        result = np.empty(target.shape, arithmetic_for(target.dtype))
        _transform(widened(source), result, rank, is_forward)
        store(target, result)
