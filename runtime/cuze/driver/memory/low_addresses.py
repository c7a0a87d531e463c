"""Device memory at addresses like the host's, which CUDA programs take for granted.

The driver of a discrete GPU gives addresses whose highest bit is set, and a program such as CuPy, which keeps them in
signed integers, then fails. But it maps physical memory into ranges that it reserves among the host's addresses.
"""

from __future__ import annotations

from cuze.driver.device.device import Device
from cuze.driver.device.system import system
from cuze.generated import zec
from cuze.ze.base import Owned, ZeError
from cuze.ze.memory import ALIGNMENT, PhysicalMemory, has_made_room

GRANULE = 2 << 20
_FIRST_NEGATIVE = 1 << 63


class _Slab:
    """One mapping, cut into equal blocks. Any block larger than half a granule has its own."""

    def __init__(self, device: Device, block_size: int) -> None:
        self.block_size, size = block_size, max(block_size, GRANULE)
        context, access = system.ze_context, zec.MEMORY_ACCESS_ATTRIBUTE_READWRITE
        self._parts: list[Owned] = []
        try:
            self._parts.append(physical := PhysicalMemory(context, device.ze, size))
            self._parts.append(addresses := context.reserve(0, size))
            self._parts.append(context.map(addresses.handle, size, physical, access))
        except ZeError:
            self.close()
            raise
        self.address, self.capacity = addresses.handle, size // block_size
        self.free_blocks = list(range(self.address, self.address + size, block_size))[::-1]

    def close(self) -> None:
        while self._parts:
            self._parts.pop().close()


def _block_size(size: int) -> int:
    if size <= GRANULE // 2:
        return max(1 << (size - 1).bit_length(), ALIGNMENT)
    whole = -(-size // GRANULE) * GRANULE
    # Intel's driver wants a mapping of 8 GiB, or of a higher power of two, aligned to its size.
    return whole + GRANULE if whole >= 8 << 30 and whole.bit_count() == 1 else whole


class LowMemory:
    """That of one device."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._slab_of: dict[int, _Slab] = {}
        self._with_room: dict[int, dict[_Slab, None]] = {}

    def _new_slab(self, block_size: int) -> _Slab:
        while True:
            try:
                return _Slab(self._device, block_size)
            except ZeError as error:
                if not has_made_room(error.status):
                    raise

    def allocate(self, size: int) -> int:
        block_size = _block_size(size)
        candidates = self._with_room.get(block_size)
        slab = next(iter(candidates)) if candidates else self._new_slab(block_size)
        address = slab.free_blocks.pop()
        self._slab_of[address] = slab
        self._file(slab)
        return address

    def _file(self, slab: _Slab) -> None:
        candidates = self._with_room.setdefault(slab.block_size, {})
        if 0 < len(slab.free_blocks) < slab.capacity:
            candidates[slab] = None
        else:
            candidates.pop(slab, None)
        if not candidates:
            del self._with_room[slab.block_size]

    def free(self, address: int) -> int:
        """Returns a status of Level Zero."""
        slab = self._slab_of.pop(address)
        slab.free_blocks.append(address)
        self._file(slab)
        if len(slab.free_blocks) == slab.capacity:
            slab.close()
        return 0

    def mapping_at(self, address: int) -> int:
        """Where what Level Zero knows as one allocation starts, for any allocation of the device."""
        return self._slab_of[address].address if address in self._slab_of else address


def _is_negative(memory: Owned) -> bool:
    address = memory.handle
    memory.close()
    return address >= _FIRST_NEGATIVE


def _mapping_helps(device: Device) -> bool:
    """While the loader tracks handles, it lets no physical memory go."""
    context = system.ze_context
    if not device.is_gpu or context.is_tracked or context.driver.api_version < zec.API_VERSION_1_15:
        return False
    return _is_negative(context.allocate(device.ze, ALIGNMENT)) and not _is_negative(context.reserve(0, GRANULE))


_by_device: dict[Device, LowMemory | None] = {}


def low_memory_of(device: Device) -> LowMemory | None:
    """None where the driver's own allocations serve."""
    if device not in _by_device:
        chosen = system.settings.gpu_memory
        is_mapped = _mapping_helps(device) if chosen == "auto" else chosen == "mapped" and device.is_gpu
        _by_device[device] = LowMemory(device) if is_mapped else None
    return _by_device[device]
