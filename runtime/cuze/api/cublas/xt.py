"""cublasXt's routines: those of cuBLAS, but synchronous, and for matrices that may lie anywhere."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from cuze.api.cublas import gemm, symmetric, triangular
from cuze.api.cublas.handle import Handle
from cuze.api.cublas.xt_state import XtHandle
from cuze.binding.library import StatusError
from cuze.driver.device.context import Context
from cuze.driver.streams.stream import legacy_stream
from cuze.driver.streams.waiting import synchronize_stream
from cuze.generated import cublas
from cuze.math.operands import Data


@contextmanager
def _synchronously(handle: XtHandle | None) -> Iterator[Handle]:
    """Gives a handle whose work follows that of the selected devices, and waits for it."""
    if not (handle and handle.devices):
        raise StatusError(cublas.CUBLAS_STATUS_NOT_INITIALIZED)
    for context in map(Context.primary_of, handle.devices):
        if context.is_active:
            synchronize_stream(legacy_stream(context))
    yield handle.blas
    synchronize_stream(handle.blas.stream)


def _run(handle: XtHandle | None, routine: Callable[..., None], *arguments: int | Data) -> None:
    with _synchronously(handle) as blas:
        routine(blas, *[each.anywhere() if isinstance(each, Data) else each for each in arguments])


def cublasXtTgemm(
    handle: XtHandle | None,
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
    _run(handle, gemm.cublasTgemm, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc)


def cublasXtTspmm(
    handle: XtHandle | None,
    side: int,
    uplo: int,
    m: int,
    n: int,
    alpha: Data,
    AP: Data,
    B: Data,
    ldb: int,
    beta: Data,
    C: Data,
    ldc: int,
) -> None:
    b, c = (B.anywhere(), ldb), (C.anywhere(), ldc)
    with _synchronously(handle) as blas:
        symmetric.multiply_symmetric(blas, "symm", side, uplo, m, n, alpha, AP.anywhere(), None, b, beta, c)


def cublasXtTsymm(
    handle: XtHandle | None,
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
    _run(handle, partial(symmetric.cublasTsymm, name=name), side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc)


def cublasXtTsyrk(
    handle: XtHandle | None,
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
    _run(handle, partial(symmetric.cublasTsyrk, name=name), uplo, trans, n, k, alpha, A, lda, beta, C, ldc)


def cublasXtTsyr2k(
    handle: XtHandle | None,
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
    _run(handle, partial(symmetric.cublasTsyr2k, name=name), uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc)


def cublasXtTtrmm(
    handle: XtHandle | None,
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
    _run(handle, triangular.cublasTtrmm, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc)


def cublasXtTtrsm(
    handle: XtHandle | None,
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
    _run(handle, triangular.cublasTtrsm, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb)
