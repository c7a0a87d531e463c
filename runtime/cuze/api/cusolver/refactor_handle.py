"""The handle of the refactorisation, and its settings."""

from __future__ import annotations

from typing import NamedTuple

from cuze.api.cusolver.sparse_handle import SparseSession
from cuze.api.cusolver.sparse_steps import Stored
from cuze.binding.arguments import Out
from cuze.binding.library import StatusError
from cuze.binding.maths import expect
from cuze.generated import cusolver
from cuze.math.sparse.refactoring import Systems


class Setup(NamedTuple):
    order: int
    batch_size: int
    systems: Stored[Systems]


class Handle(SparseSession):
    """Its work goes to the default stream."""

    def __init__(self) -> None:
        super().__init__()
        self.format: int = cusolver.CUSOLVERRF_MATRIX_FORMAT_CSR
        self.unit_diagonal: int = cusolver.CUSOLVERRF_UNIT_DIAGONAL_STORED_L
        #: These three choose among ways to the same result, of which we have one.
        self.factorisation: int = cusolver.CUSOLVERRF_FACTORIZATION_ALG0
        self.substitution: int = cusolver.CUSOLVERRF_TRIANGULAR_SOLVE_ALG1
        self.fast_mode: int = cusolver.CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF
        self.zero = self.boost = 0.0
        self.met_zero = self.is_factorised = False
        self.latest_setup: Setup | None = None

    @property
    def is_by_columns(self) -> bool:
        return bool(self.format == cusolver.CUSOLVERRF_MATRIX_FORMAT_CSC)

    @property
    def setup(self) -> Setup:
        if not self.latest_setup:
            raise StatusError(cusolver.CUSOLVER_STATUS_INTERNAL_ERROR)
        return self.latest_setup


def cusolverRfCreate(handle: Out[Handle]) -> None:
    handle.value = Handle()


def cusolverRfDestroy(handle: Handle) -> None:
    handle.destroy()


def cusolverRfSetMatrixFormat(handle: Handle, format: int, unit_diagonal: int) -> None:
    expect(0 <= format <= cusolver.CUSOLVERRF_MATRIX_FORMAT_CSC)
    expect(0 <= unit_diagonal <= cusolver.CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U)
    handle.format, handle.unit_diagonal = format, unit_diagonal


def cusolverRfGetMatrixFormat(handle: Handle, format: Out[int], unit_diagonal: Out[int]) -> None:
    format.value, unit_diagonal.value = handle.format, handle.unit_diagonal


def cusolverRfSetNumericProperties(handle: Handle, zero: float, boost: float) -> None:
    expect(zero >= 0 and boost >= 0)
    handle.zero, handle.boost = zero, boost


def cusolverRfGetNumericProperties(handle: Handle, zero: Out[float], boost: Out[float]) -> None:
    zero.value, boost.value = handle.zero, handle.boost


def cusolverRfGetNumericBoostReport(handle: Handle, report: Out[int]) -> None:
    report.value = handle.met_zero


def cusolverRfSetAlgs(handle: Handle, factorisation: int, substitution: int) -> None:
    expect(0 <= factorisation <= cusolver.CUSOLVERRF_FACTORIZATION_ALG2)
    if substitution == cusolver.CUSOLVERRF_TRIANGULAR_SOLVE_ALG1:
        expect(factorisation == cusolver.CUSOLVERRF_FACTORIZATION_ALG0)
    handle.factorisation, handle.substitution = factorisation, substitution


def cusolverRfGetAlgs(handle: Handle, factorisation: Out[int], substitution: Out[int]) -> None:
    factorisation.value, substitution.value = handle.factorisation, handle.substitution


def cusolverRfSetResetValuesFastMode(handle: Handle, mode: int) -> None:
    expect(0 <= mode <= cusolver.CUSOLVERRF_RESET_VALUES_FAST_MODE_ON)
    handle.fast_mode = mode


def cusolverRfGetResetValuesFastMode(handle: Handle, mode: Out[int]) -> None:
    mode.value = handle.fast_mode
