"""Drives the runtime in this Python, in the way of libcuda's front, so that a test can see which side answers."""

import ctypes
import os
from unittest.mock import patch

from cuze.binding import dispatch
from cuze.driver.device.system import system
from cuze.generated import cuda_table
from cuze.generated._native import ffi
from support.driver import Driver

_DECLINED = -1
_INDICES = {row.partition("|")[0]: index for index, row in enumerate(cuda_table.ROWS)}


def _word(argument):
    if isinstance(argument, ctypes.c_uint64):
        return argument.value
    return ctypes.cast(argument, ctypes.c_void_p).value or 0


class _Stubs:
    def __init__(self):
        variables = [ffi.new("char[]", b"=".join(pair)) for pair in os.environb.items()]
        environment, rows = ffi.new("char *[]", [*variables, ffi.NULL]), ffi.new("uintptr_t *")
        self._first = dispatch.attach(ffi.new("char[]", b"cuda"), ffi.NULL, environment, rows)
        self._rows = ffi.cast("cuze_direct_row *", rows[0])
        #: The calls that reached Python.
        self.in_python = []

    def _call(self, name, arguments):
        with_caller = ffi.new("uint64_t[]", [0, *map(_word, arguments)])
        words, row = with_caller + 1, self._rows[_INDICES[name]]
        direct = ffi.cast("int (*)(uint64_t *, uint32_t)", row.function)
        status = direct(words, row.options) if direct else _DECLINED
        if status != _DECLINED:
            return status
        self.in_python.append(name)
        index = self._first + _INDICES[name]
        try:
            return dispatch.run_for(index)(words) or 0
        except Exception as error:
            return dispatch.status_for(index, words, error)

    def __getattr__(self, name):
        return lambda *arguments: self._call(name, arguments)


class InProcess(Driver):
    """It has a context of its own, until it is closed."""

    def __init__(self):
        self.library = _Stubs()
        self.call("cuInit", 0)
        self.context = self.result("cuCtxCreate_v2", 0, 0)

    def status_and_side(self, name, *arguments):
        self.library.in_python.clear()
        status = self.status(name, *arguments)
        return status, "Python" if self.library.in_python else "C"

    def close(self):
        self.call("cuCtxDestroy_v2", self.context)


class OnTier(InProcess):
    """Runs its kernels as CUZE_TIER would have it, and as CUZE_CPU_LEVEL would if a processor is named."""

    def __init__(self, tier, processor=None):
        super().__init__()
        self.tier, self.processor = tier, processor

    def run(self, *arguments, **options):
        self.call("cuCtxSetCurrent", self.context)
        target = system.devices[0].target
        with (
            patch.object(system.settings, "tier", self.tier),
            patch.object(target, "processor", self.processor or target.processor),
        ):
            return super().run(*arguments, **options)
