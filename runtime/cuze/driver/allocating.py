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
from cuze.generated._native import lib

#: Tensors that a graph may use.
_kept_for_graphs: set[Allocation] = set()


def _holds_bare_tensors() -> bool:
    """Under --check, PyTorch runs without its caching allocator, and allocates each tensor here. It still counts on
    what that allocator does: it works during a capture, keeps a graph's memory, and never fails in a destructor."""
    return system.settings.is_checked and bool(lib.cuze_host_has_pytorch())


def allocate(kind: str, context: Context, size: int, flags: int = 0) -> int:
    is_for_a_graph = bool(open_captures) and kind == DEVICE and _holds_bare_tensors()
    if not is_for_a_graph:
        forbid_during_capture()
    if kind == DEVICE:
        allocation = device_memory(context, size)
    else:
        allocation = Allocation.create(kind, context.device, context, size)
        allocation.flags = flags
    if is_for_a_graph:
        _kept_for_graphs.add(allocation)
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


def _free(allocation: Allocation) -> None:
    if allocation in _kept_for_graphs or (open_captures and _holds_bare_tensors()):
        return
    try:
        free_when_idle(allocation)
    except CudaError:
        if not _holds_bare_tensors():  # the error is sticky, so PyTorch's next call gets it
            raise


def free_at(address: int) -> None:
    if address:
        allocation = allocation_at(address)
        if allocation is None or allocation.address != address or not allocation.is_freeable:
            raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
        if allocation.kind not in (DEVICE, MANAGED) and not allocation.is_stream_ordered:
            raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
        _free(allocation)
    elif open_captures:
        forbid_during_capture()
