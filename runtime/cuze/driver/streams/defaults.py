"""The streams that a program uses without making them."""

from __future__ import annotations

import _thread

from cuze.driver.device.context import Context
from cuze.driver.streams.stream import Stream, legacy_stream
from cuze.generated._native import lib

_LEGACY, _PER_THREAD = 1, 2
_abandoned: list[Stream] = []


class _OwnStreams(dict[Context, Stream]):
    """A thread's own default streams, which are destroyed some time after it ends."""

    def __del__(self) -> None:
        _abandoned.extend(self.values())


class _ThisThread(_thread._local):
    def __init__(self) -> None:
        self.streams = _OwnStreams()


_this_thread = _ThisThread()


def _stream_of_thread(context: Context) -> Stream:
    streams = _this_thread.streams
    stream = streams.get(context)
    if not (stream and stream.is_alive):
        while _abandoned:
            _abandoned.pop().destroy()
        for ended in [each for each in streams if not each.is_active]:
            del streams[ended]
        stream = streams[context] = Stream(context)
    lib.cuze_this_thread().default_stream = stream.handle
    return stream


def stream_for(handle: int, per_thread: bool = False) -> Stream:
    if handle > _PER_THREAD:
        stream = Stream.from_handle(handle)
        stream.context.usable()
        return stream
    context = Context.current()
    if handle == _PER_THREAD or (per_thread and handle != _LEGACY):
        return _stream_of_thread(context)
    return legacy_stream(context)
