"""Stream-ordered allocation and memory pools."""

from __future__ import annotations

from cuze.api.cuda.handle_types import requested_handle_types
from cuze.binding.arguments import Out, Pointer, array_of, bytes_of, typed
from cuze.driver.device.device import Device
from cuze.driver.errors import CudaError, require
from cuze.driver.memory.allocation import DEVICE, MANAGED, PINNED, allocation_starting_at
from cuze.driver.memory.location import (
    NO_ACCESS,
    NO_DOMAIN,
    NOWHERE,
    ON_CURRENT_NODE,
    ON_DEVICE,
    ON_HOST,
    ON_NODE,
    READ_WRITE,
    Location,
    accessor_at,
    location_from,
)
from cuze.driver.streams.memory_pool import MemoryPool, Pool, free_in_order
from cuze.driver.streams.stream import Stream
from cuze.generated import cu

_DEFAULT, _CURRENT = range(2)
_PINNED_TYPE, _MANAGED_TYPE = cu.CU_MEM_ALLOCATION_TYPE_PINNED, cu.CU_MEM_ALLOCATION_TYPE_MANAGED
_THRESHOLD = cu.CU_MEMPOOL_ATTR_RELEASE_THRESHOLD


def _home(location: Pointer, allocation_type: int) -> tuple[Location, bool]:
    """Where a pool is, and whether its memory is managed."""
    if allocation_type == _MANAGED_TYPE:
        return location_from(location, ON_DEVICE, ON_HOST, ON_NODE, ON_CURRENT_NODE, NOWHERE), True
    require(allocation_type == _PINNED_TYPE)
    return location_from(location, ON_DEVICE, ON_HOST, ON_NODE), False


def _standing_at(location: Pointer, allocation_type: int) -> list[MemoryPool]:
    require(location.type != ON_CURRENT_NODE, cu.CUDA_ERROR_NOT_SUPPORTED)
    return MemoryPool.standing_at(*_home(location, allocation_type))


def _standing_on(device: Device) -> list[MemoryPool]:
    return MemoryPool.standing_at((ON_DEVICE, device.ordinal), is_managed=False)


def _standing_beside(pool: Pool) -> list[MemoryPool]:
    return MemoryPool.standing_at(pool.location, pool.is_managed)


def cuMemPoolCreate(pool: Out[MemoryPool], properties: Pointer) -> None:
    location, is_managed = _home(properties.location, properties.allocType)
    require(not (properties.gpuDirectRDMACapable or any(bytes_of(properties.reserved))))
    handle_types = requested_handle_types(properties.handleTypes)
    require(not (handle_types and (is_managed or location[0] == ON_HOST)))
    pool.value = MemoryPool(location, is_managed, properties.maxSize, handle_types)


def cuMemPoolDestroy(pool: Pool) -> None:
    standing = _standing_beside(pool)
    require(pool is not standing[_DEFAULT])
    if pool is standing[_CURRENT]:
        standing[_CURRENT] = standing[_DEFAULT]
    pool.destroy()


def cuDeviceGetDefaultMemPool(pool: Out[MemoryPool], device: Device) -> None:
    pool.value = _standing_on(device)[_DEFAULT]


def cuDeviceGetMemPool(pool: Out[MemoryPool], device: Device) -> None:
    pool.value = _standing_on(device)[_CURRENT]


def cuDeviceSetMemPool(ordinal: int, pool: MemoryPool) -> None:
    require(pool.location == (ON_DEVICE, ordinal))
    _standing_beside(pool)[_CURRENT] = pool


def cuMemGetDefaultMemPool(pool: Out[MemoryPool], location: Pointer, allocation_type: int) -> None:
    pool.value = _standing_at(location, allocation_type)[_DEFAULT]


def cuMemGetMemPool(pool: Out[MemoryPool], location: Pointer, allocation_type: int) -> None:
    pool.value = _standing_at(location, allocation_type)[_CURRENT]


def cuMemSetMemPool(location: Pointer, allocation_type: int, pool: MemoryPool) -> None:
    standing = _standing_at(location, allocation_type)
    require(standing is _standing_beside(pool))
    standing[_CURRENT] = pool


