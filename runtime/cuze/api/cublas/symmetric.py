"""Products with a symmetric or Hermitian matrix, and those that update one."""

from __future__ import annotations

import re
from functools import cache

from cuze.api.cublas.handle import Handle
from cuze.api.cublas.matrix_arguments import OPERATIONS, SIDES, TRIANGLES, expect_32_bits, letter, packed, stored
from cuze.api.cublas.product_types import types_with_scalars
from cuze.binding.arguments import repeated_in_c
from cuze.binding.maths import expect
from cuze.math.elements import COMPLEX64
from cuze.math.operands import Data
from cuze.math.structured_products import RankUpdate, SymmetricProduct

#: A matrix with its leading dimension.
Given = tuple[Data, int]


@cache
def _family(name: str) -> str:
    """Each definition here also serves its Hermitian routine, and `cublasTsyr2k` those that end in `rkx`."""
    (family,) = re.findall("(?:sy|he)(?:mm|r2k|rkx?)", name)
    return str(family)


def multiply_symmetric(
    handle: Handle,
    family: str,
    side: int,
    uplo: int,
    m: int,
    n: int,
    alpha: Data,
    A: Data,
    lda: int | None,
    B: Given,
    beta: Data,
    C: Given,
) -> None:
    """Without a leading dimension, A is packed."""
    letters = letter(SIDES, side), letter(TRIANGLES, uplo)
    order = m if letters[0] == "L" else n
    a = packed(A, order) if lda is None else stored(A, order, order, lda)
    b, c = (stored(data, m, n, leading) for data, leading in (B, C))
    if c.is_empty:
        return
    expect_32_bits(a, b, c)
    product = SymmetricProduct(family, *letters, handle.scalar(alpha), a, b, handle.scalar(beta), c)
    if product.alpha != 0 or product.beta != 1:
        expect(c.address)
        handle.submit(product.compute, product.cost)


def _update(
    handle: Handle,
    family: str,
    uplo: int,
    trans: int,
    n: int,
    k: int,
    alpha: Data,
    factors: list[Given],
    beta: Data,
    C: Given,
) -> None:
    """NVIDIA's library takes either transposition for the one that the routine has."""
    triangle, is_transposed = letter(TRIANGLES, uplo), letter(OPERATIONS, trans) != "N"
    rows, columns = (k, n) if is_transposed else (n, k)
    tensors = tuple(stored(data, rows, columns, leading) for data, leading in factors)
    c = stored(C[0], n, n, C[1])
    if c.is_empty:
        return
    expect_32_bits(*tensors, c)
    update = RankUpdate(family, triangle, is_transposed, handle.scalar(alpha), tensors, handle.scalar(beta), c)
    if (k and update.alpha != 0) or update.beta != 1:
        expect(c.address)
        handle.submit(update.compute, update.cost)


@repeated_in_c("cuze_direct_blas")
def cublasTsymm(
    handle: Handle,
    side: int,
    uplo: int,
    m: int,
    n: int,
    alpha: Data,
    A: Data,
    lda: int,
    B: Data,
    ldb: int,
    beta: Data,
    C: Data,
    ldc: int,
    *,
    name: str,
) -> None:
    multiply_symmetric(handle, _family(name), side, uplo, m, n, alpha, A, lda, (B, ldb), beta, (C, ldc))


@repeated_in_c("cuze_direct_blas")
def cublasTsyrk(
    handle: Handle,
    uplo: int,
    trans: int,
    n: int,
    k: int,
    alpha: Data,
    A: Data,
    lda: int,
    beta: Data,
    C: Data,
    ldc: int,
    *,
    name: str,
) -> None:
    _update(handle, _family(name), uplo, trans, n, k, alpha, [(A, lda)], beta, (C, ldc))


def cublasTsyrkEx(
    handle: Handle,
    uplo: int,
    trans: int,
    n: int,
    k: int,
    alpha: Data,
    A: Data,
    Atype: int,
    lda: int,
    beta: Data,
    C: Data,
    Ctype: int,
    ldc: int,
    *,
    name: str,
) -> None:
    factors, result, _ = types_with_scalars(Atype, Atype, Ctype, COMPLEX64)
    cublasTsyrk(handle, uplo, trans, n, k, alpha, A.of(factors), lda, beta, C.of(result), ldc, name=name)


def cublasTsyr2k(
    handle: Handle,
    uplo: int,
    trans: int,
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
    *,
    name: str,
) -> None:
    _update(handle, _family(name), uplo, trans, n, k, alpha, [(A, lda), (B, ldb)], beta, (C, ldc))
