"""Operations on vectors."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from cuze.api.cublas.handle import Handle
from cuze.binding.arguments import repeated_in_c
from cuze.binding.maths import expect
from cuze.math import rotations, vectors
from cuze.math.elements import Array, store
from cuze.math.memory import Memory
from cuze.math.operands import Data, Tensor

_MODIFIED_PARAMETERS = 5


@repeated_in_c("cuze_direct_blas")
def cublasTcopy(handle: Handle, n: int, x: Data, incx: int, y: Data, incy: int) -> None:
    if n > 0:
        handle.submit(lambda memory: vectors.copy(memory.read(x.vector(n, incx)), memory.write(y.vector(n, incy))), n)


def cublasTswap(handle: Handle, n: int, x: Data, incx: int, y: Data, incy: int) -> None:
    def compute(memory: Memory) -> None:
        vectors.swap(memory.update(x.vector(n, incx)), memory.update(y.vector(n, incy)))

    if n > 0:
        handle.submit(compute, cost=n)


@repeated_in_c("cuze_direct_blas")
def cublasTscal(handle: Handle, n: int, alpha: Data, x: Data, incx: int) -> None:
    if n > 0 and incx > 0:
        factor = handle.scalar(alpha)
        handle.submit(lambda memory: vectors.scale(memory.value(factor), memory.update(x.vector(n, incx))), cost=n)


@repeated_in_c("cuze_direct_blas")
def cublasTaxpy(handle: Handle, n: int, alpha: Data, x: Data, incx: int, y: Data, incy: int) -> None:
    if n <= 0:
        return
    factor = handle.scalar(alpha)

    def compute(memory: Memory) -> None:
        if value := memory.value(factor):
            vectors.add_multiple(value, memory.read(x.vector(n, incx)), memory.update(y.vector(n, incy)))

    handle.submit(compute, cost=n)


def _reduce(handle: Handle, reduction: Callable[..., complex], result: Data, n: int, *operands: Tensor) -> None:
    """Without elements, the result is zero."""
    place = handle.result(result).scalar()

    def compute(memory: Memory) -> None:
        value = reduction(*map(memory.read, operands)) if n > 0 else 0
        store(memory.write(place), value)

    handle.deliver(compute, cost=n)


def _reduce_forwards(handle: Handle, reduction: Callable[..., float], result: Data, n: int, x: Data, incx: int) -> None:
    """A vector whose increment is not positive counts as empty."""
    _reduce(handle, reduction, result, n if incx > 0 else 0, x.vector(n, incx))


@repeated_in_c("cuze_direct_blas")
def cublasTdot(handle: Handle, n: int, x: Data, incx: int, y: Data, incy: int, result: Data) -> None:
    _reduce(handle, vectors.dot, result, n, x.vector(n, incx), y.vector(n, incy))


@repeated_in_c("cuze_direct_blas")
def cublasTdotc(handle: Handle, n: int, x: Data, incx: int, y: Data, incy: int, result: Data) -> None:
    _reduce(handle, lambda x, y: vectors.dot(x, y, conjugates_x=True), result, n, x.vector(n, incx), y.vector(n, incy))


@repeated_in_c("cuze_direct_blas")
def cublasTnrm2(handle: Handle, n: int, x: Data, incx: int, result: Data) -> None:
    _reduce_forwards(handle, vectors.norm, result, n, x, incx)


def cublasTasum(handle: Handle, n: int, x: Data, incx: int, result: Data) -> None:
    _reduce_forwards(handle, vectors.sum_of_magnitudes, result, n, x, incx)


def cublasITamax(handle: Handle, n: int, x: Data, incx: int, result: Data) -> None:
    _reduce_forwards(handle, lambda x: vectors.index_of_extreme(x, np.fmax) + 1, result, n, x, incx)


def cublasITamin(handle: Handle, n: int, x: Data, incx: int, result: Data) -> None:
    _reduce_forwards(handle, lambda x: vectors.index_of_extreme(x, np.fmin) + 1, result, n, x, incx)


def cublasTrot(handle: Handle, n: int, x: Data, incx: int, y: Data, incy: int, c: Data, s: Data) -> None:
    if n <= 0:
        return
    cosine, sine = handle.scalar(c), handle.scalar(s)

    def compute(memory: Memory) -> None:
        pair = memory.update(x.vector(n, incx)), memory.update(y.vector(n, incy))
        vectors.rotate(*pair, memory.value(cosine).real, memory.value(sine))

    handle.submit(compute, cost=n)


def cublasTrotm(handle: Handle, n: int, x: Data, incx: int, y: Data, incy: int, param: Data) -> None:
    if n <= 0:
        return
    expect(param)
    place = param.vector(_MODIFIED_PARAMETERS)
    from_host = place.view().copy() if handle.has_scalars_on_host else None

    def compute(memory: Memory) -> None:
        parameters = memory.read(place, in_part=True) if from_host is None else from_host
        vectors.rotate_modified(memory.update(x.vector(n, incx)), memory.update(y.vector(n, incy)), parameters)

    handle.submit(compute, cost=n)


def _construct(handle: Handle, construction: Callable[..., None], *operands: tuple[Tensor, str]) -> None:
    """Each operand comes with the method of `Memory` that opens it. Numbers on the host do not wait for the stream."""
    expect(all(tensor.address for tensor, _ in operands))

    def opened(memory: Memory) -> list[Array]:
        return [getattr(memory, method)(tensor) for tensor, method in operands]

    if handle.has_scalars_on_host:
        construction(*[tensor.view() for tensor, _ in operands])
    else:
        handle.submit(lambda memory: construction(*opened(memory)), cost=1)


def cublasTrotg(handle: Handle, a: Data, b: Data, c: Data, s: Data) -> None:
    construction, use_of_b = (
        (rotations.complex_givens, "read") if a.element.kind == "c" else (rotations.givens, "update")
    )
    results = (c.scalar(), "write"), (s.scalar(), "write")
    _construct(handle, construction, (a.scalar(), "update"), (b.scalar(), use_of_b), *results)


def cublasTrotmg(handle: Handle, d1: Data, d2: Data, x1: Data, y1: Data, param: Data) -> None:
    updated = [(each.scalar(), "update") for each in (d1, d2, x1)]
    parameters = param.vector(_MODIFIED_PARAMETERS)
    _construct(handle, rotations.modified_givens, *updated, (y1.scalar(), "read"), (parameters, "write"))
