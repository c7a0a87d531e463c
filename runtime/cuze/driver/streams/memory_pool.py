"""Stream-ordered allocation."""

from __future__ import annotations

from cuze.driver.device.context import Context
from cuze.driver.device.device import Device
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError, require
from cuze.driver.handles import Handled
from cuze.driver.memory.allocation import Allocation
from cuze.driver.streams.stream import Stream
from cuze.driver.streams.waiting import wait_for_context
from cuze.generated import cu

_REUSE = (
    cu.CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES,
    cu.CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC,
    cu.CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES,
)


class StreamOrderedAllocation(Allocation):
    is_stream_ordered = True

    def release_after(self, stream: Stream) -> None:
        raise NotImplementedError


def free_in_order(memory: Allocation, stream: Stream) -> None:
    """What the program's stream-ordered free does."""
    stream.catch_up()
    if isinstance(memory, StreamOrderedAllocation):
        memory.release_after(stream)
    else:
        memory.owner = stream
        memory.set_usable(False)
        stream.after_work(memory.destroy)


class PoolAllocation(StreamOrderedAllocation):
    owner: MemoryPool
    #: While it waits for its free to be reached: the stream in which it may be handed out again at once.
    freed_in: Stream | None = None

    @property
    def is_freeable(self) -> bool:
        return self.freed_in is None

    def release(self) -> None:
        self.owner.count(used=-self.size)
        self.destroy()

    def release_after(self, stream: Stream) -> None:
        self.owner.free(stream, self)

    def destroy(self) -> None:
        if self.is_alive:
            self.owner.count(reserved=-self.size)
        super().destroy()


class MemoryPool(Handled):
    """Memory goes back to the device as soon as its free is reached, so there is never any to trim."""

    INVALID = cu.CUDA_ERROR_INVALID_VALUE
    #: For each location and kind of memory, the default pool and the current one.
    standing: dict[tuple[Device, str], list[MemoryPool]] = {}

    def __init__(self, device: Device, kind: str, most: int = 0) -> None:
        super().__init__()
        self.device, self.kind, self.most = device, kind, most
        self.access = {device: cu.CU_MEM_ACCESS_FLAGS_PROT_READWRITE}
        self.attributes = dict.fromkeys(
            range(cu.CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, cu.CU_MEMPOOL_ATTR_USED_MEM_HIGH + 1), 0
        )
        self.attributes.update(dict.fromkeys(_REUSE, 1))
        self._freed: dict[object, PoolAllocation] = {}

    @classmethod
    def at(cls, device: Device, kind: str) -> list[MemoryPool]:
        if (device, kind) not in cls.standing:
            cls.standing[device, kind] = [MemoryPool(device, kind)] * 2
        return cls.standing[device, kind]

    def count(self, used: int = 0, reserved: int = 0) -> None:
        for current, highest, change in (
            (cu.CU_MEMPOOL_ATTR_USED_MEM_CURRENT, cu.CU_MEMPOOL_ATTR_USED_MEM_HIGH, used),
            (cu.CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT, cu.CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH, reserved),
        ):
            self.attributes[current] += change
            self.attributes[highest] = max(self.attributes[highest], self.attributes[current])

    def _create(self, size: int) -> PoolAllocation:
        in_use = self.attributes[cu.CU_MEMPOOL_ATTR_USED_MEM_CURRENT]
        require(not self.most or in_use + size <= self.most, cu.CUDA_ERROR_OUT_OF_MEMORY)
        memory = PoolAllocation.create(self.kind, self.device, None, size, self)
        memory.pool_handle = self.handle
        self.count(reserved=size)
        for peer in self.access.keys() - {self.device}:
            system.ze_context.make_resident(peer.ze, memory.address, size)
        return memory

    def allocate(self, stream: Stream, size: int) -> int:
        for ticket, memory in self._freed.items():
            if memory.freed_in is stream and memory.size == size:
                del self._freed[ticket]
                memory.freed_in = None
                memory.set_usable(True)
                break
        else:
            for waiting in {each.freed_in for each in self._freed.values() if each.freed_in}:
                waiting.is_idle()
            try:
                memory = self._create(size)
            except CudaError:
                wait_for_context(Context.current())
                memory = self._create(size)
        self.count(used=size)
        return memory.address

    def free(self, stream: Stream, memory: PoolAllocation) -> None:
        ticket = object()

        def give_back() -> None:
            if self._freed.pop(ticket, None):
                memory.destroy()

        with stream.unordered_turn():
            stream.retain(give_back)
            self._freed[ticket] = memory
            memory.freed_in = stream
        memory.set_usable(False)
        self.count(used=-memory.size)
