"""Arithmetic on vectors of any length and element type, in pieces that the cores share."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from cuze.math import cores
from cuze.math.elements import COMPLEX64, COMPLEX128, FLOAT32, FLOAT64, Array, store, widened
from cuze.math.openblas import LARGEST_INDEX, named, routine, vector

#: It does not depend on the number of cores, so neither does the rounding of a sum.
PIECE = 1 << 18
# An element that comes from memory takes as long as this many operations.
_COST_OF_AN_ELEMENT = 4
_NORM_LETTERS = {FLOAT32: "s", FLOAT64: "d", COMPLEX64: "sc", COMPLEX128: "dz"}
_ROTATIONS_BY_REAL_ANGLES = {FLOAT32: "srot", FLOAT64: "drot", COMPLEX64: "csrot", COMPLEX128: "zdrot"}


def _piece_length(*vectors: Array) -> int:
    """BLAS counts the real numbers that a piece spans in 32 bits."""
    increment = max([abs(each.strides[0]) // each.itemsize for each in vectors])
    return max(min(PIECE, LARGEST_INDEX // (2 * increment + 1)), 1)


def _map_pieces(function: Callable[..., Any], *vectors: Array) -> list[Any]:
    length, step = len(vectors[0]), _piece_length(*vectors)
    if length <= step:
        return [function(*vectors)]
    results: list[Any] = [None] * -(-length // step)

    def do_piece(number: int) -> None:
        results[number] = function(*[each[number * step : (number + 1) * step] for each in vectors])

    cores.share(len(results), do_piece, length * _COST_OF_AN_ELEMENT)
    return results


def _move(function: Callable[..., Any], *vectors: Array, changed: int) -> None:
    """The first vectors are changed. If one of those has an increment of zero, each step sees the last one's result."""
    if all([each.strides[0] for each in vectors[:changed]]):
        _map_pieces(function, *vectors)
        return
    for index in range(len(vectors[0])):
        function(*[each[index : index + 1] for each in vectors])


def _compute(function: Callable[..., Any], *vectors: Array, changed: int) -> None:
    """The same for a function that needs a type of BLAS."""

    def on_widened(*pieces: Array) -> None:
        values = [widened(each) for each in pieces]
        function(*values)
        for piece, result in zip(pieces[:changed], values):
            if result is not piece:
                store(piece, result)

    _move(on_widened, *vectors, changed=changed)


def copy(x: Array, y: Array) -> None:
    _move(np.copyto, y, x, changed=1)


def swap(x: Array, y: Array) -> None:
    def exchange(x: Array, y: Array) -> None:
        x[...], y[...] = y, x.copy()

    _move(exchange, x, y, changed=2)


def scale(alpha: complex, x: Array) -> None:
    """Zero times NaN is NaN here, which some kernels of OpenBLAS make zero."""
    _compute(lambda x: np.multiply(x, alpha, out=x), x, changed=1)


def add_multiple(alpha: complex, x: Array, y: Array) -> None:
    def axpy(y: Array, x: Array) -> None:
        x = x.copy() if np.may_share_memory(x, y) else x  # a complex kernel reads x again after it has written
        routine("axpy", x.dtype)(len(x), alpha, *vector(x), *vector(y))

    _compute(axpy, y, x, changed=1)


def rotate(x: Array, y: Array, cosine: float, sine: complex) -> None:
    def rot(x: Array, y: Array) -> None:
        function = routine("rot", x.dtype) if isinstance(sine, complex) else named(_ROTATIONS_BY_REAL_ANGLES[x.dtype])
        function(len(x), *vector(x), *vector(y), cosine, sine)

    _compute(rot, x, y, changed=2)


def rotate_modified(x: Array, y: Array, parameters: Array) -> None:
    """The first parameter says which of the other four count. With any value but these, none does."""
    values = widened(parameters)
    if values[0] in (-1, 0, 1):
        _compute(lambda x, y: routine("rotm", x.dtype)(len(x), *vector(x), *vector(y), values), x, y, changed=2)


def dot(x: Array, y: Array, conjugates_x: bool = False) -> complex:
    def of_piece(x: Array, y: Array) -> Any:
        x, y = widened(x), widened(y)
        family = "dot" if x.dtype.kind == "f" else "dotc" if conjugates_x else "dotu"
        return routine(family, x.dtype)(len(x), *vector(x), *vector(y))

    total: complex = sum(_map_pieces(of_piece, x, y))
    return total


def _reduced(family: str, x: Array) -> float:
    x = widened(x)
    return float(named(_NORM_LETTERS[x.dtype] + family)(len(x), *vector(x)))


def norm(x: Array) -> float:
    """No square overflows."""
    parts = _map_pieces(lambda x: _reduced("nrm2", x), x)
    return math.nan if any(map(math.isnan, parts)) else math.hypot(*parts)


def sum_of_magnitudes(x: Array) -> float:
    return float(sum(_map_pieces(lambda x: _reduced("asum", x), x)))


def _magnitudes(x: Array) -> Array:
    """In BLAS, that of a complex number is the sum of those of its parts."""
    x = widened(x)
    magnitudes: Array = np.abs(x.real) + np.abs(x.imag) if x.dtype.kind == "c" else np.abs(x)
    return magnitudes


def index_of_extreme(x: Array, extreme: np.ufunc) -> int:
    """The first, by `np.fmax` or `np.fmin`. These pass over NaN, which the kernels of OpenBLAS each treat otherwise."""
    # The first element wins unless another one is better than this, even if it is NaN.
    worst = 0 if extreme is np.fmax else math.inf

    def first_among(values: Array) -> tuple[int, Any]:
        best = extreme.reduce(values, initial=worst)
        return 0 if best == worst else int(np.argmax(values == best)), best

    indices, candidates = zip(*_map_pieces(lambda x: first_among(_magnitudes(x)), x))
    piece, _ = first_among(np.array(candidates))
    return piece * _piece_length(x) + int(indices[piece])
