"""Watches each call under --trace and --check."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from cuze import settings
from cuze.binding.decoding import call_text, constant_name
from cuze.driver.device.system import system
from cuze.driver.threads import lock
from cuze.generated import cu
from cuze.generated._native import ffi
from cuze.messages import say
from cuze.tools.timeline import Timeline

if TYPE_CHECKING:
    from cuze.binding.dispatch import Entry

Call = Callable[[int, Any], int]

# Programs often ignore the status of these, and then work on with data that never arrived.
_CHECKED = ("cuMemFree", "cuMemcpy", "cuMemset", "cuLaunchKernel")


def observed(call: Call, entries: Mapping[int, Entry]) -> Call:
    if settings.tracing():
        system.timeline = Timeline(settings.trace_file())

    def observe(index: int, arguments: Any) -> int:
        start, status, end = time.monotonic_ns(), call(index, arguments), time.monotonic_ns()
        entry = entries.get(index)
        if not (entry and entry.name.startswith("cu")):
            return status
        is_misuse = status == cu.CUDA_ERROR_INVALID_VALUE and entry.name.startswith(_CHECKED)
        if system.timeline or is_misuse:
            with lock:
                text = call_text(entry.name, entry.parameters, ffi.unpack(arguments, entry.count), status)
                if system.timeline:
                    say(f"cuze: {text} ({(end - start) / 1e3:.0f} us)")
                    system.timeline.add_call(entry.name, start, end, constant_name("CUresult", status))
                if system.checker and is_misuse:
                    system.checker.report(entry.name, f"{entry.name} was given an invalid argument", [text])
        return status

    return observe
