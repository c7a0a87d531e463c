"""A profiler tries many functions of CUPTI, and its user is told once for all of them."""

from __future__ import annotations

from cuze.binding.library import Library, Unimplemented
from cuze.generated import cupti
from cuze.messages import say_once


class Boundary(Library):
    def status_of(self, name: str, error: Exception, caller: int) -> int:
        if not isinstance(error, Unimplemented):
            return super().status_of(name, error, caller)
        say_once("CUPTI is not supported, so this profile lacks the device's work; `cuze run --trace` times kernels")
        return int(cupti.CUPTI_ERROR_NOT_SUPPORTED)
