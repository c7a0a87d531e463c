"""Operations on vectors and a matrix that is banded, packed, symmetric or triangular, or is updated.

A definition serves all routines with its parameters, and takes from the name of the call which of them is meant.
"""

from __future__ import annotations

import re
from functools import cache

from cuze.api.cublas.handle import Handle
from cuze.api.cublas.matrix_arguments import DIAGONALS, OPERATIONS, TRIANGLES, letter, packed, stored
from cuze.binding.arguments import repeated_in_c
from cuze.binding.maths import expect
from cuze.generated import cublas
from cuze.math import matrix_vector
from cuze.math.matrix_vector import Operation
from cuze.math.operands import Data, Tensor


@cache
def _family(name: str) -> str:
    return re.sub(r"^cublas.|_.*", "", name)


def _vector(data: Data, length: int, increment: int) -> Tensor:
    expect(increment)
    return data.vector(length, increment)


def _band(data: Data, n: int, leading: int, *widths: int) -> Tensor:
    """The widths count diagonals beside the main one."""
    expect(min(widths) >= 0)
    return stored(data, sum(widths) + 1, n, leading)


def _add_product(handle: Handle, operation: Operation, alpha: Data, x: Tensor, beta: Data, y: Tensor) -> None:
    if not (x.is_empty or y.is_empty):
        operation.check_size()
        factor, weight = handle.scalar(alpha), handle.scalar(beta)
        handle.submit(lambda memory: matrix_vector.add_product(memory, operation, factor, x, weight, y), operation.cost)


def cublasTgbmv(
    handle: Handle,
    trans: int,
    m: int,
    n: int,
    kl: int,
    ku: int,
    alpha: Data,
    A: Data,
    lda: int,
    x: Data,
    incx: int,
    beta: Data,
    y: Data,
    incy: int,
) -> None:
    expect(m >= 0)
    operation = Operation("gbmv", (letter(OPERATIONS, trans), m, n, kl, ku), _band(A, n, lda, kl, ku))
    rows, columns = (m, n) if trans == cublas.CUBLAS_OP_N else (n, m)
    _add_product(handle, operation, alpha, _vector(x, columns, incx), beta, _vector(y, rows, incy))


def cublasTsymv(
    handle: Handle,
    uplo: int,
    n: int,
    alpha: Data,
    A: Data,
    lda: int,
    x: Data,
    incx: int,
    beta: Data,
    y: Data,
    incy: int,
    *,
    name: str,
) -> None:
    expect(0 <= n <= lda)
    operation = Operation(_family(name), (letter(TRIANGLES, uplo), n), A.matrix(n, n, lda))
    _add_product(handle, operation, alpha, _vector(x, n, incx), beta, _vector(y, n, incy))


def cublasTsbmv(
    handle: Handle,
    uplo: int,
    n: int,
    k: int,
    alpha: Data,
    A: Data,
    lda: int,
    x: Data,
    incx: int,
    beta: Data,
    y: Data,
    incy: int,
    *,
    name: str,
) -> None:
    operation = Operation(_family(name), (letter(TRIANGLES, uplo), n, k), _band(A, n, lda, k))
    _add_product(handle, operation, alpha, _vector(x, n, incx), beta, _vector(y, n, incy))


def cublasTspmv(
    handle: Handle,
    uplo: int,
    n: int,
    alpha: Data,
    AP: Data,
    x: Data,
    incx: int,
    beta: Data,
    y: Data,
    incy: int,
    *,
    name: str,
) -> None:
    operation = Operation(_family(name), (letter(TRIANGLES, uplo), n), packed(AP, n), in_part=False)
    _add_product(handle, operation, alpha, _vector(x, n, incx), beta, _vector(y, n, incy))


def _triangular(uplo: int, trans: int, diag: int) -> tuple[str, str, str]:
    return letter(TRIANGLES, uplo), letter(OPERATIONS, trans), letter(DIAGONALS, diag)


def _transform(handle: Handle, operation: Operation, x: Tensor) -> None:
    if not x.is_empty:
        operation.check_size()
        handle.submit(lambda memory: matrix_vector.transform(memory, operation, x), operation.cost)


@repeated_in_c("cuze_direct_blas")
def cublasTtrmv(
    handle: Handle, uplo: int, trans: int, diag: int, n: int, A: Data, lda: int, x: Data, incx: int, *, name: str
) -> None:
    operation = Operation(_family(name), (*_triangular(uplo, trans, diag), n), stored(A, n, n, lda))
    _transform(handle, operation, _vector(x, n, incx))


def cublasTtbmv(
    handle: Handle,
    uplo: int,
    trans: int,
    diag: int,
    n: int,
    k: int,
    A: Data,
    lda: int,
    x: Data,
    incx: int,
    *,
    name: str,
) -> None:
    operation = Operation(_family(name), (*_triangular(uplo, trans, diag), n, k), _band(A, n, lda, k))
    _transform(handle, operation, _vector(x, n, incx))


def cublasTtpmv(
    handle: Handle, uplo: int, trans: int, diag: int, n: int, AP: Data, x: Data, incx: int, *, name: str
) -> None:
    options, has_unit_diagonal = (*_triangular(uplo, trans, diag), n), diag == cublas.CUBLAS_DIAG_UNIT
    _transform(handle, Operation(_family(name), options, packed(AP, n), has_unit_diagonal), _vector(x, n, incx))


def _update(handle: Handle, operation: Operation, alpha: Data, *vectors: Tensor) -> None:
    if not operation.matrix.is_empty:
        operation.check_size()
        factor = handle.scalar(alpha)
        handle.submit(
            lambda memory: matrix_vector.add_outer_product(memory, operation, factor, *vectors), operation.cost
        )


@repeated_in_c("cuze_direct_blas")
def cublasTger(
    handle: Handle, m: int, n: int, alpha: Data, x: Data, incx: int, y: Data, incy: int, A: Data, lda: int, *, name: str
) -> None:
    operation = Operation(_family(name), (m, n), stored(A, m, n, lda), in_part=False)
    _update(handle, operation, alpha, _vector(x, m, incx), _vector(y, n, incy))


def cublasTsyr(
    handle: Handle, uplo: int, n: int, alpha: Data, x: Data, incx: int, A: Data, lda: int, *, name: str
) -> None:
    operation = Operation(_family(name), (letter(TRIANGLES, uplo), n), stored(A, n, n, lda))
    _update(handle, operation, alpha, _vector(x, n, incx))


def cublasTspr(handle: Handle, uplo: int, n: int, alpha: Data, x: Data, incx: int, AP: Data, *, name: str) -> None:
    operation = Operation(_family(name), (letter(TRIANGLES, uplo), n), packed(AP, n), in_part=False)
    _update(handle, operation, alpha, _vector(x, n, incx))


def cublasTsyr2(
    handle: Handle,
    uplo: int,
    n: int,
    alpha: Data,
    x: Data,
    incx: int,
    y: Data,
    incy: int,
    A: Data,
    lda: int,
    *,
    name: str,
) -> None:
    operation = Operation(_family(name), (letter(TRIANGLES, uplo), n), stored(A, n, n, lda))
    _update(handle, operation, alpha, _vector(x, n, incx), _vector(y, n, incy))


def cublasTspr2(
    handle: Handle, uplo: int, n: int, alpha: Data, x: Data, incx: int, y: Data, incy: int, AP: Data, *, name: str
) -> None:
    operation = Operation(_family(name), (letter(TRIANGLES, uplo), n), packed(AP, n), in_part=False)
    _update(handle, operation, alpha, _vector(x, n, incx), _vector(y, n, incy))
