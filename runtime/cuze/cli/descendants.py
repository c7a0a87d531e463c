"""Sees to it that processes do not outlive the one that started them."""

from __future__ import annotations

import ctypes
import os
import signal
from collections.abc import Set
from contextlib import suppress

_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36


def end_with_parent() -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))


def adopt_orphans() -> None:
    """From now on, a descendant whose parent ends becomes a child of this process."""
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1))


def children() -> set[int]:
    found = set()
    for name in filter(str.isdigit, os.listdir("/proc")):
        with suppress(OSError), open(f"/proc/{name}/stat", "rb") as file:
            _state, parent, *_ = file.read().rpartition(b")")[2].split()
            if int(parent) == os.getpid():
                found.add(int(name))
    return found


def end_descendants(spared: Set[int] = frozenset()) -> None:
    """After `adopt_orphans`, each generation moves up as the one before it is killed."""
    out_of_reach = set(spared)
    while generation := children() - out_of_reach:
        for child in generation:
            try:
                os.kill(child, signal.SIGKILL)
            except OSError:  # it has become another user's
                out_of_reach.add(child)
        for child in generation - out_of_reach:
            with suppress(ChildProcessError):
                os.waitpid(child, 0)
