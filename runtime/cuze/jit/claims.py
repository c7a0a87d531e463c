"""Keeps processes that share a cache from all building the same entry.

Each key stands for one byte of the cache's folder, which the system unlocks if its holder dies. A folder takes only
shared locks, so a claim holds if its holder then finds no other.
"""

from __future__ import annotations

import fcntl
import os
import struct
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from cuze.jit.cache import Cache, digest

if TYPE_CHECKING:
    from cuze.jit.source import Outcome

_FLOCK = struct.Struct("hhqqi4x")
# The holder may have been stopped.
_PATIENCE_SECONDS = 30
_LONGEST_PAUSE_SECONDS = 0.01


def _lock(folder: int, command: int, kind: int, offset: int) -> int:
    answer = fcntl.fcntl(folder, command, _FLOCK.pack(kind, os.SEEK_SET, offset, 1, 0))
    return int(_FLOCK.unpack(answer)[0])


def _claim(folder: int, key: object) -> None:
    offset, deadline = int.from_bytes(digest(key)[:7], "little"), time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        _lock(folder, fcntl.F_OFD_SETLK, fcntl.F_RDLCK, offset)
        if _lock(folder, fcntl.F_OFD_GETLK, fcntl.F_WRLCK, offset) == fcntl.F_UNLCK:
            return
        _lock(folder, fcntl.F_OFD_SETLK, fcntl.F_UNLCK, offset)
        time.sleep(_LONGEST_PAUSE_SECONDS * os.urandom(1)[0] / 255)  # two that came at once must not do so again


def _claimed(cache: Cache, key: object) -> int | None:
    """A descriptor that holds the claim until it is closed. Where nothing can be shared, each builds for itself."""
    folder = None
    try:
        os.makedirs(cache.folder, mode=0o700, exist_ok=True)
        if os.access(cache.folder, os.W_OK):
            folder = os.open(cache.folder, os.O_RDONLY | os.O_DIRECTORY)
            _claim(folder, key)
    except OSError:
        pass
    return folder


def find_or_make(cache: Cache, key: object, make: Callable[[], Outcome]) -> Outcome:
    """Refusals are kept too, so that the way to an alternative starts no worker. Failures of our own are not."""
    folder = _claimed(cache, key)
    try:
        outcome: Outcome | None = cache.get(key)
        if outcome is None:
            outcome = make()
            if outcome[0] not in ("internal", "unknown"):
                cache.put(key, outcome)
        return outcome
    finally:
        if folder is not None:
            os.close(folder)
