"""Launches that come with attributes."""

from __future__ import annotations

from cuze.api.cuda import launch_attributes
from cuze.api.cuda.execution import launch_kernel
from cuze.binding.arguments import Pointer, array_of, repeated_in_c
from cuze.compiler.target import Shape
from cuze.driver.errors import require
from cuze.driver.graphs.edges import LAUNCH_ORDER_EDGE, PROGRAMMATIC_EDGE
from cuze.driver.streams.defaults import stream_for
from cuze.driver.streams.event import Event, RecordEvent
from cuze.driver.streams.stream import Stream
from cuze.generated import cu

_EDGES_OF_EVENTS = {
    cu.CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT: PROGRAMMATIC_EDGE,
    cu.CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT: LAUNCH_ORDER_EDGE,
}
_WITHOUT_EFFECT = (cu.CU_LAUNCH_ATTRIBUTE_IGNORE, cu.CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION)


def shapes_of(config: Pointer) -> tuple[Shape, Shape]:
    return (config.gridDimX, config.gridDimY, config.gridDimZ), (config.blockDimX, config.blockDimY, config.blockDimZ)


def _early_event(handle: int) -> Event:
    event = Event.from_handle(handle)
    require(not event.is_timed, cu.CUDA_ERROR_NOT_SUPPORTED)
    return event


@repeated_in_c("cuze_direct_launch_with_config")
def cuLaunchKernelEx(config: Pointer, function: int, pointers: int, extra: int, *, stream: Stream) -> None:
    """Work that may start early waits for all of the kernel before it, so only a graph's edges show that."""
    stream = stream_for(config.hStream) if config.hStream else stream
    attributes, events = {}, {}
    for attribute in array_of(config.attrs, config.numAttrs):
        if attribute.id in _EDGES_OF_EVENTS:
            events[_early_event(attribute.value.programmaticEvent.event)] = _EDGES_OF_EVENTS[attribute.id]
        elif attribute.id not in _WITHOUT_EFFECT:
            require(attribute.id in launch_attributes.OF_LAUNCHES)
            attributes[attribute.id] = launch_attributes.stored(attribute.id, attribute.value, stream.context.device)
    launch_kernel(function, *shapes_of(config), config.sharedMemBytes, stream, pointers, extra, attributes)
    for event, edge in events.items():
        if stream.capture:
            from cuze.driver.graphs.capture import GraphCapture

            GraphCapture.of(stream).record(stream, event, edge)
        else:
            RecordEvent(event).submit(stream)
