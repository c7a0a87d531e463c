"""Event management."""

from __future__ import annotations

from cuze.binding.arguments import Out, repeated_in_c
from cuze.driver.device.context import Context
from cuze.driver.errors import CudaError, require
from cuze.driver.streams.event import Event, RecordEvent
from cuze.driver.streams.stream import Stream
from cuze.generated import cu
from cuze.generated._native import lib


def record_event(event: Event, stream: Stream) -> None:
    """Within a capture, the event only stands for the nodes so far."""
    if stream.capture:
        from cuze.driver.graphs.capture import GraphCapture

        GraphCapture.of(stream).record(stream, event)
    else:
        RecordEvent(event).submit(stream)


def cuEventCreate(event: Out[Event], flags: int, *, context: Context) -> None:
    require(flags <= cu.CU_EVENT_BLOCKING_SYNC | cu.CU_EVENT_DISABLE_TIMING | cu.CU_EVENT_INTERPROCESS)
    if flags & cu.CU_EVENT_INTERPROCESS:
        from cuze.driver.streams.shared_event import SharedEvent

        require(flags & cu.CU_EVENT_DISABLE_TIMING)
        event.value = SharedEvent(context, flags)
    else:
        event.value = Event(context, flags)


@repeated_in_c("cuze_direct_event_record", lib.CUZE_WITH_FLAGS)
def cuEventRecordWithFlags(event: Event, stream: Stream, flags: int) -> None:
    require(flags <= cu.CU_EVENT_RECORD_EXTERNAL)
    require(stream.capture or not flags, cu.CUDA_ERROR_ILLEGAL_STATE)
    require(event.context is stream.context, cu.CUDA_ERROR_INVALID_HANDLE)
    if flags:
        RecordEvent(event).submit(stream)
    else:
        record_event(event, stream)


@repeated_in_c("cuze_direct_event_record")
def cuEventRecord(event: Event, stream: Stream) -> None:
    cuEventRecordWithFlags(event, stream, 0)


@repeated_in_c("cuze_direct_event_query")
def cuEventQuery(event: Event) -> int:
    return 0 if event.query() else cu.CUDA_ERROR_NOT_READY


@repeated_in_c("cuze_direct_event_synchronize")
def cuEventSynchronize(event: Event) -> None:
    event.synchronize()


def cuEventDestroy(event: Event) -> None:
    event.destroy()


def cuEventElapsedTime(milliseconds: Out[float] | None, start: Event, end: Event) -> None:
    if not milliseconds:
        raise CudaError(cu.CUDA_ERROR_INVALID_HANDLE)
    milliseconds.value = end.time_since(start)
