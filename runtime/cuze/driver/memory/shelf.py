"""Freed blocks, found again by their size."""

from __future__ import annotations

from _bisect import bisect_left, insort_left

from cuze.driver.memory.allocation import Allocation
from cuze.ze.memory import ALIGNMENT


def footprint(size: int) -> int:
    return -(-size // ALIGNMENT) * ALIGNMENT


class Block(Allocation):
    """An allocation that may be given out again, for as many bytes as its capacity or fewer."""

    capacity: int


class Shelf:
    def __init__(self) -> None:
        self.bytes = 0
        self._blocks: dict[int, dict[Block, None]] = {}
        #: The capacities that there are, rising.
        self._capacities: list[int] = []

    def put(self, block: Block) -> None:
        if block.capacity not in self._blocks:
            self._blocks[block.capacity] = {}
            insort_left(self._capacities, block.capacity)
        self._blocks[block.capacity][block] = None
        self.bytes += footprint(block.capacity)

    def remove(self, block: Block) -> None:
        del self._blocks[block.capacity][block]
        self._note_gone(block)

    def _note_gone(self, block: Block) -> None:
        self.bytes -= footprint(block.capacity)
        if not self._blocks[block.capacity]:
            del self._blocks[block.capacity]
            del self._capacities[bisect_left(self._capacities, block.capacity)]

    def _take_newest(self, capacity: int) -> Block:
        block, _ = self._blocks[capacity].popitem()
        self._note_gone(block)
        return block

    def take(self, size: int) -> Block | None:
        """The best fit, unless more than half of it would lie unused."""
        index = bisect_left(self._capacities, size)
        fits = index < len(self._capacities) and self._capacities[index] <= 2 * footprint(size)
        return self._take_newest(self._capacities[index]) if fits else None

    def take_largest(self) -> Block:
        return self._take_newest(self._capacities[-1])
