"""The runtime's part of `cuze run --check`: tells the CPU driver of allocations, and prints what it finds."""

from __future__ import annotations

import _thread
import os
from collections import Counter, deque
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from cuze.driver.code.module import Library, Module
from cuze.driver.memory.allocation import DEVICE, Allocation
from cuze.generated._native import ffi
from cuze.messages import printable, say
from cuze.tools import findings
from cuze.tools.findings import HEAP, KINDS, VARIABLES, byte_count
from cuze.tools.symbols import demangled

if TYPE_CHECKING:
    from cuze.driver.code.function import Function
    from cuze.ze.base import Owned
    from cuze.ze.driver import Driver

_PLAIN, _WATCHED, _HEAP = range(3)
_OPEN, _GONE = (1 << 64) - 1, 0
# Freed memory is held back for a while, so that a stale pointer does not lead into a new allocation.
_HELD_BYTES, _HELD_COUNT = 256 << 20, 1 << 14
_MOST_LEAK_LINES = 20


class Checker:
    def __init__(self, driver: Driver, marker: str) -> None:
        """`marker` names a file that gets a byte for each report, so that `cuze run` hears of any process's."""
        table = ffi.cast("uintptr_t *", driver.address_of("cuze_checker"))
        self._add = ffi.cast("int (*)(cuze_extent, uint64_t, int)", table[0])
        self._close_from = ffi.cast("void (*)(uint64_t, uint64_t)", table[1])
        self.mark_written = ffi.cast("void (*)(uint64_t)", table[2])
        self._take = ffi.cast("int (*)(cuze_finding *)", table[3])
        self._marker, self._lock = marker, _thread.allocate_lock()
        self._kernels: dict[tuple[int, int], tuple[str, findings.Sites]] = {}
        self._held: deque[tuple[Owned, int]] = deque()
        self._held_bytes = 0
        #: The heading of each report so far, and how often its cause has occurred.
        self._headings: dict[object, str] = {}
        self._counts: Counter[object] = Counter()
        self._leaks: dict[int, tuple[str, int]] = {}

    @staticmethod
    def margin_for(size: int) -> int:
        """Room behind an allocation, so that an overrun does not land in the next one."""
        return min(max(size, 1 << 10), 1 << 20)

    def _track(self, start: int, size: int, kind: str, margin: int, tracking: int) -> None:
        if not self._add((start, size, list(KINDS).index(kind), False), margin, tracking):
            raise MemoryError

    def track(self, memory: Allocation, margin: int = 0) -> None:
        """Only device memory that the program has just asked for starts as unwritten."""
        is_fresh = margin and memory.kind == DEVICE and (memory.owner is None or memory.is_stream_ordered)
        kind = VARIABLES if isinstance(memory.owner, Module | Library) else memory.kind
        self._track(memory.address, memory.size, kind, margin, _WATCHED if is_fresh else _PLAIN)

    def track_heap(self, start: int, size: int) -> None:
        self._track(start, size, HEAP, 0, _HEAP)

    def set_usable(self, start: int, until_launch: int | None) -> None:
        self._close_from(start, _OPEN if until_launch is None else until_launch)

    def release(self, start: int, size: int, memory: Owned | None) -> None:
        """Closes the memory in due time."""
        self._close_from(start, _GONE)
        if memory:
            self._held.append((memory, size))
            self._held_bytes += size
        while self._held_bytes > _HELD_BYTES or len(self._held) > _HELD_COUNT:
            memory, size = self._held.popleft()
            self._held_bytes -= size
            memory.close()

    def add_kernel(self, function: Function) -> None:
        self._kernels[function.context.service.address, function.number] = (function.name, function.info["sites"])

    def report(self, cause: object, title: str, details: Sequence[str] = (), count: int = 1, place: str = "") -> None:
        self._counts[cause] += count
        if cause in self._headings:
            return
        self._headings[cause] = printable(title + place)
        say("\n    ".join(map(printable, (f"cuze: check: {title}", *details))))
        try:
            file = os.open(self._marker, os.O_WRONLY | os.O_APPEND)
            os.write(file, b"!")
            os.close(file)
        except OSError:  # there is no `cuze run` to tell
            pass

    def drain(self) -> None:
        """Any thread may call this."""
        with self._lock:
            found = ffi.new("cuze_finding *")
            while self._take(found):
                name, sites = self._kernels.get((found.service, found.kernel), ("", ()))
                places = [sites[deed.site] for deed in (found.deed, found.other)] if sites else []
                cause = (found.problem, name, found.deed.action, frozenset(places))
                details = findings.details_of(found, demangled(name), sites)
                place = f" at {places[0][-1]}" if places else ""
                self.report(cause, findings.title_of(found), details, found.count, place)

    def note_leaks(self, owned: Iterable[object]) -> None:
        for each in owned:
            if isinstance(each, Allocation) and each.memory and each.is_freeable:
                self._leaks[each.handle] = (KINDS[each.kind], each.size)

    def finish(self) -> None:
        self.drain()
        for cause, heading in self._headings.items():
            if self._counts[cause] > 1:
                say(f"cuze: check: {self._counts[cause]} times in all: {heading}")
        leaks = sorted(Counter(self._leaks.values()).items(), key=lambda item: -item[0][1] * item[1])
        for (kind, size), count in leaks[:_MOST_LEAK_LINES]:
            say(f"cuze: check: leak: {byte_count(size)} in {f'each of {count} {kind}s' if count > 1 else f'a {kind}'}")
        if rest := leaks[_MOST_LEAK_LINES:]:
            total = byte_count(sum(size * count for (_, size), count in rest))
            say(f"cuze: check: leak: {total} in {sum(count for _, count in rest)} smaller allocations")
