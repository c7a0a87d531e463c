"""What is particular to NCCL on the way from a stub to an entry point, and back."""

from __future__ import annotations

from cuze.api.nccl.errors import NcclError
from cuze.binding.maths import MathsLibrary
from cuze.generated import nccl


class Boundary(MathsLibrary):
    NOT_INITIALIZED = ALLOCATION_FAILED = EXECUTION_FAILED = nccl.ncclUnhandledCudaError

    def status_of(self, name: str, error: Exception, caller: int) -> int:
        if isinstance(error, NcclError):
            error.announce()
            return error.status
        return super().status_of(name, error, caller)
