"""Callbacks that hear why a call failed."""

from __future__ import annotations

from cuze.binding.arguments import Out, before_init, give
from cuze.driver.errors import require
from cuze.driver.handles import Handled
from cuze.generated import cu
from cuze.generated._native import ffi


class Listener(Handled):
    INVALID = cu.CUDA_ERROR_INVALID_VALUE

    def __init__(self, callback: int, data: int) -> None:
        super().__init__()
        self._callback, self._data = ffi.cast("void (*)(uintptr_t, int, char *, size_t)", callback), data

    def __call__(self, reason: str) -> None:
        text = reason.encode(errors="replace")
        self._callback(self._data, cu.CU_LOG_LEVEL_ERROR, text, len(text))


_listeners: list[Listener] = []


def announce(reason: str) -> None:
    for listener in list(_listeners):
        listener(reason)


@before_init
def cuLogsRegisterCallback(callback: int, data: int, handle: Out[Listener] | None) -> None:
    require(callback)
    _listeners.append(listener := Listener(callback, data))
    give(handle, listener)


@before_init
def cuLogsUnregisterCallback(listener: Listener) -> None:
    _listeners.remove(listener)
    listener.destroy()
