"""Launches that come with attributes, and how many of their clusters fit the device."""

from __future__ import annotations

from cuze.api.cuda import launch_attributes
from cuze.api.cuda.execution import launch_kernel
from cuze.binding.arguments import Out, Pointer, array_of, repeated_in_c
from cuze.compiler.target import Shape, volume
from cuze.driver.code import clusters
from cuze.driver.code.function import Function
from cuze.driver.code.module import function_for
from cuze.driver.device.context import context_stack
from cuze.driver.device.device import Device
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


def _kept_attributes(config: Pointer, device: Device) -> dict[int, bytes]:
    attributes = {}
    for attribute in array_of(config.attrs, config.numAttrs):
        if attribute.id not in (*_EDGES_OF_EVENTS, *_WITHOUT_EFFECT):
            require(attribute.id in launch_attributes.OF_LAUNCHES)
            attributes[attribute.id] = launch_attributes.stored(attribute.id, attribute.value, device)
    return attributes


@repeated_in_c("cuze_direct_launch_with_config")
def cuLaunchKernelEx(config: Pointer, function: int, pointers: int, extra: int, *, stream: Stream) -> None:
    """Work that may start early waits for all of the kernel before it, so only a graph's edges show that."""
    stream = stream_for(config.hStream) if config.hStream else stream
    attributes = _kept_attributes(config, stream.context.device)
    events = {
        _early_event(attribute.value.programmaticEvent.event): _EDGES_OF_EVENTS[attribute.id]
        for attribute in array_of(config.attrs, config.numAttrs)
        if attribute.id in _EDGES_OF_EVENTS
    }
    launch_kernel(function, *shapes_of(config), config.sharedMemBytes, stream, pointers, extra, attributes)
    for event, edge in events.items():
        if stream.capture:
            from cuze.driver.graphs.capture import GraphCapture

            GraphCapture.of(stream).record(stream, event, edge)
        else:
            RecordEvent(event).submit(stream)


def _fit(handle: int, config: Pointer, must_fit: bool) -> tuple[Function, Shape | None, int]:
    """The function, the shape of its clusters, and how many of its blocks the device holds at once."""
    require(handle)
    function, (grid, block) = function_for(handle), shapes_of(config)
    require(all(grid) and all(block))
    blocks = clusters.blocks_of(function, grid)
    cluster = clusters.cluster_for(function, blocks, _kept_attributes(config, function.device), must_fit)
    clusters.require_cluster_if_needed(function, cluster)
    resident = function.occupancy(volume(block), config.sharedMemBytes)
    return function, cluster, resident * (context_stack.green or function.device).processors


def cuOccupancyMaxActiveClusters(count: Out[int], function: int, config: Pointer) -> None:
    """One thread can run a whole cluster, however few the processors are."""
    _, cluster, blocks = _fit(function, config, must_fit=True)
    count.value = max(blocks // volume(cluster), 1) if cluster and blocks else 0


def cuOccupancyMaxPotentialClusterSize(size: Out[int], function: int, config: Pointer) -> None:
    found, _, blocks = _fit(function, config, must_fit=False)
    size.value = clusters.largest_cluster(found, _kept_attributes(config, found.device)) if blocks else 0
