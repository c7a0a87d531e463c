"""Questions about ranges of addresses."""

from __future__ import annotations

from cuze.driver.device.context import active_contexts
from cuze.driver.device.system import system
from cuze.driver.memory.allocation import Allocation, allocation_at


def allocations_in(address: int, size: int) -> list[Allocation]:
    """Those that overlap a range, lowest first."""
    found = []
    gaps = [(address, address + size)]
    while gaps:
        start, end = gaps.pop()
        if start < end and (allocation := allocation_at(start, end - start)):
            found.append(allocation)
            gaps += [(start, allocation.address), (allocation.end, end)]
    return sorted(found, key=lambda allocation: allocation.address)


def is_allocated(address: int, size: int) -> bool:
    """Whether a range lies in one allocation, or in mappings that touch."""
    found = allocation_at(address)
    while found and found.end < address + size:
        following = allocation_at(found.end)
        found = following if following and found.is_mapping and following.is_mapping else None
    return found is not None


def all_allocations() -> list[Allocation]:
    owned = [*system.owned, *(each for context in active_contexts for each in context.owned)]
    return [each for each in owned if isinstance(each, Allocation)]
