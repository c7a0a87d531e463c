"""Sparse systems, least squares and eigenvalues, each in one call."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from cuze.api.cusolver.sparse_cholesky import cholesky_for
from cuze.api.cusolver.sparse_descriptor import layout_of
from cuze.api.cusolver.sparse_handle import Handle, on_host
from cuze.binding.arguments import Out
from cuze.binding.maths import expect
from cuze.math.elements import Array
from cuze.math.errors import NotSupported
from cuze.math.memory import Memory
from cuze.math.operands import Data
from cuze.math.sparse import eigenvalues, orderings
from cuze.math.sparse.elimination import Cholesky, Lu, hermitian_from_lower, lu
from cuze.math.sparse.matrices import Sparse, permuted, read_vector
from cuze.math.sparse.qr import Qr, least_squares

# None, symrcm, symamd and metisnd. For each of the last three we take the order that suits the method best.
_REORDERINGS = range(4)


class _Method(NamedTuple):
    factorise: Callable[[Sparse], Lu | Cholesky | Qr]
    order: Callable[[Sparse], Array]
    #: The matrix that the stored entries stand for.
    complete: Callable[[Sparse], Sparse] = lambda matrix: matrix


def _method_for(name: str) -> _Method:
    if "chol" in name:
        return _Method(cholesky_for(name), orderings.minimum_degree, hermitian_from_lower)
    return _Method(Qr if "qr" in name else lu, orderings.column_minimum_degree)


def cusolverSpTcsrlsv(
    handle: Handle,
    n: int,
    nnz: int,
    descriptor: int,
    values: Data,
    offsets: Data,
    columns: Data,
    b: Data,
    tolerance: float,
    reorder: int,
    x: Data,
    singularity: Out[int],
    *,
    name: str,
) -> None:
    """It solves also if a pivot is within the tolerance. `singularity` counts in the order of elimination."""
    layout = layout_of(n, n, nnz, descriptor, offsets, columns)
    expect(reorder in _REORDERINGS and values and b and x)
    method = _method_for(name)

    def compute(memory: Memory) -> int:
        matrix, right_side = method.complete(layout.read(memory, values)), read_vector(memory, b, n)
        order = method.order(matrix) if reorder else np.arange(n)
        factors = method.factorise(permuted(matrix, order, order))
        memory.write(x.vector(n))[order] = factors.solve(right_side[order])
        return factors.singularity(tolerance)

    singularity.value = handle.result_of(name, compute)


def cusolverSpTcsrlsqvqr(
    handle: Handle,
    m: int,
    n: int,
    nnz: int,
    descriptor: int,
    values: Data,
    offsets: Data,
    columns: Data,
    b: Data,
    tolerance: float,
    rank: Out[int],
    x: Data,
    order: Data,
    residual: Out[float],
    *,
    name: str,
) -> None:
    layout = layout_of(m, n, nnz, descriptor, offsets, columns)
    expect(m >= n and values and b and x and order)

    def compute(memory: Memory) -> None:
        solution = least_squares(layout.read(memory, values), read_vector(memory, b, m), tolerance)
        memory.write(x.vector(n))[...] = solution.x
        memory.write(order.vector(n))[...] = solution.order
        rank.value, residual.value = solution.rank, solution.residual

    on_host(name, compute)


def cusolverSpTcsreigvsi(
    handle: Handle,
    n: int,
    nnz: int,
    descriptor: int,
    values: Data,
    offsets: Data,
    columns: Data,
    shift: complex,
    start: Data,
    steps: int,
    tolerance: float,
    eigenvalue: Data,
    x: Data,
    *,
    name: str,
) -> None:
    layout = layout_of(n, n, nnz, descriptor, offsets, columns)
    expect(values and start and eigenvalue and x)

    def compute(memory: Memory) -> None:
        matrix, guess = layout.read(memory, values), read_vector(memory, start, n)
        value, vector = eigenvalues.nearest_pair(matrix, shift, guess, steps, tolerance)
        memory.write(eigenvalue.scalar())[...] = value
        memory.write(x.vector(n))[...] = vector

    handle.start(name, compute)


def cusolverSpTcsreigs(
    handle: Handle,
    n: int,
    nnz: int,
    descriptor: int,
    values: Data,
    offsets: Data,
    columns: Data,
    corner: complex,
    opposite: complex,
    count: Out[int],
    *,
    name: str,
) -> None:
    layout = layout_of(n, n, nnz, descriptor, offsets, columns)
    if n > eigenvalues.MOST_ROWS_TO_COUNT:
        raise NotSupported(f"a matrix with more than {eigenvalues.MOST_ROWS_TO_COUNT} rows")

    def compute(memory: Memory) -> int:
        matrix = layout.read(memory, values)
        expect(np.isfinite(matrix.data).all())
        return eigenvalues.count_in_box(matrix, corner, opposite)

    count.value = on_host(name, compute)
