"""Cholesky factorisations and their solves, and the inverses and products of triangles."""

from __future__ import annotations

import numpy as np

from cuze.api.cusolver.dense_binding import by_name
from cuze.api.cusolver.dense_call import Call, Matrix, check, check_sizes, letter
from cuze.generated import cusolver
from cuze.math import lapack
from cuze.math.batches import stack_of
from cuze.math.elements import Array
from cuze.math.lapack import Each
from cuze.math.memory import Memory
from cuze.math.openblas import matrix
from cuze.math.operands import Pointers
from cuze.math.products import Matrices

# Even a tiny member of a batch takes as long as so many operations.
_MEMBER_COST = 1 << 11


def _fill_with_nan(a: Array, uplo: str) -> None:
    (a if uplo == "L" else a.T)[np.tri(len(a), dtype=bool)] = np.nan


def factorise(a: Array, uplo: str) -> int:
    """As NVIDIA's potrf: a pivot that is NaN is a failure too, and the root of a negative one is left as NaN."""
    info = lapack.call("potrf", a.dtype, uplo, len(a), *matrix(a), cost=len(a) ** 3 // 3)
    if info and a[info - 1, info - 1].real < 0:
        a[info - 1, info - 1] = np.nan
    spoilt = np.flatnonzero(np.isnan(a.diagonal()[: info or None]))
    return int(spoilt[0]) + 1 if spoilt.size else info


def _members(addresses: Matrix, rows: int, columns: int) -> Matrices:
    return Matrices(addresses.sized(rows, columns), Pointers(addresses.data.address, addresses.element))


@by_name
def cusolverDnTpotrf(call: Call, uplo: int, n: int, a: Matrix) -> None:
    triangle = letter(uplo=uplo)
    check_sizes(n=n)
    square = a.sized(n, n)
    call.submit(lambda memory: factorise(memory.update(square, in_part=True), triangle), n**3 // 3)


@by_name
def cusolverDnTpotrs(call: Call, uplo: int, n: int, nrhs: int, a: Matrix, b: Matrix) -> None:
    triangle = letter(uplo=uplo)
    check_sizes(n=n, nrhs=nrhs)
    factor, sides, cost = a.sized(n, n), b.sized(n, nrhs), 2 * n * n * nrhs

    def solve(memory: Memory) -> int:
        operands = *matrix(memory.read(factor, in_part=True)), *matrix(memory.update(sides))
        return lapack.call("potrs", a.element, triangle, n, nrhs, *operands, cost=cost)

    call.submit(solve, cost)


@by_name
def cusolverDnTpotrfBatched(call: Call, uplo: int, n: int, a: Matrix, batch: int) -> None:
    triangle = letter(uplo=uplo)
    check_sizes(n=n)
    check(batch > 0)
    if not n:
        return call.report(0, batch)
    squares = _members(a, n, n)

    def solve(memory: Memory) -> Array:
        members = stack_of(memory, squares, batch, reads=True, writes=True, in_part=True)
        infos = lapack.call_for_each("potrf", a.element, batch, triangle, n, Each(members), a.leading, cost=n**3 // 3)
        for number in np.flatnonzero(infos):
            _fill_with_nan(members[number][infos[number] - 1 :, infos[number] - 1 :], triangle)
        return infos

    call.submit(solve, batch * (n**3 // 3 + _MEMBER_COST))


@by_name
def cusolverDnTpotrsBatched(call: Call, uplo: int, n: int, nrhs: int, a: Matrix, b: Matrix, batch: int) -> None:
    triangle = letter(uplo=uplo)
    check_sizes(n=n)
    check(nrhs == 1, "nrhs")
    check(batch > 0, "batch")
    if not n:
        return call.report(0)
    squares, columns = _members(a, n, n), _members(b, n, 1)

    def solve(memory: Memory) -> int:
        factors = Each(stack_of(memory, squares, batch, reads=True, writes=False, in_part=True))
        sides = Each(stack_of(memory, columns, batch, reads=True, writes=True))
        lapack.call_for_each("potrs", a.element, batch, triangle, n, 1, factors, a.leading, sides, n, cost=2 * n * n)
        return 0

    call.submit(solve, batch * (2 * n * n + _MEMBER_COST))


def _apply_to_triangle(a: Array, routine: str, uplo: str, *options: str) -> int:
    """LAPACK leaves a singular triangle as it is, which could be taken for its inverse."""
    info = lapack.call(routine, a.dtype, uplo, *options, len(a), *matrix(a), cost=len(a) ** 3 // 3)
    if info:
        _fill_with_nan(a, uplo)
    return info


@by_name
def cusolverDnTpotri(call: Call, uplo: int, n: int, a: Matrix) -> None:
    """NVIDIA's does not report a singular factor."""
    triangle = letter(uplo=uplo)
    check_sizes(n=n)
    square = a.sized(n, n)

    def solve(memory: Memory) -> int:
        _apply_to_triangle(memory.update(square, in_part=True), "potri", triangle)
        return 0

    call.submit(solve, n**3)


@by_name
def cusolverDnTlauum(call: Call, uplo: int, n: int, a: Matrix) -> None:
    triangle = letter(uplo=uplo)
    check(n >= 0)
    square = a.sized(n, n)
    call.submit(lambda memory: _apply_to_triangle(memory.update(square, in_part=True), "lauum", triangle), n**3)


@by_name
def cusolverDnTtrtri(call: Call, uplo: int, diag: int, n: int, a: Matrix) -> None:
    options = letter(uplo=uplo), letter(diag=diag)
    check_sizes(n=n)
    square = a.sized(n, n)

    def solve(memory: Memory) -> int:
        inverse = memory.update(square, in_part=True)
        if diag == cusolver.CUBLAS_DIAG_UNIT:  # NVIDIA's stores the ones that LAPACK's only implies
            np.fill_diagonal(inverse, 1)
        return _apply_to_triangle(inverse, "trtri", *options)

    call.submit(solve, n**3)
