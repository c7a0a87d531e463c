"""The one lock that entry points hold, and the ways to wait without it."""

from __future__ import annotations

import _thread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    Result = TypeVar("Result")

#: Guards the driver's Python objects. Nothing that can wait runs with it held.
lock = _thread.RLock()


def unlocked(function: Callable[..., Result], *args: Any) -> Result:
    """Runs something that may take long. Other threads may destroy anything meanwhile."""
    lock.release()
    try:
        return function(*args)
    finally:
        lock.acquire()


class Turnstile:
    """Lets one thread at a time through steps that give up the driver's lock."""

    def __init__(self) -> None:
        self._lock = _thread.RLock()

    def __enter__(self) -> None:
        if not self._lock.acquire(blocking=False):
            unlocked(self._lock.acquire)

    def __exit__(self, *_: object) -> None:
        self._lock.release()
