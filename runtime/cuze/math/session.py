"""A library's handle: the context that it was made in, and the stream for its work."""

from __future__ import annotations

from cuze.driver import lifecycle
from cuze.driver.device.context import Context, context_stack
from cuze.driver.device.device import Device
from cuze.driver.device.system import system
from cuze.driver.handles import Handled
from cuze.driver.records import Record
from cuze.driver.streams.defaults import stream_for
from cuze.driver.streams.stream import Stream
from cuze.driver.streams.waiting import synchronize_stream
from cuze.driver.streams.work import Work
from cuze.generated._native import lib
from cuze.math.computation import LARGE, Computation, Compute


def primary_context(device: Device) -> Context:
    """Active, as cudart would have it."""
    context = Context.primary_of(device)
    if not context.is_active:
        lifecycle.retain(context)
    return context


def current_context() -> Context:
    """As with cudart, a thread that has none gets the first device's, and one that was reset starts again."""
    if not context_stack.top:
        context_stack.push(primary_context(system.devices[0]))
    elif context_stack.top.is_primary and not context_stack.top.is_active:
        lifecycle.activate(context_stack.top)
    return Context.current()


def issue(work: Work, stream: Stream, waits: bool = False) -> None:
    """Waiting fails while the stream is being captured, and spoils the capture, as with NVIDIA's libraries."""
    work.submit(stream)
    if waits or (system.settings.launch_blocking and not stream.capture):
        synchronize_stream(stream)


class Session(Handled):
    """A subclass sets INVALID to its library's status for a handle that is not one."""

    def __init__(self) -> None:
        self.context = current_context()
        super().__init__()
        self.record = Record("cuze_session_record", lib.CUZE_SESSION_RECORD, self.handle)

    def destroy(self) -> None:
        super().destroy()
        self.record.retire()

    @property
    def stream_handle(self) -> int:
        """As the program gave it."""
        return int(self.record.fields.stream)

    @stream_handle.setter
    def stream_handle(self, handle: int) -> None:
        self.record.fields.stream = handle

    def stream_for(self, handle: int) -> Stream:
        if not context_stack.top:
            context_stack.push(self.context)
        return stream_for(handle)

    @property
    def stream(self) -> Stream:
        self.record.publish()
        return self.stream_for(self.stream_handle)

    def submit(self, compute: Compute, cost: int = LARGE) -> None:
        """Returns at once, unless the work is tiny."""
        issue(Computation(compute, cost), self.stream)

    def complete(self, compute: Compute, cost: int = LARGE) -> None:
        """For a call that has results on the host: it waits for the stream."""
        issue(Computation(compute, cost), self.stream, waits=True)
