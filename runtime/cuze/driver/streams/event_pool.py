"""A device's Level Zero events: made in chunks, handed out lowest first, and taken back once the device is done."""

from __future__ import annotations

from _heapq import heappop, heappush

from cuze.driver.device.system import system
from cuze.driver.errors import CudaError
from cuze.driver.threads import this_thread, unlocked
from cuze.generated import cu, zec
from cuze.generated._native import ffi
from cuze.ze import events as ze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cuze.driver.device.device import Device
    from cuze.ze.base import Owned

_CHUNK = 32
# A GPU that was reset may never signal, so a wait comes back now and then to hear of that.
_SLICE_NANOSECONDS = 500_000_000


class Mark:
    """A point in a stream. Its event is not used again while anything refers to the mark."""

    __slots__ = ("_index", "_reached", "_slots", "event")

    def __init__(self, slots: _Slots, index: int) -> None:
        self._slots, self._index, self._reached = slots, index, False
        self.event = slots.events[index]

    def __del__(self) -> None:
        self._slots.retired.append((self._index, self._reached))

    @property
    def stamp_address(self) -> int:
        return self._slots.stamps[self._index // _CHUNK].handle + 8 * (self._index % _CHUNK)

    @property
    def stamp(self) -> int:
        return int(ffi.cast("uint64_t *", self.stamp_address)[0])

    def is_reached(self) -> bool:
        self._reached = self._reached or not self.event.handle or self.event.is_signalled()
        return self._reached

    def wait(self, slices: int = -1) -> bool:
        if this_thread.in_callback:
            raise CudaError(cu.CUDA_ERROR_NOT_PERMITTED, "a host callback must not wait for the device")
        self._slots.waiters += 1
        try:
            while slices and not self._reached:
                self._reached = not self.event.handle or unlocked(self.event.wait, _SLICE_NANOSECONDS)
                slices -= 1
        finally:
            self._slots.waiters -= 1
        return self._reached


class _Slots:
    """Events of one kind."""

    def __init__(self, device: Device, counter_based: bool, timed: bool) -> None:
        self._device, self._counter_based, self._timed = device, counter_based, timed
        self.events: list[ze.Event] = []
        self.stamps: list[Owned] = []
        self._pools: list[ze.EventPool] = []
        self._free: list[int] = []
        #: Slots whose marks are gone, and whether each is known to have been signalled.
        self.retired: list[tuple[int, bool]] = []
        self.waiters = 0

    def _reclaim(self) -> None:
        for _ in range(len(self.retired)):
            index, reached = self.retired.pop(0)
            # A counter-based event may be signalled again at once, but a time stamp may still be on its way.
            if reached or (self._counter_based and not self._timed) or self.events[index].is_signalled():
                if not self._counter_based:
                    self.events[index].reset()
                heappush(self._free, index)
            else:
                self.retired.append((index, False))

    def _grow(self) -> None:
        context, device = system.ze_context, self._device.ze
        if self._timed:
            self.stamps.append(context.allocate(device, 8 * _CHUNK, on_host=True))
        if self._counter_based and device.driver.api_version >= zec.API_VERSION_1_15:
            events = [ze.Event.counter_based(context, device) for _ in range(_CHUNK)]
        else:
            self._pools.append(ze.EventPool(context, _CHUNK, self._counter_based))
            events = [self._pools[-1].create_event(index) for index in range(_CHUNK)]
        self._free += range(len(self.events), len(self.events) + _CHUNK)
        self.events += events

    def take(self) -> Mark:
        if not self._free:
            self._reclaim()
            # Growing while slots are scarce keeps the search from running for each one.
            while len(self._free) <= len(self.retired) // 4:
                self._grow()
        return Mark(self, heappop(self._free))

    def close(self) -> None:
        for owned in (*self.events, *self._pools, *self.stamps):
            owned.close()


class EventPool:
    def __init__(self, device: Device) -> None:
        driver = device.ze.driver
        self._device = device
        self.has_counters = driver.api_version >= zec.API_VERSION_1_15 or (
            driver.api_version >= zec.API_VERSION_1_8
            and "ZE_experimental_event_pool_counter_based" in driver.extensions
        )
        self._kinds: dict[tuple[bool, bool], _Slots] = {}

    def take(self, timed: bool = False, signalled_by_host: bool = False) -> Mark:
        kind = (self.has_counters and not signalled_by_host, timed)
        slots = self._kinds.get(kind)
        if slots is None:
            slots = self._kinds[kind] = _Slots(self._device, *kind)
        return slots.take()

    def close(self) -> None:
        """Marks that outlive this count as reached."""
        if not any(slots.waiters for slots in self._kinds.values()):
            system.note(f"the event pool held {sum(len(slots.events) for slots in self._kinds.values())} events")
            while self._kinds:
                self._kinds.popitem()[1].close()
