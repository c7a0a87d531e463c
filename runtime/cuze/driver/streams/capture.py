"""Which captures are open, and the calls that they forbid. graphs/capture.py builds their graphs."""

from __future__ import annotations

import _thread

from cuze.driver.device.context import Context
from cuze.driver.errors import CudaError, require
from cuze.generated import cu
from cuze.generated._native import lib


class _ThreadRules(_thread._local):
    mode = cu.CU_STREAM_CAPTURE_MODE_GLOBAL


thread_rules = _ThreadRules()
open_captures: list[Capture] = []


class Capture:
    def __init__(self, context: Context, mode: int) -> None:
        self.context, self.mode = context, mode
        self.is_valid = True
        self._thread = _thread.get_ident()
        open_captures.append(self)
        lib.cuze_set_open_captures(len(open_captures))

    @property
    def is_open(self) -> bool:
        return self in open_captures

    @property
    def is_this_threads(self) -> bool:
        return self._thread == _thread.get_ident()

    @property
    def binds_this_thread(self) -> bool:
        """Whether the calling thread must keep from calls that a capture would miss."""
        modes = {self.mode, thread_rules.mode}
        if cu.CU_STREAM_CAPTURE_MODE_RELAXED in modes:
            return False
        return self.is_this_threads or modes == {cu.CU_STREAM_CAPTURE_MODE_GLOBAL}

    def invalidate(self, code: int) -> CudaError:
        self.is_valid = False
        return CudaError(code)

    def require_valid(self) -> None:
        require(self.is_valid, cu.CUDA_ERROR_STREAM_CAPTURE_INVALIDATED)

    def close(self) -> None:
        open_captures.remove(self)
        lib.cuze_set_open_captures(len(open_captures))


def forbid_during_capture() -> None:
    """For calls that act at once, and so would be missing from a graph that is being captured."""
    if not open_captures:
        return
    binding = [capture for capture in open_captures if capture.binds_this_thread]
    for capture in binding:
        capture.is_valid = False
    require(not binding, cu.CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED)


def abandon_captures(context: Context) -> None:
    for capture in [each for each in open_captures if each.context is context]:
        capture.close()
