"""Finds and applies orders of a sparse matrix's rows and columns, on the host. Orders always count from 0."""

from __future__ import annotations

from collections.abc import Callable

from cuze.api.cusolver.sparse_descriptor import layout_of
from cuze.api.cusolver.sparse_handle import Handle, on_host
from cuze.api.cusolver.sparse_steps import NOMINAL_BYTES
from cuze.binding.arguments import Out
from cuze.math.elements import Array
from cuze.math.memory import Memory
from cuze.math.operands import Data
from cuze.math.sparse import orderings
from cuze.math.sparse.matrices import Layout, Sparse, permuted, read_permutation


def _give_order(name: str, layout: Layout, choose: Callable[[Sparse], Array], order: Data) -> None:
    def compute(memory: Memory) -> None:
        memory.write(order.vector(layout.shape[0]))[...] = choose(layout.numbered(memory))

    on_host(name, compute)


def cusolverSpXcsrsymrcm(
    handle: Handle, n: int, nnz: int, descriptor: int, offsets: Data, columns: Data, order: Data, *, name: str
) -> None:
    _give_order(name, layout_of(n, n, nnz, descriptor, offsets, columns), orderings.narrow_band, order)


def cusolverSpXcsrsymamd(
    handle: Handle, n: int, nnz: int, descriptor: int, offsets: Data, columns: Data, order: Data, *, name: str
) -> None:
    _give_order(name, layout_of(n, n, nnz, descriptor, offsets, columns), orderings.minimum_degree, order)


def cusolverSpXcsrsymmdq(
    handle: Handle, n: int, nnz: int, descriptor: int, offsets: Data, columns: Data, order: Data, *, name: str
) -> None:
    cusolverSpXcsrsymamd(handle, n, nnz, descriptor, offsets, columns, order, name=name)


def cusolverSpXcsrmetisnd(
    handle: Handle,
    n: int,
    nnz: int,
    descriptor: int,
    offsets: Data,
    columns: Data,
    options: int,
    order: Data,
    *,
    name: str,
) -> None:
    """Minimum degree serves the same end as nested dissection, and the options only tune the latter."""
    cusolverSpXcsrsymamd(handle, n, nnz, descriptor, offsets, columns, order, name=name)


def cusolverSpTcsrzfd(
    handle: Handle,
    n: int,
    nnz: int,
    descriptor: int,
    values: Data,
    offsets: Data,
    columns: Data,
    order: Data,
    count: Out[int],
    *,
    name: str,
) -> None:
    layout = layout_of(n, n, nnz, descriptor, offsets, columns)

    def compute(memory: Memory) -> None:
        memory.write(order.vector(n))[...], count.value = orderings.full_diagonal(layout.read(memory, values))

    on_host(name, compute)


def cusolverSpXcsrissym(
    handle: Handle,
    n: int,
    nnz: int,
    descriptor: int,
    starts: Data,
    ends: Data,
    columns: Data,
    answer: Out[int],
    *,
    name: str,
) -> None:
    layout = layout_of(n, n, nnz, descriptor, starts, columns)
    answer.value = on_host(name, lambda memory: orderings.is_symmetric(layout.numbered_with_ends(memory, ends)))


def cusolverSpXcsrperm_bufferSize(
    handle: Handle,
    m: int,
    n: int,
    nnz: int,
    descriptor: int,
    offsets: Data,
    columns: Data,
    p: Data,
    q: Data,
    size: Out[int],
) -> None:
    layout_of(m, n, nnz, descriptor, offsets, columns)
    size.value = NOMINAL_BYTES


def cusolverSpXcsrperm(
    handle: Handle,
    m: int,
    n: int,
    nnz: int,
    descriptor: int,
    offsets: Data,
    columns: Data,
    p: Data,
    q: Data,
    labels: Data,
    buffer: int,
    *,
    name: str,
) -> None:
    """Each entry has a label, which moves with it."""
    layout = layout_of(m, n, nnz, descriptor, offsets, columns)

    def compute(memory: Memory) -> None:
        matrix = permuted(layout.numbered(memory), read_permutation(memory, p, m), read_permutation(memory, q, n))
        matrix.data = memory.read(labels.vector(matrix.nnz))[matrix.data]
        layout.write(memory, matrix, labels)

    on_host(name, compute)
