"""Reserved address ranges, physical memory, and mappings of one into the other."""

from __future__ import annotations

from cuze.driver.device.device import Device
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError
from cuze.driver.handles import Handled
from cuze.driver.memory.allocation import DEVICE, Allocation
from cuze.generated import cu
from cuze.ze.memory import PhysicalMemory

GRANULE = 2 << 20


class Reservation(Handled):
    def __init__(self, size: int, alignment: int, hint: int) -> None:
        self._range = system.ze_context.reserve(hint, size)
        if self._range.handle % alignment:
            self._range.close()
            self._range = system.ze_context.reserve(0, size + alignment)
        super().__init__()
        self.address, self.size = -(-self._range.handle // alignment) * alignment, size
        system.owned[self] = None

    @staticmethod
    def holding(address: int) -> Reservation:
        for each in system.owned:
            if isinstance(each, Reservation) and 0 <= address - each.address < each.size:
                return each
        raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)

    def destroy(self) -> None:
        super().destroy()
        del system.owned[self]
        self._range.close()


class Physical(Handled):
    INVALID = cu.CUDA_ERROR_INVALID_VALUE

    def __init__(self, device: Device, size: int, properties: bytes, file: int | None = None) -> None:
        self.ze = PhysicalMemory(system.ze_context, device.ze, size, file)
        super().__init__()
        self.device, self.size, self.properties = device, size, properties
        self.handles, self.mappings = 1, 0
        system.owned[self] = None

    def release_if_unused(self) -> None:
        if not (self.handles or self.mappings):
            self.destroy()

    def destroy(self) -> None:
        super().destroy()
        system.owned.pop(self, None)
        self.ze.close()


class Mapping(Allocation):
    is_mapping = True
    owner: Physical

    def __init__(self, address: int, physical: Physical) -> None:
        mapped = system.ze_context.map(address, physical.size, physical.ze)
        super().__init__(DEVICE, physical.device, None, address, physical.size, mapped, owner=physical)
        self.access: dict[Device, int] = {}
        physical.mappings += 1

    def destroy(self) -> None:
        if self.is_alive:
            super().destroy()
            self.owner.mappings -= 1
            self.owner.release_if_unused()
