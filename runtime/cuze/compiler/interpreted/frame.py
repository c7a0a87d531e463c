"""Gives values their places in a function's frame, while the function is written from its end to its start."""

from __future__ import annotations

from collections import defaultdict, deque

from cuze.compiler.interpreted.layout import Layout
from cuze.compiler.ir.core import Type, Value
from cuze.compiler.ir.patterns import WARP
from cuze.generated import abi


def size_of(type: Type) -> int:
    return type.size or 1


class Frame:
    """A place is taken at a value's last use, and given back at its definition. A step writes all lanes, also those
    that wait elsewhere, so a place is kept throughout each loop that its value enters or leaves."""

    def __init__(self, layout: Layout, homes: dict[Value, int]) -> None:
        """`homes` are the blocks in which values are first written."""
        self._layout, self._homes = layout, homes
        self.size = 0
        self.places: dict[Value, int] = {}
        self._last_blocks: dict[Value, int] = {}
        #: By the bytes of an element: each place, and the block in which it became free.
        self._free: dict[int, deque[tuple[int, int]]] = defaultdict(deque)
        #: By the first block of a loop: the values that leave it.
        self._leaving: dict[int, list[Value]] = defaultdict(list)
        self.enter(len(layout.order) - 1)

    def enter(self, block: int) -> None:
        self._block, self._loops = block, self._layout.loops[block]
        for value in self._leaving.pop(block + 1, ()):
            self.give_back(self.places.pop(value), size_of(value.type))

    def fresh(self, size: int) -> int:
        place = self.size
        self.size += max(size * WARP, abi.VALUE_ALIGNMENT)
        return place

    def take(self, size: int) -> int:
        free = self._free[size]
        return free.pop()[0] if free else self.fresh(size)

    def give_back(self, place: int, size: int) -> None:
        self._free[size].append((place, self._block))

    def _take_unused_up_to(self, end: int, size: int) -> int:
        free = self._free[size]
        return free.popleft()[0] if free and free[0][1] > end else self.fresh(size)

    def begin(self, value: Value) -> int:
        """At its last use."""
        size, home = size_of(value.type), self._homes[value]
        for start, end in self._loops:
            if home < start:
                place = self._take_unused_up_to(end, size)
                break
        else:
            place = self.take(size)
        self.places[value], self._last_blocks[value] = place, self._block
        return place

    def is_open(self, value: Value) -> bool:
        """Whether it has begun, and not ended."""
        return value in self._last_blocks

    def leaves_loop(self, value: Value) -> bool:
        """At its definition."""
        return bool(self._loops) and self._last_blocks[value] > self._loops[-1][1]

    def end(self, value: Value) -> None:
        last = self._last_blocks.pop(value)
        for start, end in self._loops:
            if last > end:
                self._leaving[start].append(value)
                return
        self.give_back(self.places.pop(value), size_of(value.type))
