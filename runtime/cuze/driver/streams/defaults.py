"""The streams that a program uses without making them."""

from __future__ import annotations

import _thread

from cuze.driver.device.context import Context, GreenContext, context_stack
from cuze.driver.errors import CudaError, require
from cuze.driver.streams.stream import Stream, legacy_stream, streams_of
from cuze.generated import cu
from cuze.generated._native import lib

_LEGACY, _PER_THREAD = 1, 2
_abandoned: list[Stream] = []
_of_greens: dict[GreenContext, Stream] = {}
#: The handles of streams that ended with their green contexts.
_orphans: set[int] = set()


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


def _stream_of_green(green: GreenContext) -> Stream:
    if green not in _of_greens:
        _of_greens[green] = Stream(green)
    return _of_greens[green]


def end_streams_of(green: GreenContext) -> None:
    _of_greens.pop(green, None)
    for stream in streams_of(green):
        if stream.is_alive:
            _orphans.add(stream.handle)
            stream.close_when_idle()


def created_stream(handle: int) -> Stream:
    stream = Stream.find(handle)
    if not stream:
        raise CudaError(cu.CUDA_ERROR_CONTEXT_IS_DESTROYED if handle in _orphans else Stream.INVALID)
    return stream


def stream_for(handle: int, per_thread: bool = False) -> Stream:
    if handle > _PER_THREAD:
        stream = created_stream(handle)
        stream.context.usable()
        return stream
    context, green = Context.current(), context_stack.green
    if green:
        require(handle != _PER_THREAD, Stream.INVALID)
        return _stream_of_green(green)
    if handle == _PER_THREAD or (per_thread and handle != _LEGACY):
        return _stream_of_thread(context)
    return legacy_stream(context)
