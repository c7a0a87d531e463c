"""Stream-ordered allocation and memory pools."""

from __future__ import annotations

from cuze.binding.arguments import Out, Pointer, array_of, typed
from cuze.driver.device.device import Device
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError, require, unsupported
from cuze.driver.memory.allocation import DEVICE, MANAGED, PINNED, allocation_starting_at
from cuze.driver.streams.memory_pool import MemoryPool, free_in_order
from cuze.driver.streams.stream import Stream
from cuze.generated import cu

_DEFAULT, _CURRENT = range(2)
_HIGH_MARKS = (cu.CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH, cu.CU_MEMPOOL_ATTR_USED_MEM_HIGH)


def device_at(location: Pointer) -> Device:
    require(location.type == cu.CU_MEM_LOCATION_TYPE_DEVICE and 0 <= location.id < len(system.devices))
    return system.devices[int(location.id)]


def _home(location: Pointer, allocation_type: int) -> tuple[Device, str]:
    require(allocation_type in (cu.CU_MEM_ALLOCATION_TYPE_PINNED, cu.CU_MEM_ALLOCATION_TYPE_MANAGED))
    on_host = location.type in (cu.CU_MEM_LOCATION_TYPE_HOST, cu.CU_MEM_LOCATION_TYPE_HOST_NUMA)
    if allocation_type == cu.CU_MEM_ALLOCATION_TYPE_MANAGED:
        return system.devices[0], MANAGED
    return (system.devices[0], PINNED) if on_host else (device_at(location), DEVICE)


def cuMemPoolCreate(pool: Out[MemoryPool], properties: Pointer) -> None:
    home = _home(properties.location, properties.allocType)
    if properties.handleTypes:
        raise unsupported("sharing a memory pool between processes")
    pool.value = MemoryPool(*home, properties.maxSize)


def cuMemPoolDestroy(pool: MemoryPool) -> None:
    standing = MemoryPool.at(pool.device, pool.kind)
    require(pool is not standing[_DEFAULT])
    if pool is standing[_CURRENT]:
        standing[_CURRENT] = standing[_DEFAULT]
    pool.destroy()


def cuDeviceGetDefaultMemPool(pool: Out[MemoryPool], device: Device) -> None:
    pool.value = MemoryPool.at(device, DEVICE)[_DEFAULT]


def cuDeviceGetMemPool(pool: Out[MemoryPool], device: Device) -> None:
    pool.value = MemoryPool.at(device, DEVICE)[_CURRENT]


def _make_current(pool: MemoryPool, device: Device, kind: str) -> None:
    require((pool.device, pool.kind) == (device, kind))
    MemoryPool.at(device, kind)[_CURRENT] = pool


def cuDeviceSetMemPool(device: Device, pool: MemoryPool) -> None:
    _make_current(pool, device, DEVICE)


def cuMemGetDefaultMemPool(pool: Out[MemoryPool], location: Pointer, allocation_type: int) -> None:
    pool.value = MemoryPool.at(*_home(location, allocation_type))[_DEFAULT]


def cuMemGetMemPool(pool: Out[MemoryPool], location: Pointer, allocation_type: int) -> None:
    pool.value = MemoryPool.at(*_home(location, allocation_type))[_CURRENT]


def cuMemSetMemPool(location: Pointer, allocation_type: int, pool: MemoryPool) -> None:
    _make_current(pool, *_home(location, allocation_type))


def _attribute_at(pool: MemoryPool, attribute: int, value: int) -> Pointer:
    require(attribute in pool.attributes)
    return typed(value, "uint64_t" if attribute >= cu.CU_MEMPOOL_ATTR_RELEASE_THRESHOLD else "int32_t")


def cuMemPoolGetAttribute(pool: MemoryPool, attribute: int, value: int) -> None:
    place = _attribute_at(pool, attribute, value)
    place[0] = pool.attributes[attribute]


def cuMemPoolSetAttribute(pool: MemoryPool, attribute: int, value: int) -> None:
    wanted = _attribute_at(pool, attribute, value)[0]
    require(attribute <= cu.CU_MEMPOOL_ATTR_RELEASE_THRESHOLD or (attribute in _HIGH_MARKS and not wanted))
    pool.attributes[attribute] = wanted
    pool.count()


def cuMemPoolTrimTo(pool: MemoryPool, size: int) -> None:
    """A pool keeps no idle memory."""


def cuMemPoolSetAccess(pool: MemoryPool, grants: Pointer | None, count: int) -> None:
    for grant in array_of(grants, count):
        require(grant.flags in (cu.CU_MEM_ACCESS_FLAGS_PROT_NONE, cu.CU_MEM_ACCESS_FLAGS_PROT_READWRITE))
        device = device_at(grant.location)
        require(grant.flags or device is not pool.device, cu.CUDA_ERROR_INVALID_DEVICE)
        pool.access[device] = grant.flags


def cuMemPoolGetAccess(flags: Out[int], pool: MemoryPool, location: Pointer) -> None:
    flags.value = pool.access.get(device_at(location), cu.CU_MEM_ACCESS_FLAGS_PROT_NONE)


def cuMemAllocFromPoolAsync(address: Out[int], size: int, pool: MemoryPool, stream: Stream) -> None:
    if size and stream.capture:
        from cuze.driver.graphs.capture import GraphCapture
        from cuze.driver.graphs.resources import Allocate

        work = Allocate(GraphCapture.of(stream).graph, pool.device, size)
        work.submit(stream)
        address.value = work.block.memory.address
    else:
        address.value = size and pool.allocate(stream, size)


def cuMemAllocAsync(address: Out[int], size: int, stream: Stream) -> None:
    cuMemAllocFromPoolAsync(address, size, MemoryPool.at(stream.context.device, DEVICE)[_CURRENT], stream)


def cuMemFreeAsync(address: int, stream: Stream) -> None:
    if address and stream.capture:
        from cuze.driver.graphs.capture import GraphCapture
        from cuze.driver.graphs.resources import Free

        Free(GraphCapture.of(stream).graph, address).submit(stream)
    elif address:
        memory = allocation_starting_at(address, DEVICE, PINNED, MANAGED)
        if not (memory and memory.is_freeable):
            raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
        free_in_order(memory, stream)
