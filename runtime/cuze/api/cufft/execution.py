"""Running a plan. Its problem decides the types; as with NVIDIA's library, a function's name gives only a direction."""

from __future__ import annotations

from cuze.api.cufft.parts import Descriptor
from cuze.api.cufft.plan import Plan
from cuze.binding.arguments import Pointer
from cuze.binding.maths import expect
from cuze.generated import cufft
from cuze.math.session import issue


def cufftXtExec(plan: Plan, idata: int, odata: int, direction: int) -> None:
    problem = plan.made()
    expect(not plan.devices, cufft.CUFFT_INVALID_TYPE)
    is_forward, (source, target) = problem.is_forward(direction), problem.operands(idata, odata)
    load, store, stream = plan.load, plan.store, plan.session.stream
    if load:
        issue(load.launch(source), stream)
    issue(problem.computation(load.copy if load else source, store.copy if store else target, is_forward), stream)
    if store:
        issue(store.launch(target), stream)


def cufftExecC2C(plan: Plan, idata: int, odata: int, direction: int) -> None:
    cufftXtExec(plan, idata, odata, direction)


def cufftExecR2C(plan: Plan, idata: int, odata: int) -> None:
    cufftXtExec(plan, idata, odata, cufft.CUFFT_FORWARD)


def cufftExecC2R(plan: Plan, idata: int, odata: int) -> None:
    cufftXtExec(plan, idata, odata, cufft.CUFFT_INVERSE)


def cufftXtExecDescriptor(plan: Plan, input: Pointer | None, output: Pointer | None, direction: int) -> None:
    distribution = plan.distributed()
    is_forward = distribution.problem.is_forward(direction)
    source, target = Descriptor(input, plan.devices), Descriptor(output, plan.devices)
    plan.wait_for_stream()
    distribution.execute(source, target, is_forward)


def cufftXtExecDescriptorC2C(plan: Plan, input: Pointer | None, output: Pointer | None, direction: int) -> None:
    cufftXtExecDescriptor(plan, input, output, direction)


def cufftXtExecDescriptorR2C(plan: Plan, input: Pointer | None, output: Pointer | None) -> None:
    cufftXtExecDescriptor(plan, input, output, cufft.CUFFT_FORWARD)


def cufftXtExecDescriptorC2R(plan: Plan, input: Pointer | None, output: Pointer | None) -> None:
    cufftXtExecDescriptor(plan, input, output, cufft.CUFFT_INVERSE)
