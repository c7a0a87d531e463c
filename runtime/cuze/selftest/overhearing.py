"""Catches what the libraries print."""

from __future__ import annotations

import ctypes
import os
from collections.abc import Callable

from cuze.host.descriptors import memory_file

OUTPUT, ERRORS = 1, 2


def lines_written_to(descriptor: int, action: Callable[[], None]) -> list[str]:
    """If the action fails, the text is passed on, for the report to show."""
    original, file = os.dup(descriptor), memory_file("output")
    os.dup2(file, descriptor)

    def restore() -> bytes:
        ctypes.CDLL(None).fflush(None)
        written = os.pread(file, 1 << 20, 0)
        os.dup2(original, descriptor)
        os.close(original)
        os.close(file)
        return written

    try:
        action()
    except Exception:
        os.write(descriptor, restore())
        raise
    return restore().decode(errors="replace").splitlines()
