"""What is particular to CUDA on the way from a stub to an entry point, and back."""

from __future__ import annotations

import sys

from cuze.binding.entry import Entry
from cuze.binding.library import Library, Unimplemented
from cuze.driver import lifecycle
from cuze.driver.code.module import function_for
from cuze.driver.device.context import Context, context_stack
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError
from cuze.driver.streams.defaults import stream_for
from cuze.driver.threads import lock
from cuze.generated import cu, zec
from cuze.generated._native import lib
from cuze.messages import say_once
from cuze.ze.base import ZeError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from cuze.binding.entry import Run, Words

_LEVEL_ZERO_STATUSES = {
    zec.RESULT_ERROR_OUT_OF_HOST_MEMORY: cu.CUDA_ERROR_OUT_OF_MEMORY,
    zec.RESULT_ERROR_OUT_OF_DEVICE_MEMORY: cu.CUDA_ERROR_OUT_OF_MEMORY,
    zec.RESULT_ERROR_UNSUPPORTED_SIZE: cu.CUDA_ERROR_OUT_OF_MEMORY,
    zec.RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION: cu.CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES,
}
# Destructors call these after the driver has released everything.
_RELEASING = ("Free", "Destroy", "Unload", "Release")
# Programs often ignore the status of these, and then work on with data that never arrived.
_CHECKED = ("cuMemFree", "cuMemcpy", "cuMemset", "cuLaunchKernel")


def prepare_for_exit() -> None:
    lifecycle.prepare_for_exit()


def _is_per_thread(entry: Entry) -> bool:
    return entry.name.endswith(("_ptds", "_ptsz"))


def _status_of_level_zero(name: str, error: ZeError) -> int:
    if error.status == zec.RESULT_ERROR_DEVICE_LOST:
        say_once("the device was lost; its driver resets it when a kernel faults or runs for too long")
        lifecycle.lose_devices()
        return cu.CUDA_ERROR_LAUNCH_FAILED
    if error.status in _LEVEL_ZERO_STATUSES:
        return _LEVEL_ZERO_STATUSES[error.status]
    say_once(f"{name}: Level Zero answered {error}")
    if error.status == zec.RESULT_ERROR_UNSUPPORTED_FEATURE:
        return cu.CUDA_ERROR_NOT_SUPPORTED
    return cu.CUDA_ERROR_UNKNOWN


def _explain(name: str, error: CudaError, caller: int) -> None:
    """The cause may be a lack of descriptors, and then nothing can be imported."""
    reason = error.reason
    if error.is_a_gap:
        from cuze.api.cuda import libraries

        grave_reason = libraries.reason_to_end_context(name, error)
        if grave_reason and (context := context_stack.top):
            context.error = context.error or error.code
        reason = grave_reason or libraries.reason_for(name, error, caller)
    if reason:
        say_once(reason)
        if logs := sys.modules.get("cuze.api.cuda.logs"):
            logs.announce(reason)


class Boundary(Library):
    """The keyword-only parameters `context` and `stream` receive the current context and its default stream."""

    def slot(self, number: int) -> Entry:
        from cuze.api.cuda.export_tables import slot_function

        name, function, types = slot_function(number)
        return Entry(name, function, [("unsigned", type, "_") for type in types])

    def finder(self, entry: Entry, class_name: str) -> Callable[[int], Any]:
        if class_name == "Stream":
            return (lambda handle: stream_for(handle, True)) if _is_per_thread(entry) else stream_for
        if class_name == "Function":
            return function_for
        return super().finder(entry, class_name)

    def supplier(self, entry: Entry, keyword: str) -> Callable[[], Any]:
        if keyword == "context":
            return Context.current
        if keyword == "stream":
            per_thread = _is_per_thread(entry)
            return lambda: stream_for(0, per_thread)
        return super().supplier(entry, keyword)

    def guarded(self, entry: Entry, run: Run) -> Run:
        needs_init, releases = entry.needs_init, any(word in entry.name for word in _RELEASING)

        acquire, release = lock.acquire, lock.release  # `with` looks both up anew

        def run_locked(words: Words) -> int | None:
            acquire()
            try:
                if system.unavailable and needs_init:
                    return cu.CUDA_SUCCESS if releases and system.is_exiting else system.unavailable
                return run(words)
            finally:
                release()

        return run_locked

    def direct_options(self, entry: Entry) -> int:
        return lib.CUZE_PER_THREAD if _is_per_thread(entry) else 0

    def status_of(self, name: str, error: Exception, caller: int) -> int:
        if isinstance(error, Unimplemented):
            error = CudaError(cu.CUDA_ERROR_NOT_SUPPORTED, f"{name} is not implemented", is_a_gap=True)
        if isinstance(error, CudaError):
            if error.reason or error.is_a_gap:
                _explain(name, error, caller)
            return error.code
        if isinstance(error, ZeError):
            return _status_of_level_zero(name, error)
        if isinstance(error, MemoryError):
            return cu.CUDA_ERROR_OUT_OF_MEMORY
        return super().status_of(name, error, caller)

    def is_misuse(self, entry: Entry, status: int) -> bool:
        return status == cu.CUDA_ERROR_INVALID_VALUE and entry.name.startswith(_CHECKED)
