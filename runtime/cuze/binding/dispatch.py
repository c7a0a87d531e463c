"""The one way in from the C stubs: finds an entry point, runs it, and turns its outcome into a status."""

from __future__ import annotations

import sys

from cuze import settings
from cuze.binding.arguments import PER_THREAD_OPTION
from cuze.binding.signature import bind
from cuze.driver import lifecycle
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError
from cuze.driver.threads import lock
from cuze.generated import cu, zec
from cuze.generated._native import ffi
from cuze.generated.entry_table import ROWS, SLOT_COUNT
from cuze.messages import say_once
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
#: Each hears the reason for a failure, where there is one.
listeners: list[Callable[[str], None]] = []
_direct_rows = ffi.new("cuze_direct_row[]", len(ROWS) + SLOT_COUNT + 1)
_slot_addresses: list[Callable[[int], int]] = []


class Entry:
    def __init__(self, name: str, function: Any, parameters: list[list[str]]) -> None:
        self.name, self.parameters, self.count = name, parameters, len(parameters)
        self.needs_init = not getattr(function, "before_init", False)
        self.direct: tuple[int, int] | None = getattr(function, "direct", None)
        self.run = bind(function, parameters, name.endswith(("_ptds", "_ptsz")))


def attach(slot_address: Callable[[int], int]) -> int:
    """Takes the way to the front's export-table slots, and gives the front the address of its direct calls."""
    _slot_addresses.append(slot_address)
    return address_of(_direct_rows)


def slot_address(number: int) -> int:
    return _slot_addresses[0](number)


def _missing(name: str) -> Callable[[], None]:
    def refuse() -> None:
        raise CudaError(cu.CUDA_ERROR_NOT_SUPPORTED, f"{name} is not implemented", is_a_gap=True)

    return refuse


def load_entry(index: int) -> Entry:
    if index >= len(ROWS) + SLOT_COUNT:
        return Entry("exit", lifecycle.prepare_for_exit, [])
    if index >= len(ROWS):
        from cuze.api.cuda.export_tables import slot_function

        name, function, types = slot_function(index - len(ROWS))
        return Entry(name, function or _missing(name), [["unsigned", type, "_"] for type in types])
    name, handler, *parameters = ROWS[index].split("|")
    if not handler:
        return Entry(name, _missing(name), [])
    module, _, attribute = f"cuze.api.cuda.{handler}".rpartition(".")
    __import__(module)
    return Entry(name, getattr(sys.modules[module], attribute), [parameter.split(",") for parameter in parameters])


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


_entries: dict[int, Entry] = {}


def _register(index: int) -> Entry:
    entry = _entries.setdefault(index, load_entry(index))
    if entry.direct and not settings.is_observed():
        function, options = entry.direct
        _direct_rows[index].options = options | PER_THREAD_OPTION * entry.name.endswith(("_ptds", "_ptsz"))
        _direct_rows[index].function = function
    return entry


def _call(index: int, arguments: Any) -> int:
    entry = _entries.get(index)
    try:
        # Importing under the lock could deadlock with a thread that calls CUDA from inside dlopen.
        entry = entry or _register(index)
        words = ffi.unpack(arguments, entry.count) if entry.count else []
        with lock:
            if system.unavailable and entry.needs_init:
                released = system.is_exiting and any(word in entry.name for word in _RELEASING)
                return 0 if released else system.unavailable
            return entry.run(words) or 0
    except CudaError as error:
        if error.is_a_gap:
            from cuze.api.cuda.libraries import reason_for

            error.reason = reason_for(error, arguments[-1])
        if error.reason:
            say_once(error.reason)
            for listener in list(listeners):
                listener(error.reason)
        return error.code
    except Exception as error:
        return _status_of(entry.name if entry else "an entry point", error)


call: Callable[[int, Any], int] = _call
if settings.is_observed():
    from cuze.binding.observer import observed

    call = observed(_call, _entries)
