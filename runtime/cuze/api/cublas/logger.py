"""The log of calls, which a program can send to its standard streams, a file and a function of its own."""

from __future__ import annotations

import os
from contextlib import suppress

from cuze.binding.arguments import Out, before_init
from cuze.generated._native import ffi, lib
from cuze.messages import say_once, write_whole

_STDOUT, _STDERR = 1, 2


class _Log:
    def __init__(self) -> None:
        self.is_on = False
        self.callback = 0
        self.descriptors: list[int] = []
        self.path = ""

    def switch(self, is_on: bool) -> None:
        self.is_on = is_on
        lib.cuze_note_blas_log(is_on)

    def _append_to_file(self, data: bytes) -> None:
        """It is not held open, since a program may close descriptors that it does not know."""
        try:
            with open(self.path, "ab") as file:
                file.write(data)
        except OSError as error:
            say_once(f"cuBLAS's log cannot be written to {self.path}: {error.strerror}")

    def write(self, call: str) -> None:
        data = f"I! cuBLAS function {call}\n".encode()
        for descriptor in self.descriptors:
            with suppress(OSError):
                write_whole(descriptor, data)
        if self.path:
            self._append_to_file(data)
        if self.callback:
            ffi.cast("void (*)(const char *)", self.callback)(data)


log = _Log()


@before_init
def cublasLoggerConfigure(is_on: int, to_stdout: int, to_stderr: int, path: str | None) -> None:
    log.switch(bool(is_on))
    log.descriptors = [_STDOUT] * bool(to_stdout) + [_STDERR] * bool(to_stderr)
    log.path = os.path.abspath(path) if path else ""


@before_init
def cublasSetLoggerCallback(callback: int) -> None:
    log.callback = callback
    log.switch(log.is_on or bool(callback))


@before_init
def cublasGetLoggerCallback(callback: Out[int]) -> None:
    callback.value = log.callback
