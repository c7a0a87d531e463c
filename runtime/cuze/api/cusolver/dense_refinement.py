"""The options and the reports of the solvers that refine their solutions."""

from __future__ import annotations

from cuze.binding.arguments import Out
from cuze.binding.maths import expect
from cuze.driver.handles import Handled
from cuze.generated import cusolver
from cuze.math.elements import COMPLEX64, COMPLEX128, FLOAT32, FLOAT64, Array, Element

#: What stands for the count of iterations after a failure.
FACTORISATION_FAILED, NOT_FINITE = -3, -5
_DEFAULT_ITERATIONS = 50
# For each main precision, the elements and the last of the lower precisions, which follow it in the enumeration.
_PRECISIONS: dict[int, tuple[Element, int]] = {
    cusolver.CUSOLVER_R_64F: (FLOAT64, cusolver.CUSOLVER_R_AP),
    cusolver.CUSOLVER_R_32F: (FLOAT32, cusolver.CUSOLVER_R_AP),
    cusolver.CUSOLVER_C_64F: (COMPLEX128, cusolver.CUSOLVER_C_AP),
    cusolver.CUSOLVER_C_32F: (COMPLEX64, cusolver.CUSOLVER_C_AP),
}


class Options(Handled):
    INVALID = cusolver.CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED

    def __init__(self) -> None:
        super().__init__()
        self.precision = self.lowest = 0
        self.refinement: int = cusolver.CUSOLVER_IRS_REFINE_NOT_SET
        self.most_iterations = _DEFAULT_ITERATIONS

    @property
    def has_precision(self) -> bool:
        return self.precision in _PRECISIONS

    @property
    def uses_gmres(self) -> bool:
        return bool(self.refinement > cusolver.CUSOLVER_IRS_REFINE_CLASSICAL)

    def check_refinement(self, nrhs: int, status_for_gmres: int) -> None:
        expect(
            self.refinement != cusolver.CUSOLVER_IRS_REFINE_GMRES_NOPCOND, cusolver.CUSOLVER_STATUS_IRS_NOT_SUPPORTED
        )
        expect(nrhs <= 1 or not self.uses_gmres, status_for_gmres)

    def checked_element(self) -> Element:
        element, last = _PRECISIONS.get(self.precision, (FLOAT64, -1))
        expect(self.precision <= self.lowest <= last, cusolver.CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC)
        is_known = cusolver.CUSOLVER_IRS_REFINE_NONE <= self.refinement <= cusolver.CUSOLVER_IRS_REFINE_GMRES_NOPCOND
        expect(is_known, cusolver.CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE)
        return element


class Report(Handled):
    INVALID = cusolver.CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED

    def __init__(self) -> None:
        super().__init__()
        self.iterations = self.most_iterations = 0
        self.wants_history = False
        #: By columns, a row for each iteration that is allowed: its number, and the largest element of the residual.
        self.history: Array | None = None


def cusolverDnIRSParamsCreate(params: Out[Options]) -> None:
    params.value = Options()


def cusolverDnIRSParamsDestroy(params: Options) -> None:
    params.destroy()


def cusolverDnIRSParamsSetRefinementSolver(params: Options, refinement: int) -> None:
    params.refinement = refinement


def cusolverDnIRSParamsSetSolverMainPrecision(params: Options, precision: int) -> None:
    params.precision = precision


def cusolverDnIRSParamsSetSolverLowestPrecision(params: Options, lowest: int) -> None:
    params.lowest = lowest


def cusolverDnIRSParamsSetSolverPrecisions(params: Options, precision: int, lowest: int) -> None:
    params.precision, params.lowest = precision, lowest


def cusolverDnIRSParamsSetMaxIters(params: Options, iterations: int) -> None:
    params.most_iterations = iterations


def cusolverDnIRSParamsGetMaxIters(params: Options, iterations: Out[int]) -> None:
    iterations.value = params.most_iterations


def cusolverDnIRSParamsSetMaxItersInner(params: Options, iterations: int) -> None:
    """No limit is reached."""


def cusolverDnIRSParamsSetTol(params: Options, tolerance: float) -> None:
    """NVIDIA's takes any value, once it knows the precision."""
    expect(params.has_precision)


def cusolverDnIRSParamsSetTolInner(params: Options, tolerance: float) -> None:
    cusolverDnIRSParamsSetTol(params, tolerance)


def cusolverDnIRSParamsEnableFallback(params: Options) -> None:
    """What NVIDIA's falls back to is what ours starts with."""


def cusolverDnIRSParamsDisableFallback(params: Options) -> None:
    """No refinement fails to converge."""


def cusolverDnIRSInfosCreate(infos: Out[Report]) -> None:
    infos.value = Report()


def cusolverDnIRSInfosDestroy(infos: Report) -> None:
    infos.destroy()


def cusolverDnIRSInfosRequestResidual(infos: Report) -> None:
    infos.wants_history = True


def cusolverDnIRSInfosGetNiters(infos: Report, iterations: Out[int]) -> None:
    iterations.value = infos.iterations


def cusolverDnIRSInfosGetOuterNiters(infos: Report, iterations: Out[int]) -> None:
    iterations.value = 0 if infos.iterations == FACTORISATION_FAILED else infos.iterations


def cusolverDnIRSInfosGetMaxIters(infos: Report, iterations: Out[int]) -> None:
    iterations.value = infos.most_iterations


def cusolverDnIRSInfosGetResidualHistory(infos: Report, history: Out[int]) -> None:
    history.value = 0 if infos.history is None else infos.history.ctypes.data
    expect(infos.history is not None)
