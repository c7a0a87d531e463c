"""Stream capture: work that is submitted becomes nodes of a graph."""

from __future__ import annotations

import _thread

from cuze.driver.device.system import system
from cuze.driver.errors import CudaError, require
from cuze.driver.graphs.graph import PLAIN_EDGE, Graph, Node
from cuze.driver.streams.event import Event
from cuze.driver.streams.stream import Stream, Work
from cuze.driver.threads import this_thread
from cuze.generated import cu

Frontier = list[Node]


class Capture:
    _identities = iter(range(1, 1 << 62))

    def __init__(self, origin: Stream, mode: int, graph: Graph | None, frontier: Frontier) -> None:
        require(not origin.is_legacy, cu.CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED)
        require(not origin.capture, cu.CUDA_ERROR_ILLEGAL_STATE)
        self.origin, self.mode, self.graph, self._owns_graph = origin, mode, graph or Graph(), graph is None
        self.identity, self._thread = next(self._identities), _thread.get_ident()
        self.is_open = self.is_valid = True
        self._streams = [origin]
        #: Arrays that were handed to the program, which must stay until it asks again.
        self.lent: dict[Stream, object] = {}
        self._added: set[Node] = set()
        origin.capture, origin.frontier = self, frontier
        system.captures.append(self)

    @property
    def binds_this_thread(self) -> bool:
        """Whether the calling thread must keep from calls that a capture would miss."""
        if cu.CU_STREAM_CAPTURE_MODE_RELAXED in (self.mode, this_thread.capture_mode):
            return False
        return (
            self._thread == _thread.get_ident()
            or self.mode == this_thread.capture_mode == cu.CU_STREAM_CAPTURE_MODE_GLOBAL
        )

    def invalidate(self, code: int) -> CudaError:
        self.is_valid = False
        return CudaError(code)

    def require_valid(self) -> None:
        require(self.is_valid, cu.CUDA_ERROR_STREAM_CAPTURE_INVALIDATED)

    def add(self, stream: Stream, work: Work) -> None:
        self.require_valid()
        stream.frontier = [self.graph.add(work, dict.fromkeys(stream.frontier, PLAIN_EDGE))]
        self._added.update(stream.frontier)

    def record(self, stream: Stream, event: Event) -> None:
        self.require_valid()
        event.captured = (self, list(stream.frontier))

    def join(self, stream: Stream, frontier: Frontier) -> None:
        """Makes a stream wait for an event that was recorded in this capture."""
        require(self.is_open)
        if stream.is_legacy:
            raise self.invalidate(cu.CUDA_ERROR_STREAM_CAPTURE_IMPLICIT)
        if stream.capture and stream.capture is not self:
            stream.capture.is_valid = False
            raise self.invalidate(cu.CUDA_ERROR_STREAM_CAPTURE_MERGE)
        self.require_valid()
        if not stream.capture:
            stream.capture, stream.frontier = self, []
            self._streams.append(stream)
        stream.frontier = list(dict.fromkeys([*stream.frontier, *frontier]))

    def leave(self, stream: Stream) -> None:
        if stream is self.origin:
            self._close(keep_graph=False)

    def _close(self, keep_graph: bool) -> None:
        self.is_open = False
        system.captures.remove(self)
        for stream in self._streams:
            stream.capture, stream.frontier = None, []
        if self._owns_graph and not keep_graph:
            self.graph.destroy()

    def _is_joined(self) -> bool:
        reached, pending = set(), list(self.origin.frontier)
        while pending:
            node = pending.pop()
            if node not in reached:
                reached.add(node)
                pending += node.dependencies
        return all(node in reached or node not in self._added for stream in self._streams for node in stream.frontier)

    def end(self, stream: Stream) -> Graph:
        if stream is not self.origin:
            raise self.invalidate(cu.CUDA_ERROR_STREAM_CAPTURE_UNMATCHED)
        if self.mode != cu.CU_STREAM_CAPTURE_MODE_RELAXED and self._thread != _thread.get_ident():
            raise self.invalidate(cu.CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD)
        joined = self._is_joined()
        self._close(keep_graph=self.is_valid and joined)
        self.require_valid()
        require(joined, cu.CUDA_ERROR_STREAM_CAPTURE_UNJOINED)
        return self.graph
