"""The streams that a program uses without making them."""

from __future__ import annotations

from cuze.driver.device.context import Context
from cuze.driver.streams.stream import Stream

_LEGACY, _PER_THREAD = 1, 2


def stream_for(handle: int, per_thread: bool = False) -> Stream:
    if handle > _PER_THREAD:
        stream = Stream.from_handle(handle)
        stream.context.usable()
        return stream
    context = Context.current()
    return context.stream_of_thread() if handle == _PER_THREAD or (per_thread and not handle) else context.legacy
