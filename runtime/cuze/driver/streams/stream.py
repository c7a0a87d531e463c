"""Streams: in-order command lists, with CUDA's rules for the legacy stream."""

from __future__ import annotations

from cuze.driver.device.system import system
from cuze.driver.errors import CudaError
from cuze.driver.handles import Handled
from cuze.generated import cu
from cuze.ze.commands import CommandList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from cuze.driver.device.context import Context
    from cuze.driver.graphs.capture import Capture, Frontier
    from cuze.driver.streams.event_pool import Mark

    #: A mark, and how many commands came before it.
    End = tuple[Mark, int]

# Progress is noted this often. With this many notes outstanding the host waits, as it does on NVIDIA's driver.
_CHECKPOINT_INTERVAL = 256
_MOST_CHECKPOINTS = 64


class Work:
    """Something that a stream can run, or a graph can hold."""

    NODE_TYPE = cu.CU_GRAPH_NODE_TYPE_EMPTY

    def run(self, stream: Stream) -> None:
        """Appends the commands."""

    def describe(self) -> str:
        return "EMPTY"


class Stream(Handled):
    def __init__(self, context: Context, flags: int = 0, priority: int = 0, is_legacy: bool = False) -> None:
        context.close_finished_streams()
        device = context.device
        self.commands = CommandList.immediate(system.ze_context, device.ze, device.queue_group, urgent=priority < 0)
        super().__init__()
        self.context, self.flags, self.priority, self.is_legacy = context, flags, priority, is_legacy
        self.is_blocking = not (flags & cu.CU_STREAM_NON_BLOCKING or is_legacy)
        self.attributes: dict[int, bytes] = {}
        self.capture: Capture | None = None
        #: While capturing, the nodes that the next one will depend on.
        self.frontier: Frontier = []
        self._submitted = self._completed = 0
        self._end: End | None = None
        self._checkpoints: list[End] = []
        self._next_checkpoint = _CHECKPOINT_INTERVAL
        #: What must outlive a command, by the count that includes it; anything callable is called afterwards.
        self._retained: list[tuple[int, object]] = []
        # How much of this stream the legacy stream has waited for, and the other way round.
        self._seen_by_legacy = self._legacy_seen = 0
        context.streams.append(self)

    @property
    def has_work(self) -> bool:
        """As far as is known."""
        return self._completed < self._submitted

    @property
    def is_settled(self) -> bool:
        """Whether a wait would have nothing to do."""
        return not (self.has_work or self._retained or self.capture)

    @property
    def allowance(self) -> int:
        """How many more commands may come before progress is noted."""
        return max(self._next_checkpoint - self._submitted, 0)

    def count_commands(self, count: int) -> None:
        self._submitted += count

    def submit(self, work: Work) -> None:
        if self.capture:
            self.capture.add(self, work)
            return
        self.perform(work)

    def perform(self, work: Work) -> None:
        self.begin()
        if system.timeline:
            system.timeline.run(self, work)
        else:
            work.run(self)

    def begin(self) -> None:
        """Prepares for one more command."""
        if self._submitted >= self._next_checkpoint:
            self._checkpoint()
        if not self.commands.handle:
            raise CudaError(cu.CUDA_ERROR_CONTEXT_IS_DESTROYED)
        legacy = self.context.legacy
        if self.is_legacy:
            for other in self.context.streams:
                if other.is_blocking:
                    if other.capture:
                        raise other.capture.invalidate(cu.CUDA_ERROR_STREAM_CAPTURE_IMPLICIT)
                    if other._submitted > other._seen_by_legacy and other.has_work:
                        other._seen_by_legacy = other._submitted
                        self.wait_for(other.end()[0])
        elif self.is_blocking and legacy._submitted > self._legacy_seen and legacy.has_work:
            self._legacy_seen = legacy._submitted
            self.wait_for(legacy.end()[0])
        self._submitted += 1

    def _checkpoint(self) -> None:
        self._next_checkpoint = self._submitted + _CHECKPOINT_INTERVAL
        self._checkpoints.append(self.end())
        while self._checkpoints and (
            self._checkpoints[0][0].is_reached() or len(self._checkpoints) > _MOST_CHECKPOINTS
        ):
            self.wait_until(self._checkpoints.pop(0))

    def wait_for(self, mark: Mark) -> None:
        if not mark.is_reached():
            self.commands.wait(mark.event)
            self._submitted += 1
            self.retain(mark)

    def retain(self, thing: object | Callable[[], None]) -> None:
        """Keeps something until the commands so far are done."""
        self._retained.append((self._submitted, thing))

    def end(self) -> End:
        """A mark after all commands so far."""
        if not self._end or self._end[1] != self._submitted:
            mark = self.context.device.events.take()
            self.commands.signal(mark.event)
            self._end = (mark, self._submitted)
        return self._end

    def stamp(self) -> Mark:
        """A mark that also notes the time."""
        mark = self.context.device.events.take(timed=True)
        self.commands.write_timestamp(mark.stamp_address, mark.event)
        return mark

    def wait_until(self, end: End, slices: int = -1) -> bool:
        mark, count = end
        if not (mark.is_reached() or mark.wait(slices)):
            return False
        self._completed = max(self._completed, count)
        if self._retained:
            done = next(
                (index for index, (needed, _) in enumerate(self._retained) if needed > count), len(self._retained)
            )
            finished, self._retained = self._retained[:done], self._retained[done:]
            for _, thing in finished:
                if callable(thing):
                    thing()
        return True

    def is_idle(self) -> bool:
        return not self.has_work or self.wait_until(self.end(), slices=0)

    def wait(self) -> None:
        if self.has_work:
            self.wait_until(self.end())

    def _involved(self) -> list[Stream]:
        """Waiting for the legacy stream means waiting for all that it would wait for."""
        streams = [self, *(other for other in self.context.streams if other.is_blocking)] if self.is_legacy else [self]
        for stream in streams:
            if stream.capture:
                implicit = stream is not self
                raise stream.capture.invalidate(
                    cu.CUDA_ERROR_STREAM_CAPTURE_IMPLICIT if implicit else cu.CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED
                )
        return streams

    def synchronize(self) -> None:
        for stream in self._involved():
            stream.wait()
        self.context.report()

    def query(self) -> bool:
        idle = all([stream.is_idle() for stream in self._involved()])
        self.context.report()
        return idle

    def close(self) -> None:
        """Releases the list of a stream that was destroyed and is idle."""
        self.context.streams.remove(self)
        self._end, self._checkpoints = None, []
        self.commands.close()
