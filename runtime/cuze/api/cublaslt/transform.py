"""The sum of two scaled matrices, which also changes their order and type."""

from __future__ import annotations

import numpy as np

from cuze.api.cublaslt.descriptions import Layout, Transform
from cuze.api.cublaslt.operands import NOT_SUPPORTED, element_of, in_whole_tiles, least_leading, matrices_at, scalar_at
from cuze.api.cublaslt.product_types import FP8
from cuze.binding.arguments import InvalidArgument
from cuze.binding.maths import expect
from cuze.generated import cublaslt as lt
from cuze.math import storage
from cuze.math.computation import Computation
from cuze.math.elements import FLOAT64, INT32, UINT8, Array, Element, arithmetic_for, is_complex, store, widened
from cuze.math.errors import NotSupported
from cuze.math.memory import Memory
from cuze.math.operands import Data, Scalar
from cuze.math.products import Matrices
from cuze.math.session import Session, issue

Term = tuple[Scalar, Matrices]


def _checked(address: int, layout: Layout, operation: int, scalars: Element) -> Matrices:
    matrices = matrices_at(address, layout, operation)
    element = matrices.first.element
    expect(element not in (*FP8, UINT8) and is_complex(element) == is_complex(scalars), NOT_SUPPORTED)
    expect(layout.leading >= 0)
    expect(is_complex(element) or not layout.plane_offset, NOT_SUPPORTED)
    if layout.plane_offset and layout.count > 1:
        raise NotSupported("a batch of complex matrices in planes")
    return matrices


def _term(factor: Data, address: int, layout: Layout | None, operation: int, pointer_mode: int) -> Term | None:
    """A matrix may be left out if its factor is zero."""
    if address:
        if not layout:
            raise InvalidArgument
        return scalar_at(factor, pointer_mode), _checked(address, layout, operation, factor.element)
    expect(not factor or pointer_mode != lt.CUBLASLT_POINTER_MODE_HOST or not factor.value_on_host())
    return None


def _convert(destination: Array, values: Array) -> None:
    """As C converts to an integer: a fraction is cut off, and a narrow type gets the low bits."""
    if destination.dtype.kind == "i":
        limits = np.iinfo(INT32)
        destination[...] = np.clip(np.nan_to_num(values.astype(FLOAT64)), limits.min, limits.max).astype(INT32)
    else:
        store(destination, values)


def _add(memory: Memory, terms: list[Term], result: Matrices, count: int, arithmetic: Element) -> None:
    """A matrix is not read if its factor is zero. If the result is larger than the terms, the rest is zeros."""
    total = np.zeros((count, *result.first.shape), arithmetic)
    for scalar, matrices in terms:
        if factor := memory.value(scalar):
            m, n = matrices.first.shape
            for sums, member in zip(total, storage.read(memory, matrices, count)):
                values = widened(member, arithmetic)
                sums[:m, :n] += factor * (values.conj() if matrices.is_conjugated else values)
    with storage.written(memory, result, count) as members:
        for member, sums in zip(members, total):
            _convert(member, sums)


def cublasLtMatrixTransform(
    handle: Session,
    description: Transform,
    alpha: Data,
    A: int,
    Adesc: Layout | None,
    beta: Data,
    B: int,
    Bdesc: Layout | None,
    C: int,
    Cdesc: Layout,
    stream: int,
) -> None:
    mode, scalars, count = description.pointer_mode, element_of(description.scale_type), Cdesc.count
    if mode not in (lt.CUBLASLT_POINTER_MODE_HOST, lt.CUBLASLT_POINTER_MODE_DEVICE):
        raise NotSupported("a vector of scalars")
    result = _checked(C, in_whole_tiles(Cdesc), lt.CUBLAS_OP_N, scalars)
    expect(count >= 0 and Cdesc.leading >= least_leading(Cdesc))
    cost = count * Cdesc.rows * Cdesc.columns
    if not cost:
        return
    first = _term(alpha.of(scalars), A, Adesc, description.transa, mode)
    second = _term(beta.of(scalars), B, Bdesc, description.transb, mode)
    terms, arithmetic = [each for each in (first, second) if each], arithmetic_for(scalars)
    expect(C and all(matrices.first.shape == (Cdesc.rows, Cdesc.columns) for _, matrices in terms))
    issue(Computation(lambda memory: _add(memory, terms, result, count, arithmetic), cost), handle.stream_for(stream))
