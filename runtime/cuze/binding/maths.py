"""What the maths libraries share on the way from a stub to an entry point, and back.

Beside the usual annotations, `Data` is an address with the element type that its C declaration gives, and `Pointers`
an array of such addresses. Both may be null. The keyword-only parameter `name` receives the symbol that was called.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from cuze import settings
from cuze.binding.arguments import InvalidArgument
from cuze.binding.entry import Entry
from cuze.binding.library import Library, StatusError, imported
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError
from cuze.driver.handles import Handled, live_objects
from cuze.driver.threads import lock
from cuze.generated import cu
from cuze.generated._native import ffi, lib
from cuze.math import elements
from cuze.math.computation import this_call
from cuze.math.errors import NotSupported
from cuze.math.operands import Data, Pointers
from cuze.messages import say_once
from cuze.ze.base import ZeError

if TYPE_CHECKING:
    from cuze.binding.entry import Run, Words

_ELEMENTS: dict[str, elements.Element] = {
    "float": elements.FLOAT32,
    "double": elements.FLOAT64,
    "cuComplex": elements.COMPLEX64,
    "cuDoubleComplex": elements.COMPLEX128,
    "__half": elements.FLOAT16,
    "__nv_bfloat16": elements.BFLOAT16,
    "int": elements.INT32,
    "int64_t": elements.INT64,
}


def expect(condition: object, status: int = 0) -> None:
    """Ends an entry point unless something holds: with this status, or else as for an invalid argument."""
    if not condition:
        raise StatusError(status) if status else InvalidArgument


def _initialise(driver: int) -> None:
    if not driver:
        raise OSError(ffi.string(lib.cuze_host_error()).decode(errors="replace"))
    ffi.cast("int (*)(unsigned)", lib.cuze_host_symbol(driver, b"cuInit"))(0)


def _start_driver() -> None:
    """Through libcuda's own stub, which arranges for the driver's end and for forks. The program may have loaded a
    copy of that file, as from a bundle's lib folder."""
    if loaded := lib.cuze_host_loaded(b"libcuda.so.1"):
        _initialise(loaded)
    if system.unavailable == cu.CUDA_ERROR_NOT_INITIALIZED:
        _initialise(lib.cuze_host_open(os.fsencode(os.path.join(settings.LIBRARY_FOLDER, "libcuda.so.1"))))


class MathsLibrary(Library):
    """Entry points hold the driver's lock, and start the driver unless they are marked `before_init`."""

    NOT_INITIALIZED: int
    ALLOCATION_FAILED: int
    EXECUTION_FAILED: int

    def __init__(self, table: Any) -> None:
        super().__init__(table)
        if settings.checking():
            imported("cuze.tools.operands")

    def finder(self, entry: Entry, class_name: str) -> Callable[[int], Any]:
        kind = entry.function.__globals__[class_name]
        if not issubclass(kind, Handled):
            return super().finder(entry, class_name)

        def find(handle: int) -> Any:
            found = live_objects.get(handle)
            if not isinstance(found, kind):
                raise StatusError(kind.INVALID)
            return found

        return find

    def typed_finder(self, entry: Entry, class_name: str, c_type: str) -> Callable[[int], Any]:
        if class_name not in ("Data", "Pointers"):
            return self.finder(entry, class_name)
        element = _ELEMENTS.get(c_type.rstrip(" *"), elements.UNTYPED)
        kind = Data if class_name == "Data" else Pointers
        return lambda address: kind(address, element)

    def supplier(self, entry: Entry, keyword: str) -> Callable[[], Any]:
        return (lambda: entry.name) if keyword == "name" else super().supplier(entry, keyword)

    def guarded(self, entry: Entry, run: Run) -> Run:
        needs_init, releases = entry.needs_init and entry.function, "Destroy" in entry.name

        def run_locked(words: Words) -> int | None:
            if needs_init and system.unavailable == cu.CUDA_ERROR_NOT_INITIALIZED:
                _start_driver()
            with lock:
                if needs_init and system.unavailable:
                    return 0 if releases and system.is_exiting else self.NOT_INITIALIZED
                this_call.name = entry.name
                return run(words)

        return run_locked

    def status_of(self, name: str, error: Exception, caller: int) -> int:
        if isinstance(error, NotSupported):
            say_once(f"{name}: {error} is not supported")
            return int(self.table.NOT_SUPPORTED)
        if isinstance(error, MemoryError):
            return self.ALLOCATION_FAILED
        if isinstance(error, CudaError):
            if error.reason:
                say_once(error.reason)
            return self.ALLOCATION_FAILED if error.code == cu.CUDA_ERROR_OUT_OF_MEMORY else self.EXECUTION_FAILED
        if isinstance(error, ZeError):
            say_once(f"{name}: Level Zero answered {error}")
            return self.EXECUTION_FAILED
        return super().status_of(name, error, caller)

    def is_misuse(self, entry: Entry, status: int) -> bool:
        return bool(status == self.table.INVALID_ARGUMENT)
