"""Allocating and freeing device, pinned and managed memory."""

from __future__ import annotations

from cuze.binding.arguments import Out, give
from cuze.driver.device.context import Context, active_contexts
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError, require, unsupported
from cuze.driver.memory.address_space import allocations_in
from cuze.driver.memory.allocation import (
    DEVICE,
    MANAGED,
    PINNED,
    REGISTERED,
    Allocation,
    ReadOnlyRegistration,
    allocation_at,
    allocation_starting_at,
)
from cuze.driver.memory.recycling import device_memory
from cuze.driver.streams.capture import forbid_during_capture, open_captures
from cuze.driver.streams.waiting import wait_for_context
from cuze.generated import cu

_PITCH_ALIGNMENT = 512


def _allocate(kind: str, context: Context, size: int, flags: int = 0) -> int:
    if open_captures:
        forbid_during_capture()
    if kind == DEVICE:
        allocation = device_memory(context, size)
    else:
        allocation = Allocation.create(kind, context.device, context, size)
        allocation.flags = flags
    for other in active_contexts:
        if context in other.peers:
            system.ze_context.make_resident(other.device.ze, allocation.address, size)
    return allocation.address


def _may_use(context: Context, allocation: Allocation) -> bool:
    """Only device memory is private to a context."""
    owner = allocation.context
    return allocation.kind != DEVICE or owner in (None, context) or owner in context.peers


def free_when_idle(allocation: Allocation) -> None:
    """Level Zero does not wait for the work that uses memory."""
    if open_captures:
        forbid_during_capture()
    for context in active_contexts.copy():
        if context.has_work and _may_use(context, allocation):
            wait_for_context(context)
    allocation.release()
    owner = allocation.context
    if owner is not None and owner.is_active:
        owner.report()


def cuMemGetInfo(free: Out[int] | None, total: Out[int] | None, *, context: Context) -> None:
    give(free, max(context.device.total_memory - context.device.used_memory, 0))
    give(total, context.device.total_memory)


def cuMemAlloc(address: Out[int], size: int, *, context: Context) -> None:
    require(size)
    address.value = _allocate(DEVICE, context, size)


def cuMemAllocPitch(
    address: Out[int], pitch: Out[int], width: int, height: int, element: int, *, context: Context
) -> None:
    require(width and height and element in (4, 8, 16))
    padded = -(-width // _PITCH_ALIGNMENT) * _PITCH_ALIGNMENT
    address.value, pitch.value = _allocate(DEVICE, context, padded * height), padded


def cuMemAllocManaged(address: Out[int], size: int, flags: int, *, context: Context) -> None:
    require(size and flags in (cu.CU_MEM_ATTACH_GLOBAL, cu.CU_MEM_ATTACH_HOST))
    address.value = _allocate(MANAGED, context, size, cu.CU_MEMHOSTALLOC_DEVICEMAP)


def cuMemFree(address: int) -> None:
    if address:
        allocation = allocation_at(address)
        if allocation is None or allocation.address != address or not allocation.is_freeable:
            raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
        if allocation.kind not in (DEVICE, MANAGED) and not allocation.is_stream_ordered:
            raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
        free_when_idle(allocation)


def cuMemGetAddressRange(base: Out[int] | None, size: Out[int] | None, address: int, *, context: Context) -> None:
    allocation = allocation_at(address)
    if not (allocation and allocation.is_present and allocation.device_access()):
        raise CudaError(cu.CUDA_ERROR_NOT_FOUND)
    give(base, allocation.address)
    give(size, allocation.size)


def cuMemHostAlloc(address: Out[int], size: int, flags: int, *, context: Context) -> None:
    require(flags <= cu.CU_MEMHOSTALLOC_PORTABLE | cu.CU_MEMHOSTALLOC_DEVICEMAP | cu.CU_MEMHOSTALLOC_WRITECOMBINED)
    address.value = size and _allocate(PINNED, context, size, flags | cu.CU_MEMHOSTALLOC_DEVICEMAP)


def cuMemAllocHost(address: Out[int], size: int, *, context: Context) -> None:
    cuMemHostAlloc(address, size, 0, context=context)


def cuMemFreeHost(address: int) -> None:
    if address:
        allocation = allocation_starting_at(address, PINNED)
        if not allocation or allocation.owner is not None:
            raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
        free_when_idle(allocation)


def cuMemHostRegister(address: int, size: int, flags: int, *, context: Context) -> None:
    require(address and 0 < size < 1 << 47 and flags < 16)
    overlapping = allocations_in(address, size)
    require(all(each.kind == REGISTERED for each in overlapping))
    require(not overlapping, cu.CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED)
    kind = ReadOnlyRegistration if flags & cu.CU_MEMHOSTREGISTER_READ_ONLY else Allocation
    registration = kind(REGISTERED, context.device, context, address, size)
    registration.flags = flags & cu.CU_MEMHOSTREGISTER_PORTABLE | cu.CU_MEMHOSTREGISTER_DEVICEMAP


def cuMemHostUnregister(address: int) -> None:
    allocation = allocation_at(address)
    if not allocation:
        raise CudaError(cu.CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED if address else cu.CUDA_ERROR_INVALID_VALUE)
    require(allocation.kind == REGISTERED and allocation.address == address)
    free_when_idle(allocation)


def _host_memory(address: int) -> Allocation:
    """NVIDIA's driver counts all mappings among it, and nothing from a pool."""
    allocation = allocation_at(address)
    if not (allocation and allocation.flags and allocation.device_access()):
        raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
    return allocation


def cuMemHostGetDevicePointer(result: Out[int], address: int, flags: int, *, context: Context) -> None:
    require(not flags)
    kind = _host_memory(address).kind
    require(kind != MANAGED)
    if kind == REGISTERED and not context.device.reaches_pageable:
        raise unsupported("on this device, using registered host memory in kernels (cudaHostAlloc works)")
    result.value = address


def cuMemHostGetFlags(flags: Out[int], address: int, *, context: Context) -> None:
    flags.value = _host_memory(address).flags
