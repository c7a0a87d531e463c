"""The host's waits for streams and for whole contexts."""

from __future__ import annotations

from cuze.driver.device.context import Context
from cuze.driver.streams.capture import open_captures
from cuze.driver.streams.event_pool import FOREVER
from cuze.driver.streams.stream import Stream, busy_streams
from cuze.generated import cu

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


def synchronize_context(context: Context) -> None:
    for capture in open_captures:
        if capture.context is context:
            raise capture.invalidate(cu.CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED)
    wait_for_context(context)
    context.report()


def synchronize_stream(stream: Stream, slices: int = FOREVER) -> bool:
    """Waiting for the legacy stream means waiting for all that it would wait for."""
    if stream.capture:
        raise stream.capture.invalidate(cu.CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED)
    stream.forbid_implicit_capture()
    involved = [stream]
    if stream.is_legacy:
        involved += [other for other in busy_streams(stream.context) if other.is_blocking]
    is_idle = wait_for_streams(involved, slices)
    stream.context.report()
    return is_idle
