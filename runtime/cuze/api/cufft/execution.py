"""Running a plan on one device."""

from __future__ import annotations

from cuze.api.cufft.plan import Plan
from cuze.binding.maths import expect
from cuze.generated import cufft
from cuze.math import fourier
from cuze.math.memory import Memory
from cuze.math.operands import Data


def cufftXtExec(plan: Plan, idata: int, odata: int, direction: int) -> None:
    problem = plan.made()
    expect(idata and odata)
    is_forward = problem.is_forward(direction)
    source, target = problem.operands(idata, odata)

    def compute(memory: Memory) -> None:
        fourier.transform(memory.read(source), memory.write(target), len(problem.lengths), is_forward)

    plan.session.submit(compute, fourier.cost_of(problem.lengths, problem.batch))


def cufftExecT(plan: Plan, idata: Data, odata: Data, direction: int = 0) -> None:
    problem = plan.made()
    expect((idata.element, odata.element) == (problem.source, problem.target), cufft.CUFFT_INVALID_TYPE)
    cufftXtExec(plan, idata.address, odata.address, direction)
