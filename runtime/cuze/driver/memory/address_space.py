"""Questions about ranges of addresses."""

from __future__ import annotations

from cuze.driver.device.context import active_contexts
from cuze.driver.device.system import system
from cuze.driver.memory.allocation import Allocation, allocation_at
from cuze.driver.memory.location import NO_ACCESS, READ, READ_WRITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def allocations_in(address: int, size: int) -> list[Allocation]:
    """Those that overlap a range, lowest first."""
    found, end = [], address + size
    while address < end and (allocation := allocation_at(address, end - address)):
        found.append(allocation)
        address = allocation.end
    return found


def _is_open(address: int, size: int, allows: Callable[[Allocation], bool]) -> bool:
    """Whether a range lies in one allocation, or in mappings that touch, and all of them allow something."""
    found = allocation_at(address)
    while found and (not found.is_restricted or allows(found)):
        if found.end >= address + size:
            return True
        following = allocation_at(found.end)
        found = following if following and found.is_mapping and following.is_mapping else None
    return False


def is_allocated(address: int, size: int) -> bool:
    """Whether a device may write all of a range."""
    return _is_open(address, size, lambda each: each.device_access() == READ_WRITE)


def may_copy(address: int, size: int, writes: bool, must_be_on_device: bool) -> bool:
    """What no device has access to may still be the host's side of a copy."""
    needed = READ_WRITE if writes else READ

    def allows(each: Allocation) -> bool:
        return (each.device_access() or (NO_ACCESS if must_be_on_device else each.host_access())) >= needed

    return _is_open(address, size, allows)


def all_allocations() -> list[Allocation]:
    owned = [*system.owned, *(each for context in active_contexts for each in context.owned)]
    return [each for each in owned if isinstance(each, Allocation)]
