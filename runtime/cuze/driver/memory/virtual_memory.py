"""Reserved address ranges, physical memory, and mappings of one into the other."""

from __future__ import annotations

from cuze.driver.device.device import Device
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError, require
from cuze.driver.handles import Handled
from cuze.driver.memory import usage
from cuze.driver.memory.allocation import DEVICE, PINNED, PLACE_BITS, Allocation, closer_of, new_identity
from cuze.driver.memory.location import NO_ACCESS, ON_DEVICE, READ, READ_WRITE, Location, device_for
from cuze.driver.memory.sharing import with_file
from cuze.generated import cu, zec
from cuze.generated._native import lib
from cuze.ze.memory import PhysicalMemory

GRANULE = 2 << 20
PROTECTIONS = {
    NO_ACCESS: zec.MEMORY_ACCESS_ATTRIBUTE_NONE,
    READ: zec.MEMORY_ACCESS_ATTRIBUTE_READONLY,
    READ_WRITE: zec.MEMORY_ACCESS_ATTRIBUTE_READWRITE,
}
# Reservations overlap their mappings, so the tree of ranges has them this far up, beyond all addresses.
_ABOVE = 1 << 62


class Reservation(Handled):
    #: By a number that no allocation takes for its own handle.
    _by_key: dict[int, Reservation] = {}

    def __init__(self, size: int, alignment: int, hint: int) -> None:
        self._range = system.ze_context.reserve(hint, size)
        if self._range.handle % alignment:
            self._range.close()
            require(size + alignment < _ABOVE, cu.CUDA_ERROR_OUT_OF_MEMORY)
            self._range = system.ze_context.reserve(0, size + alignment)
        super().__init__()
        self.address, self.size = -(-self._range.handle // alignment) * alignment, size
        system.owned[self] = None
        self._key = self.address // GRANULE << PLACE_BITS
        self._by_key[self._key] = self
        if not lib.cuze_add_range(_ABOVE + self.address, size, self._key, 0, 0, lib.CUZE_RESTRICTED_MEMORY):
            self.destroy()
            raise MemoryError

    @staticmethod
    def at(address: int) -> Reservation | None:
        return Reservation._by_key.get(lib.cuze_find_range(_ABOVE + address, 1)) if address < _ABOVE else None

    @staticmethod
    def holding(address: int) -> Reservation:
        found = Reservation.at(address)
        if not found:
            raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
        return found

    def destroy(self) -> None:
        super().destroy()
        lib.cuze_remove_range(_ABOVE + self.address, self._key)
        del self._by_key[self._key]
        del system.owned[self]
        self._range.close()


def require_reserved(address: int, size: int) -> None:
    """A range may run on through reservations that touch."""
    end = address + size
    while address < end:
        reservation = Reservation.holding(address)
        address = reservation.address + reservation.size


class Physical(Handled):
    """It counts as used once, however often it is mapped, and only in the process that made it."""

    INVALID = cu.CUDA_ERROR_INVALID_VALUE
    #: What else the program asked for, as a CUmemAllocationProp's allocFlags. They are hints.
    hints = (0, 0, 0)

    def __init__(self, location: Location, size: int, handle_types: int = 0, file: int | None = None) -> None:
        self.location, self.device, self.size, self.handle_types = location, device_for(location), size, handle_types
        self.is_on_host = location[0] != ON_DEVICE
        self._charge = 0 if self.is_on_host or file is not None else size
        usage.require_room(self.device, self._charge)
        self.ze = with_file(
            PhysicalMemory, system.ze_context, self.device.ze, size, self.is_on_host, bool(handle_types), file
        )
        super().__init__()
        self.handles, self.mappings = 1, 0
        self.block_id = new_identity()
        system.owned[self] = None
        usage.count(self.device, self._charge)

    def release_if_unused(self) -> None:
        if not (self.handles or self.mappings):
            self.destroy()

    def destroy(self) -> None:
        if self.is_alive:
            super().destroy()
            del system.owned[self]
            usage.count(self.device, -self._charge)
            self.ze.close()


class Mapping(Allocation):
    is_mapping = True
    is_counted = False
    is_restricted = True
    flags = cu.CU_MEMHOSTALLOC_PORTABLE | cu.CU_MEMHOSTALLOC_DEVICEMAP
    owner: Physical

    def __init__(self, address: int, physical: Physical) -> None:
        mapped = with_file(system.ze_context.map, address, physical.size, physical.ze, PROTECTIONS[NO_ACCESS])
        #: For each device, and under None for the host.
        self._access: dict[Device | None, int] = {}
        kind = PINNED if physical.is_on_host else DEVICE
        super().__init__(kind, physical.device, None, address, physical.size, closer_of(mapped), physical)
        physical.mappings += 1

    def device_access(self, device: Device | None = None) -> int:
        return max(self._access.get(each, NO_ACCESS) for each in ([device] if device else system.devices))

    def host_access(self) -> int:
        return self._access.get(None, NO_ACCESS)

    def grant(self, access: dict[Device | None, int]) -> None:
        """Level Zero has one protection for all who use an address, so that is the widest."""
        granted = self._access | access
        system.ze_context.set_access(self.address, self.size, PROTECTIONS[max(granted.values())])
        self._access = granted
        self.is_restricted = self.owner.is_on_host or self.device_access() != READ_WRITE
        self.publish()

    def destroy(self) -> None:
        if self.is_alive:
            super().destroy()
            self.owner.mappings -= 1
            self.owner.release_if_unused()
