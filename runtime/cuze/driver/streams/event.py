"""CUDA events. Each record takes a new mark, so it never disturbs work that waits on an earlier one."""

from __future__ import annotations

from cuze.driver.errors import CudaError, require
from cuze.driver.handles import Handled
from cuze.driver.streams.stream import Stream, Work
from cuze.generated import cu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cuze.driver.device.context import Context
    from cuze.driver.graphs.capture import Capture, Frontier
    from cuze.driver.streams.event_pool import Mark


class Event(Handled):
    def __init__(self, context: Context, flags: int) -> None:
        super().__init__()
        self.context, self.flags = context, flags
        self.is_timed = not flags & cu.CU_EVENT_DISABLE_TIMING
        self.mark: Mark | None = None
        #: Where in a capture it was last recorded.
        self.captured: tuple[Capture, Frontier] | None = None
        context.owned[self] = None

    def record_in(self, stream: Stream) -> None:
        self.mark = stream.stamp() if self.is_timed else stream.end()[0]
        self.captured = None

    def hold_back(self, stream: Stream) -> None:
        if self.mark:
            stream.wait_for(self.mark)

    def _outside_capture(self) -> Mark | None:
        if self.captured:
            capture = self.captured[0]
            raise (
                capture.invalidate(cu.CUDA_ERROR_CAPTURED_EVENT)
                if capture.is_open
                else CudaError(cu.CUDA_ERROR_INVALID_VALUE)
            )
        return self.mark

    def query(self) -> bool:
        mark = self._outside_capture()
        reached = not mark or mark.is_reached()
        self.context.report()
        return reached

    def synchronize(self) -> None:
        if mark := self._outside_capture():
            mark.wait()
        self.context.report()

    def time_since(self, start: Event) -> float:
        """In milliseconds."""
        first, last = start._outside_capture(), self._outside_capture()
        if not (first and last and self.is_timed and start.is_timed and start.context is self.context):
            raise CudaError(cu.CUDA_ERROR_INVALID_HANDLE)
        require(start.query() and self.query(), cu.CUDA_ERROR_NOT_READY)
        core = self.context.device.ze.core
        return ticks_between(first.stamp, last.stamp, core.timestampValidBits) * int(core.timerResolution) / 1e6

    def destroy(self) -> None:
        super().destroy()
        self.context.owned.pop(self, None)
        self.mark = None


def ticks_between(first: int, last: int, valid_bits: int) -> int:
    """Stamps wrap. A difference in the last eighth of their range is taken for events in the other order."""
    period = 1 << valid_bits
    return (last - first + period // 8) % period - period // 8


class Record(Work):
    NODE_TYPE = cu.CU_GRAPH_NODE_TYPE_EVENT_RECORD

    def __init__(self, event: Event) -> None:
        self.event = event

    def run(self, stream: Stream) -> None:
        self.event.record_in(stream)

    def describe(self) -> str:
        return "EVENT_RECORD"


class Wait(Work):
    NODE_TYPE = cu.CU_GRAPH_NODE_TYPE_WAIT_EVENT

    def __init__(self, event: Event) -> None:
        self.event = event

    def run(self, stream: Stream) -> None:
        self.event.hold_back(stream)

    def describe(self) -> str:
        return "EVENT_WAIT"
