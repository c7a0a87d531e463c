"""The factorisations that exchange rows, LU and Bunch and Kaufman's LDL, and what uses them.

Without an array for the pivots, they exchange none.
"""

from __future__ import annotations

import numpy as np

from cuze.api.cusolver.dense_binding import by_name
from cuze.api.cusolver.dense_call import Call, Matrix, check, check_sizes, letter, refused_as
from cuze.generated import abi, cusolver
from cuze.math import lapack, openblas
from cuze.math.elements import INT32, Array
from cuze.math.errors import Fault
from cuze.math.memory import Memory
from cuze.math.openblas import matrix
from cuze.math.operands import Data


def _check_pivots(are_valid: object) -> None:
    """LAPACK would reach outside the matrix, as NVIDIA's kernels do."""
    if not are_valid:
        raise Fault(abi.FAULT_ILLEGAL_ADDRESS, "was given pivots that no factorisation of this size has")


def _checked_rows(pivots: Array, count: int) -> Array:
    _check_pivots(((pivots >= 1) & (pivots <= count)).all())
    return pivots.astype(INT32)


def _checked_blocks(pivots: Array) -> Array:
    """A block of two rows has two negative pivots."""
    _checked_rows(np.abs(pivots), len(pivots))
    in_blocks = np.flatnonzero(pivots < 0)
    _check_pivots(np.array_equal(in_blocks[::2] + 1, in_blocks[1::2]))
    return pivots.astype(INT32)


@by_name
def cusolverDnTgetrf(call: Call, m: int, n: int, a: Matrix, ipiv: Data) -> None:
    check_sizes(m=m, n=n)
    with refused_as(cusolver.CUSOLVER_STATUS_SUCCESS):
        whole = a.sized(m, n)
    count = min(m, n)
    cost = m * n * count

    def solve(memory: Memory) -> int:
        factors = memory.update(whole)
        if not ipiv:
            return lapack.lu_without_pivoting(factors, cost, skips_zeros=True)
        pivots = np.empty(count, INT32)
        info = lapack.call("getrf", a.element, m, n, *matrix(factors), pivots, cost=cost)
        memory.write(ipiv.vector(count))[...] = pivots
        return info

    call.submit(solve, cost)


@by_name
def cusolverDnTgetrs(call: Call, trans: int, n: int, nrhs: int, a: Matrix, ipiv: Data, b: Matrix) -> None:
    with refused_as(cusolver.CUSOLVER_STATUS_INVALID_VALUE, names_parameter=False):
        operation = letter(trans=trans)
        check_sizes(n=n, nrhs=nrhs)
        factors, sides = a.sized(n, n), b.sized(n, nrhs)
    if not n * nrhs:
        return call.report(0)
    cost = 2 * n * n * nrhs

    def solve(memory: Memory) -> int:
        pivots = _checked_rows(memory.read(ipiv.vector(n)), n) if ipiv else np.arange(1, n + 1, dtype=INT32)
        operands = *matrix(memory.read(factors)), pivots, *matrix(memory.update(sides))
        return lapack.call("getrs", a.element, operation, n, nrhs, *operands, cost=cost)

    call.submit(solve, cost)


@by_name
def cusolverDnTlaswp(call: Call, n: int, a: Matrix, k1: int, k2: int, ipiv: Data, incx: int) -> None:
    """The pivot of row k is element (k - 1) * |incx|. In LAPACK the increment only counts from that of row k1."""
    if n <= 0 or k2 < k1:
        return
    check(k1 >= 1)
    a.sized(k2, n)
    wanted = (ipiv + (k1 - 1) * abs(incx)).vector(k2 - k1 + 1, abs(incx))

    def solve(memory: Memory) -> int:
        pivots = np.ones(k2, INT32)
        pivots[k1 - 1 :] = _checked_rows(memory.read(wanted), a.leading)
        rows = memory.update(a.sized(max(k2, int(pivots.max())), n), in_part=True)
        openblas.routine("laswp", a.element)(n, *matrix(rows), k1, k2, pivots, -1 if incx < 0 else 1)
        return 0

    call.submit(solve, n * k2)


def _ldl_without_pivoting(lower: Array) -> int:
    """The LU factorisation of a symmetric matrix has L and D in its lower triangle."""
    whole = np.asfortranarray(np.tril(lower) + np.tril(lower, -1).T)
    info = lapack.lu_without_pivoting(whole, len(whole) ** 3, skips_zeros=True)
    np.copyto(lower, whole, where=np.tri(len(whole), dtype=bool))
    return info


@by_name
def cusolverDnTsytrf(call: Call, uplo: int, n: int, a: Matrix, ipiv: Data, lwork: int) -> None:
    triangle = letter(uplo=uplo)
    check_sizes(n=n)
    square = a.sized(n, n)
    check(lwork > 0, "lwork")

    def solve(memory: Memory) -> int:
        factors = memory.update(square, in_part=True)
        if not ipiv:
            return _ldl_without_pivoting(factors if triangle == "L" else factors.T)
        pivots = memory.write(ipiv.vector(n))
        return lapack.call("sytrf", a.element, triangle, n, *matrix(factors), pivots, lapack.WORK, cost=n**3 // 3)

    call.submit(solve, n**3 // 3)


@by_name
def cusolverDnTsytrs(call: Call, uplo: int, n: int, nrhs: int, a: Matrix, ipiv: Data, b: Matrix) -> None:
    triangle = letter(uplo=uplo)
    check_sizes(n=n, nrhs=nrhs)
    square, sides, cost = a.sized(n, n), b.sized(n, nrhs), 2 * n * n * nrhs

    def solve(memory: Memory) -> int:
        factors, stored = memory.read(square, in_part=True), triangle
        pivots = _checked_blocks(memory.read(ipiv.vector(n))) if ipiv else np.arange(1, n + 1, dtype=INT32)
        if not ipiv and triangle == "U":  # these factors are U^T D U, and LAPACK's would be U D U^T
            factors, stored = np.asfortranarray(factors.T), "L"
        operands = *matrix(factors), pivots, *matrix(memory.update(sides))
        return lapack.call("sytrs", a.element, stored, n, nrhs, *operands, cost=cost)

    call.submit(solve, cost)


@by_name
def cusolverDnTsytri(call: Call, uplo: int, n: int, a: Matrix, ipiv: Data) -> None:
    triangle = letter(uplo=uplo)
    check_sizes(n=n)
    square = a.sized(n, n)

    def solve(memory: Memory) -> int:
        operands = *matrix(memory.update(square, in_part=True)), _checked_blocks(memory.read(ipiv.vector(n)))
        return lapack.call("sytri", a.element, triangle, n, *operands, lapack.Workspace("work", 2 * n), cost=n**3)

    call.submit(solve, n**3)
