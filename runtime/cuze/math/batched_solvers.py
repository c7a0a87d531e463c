"""LU and QR factorisations and their solves, for each matrix along the first axis of an array.

As in LAPACK, pivots count from 1, and a status is the position of the first zero on a diagonal, or else 0.
"""

from __future__ import annotations

import numpy as np

from cuze.generated import abi
from cuze.math.batches import each_matrix
from cuze.math.elements import INT32, Array
from cuze.math.errors import Fault
from cuze.math.lapack import WORK, Each, call_for_each
from cuze.math.structured_products import Triangle, solve_triangular

_UNIT_LOWER, _UPPER = Triangle("L", "L", "N", "U"), Triangle("L", "U", "N", "N")


def _copy_of(matrices: Array) -> Array:
    """Stored by columns."""
    return matrices.swapaxes(1, 2).copy().swapaxes(1, 2)


def _statuses(factors: Array) -> Array:
    is_zero = factors.diagonal(axis1=1, axis2=2) == 0
    return np.where(is_zero.any(axis=1), is_zero.argmax(axis=1) + 1, 0)


def _eliminate_column(a: Array, pivots: Array | None, column: int) -> None:
    if pivots is not None:
        members, rows = np.arange(len(a)), column + np.abs(a[:, column:, column]).argmax(axis=1)
        a[members, column], a[members, rows] = a[members, rows], a[members, column]
        pivots[:, column] = rows + 1
    divisors, below = a[:, column, column, np.newaxis], a[:, column + 1 :, column]
    np.divide(below, divisors, out=below, where=divisors != 0)


def _eliminate(a: Array, pivots: Array | None, start: int, end: int) -> None:
    """Factorises these columns of all matrices at once, by halves."""
    if end - start == 1:
        _eliminate_column(a, pivots, start)
        return
    middle = (start + end) // 2
    left, right = slice(start, middle), slice(middle, end)
    _eliminate(a, pivots, start, middle)
    solve_triangular(_UNIT_LOWER, 1, a[:, left, left], a[:, left, right])
    # NumPy multiplies matrices that are stored by rows.
    transposed = a.swapaxes(1, 2)
    transposed[:, right, middle:] -= transposed[:, right, left] @ transposed[:, left, middle:]
    _eliminate(a, pivots, middle, end)


def lu(a: Array, pivots: Array | None) -> Array:
    """Without a place for pivots, no rows are exchanged. A complex pivot has the largest modulus.

    LAPACK can do neither: it always exchanges, and compares the sums of the parts' sizes.
    """
    count, order, _ = a.shape
    if pivots is None or a.dtype.kind == "c":
        _eliminate(a, pivots, 0, order)
    else:
        call_for_each("getrf", a.dtype, count, order, order, *each_matrix(a), Each(pivots), cost=order**3)
    return _statuses(a)


def solve_with_lu(operation: str, factors: Array, pivots: Array | None, b: Array) -> None:
    count, order, width = b.shape
    if pivots is not None and not 1 <= pivots.min() <= pivots.max() <= order:
        raise Fault(abi.FAULT_ILLEGAL_ADDRESS, f"was given a pivot that is not between 1 and {order}")
    exchanges = np.arange(1, order + 1, dtype=INT32) if pivots is None else Each(pivots)
    arguments = (operation, order, width, *each_matrix(factors), exchanges, *each_matrix(b))
    call_for_each("getrs", b.dtype, count, *arguments, cost=order**2 * width)


def invert_with_lu(factors: Array, pivots: Array | None, inverses: Array) -> Array:
    """A singular matrix gets infinities and NaNs, where getri would leave numbers that look like an answer."""
    factors = _copy_of(factors) if np.may_share_memory(factors, inverses) else factors
    inverses[...] = np.identity(factors.shape[1], factors.dtype)
    solve_with_lu("N", factors, pivots, inverses)
    return _statuses(factors)


def invert(a: Array, inverses: Array) -> Array:
    factors, pivots = _copy_of(a), np.empty(a.shape[:2], INT32)
    lu(factors, pivots)
    return invert_with_lu(factors, pivots, inverses)


def qr(a: Array, scales: Array) -> None:
    """Q is left as Householder's reflections: their vectors below the diagonal, and their scales."""
    count, rows, columns = a.shape
    arguments = (rows, columns, *each_matrix(a), Each(scales), WORK)
    call_for_each("geqrf", a.dtype, count, *arguments, cost=rows * columns * min(rows, columns))


def least_squares(a: Array, b: Array) -> Array:
    """A has no fewer rows than columns. It is factorised, and the solutions replace the first rows of B."""
    (count, rows, columns), width = a.shape, b.shape[2]
    scales, adjoint = np.empty((count, columns), a.dtype), "C" if a.dtype.kind == "c" else "T"
    qr(a, scales)
    arguments = ("L", adjoint, rows, width, columns, *each_matrix(a), Each(scales), *each_matrix(b), WORK)
    call_for_each("ormqr", a.dtype, count, *arguments, cost=rows * columns * width)
    solve_triangular(_UPPER, 1, a[:, :columns], b[:, :columns])
    return _statuses(a)
