"""One rank's view of a communicator."""

from __future__ import annotations

from collections.abc import Mapping

from cuze.api.nccl.meeting import Meeting
from cuze.api.nccl.pipes import Message, exchange
from cuze.driver import lifecycle
from cuze.driver.device.context import Context, context_stack
from cuze.driver.handles import Handled
from cuze.driver.streams.defaults import stream_for
from cuze.driver.streams.event import Event
from cuze.driver.streams.event_pool import FOREVER
from cuze.driver.streams.stream import Stream
from cuze.driver.streams.waiting import EXIT_SLICES
from cuze.generated import cu, nccl
from cuze.math.elements import Array, Element
from cuze.math.operands import Scalar

_living: list[Communicator] = []


class Communicator(Handled):
    INVALID = nccl.ncclInvalidArgument

    def __init__(self, context: Context, meeting: Meeting) -> None:
        super().__init__()
        self.context, self.meeting = context, meeting
        self.rank, self.size = meeting.rank, meeting.size
        #: Recorded after each operation, so that they run in the order of the calls, whatever their streams.
        self.latest = Event(context, cu.CU_EVENT_DISABLE_TIMING)
        #: That of an operation which failed while it ran.
        self.status = nccl.ncclSuccess
        self.is_aborted = False
        self.splits = 0
        #: The factor and element type of each reduction that the program has made.
        self.factors: dict[int, tuple[Scalar, Element]] = {}
        _living.append(self)

    def stream_for(self, handle: int) -> Stream:
        """The default streams are those of its own device."""
        context_stack.push(self.context)
        try:
            return stream_for(handle)
        finally:
            context_stack.pop()

    def trade(self, call: str, given: Mapping[int, Array], taken: Mapping[int, Array]) -> None:
        """Sends and receives arrays, by the other end's rank."""
        if self.rank in taken:
            taken[self.rank][...] = given[self.rank]
        exchange(
            [Message(self.meeting.outgoing[rank], call, data) for rank, data in given.items() if rank != self.rank],
            [Message(self.meeting.incoming[rank], call, data) for rank, data in taken.items() if rank != self.rank],
        )

    def finish(self, slices: int = FOREVER) -> bool:
        """Waits for its operations, and says whether they ended in time."""
        return not self.latest.mark or self.latest.mark.wait(slices)

    def cut(self) -> None:
        for pipe in self.meeting.pipes:
            pipe.cut()

    def abort(self) -> None:
        self.is_aborted = True
        self.cut()

    def destroy(self) -> None:
        if not self.is_alive:
            return
        super().destroy()
        _living.remove(self)
        if not self.finish(EXIT_SLICES if self.is_aborted else FOREVER):  # other work holds up the stream
            return
        self.latest.destroy()
        for pipe in self.meeting.pipes:
            pipe.close()


def _abort_all() -> None:
    for communicator in _living:
        communicator.abort()


# A later hook waits for the computations that are running.
lifecycle.before_exit.insert(0, _abort_all)
