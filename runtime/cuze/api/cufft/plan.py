"""cuFFT's handle."""

from __future__ import annotations

from itertools import count

from cuze.api.cufft.problem import Problem
from cuze.binding.library import StatusError
from cuze.generated import cufft
from cuze.math.session import Session

# A handle is an int, too narrow for the driver's numbers. Programs take 0 and -1 to mean no plan.
_numbers = count(1)
_plans: dict[int, Plan] = {}


class Plan:
    def __init__(self, problem: Problem | None = None) -> None:
        self.session = Session()
        #: There is none until the plan is made.
        self.problem = problem
        self.properties: dict[int, int] = {}
        self.handle = next(_numbers)
        _plans[self.handle] = self

    @staticmethod
    def from_handle(handle: int) -> Plan:
        if handle not in _plans:
            raise StatusError(cufft.CUFFT_INVALID_PLAN)
        return _plans[handle]

    def made(self) -> Problem:
        if not self.problem:
            raise StatusError(cufft.CUFFT_INVALID_PLAN)
        return self.problem

    def destroy(self) -> None:
        del _plans[self.handle]
        self.session.destroy()
