"""Factorises matrices again with the pivots of an earlier factorisation, singly or in batches, and solves."""

from __future__ import annotations

from collections.abc import Callable

from cuze.api.cusolver.refactor_handle import Handle, Setup
from cuze.api.cusolver.sparse_steps import Stored
from cuze.binding.arguments import Pointer
from cuze.binding.maths import expect
from cuze.generated import cusolver
from cuze.math.memory import Memory
from cuze.math.operands import Data, Pointers
from cuze.math.sparse.matrices import Layout, Sparse, filled, permuted, read_permutation, read_vector
from cuze.math.sparse.refactoring import Systems


def _members(memory: Memory, arrays: Data | Pointers, count: int) -> list[Data]:
    return memory.pointers(arrays, count) if isinstance(arrays, Pointers) else [arrays]


def _reader(
    handle: Handle, count: int, layout: Layout, values: Data | Pointers, p: Data, q: Data
) -> Callable[[Memory], list[Sparse]]:
    """It gives the matrices with their pivots on the diagonal."""
    n, is_by_columns = layout.shape[0], handle.is_by_columns
    expect(min(count, n, layout.room) > 0 and layout.offsets and layout.columns and values and p and q)

    def read(memory: Memory) -> list[Sparse]:
        numbered, rows, columns = (
            layout.numbered(memory),
            read_permutation(memory, p, n),
            read_permutation(memory, q, n),
        )
        matrices = [filled(numbered, memory, each) for each in _members(memory, values, count)]
        return [permuted(each.T.tocsr() if is_by_columns else each, rows, columns) for each in matrices]

    return read


def cusolverRfBatchSetup(
    count: int,
    n: int,
    nnz: int,
    offsets: Data,
    columns: Data,
    values: Pointers,
    lower_nnz: int,
    lower_offsets: Data,
    lower_columns: Data,
    lower_values: Data,
    upper_nnz: int,
    upper_offsets: Data,
    upper_columns: Data,
    upper_values: Data,
    p: Data,
    q: Data,
    handle: Handle,
    *,
    name: str,
) -> None:
    lower, upper = (
        Layout((n, n), lower_nnz, lower_offsets, lower_columns),
        Layout((n, n), upper_nnz, upper_offsets, upper_columns),
    )
    _set_up(
        handle, name, count, _reader(handle, count, Layout((n, n), nnz, offsets, columns), values, p, q), lower, upper
    )


def cusolverRfSetup(
    n: int,
    nnz: int,
    offsets: Data,
    columns: Data,
    values: Data,
    lower_nnz: int,
    lower_offsets: Data,
    lower_columns: Data,
    lower_values: Data,
    upper_nnz: int,
    upper_offsets: Data,
    upper_columns: Data,
    upper_values: Data,
    p: Data,
    q: Data,
    handle: Handle,
    *,
    name: str,
) -> None:
    lower, upper = (
        Layout((n, n), lower_nnz, lower_offsets, lower_columns),
        Layout((n, n), upper_nnz, upper_offsets, upper_columns),
    )
    _set_up(handle, name, 1, _reader(handle, 1, Layout((n, n), nnz, offsets, columns), values, p, q), lower, upper)


def _set_up(handle: Handle, name: str, count: int, read: Callable[[Memory], list[Sparse]], *factors: Layout) -> None:
    """Of the earlier factors only the patterns count."""
    expect(all(each.room >= 0 and each.offsets for each in factors))
    setup, is_by_columns = Setup(factors[0].shape[0], count, Stored()), handle.is_by_columns

    def compute(memory: Memory) -> None:
        patterns = [each.numbered(memory) for each in factors]
        setup.systems.put(Systems(read(memory), [each.T if is_by_columns else each for each in patterns]))

    handle.result_of(name, compute)
    handle.latest_setup, handle.is_factorised = setup, False


def _reset(handle: Handle, count: int, layout: Layout, values: Data | Pointers, p: Data, q: Data) -> None:
    read, setup = _reader(handle, count, layout, values, p, q), handle.setup
    expect((layout.shape[0], count) == (setup.order, setup.batch_size))
    handle.submit(lambda memory: setup.systems.get().reset(read(memory)))
    handle.is_factorised = False


def cusolverRfResetValues(
    n: int, nnz: int, offsets: Data, columns: Data, values: Data, p: Data, q: Data, handle: Handle
) -> None:
    _reset(handle, 1, Layout((n, n), nnz, offsets, columns), values, p, q)


def cusolverRfBatchResetValues(
    count: int, n: int, nnz: int, offsets: Data, columns: Data, values: Pointers, p: Data, q: Data, handle: Handle
) -> None:
    _reset(handle, count, Layout((n, n), nnz, offsets, columns), values, p, q)


def cusolverRfAnalyze(handle: Handle) -> None:
    """SuperLU analyses a pattern as it factorises."""


def cusolverRfBatchAnalyze(handle: Handle) -> None:
    expect(handle.latest_setup, cusolver.CUSOLVER_STATUS_INTERNAL_ERROR)


def cusolverRfBatchRefactor(handle: Handle) -> None:
    systems, zero, boost = handle.setup.systems, handle.zero, handle.boost
    handle.met_zero = handle.wait_for(lambda memory: systems.get().factorise(zero, boost))
    handle.is_factorised = True


def cusolverRfRefactor(handle: Handle) -> None:
    cusolverRfBatchRefactor(handle)
    expect(max(handle.setup.systems.get().zero_pivots) < 0, cusolver.CUSOLVER_STATUS_ZERO_PIVOT)


def cusolverRfBatchZeroPivot(handle: Handle, positions: Pointer) -> None:
    expect(handle.is_factorised)
    zero_pivots = handle.setup.systems.get().zero_pivots
    positions[0 : len(zero_pivots)] = zero_pivots
    expect(max(zero_pivots) < 0, cusolver.CUSOLVER_STATUS_ZERO_PIVOT)


def _solve(handle: Handle, p: Data, q: Data, nrhs: int, sides: Data | Pointers, leading: int) -> None:
    n, count, systems = handle.setup
    expect(handle.is_factorised and nrhs == 1 and leading >= n and p and q and sides)
    expect(count == 1 or isinstance(sides, Pointers))

    def compute(memory: Memory) -> None:
        rows, columns = read_permutation(memory, p, n), read_permutation(memory, q, n)
        for factors, side in zip(systems.get().factors, _members(memory, sides, count)):
            solution = factors.solve(read_vector(memory, side, n)[rows])
            memory.write(side.vector(n))[columns] = solution

    handle.submit(compute)


def cusolverRfSolve(handle: Handle, p: Data, q: Data, nrhs: int, work: int, ldw: int, side: Data, leading: int) -> None:
    _solve(handle, p, q, nrhs, side, min(ldw, leading))


def cusolverRfBatchSolve(
    handle: Handle, p: Data, q: Data, nrhs: int, work: int, ldw: int, sides: Pointers, leading: int
) -> None:
    _solve(handle, p, q, nrhs, sides, min(ldw, leading))
