"""Allocates and frees memory outside of any stream's order."""

from __future__ import annotations

from cuze.driver.device.context import Context, active_contexts
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError
from cuze.driver.memory.allocation import DEVICE, MANAGED, Allocation, allocation_at
from cuze.driver.memory.recycling import device_memory
from cuze.driver.streams.capture import forbid_during_capture, open_captures
from cuze.driver.streams.waiting import wait_for_context
from cuze.generated import cu


def allocate(kind: str, context: Context, size: int, flags: int = 0) -> int:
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


def free_at(address: int) -> None:
    if address:
        allocation = allocation_at(address)
        if allocation is None or allocation.address != address or not allocation.is_freeable:
            raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
        if allocation.kind not in (DEVICE, MANAGED) and not allocation.is_stream_ordered:
            raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
        free_when_idle(allocation)
    elif open_captures:
        forbid_during_capture()
