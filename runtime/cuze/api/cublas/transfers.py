"""Copies of vectors and matrices between the host and the device. They are the driver's, and take no handle."""

from __future__ import annotations

from cuze.binding.library import StatusError
from cuze.binding.maths import expect
from cuze.driver.errors import CudaError
from cuze.driver.streams.defaults import stream_for
from cuze.driver.streams.transfer import Copy, Place
from cuze.generated import cublas
from cuze.math.session import current_context

_FAILED = cublas.CUBLAS_STATUS_MAPPING_ERROR


def _copy(name: str, to: Place, source: Place, width: int, height: int, stream: int) -> None:
    if not (width and height):
        return
    expect(width <= min(to.pitch, source.pitch) and height > 0, _FAILED)
    (to if name.startswith("cublasSet") else source).on_device = True
    try:
        current_context()
        Copy(to, source, width, height).issue(stream_for(stream), is_async="Async" in name)
    except CudaError as error:
        raise StatusError(_FAILED) from error


def cublasSetVector(n: int, size: int, x: int, incx: int, y: int, incy: int, stream: int = 0, *, name: str) -> None:
    """It serves the forms with `Get` and `Async` too."""
    expect(min(size, incx, incy) > 0)
    _copy(name, Place(y, incy * size), Place(x, incx * size), size, n, stream)


def cublasSetMatrix(
    rows: int, columns: int, size: int, A: int, lda: int, B: int, ldb: int, stream: int = 0, *, name: str
) -> None:
    """It serves the forms with `Get` and `Async` too."""
    expect(min(rows, columns) >= 0 and min(size, lda, ldb) > 0)
    _copy(name, Place(B, ldb * size), Place(A, lda * size), rows * size, columns, stream)
