"""cuFFT's handle."""

from __future__ import annotations

from itertools import count

from cuze.api.cufft.distributions import Distribution, distribute
from cuze.api.cufft.problem import Problem
from cuze.binding.library import StatusError
from cuze.driver.device.device import Device
from cuze.driver.streams.waiting import synchronize_stream
from cuze.generated import cufft
from cuze.math.session import Session

# A handle is an int, too narrow for the driver's numbers. Programs take 0 and -1 to mean no plan.
_numbers = count(1)
_plans: dict[int, Plan] = {}


class Plan:
    def __init__(self) -> None:
        self.session = Session()
        #: There is none until the plan is made.
        self.problem: Problem | None = None
        #: Empty unless the plan is for several.
        self.devices: list[Device] = []
        self._distribution: Distribution | None = None
        #: A program may read this back. It changes nothing, since nothing is compiled.
        self.has_patient_jit = False
        self.handle = next(_numbers)
        _plans[self.handle] = self

    @staticmethod
    def from_handle(handle: int) -> Plan:
        if handle not in _plans:
            raise StatusError(cufft.CUFFT_INVALID_PLAN)
        return _plans[handle]

    def distribution_of(self, problem: Problem) -> Distribution | None:
        """Fails if the plan's devices cannot share the problem."""
        return distribute(problem, len(self.devices)) if self.devices else None

    def make(self, problem: Problem) -> None:
        self._distribution = self.distribution_of(problem)
        self.problem = problem

    def made(self) -> Problem:
        if not self.problem:
            raise StatusError(cufft.CUFFT_INVALID_PLAN)
        return self.problem

    def distributed(self) -> Distribution:
        if not self._distribution:
            raise StatusError(cufft.CUFFT_INVALID_PLAN)
        return self._distribution

    def wait_for_stream(self) -> None:
        """Work on several devices runs in their legacy streams, and is done when its call returns."""
        synchronize_stream(self.session.stream)

    def destroy(self) -> None:
        del _plans[self.handle]
        self.session.destroy()
