"""What is particular to cuDNN on the way from a stub to an entry point, and back."""

from __future__ import annotations

from cuze.api.cudnn.state import last_error
from cuze.binding.entry import Entry
from cuze.binding.maths import MathsLibrary
from cuze.generated import cudnn
from cuze.math.errors import NotSupported


class Boundary(MathsLibrary):
    NOT_INITIALIZED = cudnn.CUDNN_STATUS_NOT_INITIALIZED
    ALLOCATION_FAILED = cudnn.CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED
    EXECUTION_FAILED = cudnn.CUDNN_STATUS_EXECUTION_FAILED

    def status_of(self, name: str, error: Exception, caller: int) -> int:
        if isinstance(error, NotSupported):
            last_error.text = f"{name}: {error} is not supported by cuze"
        return super().status_of(name, error, caller)

    def is_misuse(self, entry: Entry, status: int) -> bool:
        return bool(cudnn.CUDNN_STATUS_BAD_PARAM <= status < cudnn.CUDNN_STATUS_NOT_SUPPORTED)
