"""Keeps processes that share a cache from all building the same entry."""

from __future__ import annotations

import fcntl
import os
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from cuze.jit.cache import Cache, digest

if TYPE_CHECKING:
    from cuze.jit.source import Outcome

#: It stays empty. Each key stands for one byte of it, which the system unlocks if its holder dies.
LOCK_FILE = "claims"
# The holder may have been stopped.
_PATIENCE_SECONDS, _POLL_SECONDS = 30, 0.005


def _claim(descriptor: int, key: object) -> None:
    offset, deadline = int.from_bytes(digest(key)[:7], "little"), time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, offset)
            return
        except (BlockingIOError, PermissionError):
            time.sleep(_POLL_SECONDS)


def _claimed(cache: Cache, key: object) -> int | None:
    """A descriptor that holds the claim until it is closed. Where nothing can be locked, each builds for itself."""
    descriptor = None
    try:
        os.makedirs(cache.folder, mode=0o700, exist_ok=True)
        flags = os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW | os.O_NONBLOCK
        descriptor = os.open(os.path.join(cache.folder, LOCK_FILE), flags, 0o600)
        _claim(descriptor, key)
    except OSError:
        pass
    return descriptor


def find_or_make(cache: Cache, key: object, make: Callable[[], Outcome]) -> Outcome:
    """Refusals are kept too, so that the way to an alternative starts no worker. Failures of our own are not."""
    descriptor = _claimed(cache, key)
    try:
        outcome: Outcome | None = cache.get(key)
        if outcome is None:
            outcome = make()
            if outcome[0] not in ("internal", "unknown"):
                cache.put(key, outcome)
        return outcome
    finally:
        if descriptor is not None:
            os.close(descriptor)
