"""The dense solvers' handle, and the objects that hold their options."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cuze.binding.arguments import Out
from cuze.binding.maths import expect
from cuze.driver.handles import Handled
from cuze.generated import cusolver
from cuze.math.session import Session

if TYPE_CHECKING:
    from cuze.math.spectra import Spectrum

_DEFAULT_SWEEPS = 100


class Handle(Session):
    """Its modes allow shortcuts. We take none, so they are only kept."""

    INVALID = cusolver.CUSOLVER_STATUS_NOT_INITIALIZED

    def __init__(self) -> None:
        super().__init__()
        self.deterministic_mode: int = cusolver.CUSOLVER_DETERMINISTIC_RESULTS
        self.math_mode: int = cusolver.CUSOLVER_DEFAULT_MATH
        self.emulation_strategy: int = cusolver.CUDA_EMULATION_STRATEGY_DEFAULT


class Params(Handled):
    """It chooses among algorithms that have the same results."""

    INVALID = cusolver.CUSOLVER_STATUS_INVALID_VALUE


class Jacobi(Handled):
    """Direct methods stand in for Jacobi's. They meet any tolerance in what counts as one sweep."""

    INVALID = cusolver.CUSOLVER_STATUS_INVALID_VALUE

    def __init__(self) -> None:
        super().__init__()
        self.most_sweeps, self.sorts = _DEFAULT_SWEEPS, True
        self.sweeps, self.residual = 0, 0.0
        #: NVIDIA's batched routines note neither.
        self.served_batch = False

    def note(self, spectrum: Spectrum) -> int:
        """For a call with one matrix, which waits for this. Returns its `info`."""
        count = int(spectrum.values.shape[1])
        has_converged = spectrum.is_finite[0] and not spectrum.infos[0]
        self.sweeps, self.residual = (1, 0.0) if has_converged else (self.most_sweeps, float("nan"))
        self.served_batch = False
        return 0 if has_converged or count == 1 else count + 1


def cusolverDnCreate(handle: Out[Handle]) -> None:
    handle.value = Handle()


def cusolverDnDestroy(handle: Handle) -> None:
    handle.destroy()


def cusolverDnSetStream(handle: Handle, stream: int) -> None:
    handle.stream_handle = stream


def cusolverDnGetStream(handle: Handle, stream: Out[int]) -> None:
    stream.value = handle.stream_handle


def cusolverDnSetDeterministicMode(handle: Handle, mode: int) -> None:
    modes = cusolver.CUSOLVER_DETERMINISTIC_RESULTS, cusolver.CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS
    expect(mode in modes, cusolver.CUSOLVER_STATUS_INTERNAL_ERROR)
    handle.deterministic_mode = mode


def cusolverDnGetDeterministicMode(handle: Handle, mode: Out[int]) -> None:
    mode.value = handle.deterministic_mode


def cusolverDnSetMathMode(handle: Handle, mode: int) -> None:
    expect(mode in (cusolver.CUSOLVER_DEFAULT_MATH, cusolver.CUSOLVER_FP32_EMULATED_BF16X9_MATH))
    handle.math_mode = mode


def cusolverDnGetMathMode(handle: Handle, mode: Out[int]) -> None:
    mode.value = handle.math_mode


def cusolverDnSetEmulationStrategy(handle: Handle, strategy: int) -> None:
    expect(cusolver.CUDA_EMULATION_STRATEGY_DEFAULT <= strategy <= cusolver.CUDA_EMULATION_STRATEGY_EAGER)
    handle.emulation_strategy = strategy


def cusolverDnGetEmulationStrategy(handle: Handle, strategy: Out[int]) -> None:
    strategy.value = handle.emulation_strategy


def cusolverDnCreateParams(params: Out[Params]) -> None:
    params.value = Params()


def cusolverDnDestroyParams(params: Params | None) -> None:
    if params:
        params.destroy()


def cusolverDnSetAdvOptions(params: Params, function: int, algorithm: int) -> None:
    expect(cusolver.CUSOLVERDN_GETRF <= function <= cusolver.CUSOLVERDN_SYEVBATCHED)
    expect(cusolver.CUSOLVER_ALG_0 <= algorithm <= cusolver.CUSOLVER_ALG_2)


def cusolverDnCreateJacobiInfo(options: Out[Jacobi]) -> None:
    options.value = Jacobi()


def cusolverDnDestroyJacobiInfo(options: Jacobi | None) -> None:
    if options:
        options.destroy()


def cusolverDnJacobiSetTolerance(options: Jacobi, tolerance: float) -> None:
    """Every tolerance is met."""


def cusolverDnJacobiSetMaxSweeps(options: Jacobi, sweeps: int) -> None:
    options.most_sweeps = sweeps if sweeps > 0 else _DEFAULT_SWEEPS


def cusolverDnJacobiSetSortEig(options: Jacobi, sorts: int) -> None:
    options.sorts = bool(sorts)


def cusolverDnJacobiGetResidual(handle: Handle, options: Jacobi, residual: Out[float]) -> None:
    expect(not options.served_batch, cusolver.CUSOLVER_STATUS_NOT_SUPPORTED)
    residual.value = options.residual


def cusolverDnJacobiGetSweeps(handle: Handle, options: Jacobi, sweeps: Out[int]) -> None:
    expect(not options.served_batch, cusolver.CUSOLVER_STATUS_NOT_SUPPORTED)
    sweeps.value = options.sweeps
