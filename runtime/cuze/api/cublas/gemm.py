"""General matrix products."""

from __future__ import annotations

from cuze.api.cublas.handle import Handle
from cuze.binding.maths import expect
from cuze.generated import cublas
from cuze.math.multiplication import multiply
from cuze.math.operands import Data
from cuze.math.products import Matrices, Product


def _operand(data: Data, operation: int, rows: int, columns: int, leading: int) -> Matrices:
    """The sizes are those after the operation."""
    expect(operation in (cublas.CUBLAS_OP_N, cublas.CUBLAS_OP_T, cublas.CUBLAS_OP_C))
    if operation == cublas.CUBLAS_OP_N:
        expect(leading >= max(rows, 1))
        return Matrices(data.matrix(rows, columns, leading))
    expect(leading >= max(columns, 1))
    return Matrices(data.matrix(columns, rows, leading).T, is_conjugated=operation == cublas.CUBLAS_OP_C)


def cublasTgemm(
    handle: Handle,
    transa: int,
    transb: int,
    m: int,
    n: int,
    k: int,
    alpha: Data,
    A: Data,
    lda: int,
    B: Data,
    ldb: int,
    beta: Data,
    C: Data,
    ldc: int,
) -> None:
    expect(min(m, n, k) >= 0)
    a, b = _operand(A, transa, m, k, lda), _operand(B, transb, k, n, ldb)
    c = _operand(C, cublas.CUBLAS_OP_N, m, n, ldc)
    multiply(handle.stream, Product(a, b, c, c, handle.scalar(alpha), handle.scalar(beta), C.element))
