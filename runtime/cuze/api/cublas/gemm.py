"""General matrix products."""

from __future__ import annotations

from typing import Any

from cuze.api.cublas.handle import Handle
from cuze.api.cublas.matrix_arguments import batch, is_null, operand
from cuze.api.cublas.product_types import types_for, types_for_batch, types_for_groups, types_with_scalars
from cuze.binding.arguments import repeated_in_c
from cuze.binding.maths import expect
from cuze.generated import cublas
from cuze.math.elements import FLOAT16, FLOAT32, INT32, Element
from cuze.math.multiplication import multiply
from cuze.math.operands import Data, Pointers
from cuze.math.products import Matrices, Product

_ALGORITHMS = {
    *range(cublas.CUBLAS_GEMM_DEFAULT, cublas.CUBLAS_GEMM_ALGO23 + 1),
    *range(cublas.CUBLAS_GEMM_DEFAULT_TENSOR_OP, cublas.CUBLAS_GEMM_ALGO15_TENSOR_OP + 1),
    cublas.CUBLAS_GEMM_AUTOTUNE,
}


def _is_aligned(matrices: Matrices, count: int, arithmetic: Element) -> bool:
    """Products of integers load four elements at a time."""
    first, step = matrices.first, matrices.step
    if arithmetic != INT32:
        return first.may_be_on_host or not first.address % first.element.itemsize
    steps = [step] if isinstance(step, int) and count > 1 else []
    return not any(offset % 4 for offset in (first.address, max(first.strides), *steps))


def _product(
    handle: Handle, alpha: Data, a: Matrices, b: Matrices, beta: Data, c: Matrices, count: int
) -> Product | None:
    """None if it would change nothing. What is not used may be null."""
    expect(count >= 0)
    if c.first.is_empty or not count:
        return None
    arithmetic = FLOAT32 if alpha.element == FLOAT16 else alpha.element
    product = Product(a, b, c, c, handle.scalar(alpha), handle.scalar(beta), arithmetic, count)
    has_sums = not a.first.is_empty and product.alpha != 0
    if not has_sums and product.beta == 1:
        return None
    expect(not is_null(c) and not (has_sums and (is_null(a) or is_null(b))))
    used = (a, b, c) if has_sums else (c,)
    expect(all(_is_aligned(each, count, arithmetic) for each in used), cublas.CUBLAS_STATUS_NOT_SUPPORTED)
    return product


def _multiply(handle: Handle, product: Product | None) -> None:
    if product:
        multiply(handle.stream, product)


@repeated_in_c("cuze_direct_blas")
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
    a, b = operand(A, transa, m, k, lda), operand(B, transb, k, n, ldb)
    c = batch(C, m, n, ldc)
    _multiply(handle, _product(handle, alpha, a, b, beta, c, 1))


def cublasTgemmBatched(
    handle: Handle,
    transa: int,
    transb: int,
    m: int,
    n: int,
    k: int,
    alpha: Data,
    A: Pointers,
    lda: int,
    B: Pointers,
    ldb: int,
    beta: Data,
    C: Pointers,
    ldc: int,
    count: int,
) -> None:
    a, b = operand(A, transa, m, k, lda), operand(B, transb, k, n, ldb)
    c = batch(C, m, n, ldc)
    _multiply(handle, _product(handle, alpha, a, b, beta, c, count))


def cublasTgemmStridedBatched(
    handle: Handle,
    transa: int,
    transb: int,
    m: int,
    n: int,
    k: int,
    alpha: Data,
    A: Data,
    lda: int,
    strideA: int,
    B: Data,
    ldb: int,
    strideB: int,
    beta: Data,
    C: Data,
    ldc: int,
    strideC: int,
    count: int,
) -> None:
    a, b = operand(A, transa, m, k, lda, strideA), operand(B, transb, k, n, ldb, strideB)
    c = batch(C, m, n, ldc, strideC)
    _multiply(handle, _product(handle, alpha, a, b, beta, c, count))


def _on_host(array: Data, count: int) -> list[Any]:
    expect(array)
    return list(array.vector(count).view().tolist())


