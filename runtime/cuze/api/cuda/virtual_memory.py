"""Virtual memory management."""

from __future__ import annotations

import os

from cuze.api.cuda.pool import device_at
from cuze.binding.arguments import Out, Pointer, array_of, bytes_of, overwrite, typed
from cuze.driver.device.context import active_contexts
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError, require
from cuze.driver.memory.address_space import allocations_in
from cuze.driver.memory.allocation import allocation_at
from cuze.driver.memory.virtual_memory import GRANULE, Mapping, Physical, Reservation
from cuze.driver.streams.waiting import wait_for_context
from cuze.generated import cu, zec
from cuze.generated._native import ffi

_ACCESS = {
    cu.CU_MEM_ACCESS_FLAGS_PROT_NONE: zec.MEMORY_ACCESS_ATTRIBUTE_NONE,
    cu.CU_MEM_ACCESS_FLAGS_PROT_READ: zec.MEMORY_ACCESS_ATTRIBUTE_READONLY,
    cu.CU_MEM_ACCESS_FLAGS_PROT_READWRITE: zec.MEMORY_ACCESS_ATTRIBUTE_READWRITE,
}
_FILE = cu.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR


def _whole_granules(size: int) -> int:
    require(size and size % GRANULE == 0)
    return size


def cuMemGetAllocationGranularity(granularity: Out[int], properties: Pointer, option: int) -> None:
    require(0 <= option <= cu.CU_MEM_ALLOC_GRANULARITY_RECOMMENDED)
    granularity.value = GRANULE


def cuMemAddressReserve(address: Out[int], size: int, alignment: int, hint: int, flags: int) -> None:
    require(not (flags or alignment & alignment - 1 or hint % GRANULE))
    address.value = Reservation(_whole_granules(size), max(alignment, GRANULE), hint).address


def cuMemAddressFree(address: int, size: int) -> None:
    reservation = Reservation.holding(address)
    require((reservation.address, reservation.size) == (address, size) and not allocations_in(address, size))
    reservation.destroy()


def cuMemCreate(memory: Out[Physical], size: int, properties: Pointer, flags: int) -> None:
    require(
        not flags and properties.type == cu.CU_MEM_ALLOCATION_TYPE_PINNED and properties.requestedHandleTypes <= _FILE
    )
    granted = ffi.new("CUmemAllocationProp *", properties[0])
    granted.allocFlags.compressionType = 0
    memory.value = Physical(device_at(properties.location), _whole_granules(size), bytes_of(granted))


def cuMemRelease(memory: Physical) -> None:
    require(memory.handles)
    memory.handles -= 1
    memory.release_if_unused()


def cuMemGetAllocationPropertiesFromHandle(properties: Pointer, memory: Physical) -> None:
    overwrite(properties, memory.properties)


def cuMemMap(address: int, size: int, offset: int, memory: Physical, flags: int) -> None:
    require(not (flags or address % GRANULE or allocations_in(address, size)))
    require(not offset and _whole_granules(size) == memory.size, cu.CUDA_ERROR_NOT_SUPPORTED)
    for granule in (address, address + size - 1):
        Reservation.holding(granule)
    Mapping(address, memory)


def _mappings(address: int, size: int) -> list[Mapping]:
    """Those that make up a range exactly."""
    found = [each for each in allocations_in(address, size) if isinstance(each, Mapping)]
    require(found and found[0].address == address and sum(each.size for each in found) == size)
    return found


def _mapping_at(address: int) -> Mapping:
    found = allocation_at(address)
    if not isinstance(found, Mapping):
        raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
    return found


def cuMemUnmap(address: int, size: int) -> None:
    mappings = _mappings(address, size)
    for context in list(active_contexts):
        wait_for_context(context)
    for mapping in mappings:
        mapping.destroy()


def cuMemSetAccess(address: int, size: int, grants: Pointer, count: int) -> None:
    wanted = {device_at(grant.location): grant.flags for grant in array_of(grants, count)}
    require(wanted and all(flags in _ACCESS for flags in wanted.values()))
    for mapping in _mappings(address, size):
        mapping.access.update(wanted)
        system.ze_context.set_access(mapping.address, mapping.size, _ACCESS[max(mapping.access.values())])


def cuMemGetAccess(flags: Out[int], location: Pointer, address: int) -> None:
    flags.value = _mapping_at(address).access.get(device_at(location), cu.CU_MEM_ACCESS_FLAGS_PROT_NONE)


def cuMemRetainAllocationHandle(memory: Out[Physical], address: int) -> None:
    physical = memory.value = _mapping_at(address).owner
    physical.handles += 1


def cuMemExportToShareableHandle(result: int, memory: Physical, kind: int, flags: int) -> None:
    require(
        not flags and kind == _FILE == ffi.from_buffer("CUmemAllocationProp *", memory.properties).requestedHandleTypes
    )
    typed(result, "int")[0] = os.dup(memory.ze.file())


def cuMemImportFromShareableHandle(memory: Out[Physical], file: int, kind: int) -> None:
    require(kind == _FILE)
    try:
        size = os.lseek(file, 0, os.SEEK_END)
    except OSError:
        raise CudaError(cu.CUDA_ERROR_INVALID_VALUE) from None
    properties = ffi.new(
        "CUmemAllocationProp *", (cu.CU_MEM_ALLOCATION_TYPE_PINNED, _FILE, (cu.CU_MEM_LOCATION_TYPE_DEVICE, 0))
    )
    memory.value = Physical(system.devices[0], _whole_granules(size), bytes_of(properties), file)
