"""Stream-ordered allocation.

A pool sets a part of its device's memory aside, in steps as NVIDIA's do. Each allocation in it is a block of its own,
and freed blocks are kept for as long as they fit in that part.
"""

from __future__ import annotations

from cuze.driver.device.device import Device
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError, require
from cuze.driver.handles import Handled
from cuze.driver.memory import usage
from cuze.driver.memory.allocation import DEVICE, MANAGED, PINNED, Allocation, watchers
from cuze.driver.memory.location import NO_ACCESS, ON_DEVICE, READ_WRITE, Location, device_for
from cuze.driver.memory.shelf import Block, Shelf, footprint
from cuze.driver.streams.stream import Stream
from cuze.driver.streams.waiting import wait_for_streams
from cuze.generated import cu
from cuze.ze.base import ZeError
from cuze.ze.memory import when_out_of_memory

STEP = 32 << 20
_OPPORTUNISTIC = cu.CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC
_POLICIES = (
    cu.CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES,
    _OPPORTUNISTIC,
    cu.CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES,
)
#: Those that have memory set aside.
_holding: dict[MemoryPool, None] = {}


def in_whole_steps(size: int) -> int:
    return -(-size // STEP) * STEP


class StreamOrderedAllocation(Allocation):
    is_stream_ordered = True
    is_counted = False

    def release_after(self, stream: Stream) -> None:
        raise NotImplementedError


def destroy_in_order(memory: Allocation, stream: Stream) -> None:
    memory.owner = memory.owner or stream
    memory.forget_address()
    memory.set_usable(False)
    stream.after_work(memory.destroy)


def free_in_order(memory: Allocation, stream: Stream) -> None:
    """What the program's stream-ordered free does."""
    if isinstance(memory, _OwnAllocation):
        memory.owner.free_after(stream, memory)
        return
    stream.catch_up()
    if isinstance(memory, StreamOrderedAllocation):
        memory.release_after(stream)
    else:
        destroy_in_order(memory, stream)


class Pool(Handled):
    """What a pool of this process and an imported one have in common."""

    INVALID = cu.CUDA_ERROR_INVALID_VALUE
    handle_types = 0
    #: 0 for no limit.
    most_bytes = 0
    #: Once it is shared, this tells its allocations from those of other pools.
    token = 0

    def __init__(self, location: Location, is_managed: bool = False) -> None:
        super().__init__()
        self.location, self.device, self.is_managed = location, device_for(location), is_managed
        self.kind = MANAGED if is_managed else DEVICE if location[0] == ON_DEVICE else PINNED
        #: Who has access however it is set: a device, or None for the host. Managed memory has no such place.
        self.home = self.device if self.kind == DEVICE else None
        self.access: dict[Device | None, int] = {} if is_managed else {self.home: READ_WRITE}
        self.policies = dict.fromkeys(_POLICIES, True)
        self.threshold = 0
        self.used, self.reserved = usage.Gauge(), usage.Gauge()


class PooledAllocation(StreamOrderedAllocation):
    owner: Pool

    @property
    def is_freeable(self) -> bool:
        return self.is_alive

    @property
    def is_restricted(self) -> bool:  # type: ignore[override]
        return self.kind == PINNED

    def device_access(self, device: Device | None = None) -> int:
        if self.kind == MANAGED:
            return READ_WRITE
        return max(self.owner.access.get(each, NO_ACCESS) for each in ([device] if device else system.devices))


class _OwnAllocation(PooledAllocation, Block):
    owner: MemoryPool
    #: Until its stream reaches this, it may be given out again there, and only there.
    pending_free: _Free | None = None

    def release(self) -> None:
        self.owner.free(self)


class _Free:
    """A stream calls this when it has reached it."""

    __slots__ = ("block", "stream")

    def __init__(self, block: _OwnAllocation, stream: Stream) -> None:
        self.block, self.stream = block, stream

    def __call__(self) -> None:
        if self.block.pending_free is self:
            self.block.owner.finish_free(self.block, self.stream)


class MemoryPool(Pool):
    #: For each location, and whether the memory is managed: the default pool and the current one.
    _standing: dict[tuple[Location, bool], list[MemoryPool]] = {}

    def __init__(self, location: Location, is_managed: bool, most: int = 0, handle_types: int = 0) -> None:
        super().__init__(location, is_managed)
        self.most_bytes, self.handle_types = in_whole_steps(most), handle_types
        #: The bytes of the allocations that are live, or whose free has not been reached.
        self._occupied = 0
        self._idle = Shelf()
        self._awaited: dict[Stream, Shelf] = {}
        self._allocations_under_way = 0
        self._release_is_due = False

    @classmethod
    def standing_at(cls, location: Location, is_managed: bool) -> list[MemoryPool]:
        if (location, is_managed) not in cls._standing:
            cls._standing[location, is_managed] = [MemoryPool(location, is_managed)] * 2
        return cls._standing[location, is_managed]

    def _set_aside(self, size: int) -> None:
        change = size - self.reserved.current
        self.reserved.add(change)
        if self.kind == DEVICE:
            usage.count(self.device, change)
        if size:
            _holding[self] = None
        else:
            _holding.pop(self, None)

    def _drop_idle_beyond(self, size: int) -> None:
        while self._idle.bytes > size:
            self._idle.take_largest().destroy()

    def trim(self, kept: int) -> None:
        """Keeps at least so many bytes, if it has them."""
        if (size := in_whole_steps(max(kept, self._occupied))) < self.reserved.current:
            self._set_aside(size)
        self._drop_idle_beyond(self.reserved.current - self._occupied)

    def release_beyond_threshold(self) -> None:
        self._release_is_due = bool(self._allocations_under_way)
        if not self._release_is_due:
            self.trim(self.threshold // STEP * STEP)

    def _make_room(self, size: int) -> None:
        needed = in_whole_steps(self._occupied + size)
        if needed <= self.reserved.current:
            return
        require(needed <= (self.most_bytes or needed), cu.CUDA_ERROR_OUT_OF_MEMORY)
        require(needed <= self.device.total_memory, cu.CUDA_ERROR_OUT_OF_MEMORY)
        if self.kind == DEVICE:
            usage.require_room(self.device, needed - self.reserved.current)
        self._set_aside(needed)

    def _new_block(self, size: int) -> _OwnAllocation:
        self._drop_idle_beyond(self.reserved.current - self._occupied - footprint(size))
        block = _OwnAllocation.create(self.kind, self.device, None, size, self, bool(self.handle_types))
        block.capacity = size
        for peer, access in self.access.items():
            if access and peer and peer is not self.device:
                system.ze_context.make_resident(peer.ze, block.address, size)
        return block

    def _reused(self, shelf: Shelf, size: int) -> _OwnAllocation | None:
        """A tool that follows allocations finds more mistakes if each has an address of its own."""
        block = None if watchers else shelf.take(size)
        if not isinstance(block, _OwnAllocation):
            return None
        if block.pending_free:
            self._stop_awaiting(block, block.pending_free.stream)
        block.size = size
        block.forget_settings()
        block.publish()
        return block

    def _block_for(self, stream: Stream, size: int) -> _OwnAllocation:
        if block := stream in self._awaited and self._reused(self._awaited[stream], size):
            if in_whole_steps(self._occupied + size) > self.reserved.current:
                self._set_aside(in_whole_steps(self._occupied + size))
            return block
        if self._occupied + size > self.reserved.current and self.policies[_OPPORTUNISTIC]:
            wait_for_streams(list(self._awaited), slices=0)
        self._make_room(size)
        return self._reused(self._idle, size) or self._new_block(size)

    def allocate(self, stream: Stream, size: int) -> int:
        self._allocations_under_way += 1
        try:
            block = self._block_for(stream, size)
        except (CudaError, ZeError):
            if size > self.device.total_memory:
                raise
            wait_for_streams(_streams_with_frees())
            block = self._block_for(stream, size)
        finally:
            self._allocations_under_way -= 1
        self._occupied += footprint(size)
        self.used.add(size)
        if self._release_is_due:
            self.release_beyond_threshold()
        return block.address

    def _stop_awaiting(self, block: _OwnAllocation, stream: Stream) -> None:
        """For a block that has left its stream's shelf."""
        block.pending_free = None
        self._occupied -= footprint(block.size)
        if not self._awaited[stream].bytes:
            del self._awaited[stream]
            stream.context.record.fields.awaited_frees -= 1

    def _take_back(self, block: _OwnAllocation) -> None:
        if watchers:
            block.destroy()
        else:
            self._idle.put(block)
        self.release_beyond_threshold()

    def free(self, block: _OwnAllocation) -> None:
        """The device must be done with it."""
        require(block.withdraw())
        self.used.add(-block.size)
        self._occupied -= footprint(block.size)
        self._take_back(block)

    def free_after(self, stream: Stream, block: _OwnAllocation) -> None:
        with stream.turn():
            require(block.withdraw())
            block.pending_free = _Free(block, stream)
            stream.retain(block.pending_free)
        self.used.add(-block.size)
        block.set_usable(False)
        if stream not in self._awaited:
            self._awaited[stream] = Shelf()
            stream.context.record.fields.awaited_frees += 1
        self._awaited[stream].put(block)

    def finish_free(self, block: _OwnAllocation, stream: Stream) -> None:
        self._awaited[stream].remove(block)
        self._stop_awaiting(block, stream)
        self._take_back(block)

    def destroy(self) -> None:
        """Its allocations live on until they are freed."""
        super().destroy()
        self.threshold = 0
        self.release_beyond_threshold()


def _streams_with_frees() -> list[Stream]:
    return [stream for pool in _holding for stream in pool._awaited]


def notice_reached_frees() -> None:
    wait_for_streams(_streams_with_frees(), slices=0)


def _trim_pools_of(device: Device) -> None:
    """A pool that is allocating has counted on what it holds."""
    notice_reached_frees()
    for pool in list(_holding):
        if pool.home is device and not pool._allocations_under_way:
            pool.trim(0)


def _drop_idle_blocks() -> bool:
    had_any = any(pool._idle.bytes for pool in _holding)
    for pool in _holding:
        pool._drop_idle_beyond(0)
    return had_any


usage.when_memory_is_short.append(_trim_pools_of)
when_out_of_memory.append(_drop_idle_blocks)