def cublasTgemmGroupedBatched(
    handle: Handle,
    transa: Data,
    transb: Data,
    m: Data,
    n: Data,
    k: Data,
    alpha: Data,
    A: Pointers,
    lda: Data,
    B: Pointers,
    ldb: Data,
    beta: Data,
    C: Pointers,
    ldc: Data,
    group_count: int,
    group_sizes: Data,
) -> None:
    expect(group_count >= 0)
    expect(handle.has_scalars_on_host, cublas.CUBLAS_STATUS_NOT_SUPPORTED)
    if not group_count:
        return
    expect(alpha and beta)
    arrays = (transa.of(INT32), transb.of(INT32), m, n, k, lda, ldb, ldc, group_sizes)
    groups = zip(*[_on_host(array, group_count) for array in arrays])
    products, first = [], 0
    for group, (how_a, how_b, rows, columns, depth, leading_a, leading_b, leading_c, count) in enumerate(groups):
        a = operand(A + first, how_a, rows, depth, leading_a)
        b = operand(B + first, how_b, depth, columns, leading_b)
        c = batch(C + first, rows, columns, leading_c)
        products.append(_product(handle, alpha + group, a, b, beta + group, c, count))
        first += count
    for product in products:
        _multiply(handle, product)


def cublasTgemmEx(
    handle: Handle,
    transa: int,
    transb: int,
    m: int,
    n: int,
    k: int,
    alpha: Data,
    A: Data,
    Atype: int,
    lda: int,
    B: Data,
    Btype: int,
    ldb: int,
    beta: Data,
    C: Data,
    Ctype: int,
    ldc: int,
) -> None:
    factors, result, _ = types_with_scalars(Atype, Btype, Ctype, alpha.element)
    cublasTgemm(handle, transa, transb, m, n, k, alpha, A.of(factors), lda, B.of(factors), ldb, beta, C.of(result), ldc)


@repeated_in_c("cuze_direct_typed_product")
def cublasGemmEx(
    handle: Handle,
    transa: int,
    transb: int,
    m: int,
    n: int,
    k: int,
    alpha: Data,
    A: Data,
    Atype: int,
    lda: int,
    B: Data,
    Btype: int,
    ldb: int,
    beta: Data,
    C: Data,
    Ctype: int,
    ldc: int,
    compute_type: int,
    algorithm: int,
) -> None:
    expect(algorithm in _ALGORITHMS)
    factors, result, scalars = types_for(Atype, Btype, Ctype, compute_type)
    alpha, A, B, beta, C = alpha.of(scalars), A.of(factors), B.of(factors), beta.of(scalars), C.of(result)
    cublasTgemm(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc)


def cublasGemmBatchedEx(
    handle: Handle,
    transa: int,
    transb: int,
    m: int,
    n: int,
    k: int,
    alpha: Data,
    A: Pointers,
    Atype: int,
    lda: int,
    B: Pointers,
    Btype: int,
    ldb: int,
    beta: Data,
    C: Pointers,
    Ctype: int,
    ldc: int,
    count: int,
    compute_type: int,
    algorithm: int,
) -> None:
    expect(algorithm in _ALGORITHMS)
    factors, result, scalars = types_for_batch(Atype, Btype, Ctype, compute_type)
    alpha, A, B, beta, C = alpha.of(scalars), A.of(factors), B.of(factors), beta.of(scalars), C.of(result)
    cublasTgemmBatched(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, count)


def cublasGemmStridedBatchedEx(
    handle: Handle,
    transa: int,
    transb: int,
    m: int,
    n: int,
    k: int,
    alpha: Data,
    A: Data,
    Atype: int,
    lda: int,
    strideA: int,
    B: Data,
    Btype: int,
    ldb: int,
    strideB: int,
    beta: Data,
    C: Data,
    Ctype: int,
    ldc: int,
    strideC: int,
    count: int,
    compute_type: int,
    algorithm: int,
) -> None:
    expect(algorithm in _ALGORITHMS)
    factors, result, scalars = types_for_batch(Atype, Btype, Ctype, compute_type)
    alpha, A, B, beta, C = alpha.of(scalars), A.of(factors), B.of(factors), beta.of(scalars), C.of(result)
    cublasTgemmStridedBatched(
        handle, transa, transb, m, n, k, alpha, A, lda, strideA, B, ldb, strideB, beta, C, ldc, strideC, count
    )


def cublasGemmGroupedBatchedEx(
    handle: Handle,
    transa: Data,
    transb: Data,
    m: Data,
    n: Data,
    k: Data,
    alpha: Data,
    A: Pointers,
    Atype: int,
    lda: Data,
    B: Pointers,
    Btype: int,
    ldb: Data,
    beta: Data,
    C: Pointers,
    Ctype: int,
    ldc: Data,
    group_count: int,
    group_sizes: Data,
    compute_type: int,
) -> None:
    factors, result, scalars = types_for_groups(Atype, Btype, Ctype, compute_type)
    alpha, A, B, beta, C = alpha.of(scalars), A.of(factors), B.of(factors), beta.of(scalars), C.of(result)
    cublasTgemmGroupedBatched(
        handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, group_count, group_sizes
    )
