"""The interface of cublas.h, whose routines are those of cublas_v2.h on one hidden handle."""

from __future__ import annotations

import threading
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

from cuze.api.cublas.handle import Handle
from cuze.binding.arguments import Out, binds_itself
from cuze.binding.entry import Entry
from cuze.binding.library import Library, StatusError
from cuze.binding.maths import expect
from cuze.binding.signature import bind
from cuze.driver.allocating import allocate, free_at
from cuze.driver.errors import CudaError
from cuze.driver.memory.allocation import DEVICE
from cuze.generated import cublas
from cuze.generated._native import ffi
from cuze.math.session import current_context
from cuze.ze.base import address_of

if TYPE_CHECKING:
    from cuze.binding.entry import Run, Words

# By the name of a parameter, the letters for its options, in the order of their numbers.
_LETTERS = {"trans": b"NTC", "transb": b"NTC", "uplo": b"LU", "diag": b"NU", "side": b"LR"}
_NO_OPTION = 255


class _LastCall(threading.local):
    status = 0


_last_call = _LastCall()


@cache
def _handle() -> Handle:
    """It serves every context, since the default stream is that of the current one."""
    return Handle()


def cublasInit() -> None:
    _handle().context = current_context()


def cublasShutdown() -> None:
    """The routines work without cublasInit, and so after this too."""
    _handle().stream_handle = 0


def cublasGetError() -> int:
    status, _last_call.status = _last_call.status, 0
    return status


def cublasSetKernelStream(stream: int) -> None:
    _handle().stream_handle = stream


def cublasAlloc(n: int, size: int, address: Out[int]) -> None:
    address.value = 0
    expect(n > 0 and size > 0)
    address.value = allocate(DEVICE, current_context(), n * size)


def cublasFree(address: int) -> None:
    try:
        free_at(address)
    except CudaError as error:
        raise StatusError(cublas.CUBLAS_STATUS_INTERNAL_ERROR) from error


def _converter(kind: str, c_type: str, name: str) -> Callable[[Any], int]:
    """From the place that holds an argument's word, to the word for cublas_v2.h. A struct comes by address already."""
    if c_type == "char":
        numbers = {letter: number for number, upper in enumerate(_LETTERS[name]) for letter in (upper, upper | 0x20)}
        return lambda place: numbers.get(place[0], _NO_OPTION)
    return address_of if kind in ("float", "double") else lambda place: place[0]


@binds_itself
def cublasLegacy(library: Library, entry: Entry) -> Run:
    """Any routine of BLAS. The place for a function's result is its last word, as it is the last in cublas_v2.h."""
    index = next(index for index, row in enumerate(library.table.ROWS) if row.startswith(f"{entry.name}_v2|"))
    run_with_handle = bind(library, library.entry(index))
    converters = [_converter(*parameter) for parameter in entry.parameters]

    def run(words: Words) -> int:
        places = ffi.new("uint64_t[]", words)
        arguments = [convert(places + position) for position, convert in enumerate(converters)]
        if entry.result != "void":
            arguments.append(words[len(converters)])
        elif entry.name.endswith("trmm"):  # B is also the result
            arguments += arguments[-2:]
        try:
            run_with_handle((_handle().handle, *arguments, words[-1]))
            _last_call.status = 0
        except Exception as error:
            _last_call.status = library.status_for(entry, error, words[-1])
        return _last_call.status

    return run
