"""Reductions by Householder's reflectors, and the routines that form or apply the products of those."""

from __future__ import annotations

import numpy as np

from cuze.api.cusolver.dense_binding import by_name
from cuze.api.cusolver.dense_call import Call, Matrix, check, check_sizes, letter
from cuze.generated import cusolver
from cuze.math import lapack, openblas
from cuze.math.memory import Memory
from cuze.math.openblas import matrix
from cuze.math.operands import Data, Tensor


def _reduce(call: Call, routine: str, options: tuple[str | int, ...], a: Tensor, *results: Tensor) -> None:
    cost = 4 * max(a.shape) * min(a.shape) ** 2

    def solve(memory: Memory) -> int:
        operands = *matrix(memory.update(a, in_part=routine == "sytrd")), *map(memory.write, results)
        return lapack.call(routine, a.element, *options, *operands, lapack.WORK, cost=cost) if cost else 0

    call.submit(solve, cost)


@by_name
def cusolverDnTgeqrf(call: Call, m: int, n: int, a: Matrix, tau: Data) -> None:
    check_sizes(m=m, n=n)
    _reduce(call, "geqrf", (m, n), a.sized(m, n), tau.vector(min(m, n)))


@by_name
def cusolverDnTgebrd(call: Call, m: int, n: int, a: Matrix, d: Data, e: Data, tauq: Data, taup: Data) -> None:
    check_sizes(m=m, n=n)
    whole = a.sized(m, n)
    check(m >= n, status=cusolver.CUSOLVER_STATUS_NOT_SUPPORTED)
    _reduce(call, "gebrd", (m, n), whole, d.vector(n), e.vector(max(n - 1, 0)), tauq.vector(n), taup.vector(n))


@by_name
def cusolverDnTsytrd(call: Call, uplo: int, n: int, a: Matrix, d: Data, e: Data, tau: Data) -> None:
    triangle, count = letter(uplo=uplo), max(n - 1, 0)
    check_sizes(n=n)
    _reduce(call, "sytrd", (triangle, n), a.sized(n, n), d.vector(n), e.vector(count), tau.vector(count))


def _form(call: Call, routine: str, options: tuple[str | int, ...], a: Tensor, tau: Tensor) -> None:
    cost = 2 * max(a.shape) * min(a.shape) ** 2

    def solve(memory: Memory) -> int:
        operands = *matrix(memory.update(a, in_part=True)), memory.read(tau)
        return lapack.call(routine, a.element, *options, *operands, lapack.WORK, cost=cost) if cost else 0

    call.submit(solve, cost)


@by_name
def cusolverDnTorgqr(call: Call, m: int, n: int, k: int, a: Matrix, tau: Data) -> None:
    check_sizes(m=m)
    check(0 <= n <= m, "n")
    check(0 <= k <= n, "k")
    _form(call, "orgqr", (m, n, k), a.sized(m, n), tau.vector(k))


@by_name
def cusolverDnTorgbr(call: Call, side: int, m: int, n: int, k: int, a: Matrix, tau: Data) -> None:
    factor = "Q" if letter(side=side) == "L" else "P"
    check_sizes(m=m)
    order, vectors = (m, n) if factor == "Q" else (n, m)
    check(n >= 0 and min(order, k) <= vectors <= order, "n")
    check_sizes(k=k)
    # The reflectors of the factor that holds the off-diagonal start one row or column later.
    count = k if k < order or (factor, k) == ("Q", order) else max(order - 1, 0)
    _form(call, "orgbr", (factor, m, n, k), a.sized(m, n), tau.vector(count))


@by_name
def cusolverDnTorgtr(call: Call, uplo: int, n: int, a: Matrix, tau: Data) -> None:
    triangle = letter(uplo=uplo)
    check_sizes(n=n)
    _form(call, "orgtr", (triangle, n), a.sized(n, n), tau.vector(max(n - 1, 0)))


def _operation(trans: int, a: Matrix) -> str:
    operation = letter(trans=trans)
    check(operation in ("NC" if a.element.kind == "c" else "NT"), "trans")
    return operation


def _apply(call: Call, routine: str, options: tuple[str | int, ...], a: Tensor, tau: Tensor, c: Tensor) -> None:
    cost = 4 * c.shape[0] * c.shape[1] * tau.shape[0]
    if not cost:
        return call.report(0)

    def solve(memory: Memory) -> int:
        # LAPACK changes the diagonal while it works, and another stream may be reading it.
        reflectors = memory.read(a, in_part=True).copy("F")
        operands = *matrix(reflectors), memory.read(tau), *matrix(memory.update(c))
        return lapack.call(routine, a.element, *options, *operands, lapack.WORK, cost=cost)

    call.submit(solve, cost)


@by_name
def cusolverDnTormqr(
    call: Call, side: int, trans: int, m: int, n: int, k: int, a: Matrix, tau: Data, c: Matrix
) -> None:
    where, operation = letter(side=side), _operation(trans, a)
    check_sizes(m=m, n=n)
    order = m if where == "L" else n
    check(0 <= k <= order, "k")
    _apply(call, "ormqr", (where, operation, m, n, k), a.sized(order, k), tau.vector(k), c.sized(m, n))


@by_name
def cusolverDnTormtr(
    call: Call, side: int, uplo: int, trans: int, m: int, n: int, a: Matrix, tau: Data, c: Matrix
) -> None:
    options = letter(side=side), letter(uplo=uplo), _operation(trans, a), m, n
    check_sizes(m=m, n=n)
    order = m if options[0] == "L" else n
    _apply(call, "ormtr", options, a.sized(order, order), tau.vector(max(order - 1, 0)), c.sized(m, n))


@by_name
def cusolverDnTlarft(call: Call, direct: int, storev: int, n: int, k: int, a: Matrix, tau: Data, t: Matrix) -> None:
    check(storev == cusolver.CUBLAS_STOREV_COLUMNWISE and n > 0 and k <= n)
    if k <= 0:
        return
    direction = "F" if direct == cusolver.CUBLAS_DIRECT_FORWARD else "B"
    reflectors, result = a.sized(n, k), t.sized(k, k)

    def solve(memory: Memory) -> int:
        triangle = np.zeros((k, k), a.element, order="F")
        operands = *matrix(memory.read(reflectors, in_part=True)), memory.read(tau.vector(k)), *matrix(triangle)
        openblas.routine("larft", a.element)(direction, "C", n, k, *operands)
        memory.write(result)[...] = triangle
        return 0

    call.submit(solve, n * k * k)
