"""The solvers that may factorise in a lower precision and refine the solution.

Ours factorise in the precision of the operands, which leaves nothing to refine. The count of iterations that they give
on the host is zero, or one of NVIDIA's codes for a failure.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from cuze.api.cusolver.dense_binding import by_name
from cuze.api.cusolver.dense_call import WORKSPACE, Call, Matrix, check, check_sizes, refused_as
from cuze.api.cusolver.dense_refinement import FACTORISATION_FAILED, NOT_FINITE, Options, Report
from cuze.binding.arguments import Out
from cuze.binding.maths import expect
from cuze.generated import cusolver
from cuze.math import lapack
from cuze.math.elements import INT32, Array, real_part_of
from cuze.math.memory import Memory
from cuze.math.openblas import matrix
from cuze.math.operands import Data, Tensor

_INVALID = cusolver.CUSOLVER_STATUS_IRS_PARAMS_INVALID
_NOT_SUPPORTED = cusolver.CUSOLVER_STATUS_IRS_NOT_SUPPORTED
_RANK_DEFICIENT_INFO = -30


class _Outcome(NamedTuple):
    x: Array
    iterations: int = 0
    info: int = 0
    pivots: Array | None = None


def _by_lu(a: Array, b: Array) -> _Outcome:
    """NVIDIA's tells of a singular matrix only through the iterations."""
    (n, nrhs), factors, x = b.shape, a.copy("F"), b.copy("F")
    pivots = np.empty(n, INT32)
    is_singular = lapack.call("getrf", a.dtype, n, n, *matrix(factors), pivots, cost=n**3)
    lapack.call("getrs", a.dtype, "N", n, nrhs, *matrix(factors), pivots, *matrix(x), cost=2 * n * n * nrhs)
    return _Outcome(x, NOT_FINITE if is_singular else 0, pivots=pivots)


def _by_qr(a: Array, b: Array) -> _Outcome:
    (m, n), factors, x = a.shape, a.copy("F"), b.copy("F")
    if not (np.isfinite(a).all() and np.isfinite(b).all()):
        return _Outcome(np.full_like(x[:n], np.nan), NOT_FINITE)
    operands = m, n, x.shape[1], *matrix(factors), *matrix(x), lapack.WORK
    if not a.any() or lapack.call("gels", a.dtype, "N", *operands, cost=2 * m * n * n):
        return _Outcome(np.zeros_like(x[:n]), FACTORISATION_FAILED, _RANK_DEFICIENT_INFO)
    return _Outcome(x[:n])


class _System(NamedTuple):
    a: Tensor
    b: Tensor
    x: Tensor
    method: Callable[[Array, Array], _Outcome]

    def solve(self, call: Call, size: int, ipiv: Data | None, history: Array | None) -> int:
        """Returns the count of iterations."""
        if self.x.is_empty:
            call.report(0)
            return 0
        check(size >= WORKSPACE, status=cusolver.CUSOLVER_STATUS_INVALID_WORKSPACE)
        counts = [0]

        def solve(memory: Memory) -> int:
            a, b = memory.read(self.a), memory.read(self.b)
            outcome = self.method(a, b)
            if history is not None:
                history[0, 1] = np.abs(b - a @ outcome.x).max()
            memory.write(self.x)[...], counts[0] = outcome.x, outcome.iterations
            if ipiv:
                memory.write(ipiv.vector(len(a)))[...] = outcome.pivots
            return outcome.info

        m, n = self.a.shape
        call.submit(solve, m * n * (n + self.x.shape[1]), waits=True)
        return counts[0]


def _system(m: int | None, n: int, nrhs: int, a: Matrix, b: Matrix, x: Matrix, status: int) -> _System:
    """Without `m`, it is square."""
    with refused_as(status):
        check(m is None or m >= 0, "m")
        rows = n if m is None else m
        check(0 <= n <= rows, "n")
        check_sizes(nrhs=nrhs)
        return _System(a.sized(rows, n), b.sized(rows, nrhs), x.sized(n, nrhs), _by_lu if m is None else _by_qr)


@by_name
def cusolverDnTgesv_bufferSize(
    call: Call, n: int, nrhs: int, a: Matrix, b: Matrix, x: Matrix, size: Out[int], m: int | None = None
) -> None:
    """Also that of gels."""
    _system(m, n, nrhs, a, b, x, _INVALID)
    size.value = WORKSPACE


@by_name
def cusolverDnTgesv(
    call: Call,
    n: int,
    nrhs: int,
    a: Matrix,
    b: Matrix,
    x: Matrix,
    size: int,
    iterations: Out[int],
    m: int | None = None,
    ipiv: Data | None = None,
) -> None:
    """Also gels."""
    iterations.value = _system(m, n, nrhs, a, b, x, _INVALID).solve(call, size, ipiv, None)


@by_name
def cusolverDnIRSXgesv_bufferSize(
    call: Call, params: Options, n: int, nrhs: int, size: Out[int], m: int | None = None
) -> None:
    """Also that of IRSXgels."""
    expect(min(m or 0, n, nrhs) >= 0 and params.has_precision, _INVALID)
    params.check_refinement(nrhs if m is None else 1, cusolver.CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES)
    size.value = WORKSPACE


@by_name
def cusolverDnIRSXgesv(
    call: Call,
    params: Options,
    infos: Report,
    n: int,
    nrhs: int,
    a: Matrix,
    b: Matrix,
    x: Matrix,
    size: int,
    iterations: Out[int],
    m: int | None = None,
) -> None:
    """Also IRSXgels. NVIDIA's tells of most bad arguments only through `info`."""
    element = params.checked_element()
    params.check_refinement(nrhs, _NOT_SUPPORTED)
    if m is not None:
        check(not params.uses_gmres, "handle", _NOT_SUPPORTED)
        check(m < 0 or 0 <= n <= m, "n", _NOT_SUPPORTED)
    system = _system(m, n, nrhs, a.of(element), b.of(element), x.of(element), cusolver.CUSOLVER_STATUS_SUCCESS)
    if infos.wants_history:
        infos.history = np.zeros((max(params.most_iterations, 0) + 1, 2), real_part_of(element), order="F")
    iterations.value = infos.iterations = system.solve(call, size, None, infos.history)
    infos.most_iterations = params.most_iterations
