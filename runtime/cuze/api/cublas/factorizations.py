"""Factorisations, inverses and solves for batches of matrices."""

from __future__ import annotations

from cuze.api.cublas.handle import Handle
from cuze.api.cublas.matrix_arguments import OPERATIONS, batch
from cuze.binding.arguments import Out
from cuze.binding.maths import expect
from cuze.generated import cublas
from cuze.math import batched_solvers
from cuze.math.batches import changing_all, read_all
from cuze.math.memory import Memory
from cuze.math.operands import Data, Pointers, Tensor

_LARGEST_INVERTED_DIRECTLY = 32
# A tiny matrix takes as long as this many operations.
_LEAST_COST = 1 << 11


def _cost(count: int, m: int, n: int, k: int) -> int:
    return count * max(m * n * k, _LEAST_COST)


def _has_squares(count: int, n: int, *leading: int) -> bool:
    """These routines allow empty matrices a leading dimension of zero."""
    expect(count >= 0 and 0 <= n <= min(leading))
    return bool(count and n)


def _check(info: Out[int], conditions: dict[int, bool]) -> None:
    """`info` gets the first that fails, as the negated number that NVIDIA's library has for the parameter."""
    failed = [number for number, holds in conditions.items() if not holds]
    info.value = -failed[0] if failed else 0
    expect(not failed)


def _pivots(pivots: Data, count: int, n: int) -> Tensor:
    return pivots.tensor((count, n), (n, 1))


def cublasTgetrfBatched(handle: Handle, n: int, A: Pointers, lda: int, pivots: Data, infos: Data, count: int) -> None:
    def factorize(memory: Memory) -> None:
        with changing_all(memory, batch(A, n, n, lda), count) as a:
            statuses = batched_solvers.lu(a, memory.write(_pivots(pivots, count, n)) if pivots else None)
        if infos:
            memory.write(infos.vector(count))[...] = statuses

    if _has_squares(count, n, lda):
        handle.submit(factorize, _cost(count, n, n, n))


def cublasTgetrsBatched(
    handle: Handle,
    trans: int,
    n: int,
    nrhs: int,
    A: Pointers,
    lda: int,
    pivots: Data,
    B: Pointers,
    ldb: int,
    info: Out[int],
    count: int,
) -> None:
    _check(info, {1: trans in OPERATIONS, 2: n >= 0, 3: nrhs >= 0, 5: lda >= max(n, 1), 8: ldb >= max(n, 1)})
    expect(count >= 0)

    def solve(memory: Memory) -> None:
        factors = read_all(memory, batch(A, n, n, lda), count)
        exchanges = memory.read(_pivots(pivots, count, n)) if pivots else None
        with changing_all(memory, batch(B, n, nrhs, ldb), count) as b:
            batched_solvers.solve_with_lu(OPERATIONS[trans], factors, exchanges, b)

    if n and nrhs and count:
        handle.submit(solve, _cost(count, n, n, nrhs))


def cublasTgetriBatched(
    handle: Handle, n: int, A: Pointers, lda: int, pivots: Data, C: Pointers, ldc: int, infos: Data, count: int
) -> None:
    def invert(memory: Memory) -> None:
        factors = read_all(memory, batch(A, n, n, lda), count)
        exchanges = memory.read(_pivots(pivots, count, n)) if pivots else None
        with changing_all(memory, batch(C, n, n, ldc), count, reads=False) as c:
            memory.write(infos.vector(count))[...] = batched_solvers.invert_with_lu(factors, exchanges, c)

    if _has_squares(count, n, lda, ldc):
        handle.submit(invert, _cost(count, n, n, n))


def cublasTmatinvBatched(
    handle: Handle, n: int, A: Pointers, lda: int, C: Pointers, ldc: int, infos: Data, count: int
) -> None:
    def invert(memory: Memory) -> None:
        a = read_all(memory, batch(A, n, n, lda), count)
        with changing_all(memory, batch(C, n, n, ldc), count, reads=False) as c:
            memory.write(infos.vector(count))[...] = batched_solvers.invert(a, c)

    if _has_squares(count, n, lda, ldc):
        expect(n <= _LARGEST_INVERTED_DIRECTLY)
        handle.submit(invert, _cost(count, n, n, n))


def cublasTgeqrfBatched(
    handle: Handle, m: int, n: int, A: Pointers, lda: int, tau: Pointers, info: Out[int], count: int
) -> None:
    _check(info, {1: m >= 0, 2: n >= 0, 4: lda >= max(m, 1), 7: count >= 0})
    length = min(m, n)

    def factorize(memory: Memory) -> None:
        with changing_all(memory, batch(A, m, n, lda), count) as a:
            with changing_all(memory, batch(tau, length, 1, length), count, reads=False) as scales:
                batched_solvers.qr(a, scales)

    if length and count:
        handle.submit(factorize, _cost(count, m, n, length))


def cublasTgelsBatched(
    handle: Handle,
    trans: int,
    m: int,
    n: int,
    nrhs: int,
    A: Pointers,
    lda: int,
    C: Pointers,
    ldc: int,
    info: Out[int],
    infos: Data,
    count: int,
) -> None:
    _check(info, {1: m >= 0, 2: nrhs >= 0, 3: n >= 0, 5: lda >= max(m, 1), 7: ldc >= max(m, 1), 8: count >= 0})

    def solve(memory: Memory) -> None:
        with changing_all(memory, batch(A, m, n, lda), count) as a:
            with changing_all(memory, batch(C, m, nrhs, ldc), count) as c:
                statuses = batched_solvers.least_squares(a, c)
        if infos:
            memory.write(infos.vector(count))[...] = statuses

    if m and n and count:
        expect(trans == cublas.CUBLAS_OP_N and m >= n, cublas.CUBLAS_STATUS_NOT_SUPPORTED)
        handle.submit(solve, _cost(count, m, n, n + nrhs))
