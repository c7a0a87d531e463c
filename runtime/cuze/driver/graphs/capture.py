"""Stream capture: work that is submitted becomes nodes of a graph."""

from __future__ import annotations

from functools import partial

from cuze.driver.code.launch import Launch
from cuze.driver.errors import require
from cuze.driver.graphs.edges import PLAIN_EDGE, PROGRAMMATIC_EDGE
from cuze.driver.graphs.graph import Graph, Node
from cuze.driver.streams.capture import Capture
from cuze.driver.streams.event import Event
from cuze.driver.streams.stream import Stream
from cuze.driver.streams.work import Work, diversions
from cuze.generated import cu

#: The nodes that the next one will depend on, with the data of the edges.
Frontier = dict[Node, bytes]


def _edges_to(work: Work, frontier: Frontier) -> Frontier:
    if not (isinstance(work, Launch) and work.has_set(cu.CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION)):
        return frontier
    kernels = [node for node, edge in frontier.items() if edge == PLAIN_EDGE and isinstance(node.work, Launch)]
    return frontier | dict.fromkeys(kernels, PROGRAMMATIC_EDGE)


class GraphCapture(Capture):
    _identities = iter(range(1, 1 << 62))

    def __init__(self, origin: Stream, mode: int, graph: Graph | None, frontier: Frontier) -> None:
        require(not origin.is_legacy, cu.CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED)
        require(not origin.capture, cu.CUDA_ERROR_ILLEGAL_STATE)
        super().__init__(origin.context, mode)
        self.origin = origin
        self.graph = graph or Graph()
        self.identity = next(self._identities)
        self.frontiers: dict[Stream, Frontier] = {}
        #: Arrays that were handed to the program, which must stay until it asks again.
        self.lent: dict[Stream, object] = {}
        self._owns_graph = graph is None
        self._at_events: dict[Event, Frontier] = {}
        self._added: set[Node] = set()
        self._enlist(origin, frontier)

    @staticmethod
    def of(holder: Stream | Event) -> GraphCapture:
        require(holder.capture, cu.CUDA_ERROR_ILLEGAL_STATE)
        assert isinstance(holder.capture, GraphCapture)
        return holder.capture

    def _enlist(self, stream: Stream, frontier: Frontier) -> None:
        self.frontiers[stream] = frontier
        diversions[stream] = partial(self._add, stream)
        stream.set_capture(self)

    def _add(self, stream: Stream, work: Work) -> None:
        self.require_valid()
        node = self.graph.add(work, _edges_to(work, self.frontiers[stream]))
        self.frontiers[stream] = {node: PLAIN_EDGE}
        self._added.add(node)

    def extend_frontier(self, stream: Stream, nodes: Frontier) -> None:
        for node, edge in nodes.items():
            self.frontiers[stream].setdefault(node, edge)

    def record(self, stream: Stream, event: Event, edge: bytes | None = None) -> None:
        """`edge` is for an event that the launch before it signals."""
        self.require_valid()
        self._at_events[event] = {node: edge or own for node, own in self.frontiers[stream].items()}
        event.record_in_capture(self)

    def join(self, stream: Stream, event: Event) -> None:
        """Makes a stream wait for an event that was recorded in this capture."""
        require(self.is_open)
        if stream.is_legacy:
            raise self.invalidate(cu.CUDA_ERROR_STREAM_CAPTURE_IMPLICIT)
        if stream.capture and stream.capture is not self:
            stream.capture.is_valid = False
            raise self.invalidate(cu.CUDA_ERROR_STREAM_CAPTURE_MERGE)
        self.require_valid()
        if not stream.capture:
            self._enlist(stream, {})
        self.extend_frontier(stream, self._at_events[event])

    def leave(self, stream: Stream) -> None:
        if stream is self.origin:
            self._finish(keep_graph=False)

    def close(self) -> None:
        super().close()
        for stream in self.frontiers:
            stream.set_capture(None)
            del diversions[stream]
        self.frontiers, self._at_events, self._added = {}, {}, set()

    def _finish(self, keep_graph: bool) -> None:
        self.close()
        if self._owns_graph and not keep_graph:
            self.graph.destroy()

    def _is_joined(self) -> bool:
        reached, pending = set(), list(self.frontiers[self.origin])
        while pending:
            node = pending.pop()
            if node not in reached:
                reached.add(node)
                pending += node.dependencies
        ends = {node for frontier in self.frontiers.values() for node in frontier}
        return ends & self._added <= reached

    def end(self, stream: Stream) -> Graph:
        if stream is not self.origin:
            raise self.invalidate(cu.CUDA_ERROR_STREAM_CAPTURE_UNMATCHED)
        if self.mode != cu.CU_STREAM_CAPTURE_MODE_RELAXED and not self.is_this_threads:
            raise self.invalidate(cu.CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD)
        joined = self._is_joined()
        self._finish(keep_graph=self.is_valid and joined)
        self.require_valid()
        require(joined, cu.CUDA_ERROR_STREAM_CAPTURE_UNJOINED)
        return self.graph
