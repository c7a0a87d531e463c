"""cuFFT's handle."""

from __future__ import annotations

from itertools import count

from cuze.api.cufft.distributions import Distribution, distribute
from cuze.api.cufft.problem import Problem
from cuze.api.cufft.stages import Callback, Stage
from cuze.binding.library import StatusError
from cuze.driver.device.device import Device
from cuze.driver.streams.waiting import synchronize_stream
from cuze.generated import cufft
from cuze.math.errors import NotSupported
from cuze.math.operands import Tensor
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
        #: As set before the plan is made, and then as they run.
        self.load_callback: Callback | None = None
        self.store_callback: Callback | None = None
        self.load: Stage | None = None
        self.store: Stage | None = None
        #: A program may read this back. It changes nothing, since no transform is compiled.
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

    def _stage_for(self, callback: Callback | None, tensor: Tensor) -> Stage | None:
        if callback and self.devices:
            raise NotSupported("a callback in a plan for several devices")
        return callback and Stage(callback, tensor, self.session.context)

    def _destroy_stages(self) -> None:
        for stage in filter(None, (self.load, self.store)):
            stage.destroy()
        self.load = self.store = None

    def make(self, problem: Problem) -> None:
        self._distribution = self.distribution_of(problem)
        if self.load_callback or self.store_callback:
            source, target = problem.tensors[False]
            self._destroy_stages()
            self.load = self._stage_for(self.load_callback, source)
            self.store = self._stage_for(self.store_callback, target)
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
        self._destroy_stages()