def cuMemPoolGetAttribute(pool: Pool, attribute: int, value: int) -> None:
    figures = {
        _THRESHOLD: pool.threshold,
        cu.CU_MEMPOOL_ATTR_MAX_POOL_SIZE: pool.most_bytes,
        cu.CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT: pool.reserved.current,
        cu.CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH: pool.reserved.highest,
        cu.CU_MEMPOOL_ATTR_USED_MEM_CURRENT: pool.used.current,
        cu.CU_MEMPOOL_ATTR_USED_MEM_HIGH: pool.used.highest,
    }
    choices = {
        **pool.policies,
        cu.CU_MEMPOOL_ATTR_ALLOCATION_TYPE: _MANAGED_TYPE if pool.is_managed else _PINNED_TYPE,
        cu.CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES: pool.handle_types,
        cu.CU_MEMPOOL_ATTR_LOCATION_TYPE: pool.location[0],
        cu.CU_MEMPOOL_ATTR_LOCATION_ID: pool.location[1],
        cu.CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED: 0,
        cu.CU_MEMPOOL_ATTR_LOCALITY_DOMAIN_ID: NO_DOMAIN,
    }
    if attribute in figures:
        typed(value, "uint64_t")[0] = figures[attribute]
    else:
        require(attribute in choices)
        typed(value, "int32_t")[0] = choices[attribute]


def cuMemPoolSetAttribute(pool: MemoryPool, attribute: int, value: int) -> None:
    gauges = {cu.CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH: pool.reserved, cu.CU_MEMPOOL_ATTR_USED_MEM_HIGH: pool.used}
    if attribute in pool.policies:
        pool.policies[attribute] = bool(typed(value, "int32_t")[0])
    elif attribute == _THRESHOLD:
        pool.threshold = typed(value, "uint64_t")[0]
        pool.release_beyond_threshold()
    else:
        require(attribute in gauges and typed(value, "uint64_t")[0] == 0)
        gauges[attribute].reset_highest()


def cuMemPoolTrimTo(pool: MemoryPool, size: int) -> None:
    pool.trim(size)


def _grant_from(pool: Pool, grant: Pointer) -> tuple[Device | None, int]:
    require(grant.flags in (NO_ACCESS, READ_WRITE), cu.CUDA_ERROR_NOT_SUPPORTED)
    require(grant.location.type == ON_DEVICE or pool.kind != DEVICE, cu.CUDA_ERROR_NOT_SUPPORTED)
    accessor = accessor_at(grant.location, cu.CUDA_ERROR_INVALID_DEVICE)
    if accessor is pool.home and not (grant.flags or pool.is_managed):
        raise CudaError(cu.CUDA_ERROR_INVALID_DEVICE if accessor else cu.CUDA_ERROR_NOT_SUPPORTED)
    return accessor, grant.flags


def cuMemPoolSetAccess(pool: Pool, grants: Pointer, count: int) -> None:
    pool.access.update([_grant_from(pool, grant) for grant in array_of(grants, count)])


def cuMemPoolGetAccess(flags: Out[int], pool: Pool, location: Pointer) -> None:
    flags.value = pool.access.get(accessor_at(location, cu.CUDA_ERROR_INVALID_VALUE), NO_ACCESS)


def cuMemAllocFromPoolAsync(address: Out[int], size: int, pool: MemoryPool, stream: Stream) -> None:
    if size and stream.capture:
        from cuze.driver.graphs.capture import GraphCapture
        from cuze.driver.graphs.resources import Allocate

        require(pool.kind == DEVICE, cu.CUDA_ERROR_NOT_SUPPORTED)
        capture = GraphCapture.of(stream)
        work = Allocate(capture.graph, pool.device, size, capture.frontiers[stream])
        work.submit(stream)
        address.value = work.block.memory.address
    else:
        address.value = size and pool.allocate(stream, size)


def cuMemAllocAsync(address: Out[int], size: int, stream: Stream) -> None:
    cuMemAllocFromPoolAsync(address, size, _standing_on(stream.context.device)[_CURRENT], stream)


def cuMemFreeAsync(address: int, stream: Stream) -> None:
    if address and stream.capture:
        from cuze.driver.graphs.capture import GraphCapture
        from cuze.driver.graphs.resources import Free

        Free(GraphCapture.of(stream).graph, address).submit(stream)
    elif address:
        memory = allocation_starting_at(address, DEVICE, PINNED, MANAGED)
        if not (memory and memory.is_freeable):
            raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
        if not memory.is_stream_ordered:
            require(memory.kind != PINNED)
            require(memory.kind != MANAGED, cu.CUDA_ERROR_NOT_SUPPORTED)
        free_in_order(memory, stream)
