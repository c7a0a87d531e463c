"""Making plans, and asking for the size of their work areas, in all the forms that describe a problem."""

from __future__ import annotations

from cuze.api.cufft.descriptions import basic, elements_of, many, typed_elements
from cuze.api.cufft.plan import Plan
from cuze.api.cufft.problem import Problem
from cuze.binding.arguments import Out, Pointer
from cuze.binding.maths import expect
from cuze.generated import cufft

# What NVIDIA's library leaves in the handle of a plan that it refuses.
_NO_PLAN = 0
# pocketfft takes its scratch memory from the host's heap.
_WORK_AREA_SIZE = 0


def _create(problem: Problem) -> int:
    plan = Plan()
    plan.make(problem)
    return plan.handle


def _give_sizes(plan: Plan, sizes: Pointer) -> None:
    """One for each device."""
    for index in range(len(plan.devices) or 1):
        sizes[index] = _WORK_AREA_SIZE


def _get_size(plan: Plan, problem: Problem, sizes: Pointer) -> None:
    plan.distribution_of(problem)
    _give_sizes(plan, sizes)


def _make(plan: Plan, problem: Problem, sizes: Pointer) -> None:
    expect(not plan.problem, cufft.CUFFT_INVALID_PLAN)
    plan.make(problem)
    _give_sizes(plan, sizes)


def cufftGetSize(plan: Plan, workSize: Pointer) -> None:
    plan.made()
    _give_sizes(plan, workSize)


def cufftPlan1d(plan: Out[int], nx: int, type: int, batch: int) -> None:
    plan.value = _NO_PLAN
    plan.value = _create(basic([nx], elements_of(type), batch))


def cufftMakePlan1d(plan: Plan, nx: int, type: int, batch: int, workSize: Pointer) -> None:
    _make(plan, basic([nx], elements_of(type), batch), workSize)


def cufftGetSize1d(plan: Plan, nx: int, type: int, batch: int, workSize: Pointer) -> None:
    _get_size(plan, basic([nx], elements_of(type), batch), workSize)


def cufftEstimate1d(nx: int, type: int, batch: int, workSize: Out[int]) -> None:
    basic([nx], elements_of(type), batch)
    workSize.value = _WORK_AREA_SIZE


def cufftPlan2d(plan: Out[int], nx: int, ny: int, type: int) -> None:
    plan.value = _NO_PLAN
    plan.value = _create(basic([nx, ny], elements_of(type)))


def cufftMakePlan2d(plan: Plan, nx: int, ny: int, type: int, workSize: Pointer) -> None:
    _make(plan, basic([nx, ny], elements_of(type)), workSize)


def cufftGetSize2d(plan: Plan, nx: int, ny: int, type: int, workSize: Pointer) -> None:
    _get_size(plan, basic([nx, ny], elements_of(type)), workSize)


def cufftEstimate2d(nx: int, ny: int, type: int, workSize: Out[int]) -> None:
    basic([nx, ny], elements_of(type))
    workSize.value = _WORK_AREA_SIZE


def cufftPlan3d(plan: Out[int], nx: int, ny: int, nz: int, type: int) -> None:
    plan.value = _NO_PLAN
    plan.value = _create(basic([nx, ny, nz], elements_of(type)))


def cufftMakePlan3d(plan: Plan, nx: int, ny: int, nz: int, type: int, workSize: Pointer) -> None:
    _make(plan, basic([nx, ny, nz], elements_of(type)), workSize)


def cufftGetSize3d(plan: Plan, nx: int, ny: int, nz: int, type: int, workSize: Pointer) -> None:
    _get_size(plan, basic([nx, ny, nz], elements_of(type)), workSize)


def cufftEstimate3d(nx: int, ny: int, nz: int, type: int, workSize: Out[int]) -> None:
    basic([nx, ny, nz], elements_of(type))
    workSize.value = _WORK_AREA_SIZE


def cufftPlanMany(
    plan: Out[int],
    rank: int,
    n: Pointer | None,
    inembed: Pointer | None,
    istride: int,
    idist: int,
    onembed: Pointer | None,
    ostride: int,
    odist: int,
    type: int,
    batch: int,
) -> None:
    plan.value = _NO_PLAN
    plan.value = _create(many(rank, n, inembed, istride, idist, onembed, ostride, odist, elements_of(type), batch))


def cufftMakePlanMany(
    plan: Plan,
    rank: int,
    n: Pointer | None,
    inembed: Pointer | None,
    istride: int,
    idist: int,
    onembed: Pointer | None,
    ostride: int,
    odist: int,
    type: int,
    batch: int,
    workSize: Pointer,
) -> None:
    _make(plan, many(rank, n, inembed, istride, idist, onembed, ostride, odist, elements_of(type), batch), workSize)


def cufftGetSizeMany(
    plan: Plan,
    rank: int,
    n: Pointer | None,
    inembed: Pointer | None,
    istride: int,
    idist: int,
    onembed: Pointer | None,
    ostride: int,
    odist: int,
    type: int,
    batch: int,
    workSize: Pointer,
) -> None:
    _get_size(plan, many(rank, n, inembed, istride, idist, onembed, ostride, odist, elements_of(type), batch), workSize)


def cufftEstimateMany(
    rank: int,
    n: Pointer | None,
    inembed: Pointer | None,
    istride: int,
    idist: int,
    onembed: Pointer | None,
    ostride: int,
    odist: int,
    type: int,
    batch: int,
    workSize: Out[int],
) -> None:
    many(rank, n, inembed, istride, idist, onembed, ostride, odist, elements_of(type), batch)
    workSize.value = _WORK_AREA_SIZE


def cufftXtMakePlanMany(
    plan: Plan,
    rank: int,
    n: Pointer | None,
    inembed: Pointer | None,
    istride: int,
    idist: int,
    inputtype: int,
    onembed: Pointer | None,
    ostride: int,
    odist: int,
    outputtype: int,
    batch: int,
    workSize: Pointer,
    executiontype: int,
) -> None:
    elements = typed_elements(inputtype, outputtype, executiontype)
    _make(plan, many(rank, n, inembed, istride, idist, onembed, ostride, odist, elements, batch), workSize)


def cufftXtGetSizeMany(
    plan: Plan,
    rank: int,
    n: Pointer | None,
    inembed: Pointer | None,
    istride: int,
    idist: int,
    inputtype: int,
    onembed: Pointer | None,
    ostride: int,
    odist: int,
    outputtype: int,
    batch: int,
    workSize: Pointer,
    executiontype: int,
) -> None:
    elements = typed_elements(inputtype, outputtype, executiontype)
    _get_size(plan, many(rank, n, inembed, istride, idist, onembed, ostride, odist, elements, batch), workSize)
