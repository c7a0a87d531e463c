"""Stream capture."""

from __future__ import annotations

from cuze.api.cuda.graph import dependencies_from
from cuze.binding.arguments import Out, Pointer, give, repeated_in_c
from cuze.driver.errors import require
from cuze.driver.graphs.capture import GraphCapture
from cuze.driver.graphs.edges import PLAIN_EDGE
from cuze.driver.graphs.graph import Graph
from cuze.driver.streams.capture import thread_rules
from cuze.driver.streams.stream import Stream
from cuze.generated import cu
from cuze.generated._native import ffi


def _checked_mode(mode: int) -> int:
    require(0 <= mode <= cu.CU_STREAM_CAPTURE_MODE_RELAXED)
    return mode


def cuStreamBeginCapture(stream: Stream, mode: int = cu.CU_STREAM_CAPTURE_MODE_GLOBAL) -> None:
    GraphCapture(stream, _checked_mode(mode), None, {})


def cuStreamBeginCaptureToGraph(
    stream: Stream, graph: Graph, after: Pointer | None, edges: Pointer | None, count: int, mode: int
) -> None:
    frontier = dependencies_from(after, edges, count)
    require(all(node.graph is graph for node in frontier))
    GraphCapture(stream, _checked_mode(mode), graph, frontier)


def cuStreamEndCapture(stream: Stream, graph: Out[Graph | None] | None) -> None:
    give(graph, None)
    give(graph, GraphCapture.of(stream).end(stream))


def cuThreadExchangeStreamCaptureMode(mode: Out[int]) -> None:
    mode.value, thread_rules.mode = thread_rules.mode, _checked_mode(mode.value)


@repeated_in_c("cuze_direct_capture_status")
def cuStreamIsCapturing(stream: Stream, status: Out[int]) -> None:
    require(not stream.implicit_capture(), cu.CUDA_ERROR_STREAM_CAPTURE_IMPLICIT)
    if not stream.capture:
        status.value = cu.CU_STREAM_CAPTURE_STATUS_NONE
    elif stream.capture.is_valid:
        status.value = cu.CU_STREAM_CAPTURE_STATUS_ACTIVE
    else:
        status.value = cu.CU_STREAM_CAPTURE_STATUS_INVALIDATED


@repeated_in_c("cuze_direct_capture_status")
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
    capture = GraphCapture.of(stream)
    frontier = capture.frontiers[stream]
    require(edges or not nodes or set(frontier.values()) <= {PLAIN_EDGE}, cu.CUDA_ERROR_LOSSY_QUERY)
    give(identity, capture.identity)
    give(graph, capture.graph)
    give(count, len(frontier))
    arrays = [
        ffi.new("uintptr_t[]", [node.handle for node in frontier]),
        ffi.new("CUgraphEdgeData[]", len(frontier)),
    ]
    ffi.buffer(arrays[1])[:] = b"".join(frontier.values())
    capture.lent[stream] = arrays
    for result, array in zip((nodes, edges), arrays):
        if result:
            result[0] = array


@repeated_in_c("cuze_direct_capture_status")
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
    capture, chosen = GraphCapture.of(stream), dependencies_from(nodes, edges, count)
    capture.require_valid()
    require(all(node.graph is capture.graph for node in chosen))
    if flags == cu.CU_STREAM_SET_CAPTURE_DEPENDENCIES:
        capture.frontiers[stream] = {}
    capture.extend_frontier(stream, chosen)


def cuStreamUpdateCaptureDependencies(stream: Stream, nodes: Pointer | None, count: int, flags: int) -> None:
    cuStreamUpdateCaptureDependencies_v2(stream, nodes, None, count, flags)
