"""Stream capture."""

from __future__ import annotations

from cuze.api.cuda.graph import dependencies_from
from cuze.binding.arguments import Out, Pointer, give
from cuze.driver.errors import CudaError, require
from cuze.driver.graphs.capture import Capture
from cuze.driver.graphs.graph import Graph
from cuze.driver.streams.stream import Stream
from cuze.driver.threads import this_thread
from cuze.generated import cu
from cuze.generated._native import ffi


def _checked_mode(mode: int) -> int:
    require(0 <= mode <= cu.CU_STREAM_CAPTURE_MODE_RELAXED)
    return mode


def _capture_of(stream: Stream) -> Capture:
    if not stream.capture:
        raise CudaError(cu.CUDA_ERROR_ILLEGAL_STATE)
    return stream.capture


def cuStreamBeginCapture(stream: Stream, mode: int = cu.CU_STREAM_CAPTURE_MODE_GLOBAL) -> None:
    Capture(stream, _checked_mode(mode), None, [])


def cuStreamBeginCaptureToGraph(
    stream: Stream, graph: Graph, after: Pointer | None, edges: Pointer | None, count: int, mode: int
) -> None:
    frontier = list(dependencies_from(after, edges, count))
    require(all(node.graph is graph for node in frontier))
    Capture(stream, _checked_mode(mode), graph, frontier)


def cuStreamEndCapture(stream: Stream, graph: Out[Graph | None] | None) -> None:
    give(graph, None)
    give(graph, _capture_of(stream).end(stream))


def cuThreadExchangeStreamCaptureMode(mode: Out[int]) -> None:
    mode.value, this_thread.capture_mode = this_thread.capture_mode, _checked_mode(mode.value)


def cuStreamIsCapturing(stream: Stream, status: Out[int]) -> None:
    implicit = stream.is_legacy and any(other.capture and other.is_blocking for other in stream.context.streams)
    require(not implicit, cu.CUDA_ERROR_STREAM_CAPTURE_IMPLICIT)
    status.value = cu.CU_STREAM_CAPTURE_STATUS_NONE
    if stream.capture:
        status.value = (
            cu.CU_STREAM_CAPTURE_STATUS_ACTIVE if stream.capture.is_valid else cu.CU_STREAM_CAPTURE_STATUS_INVALIDATED
        )


def cuStreamGetCaptureInfo_v3(
    stream: Stream,
    status: Out[int],
    identity: Out[int] | None,
    graph: Out[Graph] | None,
    nodes: Pointer | None,
    edges: Pointer | None,
    count: Out[int] | None,
) -> None:
    cuStreamIsCapturing(stream, status)
    if not (stream.capture and stream.capture.is_valid):
        return
    give(identity, stream.capture.identity)
    give(graph, stream.capture.graph)
    give(count, len(stream.frontier))
    arrays = [
        ffi.new("uintptr_t[]", [node.handle for node in stream.frontier]),
        ffi.new("CUgraphEdgeData[]", len(stream.frontier)),
    ]
    stream.capture.lent[stream] = arrays
    for result, array in zip((nodes, edges), arrays):
        if result:
            result[0] = array


def cuStreamGetCaptureInfo(
    stream: Stream,
    status: Out[int],
    identity: Out[int] | None,
    graph: Out[Graph] | None = None,
    nodes: Pointer | None = None,
    count: Out[int] | None = None,
) -> None:
    cuStreamGetCaptureInfo_v3(stream, status, identity, graph, nodes, None, count)


def cuStreamUpdateCaptureDependencies_v2(
    stream: Stream, nodes: Pointer | None, edges: Pointer | None, count: int, flags: int
) -> None:
    require(flags <= cu.CU_STREAM_SET_CAPTURE_DEPENDENCIES)
    capture, chosen = _capture_of(stream), dependencies_from(nodes, edges, count)
    capture.require_valid()
    require(all(node.graph is capture.graph for node in chosen))
    stream.frontier = list(dict.fromkeys([*([] if flags else stream.frontier), *chosen]))


def cuStreamUpdateCaptureDependencies(stream: Stream, nodes: Pointer | None, count: int, flags: int) -> None:
    cuStreamUpdateCaptureDependencies_v2(stream, nodes, None, count, flags)
