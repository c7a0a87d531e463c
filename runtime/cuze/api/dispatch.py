"""The one way in from the C stubs: finds an entry point, runs it, and turns its outcome into a status."""

from __future__ import annotations

import sys

from cuze import settings
from cuze.api.binding import bind
from cuze.driver.errors import CudaError
from cuze.driver.shortcuts import shortcuts
from cuze.driver.system import system
from cuze.driver.threads import lock
from cuze.generated import cu, zec
from cuze.generated._native import ffi
from cuze.generated.entry_table import ROWS, SLOT_COUNT
from cuze.messages import say, say_once
from cuze.ze.base import ZeError, address_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_STATUS = {
    zec.RESULT_ERROR_OUT_OF_HOST_MEMORY: cu.CUDA_ERROR_OUT_OF_MEMORY,
    zec.RESULT_ERROR_OUT_OF_DEVICE_MEMORY: cu.CUDA_ERROR_OUT_OF_MEMORY,
    zec.RESULT_ERROR_UNSUPPORTED_SIZE: cu.CUDA_ERROR_OUT_OF_MEMORY,
    zec.RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION: cu.CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES,
}
_RELEASING = ("Free", "Destroy", "Unload", "Release")
# Calls that change nothing that a shortcut relies on, except by putting work into a stream.
_KEEPING_SHORTCUTS = (
    *("cuLaunchKernel", "cuMemcpy", "cuMemset", "cuMemAlloc_", "cuMemFree_", "cuPointerGet", "cuDeviceGetAttribute"),
    *("cuCtxSynchronize", "cuStreamSynchronize", "cuStreamQuery", "cuStreamIsCapturing", "cuCtxGet", "cuOccupancy"),
    *("cuEventRecord", "cuEventSynchronize", "cuEventQuery", "cuEventElapsedTime", "cuFuncGet", "cuKernelGet"),
    *("slot 2 of the storage ", "slot 2 of the context-query "),
)
_slot_addresses: list[Callable[[int], int]] = []


class _Entry:
    def __init__(self, name: str, function: Any, parameters: list[list[str]]) -> None:
        self.name, self.parameters, self.count = name, parameters, len(parameters)
        self.needs_init = not getattr(function, "before_init", False)
        self.keeps_shortcuts = name.startswith(_KEEPING_SHORTCUTS)
        self.run = bind(function, parameters, name.endswith(("_ptds", "_ptsz")))


def attach(slot_address: Callable[[int], int]) -> int:
    """Takes the way to the front's export-table slots, and gives the front the address of its shortcuts."""
    _slot_addresses.append(slot_address)
    shortcuts.is_enabled = not settings.tracing()
    return address_of(shortcuts.state)


def slot_address(number: int) -> int:
    return _slot_addresses[0](number)


def _missing(name: str) -> Callable[[], None]:
    def refuse() -> None:
        raise CudaError(cu.CUDA_ERROR_NOT_SUPPORTED, f"{name} is not implemented")

    return refuse


def load_entry(index: int) -> _Entry:
    if index >= len(ROWS) + SLOT_COUNT:
        return _Entry("exit", lambda: system.prepare_for_exit(), [])
    if index >= len(ROWS):
        from cuze.api.export_tables import slot_function

        name, function, types = slot_function(index - len(ROWS))
        return _Entry(name, function or _missing(name), [["unsigned", type, "_"] for type in types])
    name, handler, *parameters = ROWS[index].split("|")
    if not handler:
        return _Entry(name, _missing(name), [])
    module, _, attribute = f"cuze.api.{handler}".rpartition(".")
    __import__(module)
    return _Entry(name, getattr(sys.modules[module], attribute), [parameter.split(",") for parameter in parameters])


def _status_of(name: str, error: Exception) -> int:
    if isinstance(error, ZeError) and error.status == zec.RESULT_ERROR_DEVICE_LOST:
        say_once("the device was lost; its driver resets it when a kernel faults or runs for too long")
        for context in system.contexts:
            context.error = cu.CUDA_ERROR_LAUNCH_FAILED
        return cu.CUDA_ERROR_LAUNCH_FAILED
    if isinstance(error, ZeError):
        if error.status in _STATUS:
            return _STATUS[error.status]
        say_once(f"{name}: Level Zero answered {error}")
        return (
            cu.CUDA_ERROR_NOT_SUPPORTED
            if error.status == zec.RESULT_ERROR_UNSUPPORTED_FEATURE
            else cu.CUDA_ERROR_UNKNOWN
        )
    if isinstance(error, MemoryError | OverflowError):
        return cu.CUDA_ERROR_OUT_OF_MEMORY if isinstance(error, MemoryError) else cu.CUDA_ERROR_INVALID_VALUE
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    place = f" in {trace.tb_frame.f_globals['__name__']}, line {trace.tb_lineno}" if trace else ""
    say_once(f"{name} failed with {error!r}{place}; please report this")
    return cu.CUDA_ERROR_UNKNOWN


_entries: dict[int, _Entry] = {}


def _call(index: int, arguments: Any) -> int:
    entry = _entries.get(index)
    try:
        # Importing under the lock could deadlock with a thread that calls CUDA from inside dlopen.
        entry = entry or _entries.setdefault(index, load_entry(index))
        words = ffi.unpack(arguments, entry.count) if entry.count else []
        with lock:
            if system.unavailable and entry.needs_init:
                released = system.is_exiting and any(word in entry.name for word in _RELEASING)
                return 0 if released else system.unavailable
            shortcuts.count_launches()
            try:
                return entry.run(words) or 0
            finally:
                if not entry.keeps_shortcuts:
                    shortcuts.withdraw()
    except CudaError as error:
        if error.reason:
            say_once(error.reason)
        return error.code
    except Exception as error:
        return _status_of(entry.name if entry else "an entry point", error)


def _call_and_trace(index: int, arguments: Any) -> int:
    status, entry = _call(index, arguments), _entries.get(index)
    if entry and entry.name.startswith("cu"):
        words = ffi.unpack(arguments, entry.count)
        shown = (
            f"{name}={word - (word >> 63 << 64) if kind == 'signed' else hex(word) if word >> 16 else word}"
            for (kind, _, name), word in zip(entry.parameters, words)
        )
        result = next(
            (name for name, code in vars(cu).items() if name.startswith("CUDA_ERROR_") and code == status),
            "CUDA_SUCCESS",
        )
        say(f"cuze: {entry.name}({', '.join(shown)}) = {result}")
    return status


call = _call_and_trace if settings.tracing() else _call
