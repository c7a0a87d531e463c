"""Events that are recorded in, or waited for by, all streams of a context."""

from __future__ import annotations

from cuze.driver.device.context import Context, Scope
from cuze.driver.errors import require
from cuze.driver.streams.event import Event
from cuze.driver.streams.stream import Stream, holds, streams_of
from cuze.driver.streams.waiting import busy_streams_in, forbid_captures_in
from cuze.generated import cu


def record_in_all(scope: Scope, event: Event) -> None:
    """A stream of its own does the waiting, so that none of the program's is held up."""
    require(event.context is Context.from_handle(scope.handle), cu.CUDA_ERROR_INVALID_HANDLE)
    forbid_captures_in(scope)
    collector = Stream(scope, cu.CU_STREAM_NON_BLOCKING)
    try:
        for stream in busy_streams_in(scope):
            if stream is not collector:
                collector.follow(stream)
        event.record_in(collector)
    finally:
        collector.close_when_idle()


def hold_back_all(scope: Scope, event: Event) -> None:
    """Streams that are made later wait too, and for the record of this moment."""
    forbid_captures_in(scope)
    if event.capture and event.capture.is_open:
        raise event.capture.invalidate(cu.CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED)
    relay = Stream(scope, cu.CU_STREAM_NON_BLOCKING)
    try:
        event.hold_back(relay)
        mark = holds[scope] = relay.mark()
    finally:
        relay.close_when_idle()
    for stream in streams_of(scope):
        stream.hold_back(mark)
