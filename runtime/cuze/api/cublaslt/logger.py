"""The log of failed calls or of all, which goes to a function of the program's, or else to a file or to stdout."""

from __future__ import annotations

import os
from functools import cache
from typing import Any

from cuze.binding.arguments import before_init
from cuze.binding.maths import expect
from cuze.generated._native import ffi, lib

# The other levels are for NVIDIA's kernels and heuristics. Each has a bit in a mask, starting with level 1.
_ERRORS, _CALLS, _HIGHEST_LEVEL = 1, 5, 6
_LEVEL_NAMES = {_ERRORS: "Error", _CALLS: "Api"}


@cache
def _stdio(name: str, signature: str) -> Any:
    """A `FILE` belongs to the program's C library."""
    return ffi.cast(signature, lib.cuze_host_symbol(lib.cuze_host_open(b"libc.so.6"), name.encode()))


class _Log:
    def __init__(self) -> None:
        self.mask = self._file = self.callback = 0
        self.is_disabled = self._owns_file = False

    def select(self, mask: int) -> None:
        self.mask = 0 if self.is_disabled else mask

    def send_to(self, file: int, is_ours: bool) -> None:
        if self._owns_file:
            _stdio("fclose", "int (*)(uintptr_t)")(self._file)
        self._file, self._owns_file = file, is_ours

    def _emit(self, level: int, function: str, call: str) -> None:
        line = f"[cublasLt][{os.getpid()}][{_LEVEL_NAMES[level]}][{function}] {call}\n".encode()
        if self.callback:
            ffi.cast("void (*)(int, char *, char *)", self.callback)(level, function.encode(), call.encode())
        elif self._file:
            _stdio("fputs", "int (*)(char *, uintptr_t)")(line, self._file)
            _stdio("fflush", "int (*)(uintptr_t)")(self._file)
        else:
            lib.cuze_host_print(line, len(line))

    def write(self, function: str, call: str, status: int) -> None:
        for level in (_CALLS, _ERRORS) if status else (_CALLS,):
            if self.mask >> (level - 1) & 1:
                self._emit(level, function, call)


log = _Log()


@before_init
def cublasLtLoggerSetCallback(callback: int) -> None:
    log.callback = callback


@before_init
def cublasLtLoggerSetFile(file: int) -> None:
    log.send_to(file, is_ours=False)


@before_init
def cublasLtLoggerOpenFile(path: str | None) -> None:
    file = _stdio("fopen", "uintptr_t (*)(char *, char *)")(os.fsencode(path), b"we") if path else 0
    expect(file or not path)
    log.send_to(file, is_ours=bool(file))


@before_init
def cublasLtLoggerSetLevel(level: int) -> None:
    expect(0 <= level <= _HIGHEST_LEVEL)
    log.select((1 << level) - 1)


@before_init
def cublasLtLoggerSetMask(mask: int) -> None:
    log.select(mask)


@before_init
def cublasLtLoggerForceDisable() -> None:
    log.is_disabled, log.mask = True, 0
