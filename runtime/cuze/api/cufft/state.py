"""Handles and their settings."""

from __future__ import annotations

from cuze.api.cufft.plan import Plan
from cuze.binding.arguments import Out, Pointer
from cuze.binding.maths import expect
from cuze.generated import cufft

# The header's CUFFT_PLAN_NULL.
_NULL_PLAN = -1


def cufftCreate(plan: Out[Plan]) -> None:
    plan.value = Plan()


def cufftDestroy(plan: int) -> None:
    if plan != _NULL_PLAN:
        Plan.from_handle(plan).destroy()


def cufftSetStream(plan: Plan, stream: int) -> None:
    plan.session.stream_handle = stream


def cufftSetAutoAllocation(plan: Plan, autoAllocate: int) -> None:
    """Every work area has the size 0, so there is nothing to allocate, to use or to shrink."""


def cufftSetWorkArea(plan: Plan, workArea: int) -> None:
    expect(not plan.devices, cufft.CUFFT_INVALID_PLAN)


def cufftXtSetWorkArea(plan: Plan, workArea: int) -> None:
    expect(workArea)


def cufftXtSetWorkAreaPolicy(plan: Plan, policy: int, workSize: Pointer | None) -> None:
    is_offered = policy not in (cufft.CUFFT_WORKAREA_USER, cufft.CUFFT_WORKAREA_PERFORMANCE)
    expect(plan.problem and not plan.devices and is_offered, cufft.CUFFT_INVALID_PLAN)


def _check_property(property: int) -> None:
    expect(property != cufft.NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS, cufft.CUFFT_NOT_SUPPORTED)
    expect(property == cufft.NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT)


def cufftSetPlanPropertyInt64(plan: Plan, property: int, value: int) -> None:
    expect(not plan.problem, cufft.CUFFT_NOT_SUPPORTED)
    _check_property(property)
    plan.has_patient_jit = value != 0


def cufftGetPlanPropertyInt64(plan: Plan, property: int, value: Out[int]) -> None:
    _check_property(property)
    value.value = int(plan.has_patient_jit)


def cufftResetPlanProperty(plan: Plan, property: int) -> None:
    cufftSetPlanPropertyInt64(plan, property, 0)
