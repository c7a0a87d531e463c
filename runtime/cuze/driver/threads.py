"""The one lock that entry points hold, and what each host thread has of its own."""

from __future__ import annotations

import _thread

from cuze.generated import cu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from cuze.driver.device.context import Context
    from cuze.driver.streams.stream import Stream

    Result = TypeVar("Result")

#: Level Zero wants calls on one list or kernel to take turns. Nothing slow runs with this held.
lock = _thread.RLock()


def unlocked(function: Callable[..., Result], *args: Any) -> Result:
    """Runs something that may take long. Other threads may destroy anything meanwhile."""
    lock.release()
    try:
        return function(*args)
    finally:
        lock.acquire()


class DefaultStreams(dict["Context", "Stream"]):
    """A thread's own default streams, which are destroyed some time after it ends."""

    abandoned: list[Stream] = []

    def __del__(self) -> None:
        self.abandoned += self.values()


class _ThreadState(_thread._local):
    def __init__(self) -> None:
        #: The current context is the last.
        self.contexts: list[Context] = []
        self.streams = DefaultStreams()
        self.in_callback = False
        self.capture_mode = cu.CU_STREAM_CAPTURE_MODE_GLOBAL


this_thread = _ThreadState()
