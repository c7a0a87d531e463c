"""Products and solves with a triangular matrix."""

from __future__ import annotations

from cuze.api.cublas.handle import Handle
from cuze.api.cublas.matrix_arguments import (
    DIAGONALS,
    OPERATIONS,
    SIDES,
    TRIANGLES,
    batch,
    expect_32_bits,
    letter,
    stored,
)
from cuze.binding.arguments import repeated_in_c
from cuze.binding.maths import expect
from cuze.math.operands import Data, Pointers
from cuze.math.structured_products import Triangle, TriangularProduct, TriangularSolves


def _triangle(side: int, uplo: int, trans: int, diag: int) -> Triangle:
    return Triangle(letter(SIDES, side), letter(TRIANGLES, uplo), letter(OPERATIONS, trans), letter(DIAGONALS, diag))


def cublasTtrmm(
    handle: Handle,
    side: int,
    uplo: int,
    trans: int,
    diag: int,
    m: int,
    n: int,
    alpha: Data,
    A: Data,
    lda: int,
    B: Data,
    ldb: int,
    C: Data,
    ldc: int,
) -> None:
    triangle = _triangle(side, uplo, trans, diag)
    order = m if triangle.side == "L" else n
    a, b, c = stored(A, order, order, lda), stored(B, m, n, ldb), stored(C, m, n, ldc)
    if not c.is_empty:
        expect(A and B and C)
        expect_32_bits(a, c)
        product = TriangularProduct(triangle, handle.scalar(alpha), a, b, c)
        handle.submit(product.compute, product.cost)


def _solve(
    handle: Handle,
    triangle: Triangle,
    m: int,
    n: int,
    alpha: Data,
    A: Data | Pointers,
    lda: int,
    B: Data | Pointers,
    ldb: int,
    count: int,
) -> None:
    order = m if triangle.side == "L" else n
    a, b = batch(A, order, order, lda), batch(B, m, n, ldb)
    expect(count >= 0)
    if m and n and count:
        expect_32_bits(a.first, b.first)
        solves = TriangularSolves(triangle, handle.scalar(alpha), a, b, count)
        handle.submit(solves.compute, solves.cost)


@repeated_in_c("cuze_direct_blas")
def cublasTtrsm(
    handle: Handle,
    side: int,
    uplo: int,
    trans: int,
    diag: int,
    m: int,
    n: int,
    alpha: Data,
    A: Data,
    lda: int,
    B: Data,
    ldb: int,
) -> None:
    _solve(handle, _triangle(side, uplo, trans, diag), m, n, alpha, A, lda, B, ldb, 1)


def cublasTtrsmBatched(
    handle: Handle,
    side: int,
    uplo: int,
    trans: int,
    diag: int,
    m: int,
    n: int,
    alpha: Data,
    A: Pointers,
    lda: int,
    B: Pointers,
    ldb: int,
    count: int,
) -> None:
    _solve(handle, _triangle(side, uplo, trans, diag), m, n, alpha, A, lda, B, ldb, count)
