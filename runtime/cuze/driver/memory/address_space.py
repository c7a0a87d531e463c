"""Finds the allocation that holds an address."""

from __future__ import annotations

from _bisect import bisect_left, bisect_right

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from cuze.driver.memory.allocation import Allocation


class AddressSpace:
    def __init__(self) -> None:
        self._starts: list[int] = []
        self._allocations: list[Allocation] = []

    def add(self, allocation: Allocation) -> None:
        index = bisect_left(self._starts, allocation.address)
        self._starts.insert(index, allocation.address)
        self._allocations.insert(index, allocation)

    def remove(self, allocation: Allocation) -> None:
        index = bisect_left(self._starts, allocation.address)
        if self._allocations[index : index + 1] == [allocation]:
            del self._starts[index], self._allocations[index]

    def find(self, address: int) -> Allocation | None:
        index = bisect_right(self._starts, address) - 1
        return self._allocations[index] if index >= 0 and address < self._allocations[index].end else None

    def overlapping(self, address: int, size: int) -> list[Allocation]:
        first = max(bisect_right(self._starts, address) - 1, 0)
        return [
            each for each in self._allocations[first : bisect_left(self._starts, address + size)] if each.end > address
        ]

    def covers(self, address: int, size: int) -> bool:
        """Whether a range lies in one allocation, or in mappings that touch."""
        found = self.find(address)
        while found and found.end < address + size:
            following = self.find(found.end)
            found = following if following and found.is_mapping and following.is_mapping else None
        return found is not None

    def __iter__(self) -> Iterator[Allocation]:
        return iter(list(self._allocations))
