"""The host's waits for streams and for whole contexts."""

from __future__ import annotations

from cuze.driver.device.context import Context, GreenContext, Scope
from cuze.driver.errors import require
from cuze.driver.streams.event_pool import FOREVER
from cuze.driver.streams.stream import Stream, busy_streams, captured_streams
from cuze.generated import cu
from cuze.generated._native import lib

#: How long a process that is exiting waits for its kernels, in slices of a wait.
EXIT_SLICES = 4


def wait_for_streams(streams: list[Stream], slices: int = FOREVER) -> bool:
    """Waits for their work so far, and says whether it ended in time."""
    ends = [(stream, stream.end()) for stream in streams]
    return all([stream.wait_until(end, slices) for stream, end in ends if end])


def wait_for_context(context: Context, slices: int = FOREVER) -> bool:
    return not context.has_work or wait_for_streams(busy_streams(context), slices)


def finish_for_exit(context: Context) -> bool:
    is_idle = wait_for_context(context, EXIT_SLICES)
    context.drain()
    return is_idle


def forbid_captures_in(scope: Scope) -> None:
    """For calls that involve all streams of a context."""
    captures = [stream.capture for stream in captured_streams if stream.capture and stream.belongs_to(scope)]
    for capture in captures:
        capture.is_valid = False
    require(not captures, cu.CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED)


def busy_streams_in(scope: Scope) -> list[Stream]:
    if isinstance(scope, GreenContext):
        return [stream for stream in busy_streams(scope.primary) if stream.green is scope]
    return busy_streams(scope)


def synchronize_context(scope: Scope) -> None:
    forbid_captures_in(scope)
    wait_for_streams(busy_streams_in(scope))
    Context.from_handle(scope.handle).report()


def _forbid_capture_of(stream: Stream) -> None:
    if stream.capture:
        raise stream.capture.invalidate(cu.CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED)
    stream.forbid_implicit_capture()


def synchronize_stream(stream: Stream) -> None:
    """Waiting for the legacy stream means waiting for all that it would wait for."""
    _forbid_capture_of(stream)
    wait_for_streams(busy_streams(stream.context, lib.CUZE_BUSY_WITH_LEGACY) if stream.is_legacy else [stream])
    stream.context.report()


def query_stream(stream: Stream) -> bool:
    """Whether synchronising would return at once. It looks no further than the first stream that is not done."""
    _forbid_capture_of(stream)
    is_idle = stream.is_idle()
    while is_idle and stream.is_legacy and (others := busy_streams(stream.context, lib.CUZE_BUSY_WITH_LEGACY, most=1)):
        is_idle = others[0].is_idle()
    stream.context.report()
    return is_idle
