"""Contexts: what they own, their sticky error, and which one is current."""

from __future__ import annotations

from cuze.driver.device.service import Service
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError, require
from cuze.driver.handles import Handled, was_issued
from cuze.driver.streams.stream import Stream
from cuze.driver.threads import DefaultStreams, this_thread
from cuze.generated import cu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from cuze.driver.device.device import Device

_DEFAULT_LIMITS = {
    cu.CU_LIMIT_STACK_SIZE: 1024,
    cu.CU_LIMIT_PRINTF_FIFO_SIZE: 8 << 20,
    cu.CU_LIMIT_MALLOC_HEAP_SIZE: 8 << 20,
    cu.CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH: 2,
    cu.CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT: 2048,
    cu.CU_LIMIT_MAX_L2_FETCH_GRANULARITY: 64,
    cu.CU_LIMIT_PERSISTING_L2_CACHE_SIZE: 0,
}
# How long a process that is exiting waits for its kernels, in slices of a wait.
_EXIT_SLICES = 4
_identities = iter(range(1, 1 << 62))


class Context(Handled):
    INVALID = cu.CUDA_ERROR_INVALID_CONTEXT
    legacy: Stream
    service: Service

    def __init__(self, device: Device, is_primary: bool = False, flags: int = 0) -> None:
        super().__init__()
        self.device, self.is_primary, self.flags = device, is_primary, flags
        self.references = 0
        self.is_active = False
        #: What any work in the context now returns: nothing, a sticky error, or that it is not active.
        self.error = cu.CUDA_ERROR_CONTEXT_IS_DESTROYED
        #: cudart's own state: for each key, a value and what to call when the context ends.
        self.storage: dict[int, tuple[int, Callable[[], None]]] = {}
        self.owned: dict[Handled, None] = {}
        self.streams: list[Stream] = []

    @classmethod
    def from_handle(cls, handle: int) -> Context:
        found = cls.find(handle)
        if not found:
            raise CudaError(cu.CUDA_ERROR_CONTEXT_IS_DESTROYED if was_issued(handle) else cls.INVALID)
        return found

    @staticmethod
    def current() -> Context:
        """The calling thread's context, fit for work."""
        contexts = this_thread.contexts
        if not contexts or contexts[-1].error:
            raise CudaError(contexts[-1].error if contexts else cu.CUDA_ERROR_INVALID_CONTEXT)
        return contexts[-1]

    def usable(self) -> Context:
        require(not self.error, self.error)
        return self

    def activate(self) -> None:
        if self.is_active:
            return
        self.identity = next(_identities)
        self.limits = dict(_DEFAULT_LIMITS)
        self.cache_config = cu.CU_FUNC_CACHE_PREFER_NONE
        self.peers: set[Context] = set()
        self.service = Service(self)
        self.legacy = Stream(self, is_legacy=True)
        self.is_active, self.error = True, 0
        system.contexts.append(self)

    def stream_of_thread(self) -> Stream:
        stream = this_thread.streams.get(self)
        if not (stream and stream.is_alive):
            while DefaultStreams.abandoned:
                DefaultStreams.abandoned.pop().destroy()
            for ended in [context for context in this_thread.streams if not context.is_active]:
                del this_thread.streams[ended]
            stream = this_thread.streams[self] = Stream(self)
        return stream

    def close_finished_streams(self) -> None:
        for stream in [each for each in self.streams if not each.is_alive and each.is_idle()]:
            stream.close()

    def wait(self, slices: int = -1) -> bool:
        """Waits for all work so far, and says whether it ended in time."""
        busy = [(stream, stream.end()) for stream in self.streams if stream.has_work]
        return all([stream.wait_until(end, slices) for stream, end in busy])

    def synchronize(self) -> None:
        for capture in system.captures:
            if capture.origin.context is self:
                raise capture.invalidate(cu.CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED)
        self.wait()
        self.report()

    def report(self) -> None:
        """Passes on what kernels have printed, and raises their fault."""
        if self.is_active:
            self.error = self.error or self.service.drain()
        self.usable()

    def finish_for_exit(self) -> bool:
        idle = self.wait(_EXIT_SLICES)
        self.service.drain()
        return idle

    def deactivate(self) -> None:
        """Frees all that the context owns."""
        while self.is_active and any(stream.has_work for stream in self.streams):
            if not self.wait(_EXIT_SLICES if system.is_exiting else -1):
                return
        if not self.is_active:
            return
        self.service.drain()
        while self.storage:
            self.storage.popitem()[1][1]()
        if system.timeline:
            system.timeline.collect()
        if system.checker:
            system.checker.note_leaks(self.owned)
        self.is_active, self.error = False, cu.CUDA_ERROR_CONTEXT_IS_DESTROYED
        system.contexts.remove(self)
        for other in system.contexts:
            other.peers.discard(self)
        system.captures[:] = [capture for capture in system.captures if capture.origin.context is not self]
        for stream in list(self.streams):
            stream.destroy()
            stream.close()
        while self.owned:
            next(reversed(self.owned)).destroy()
        self.service.close()
        if not system.contexts:  # another device's stream may have waited on any pool's events
            for device in system.devices:
                device.events.close()

    def destroy(self) -> None:
        self.deactivate()
        super().destroy()
