"""The runtime's part of `cuze run --check`: tells the CPU driver of allocations, and prints what it finds."""

from __future__ import annotations

import _thread
import os
from collections import Counter, deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache

from cuze.driver import lifecycle
from cuze.driver.code.function import Function, after_function_is_made
from cuze.driver.code.module import Library, Module
from cuze.driver.device import service
from cuze.driver.device.context import Context
from cuze.driver.device.system import system
from cuze.driver.memory.address_space import all_allocations
from cuze.driver.memory.allocation import DEVICE, Allocation, watchers
from cuze.generated import abi
from cuze.generated._native import ffi, lib
from cuze.host.loaded import file_name_at, holds_pytorchs_kernels
from cuze.messages import printable, say
from cuze.settings import CHECK_MARKER_NAME
from cuze.tools import findings
from cuze.tools.findings import HEAP, KINDS, VARIABLES, byte_count
from cuze.tools.symbols import demangled
from cuze.ze.base import Owned

# In place of the number of the first launch that must not use a range.
_OPEN, _GONE = (1 << 64) - 1, 0
# Freed memory is held back for a while, so that a stale pointer does not lead into a new allocation.
_HELD_BYTES, _HELD_COUNT = 256 << 20, 1 << 14
_SMALLEST_MARGIN, _LARGEST_MARGIN = 1 << 10, 1 << 20
_MOST_LEAK_LINES = 20


def _tell_cuze_run(marker: str) -> None:
    """The file gets a byte for each report. Once `cuze run` has ended, its path may lead to another process's."""
    with suppress(OSError):
        if CHECK_MARKER_NAME in os.readlink(marker):
            with open(marker, "ab", buffering=0) as file:
                file.write(b"!")


@cache
def _is_pardoned(problem: int, image: int) -> bool:
    """PyTorch's own kernels race, and read what is unwritten, where they discard the values. Users cannot mend that."""
    return problem not in findings.FATAL and holds_pytorchs_kernels(file_name_at(image))


class Checker:
    def __init__(self) -> None:
        self._lock = _thread.allocate_lock()
        self._kernels: dict[tuple[int, int], tuple[str, findings.Sites, int]] = {}
        self._held: deque[tuple[Owned, int]] = deque()
        self._held_bytes = 0
        #: The heading of each report so far, and how often its cause has occurred.
        self._headings: dict[object, str] = {}
        self._counts: Counter[object] = Counter()
        self._leaks: dict[int, tuple[str, int]] = {}

    def attach(self) -> None:
        """Starts to follow a driver whose devices are open."""
        self._table = ffi.cast("cuze_checker_table *", system.ze_context.driver.address_of("cuze_checker"))
        watchers.append(self)
        after_function_is_made.append(self._add_kernel)
        service.after_heap_is_made.append(self._track_heap)
        service.before_heap_is_freed.append(self._close)
        service.while_draining.append(self._drain)
        lifecycle.before_context_ends.append(self._note_leaks_of)
        lifecycle.before_exit.append(self._finish)

    def margin_for(self, size: int) -> int:
        """Room behind an allocation, so that an overrun does not land in the next one."""
        return min(max(size, _SMALLEST_MARGIN), _LARGEST_MARGIN)

    def _track(self, start: int, size: int, kind: str, margin: int, tracking: int) -> None:
        extent = {"start": start, "size": size, "kind": list(KINDS).index(kind)}
        if not self._table.add(extent, margin, tracking):
            raise MemoryError

    def _track_heap(self, start: int, size: int) -> None:
        self._track(start, size, HEAP, 0, abi.HEAP)

    def _close(self, start: int) -> None:
        self._table.close_from(start, _GONE)

    def note_made(self, allocation: Allocation) -> None:
        """Only device memory that the program has just asked for starts as unwritten."""
        was_asked_for = allocation.margin and (allocation.owner is None or allocation.is_stream_ordered)
        tracking = abi.WATCHED if was_asked_for and allocation.kind == DEVICE else abi.PLAIN
        kind = VARIABLES if isinstance(allocation.owner, Module | Library) else allocation.kind
        self._track(allocation.address, allocation.size, kind, allocation.margin, tracking)

    def note_usable(self, allocation: Allocation, usable: bool) -> None:
        self._table.close_from(allocation.address, _OPEN if usable else system.next_launch)

    def note_exported(self, allocation: Allocation) -> None:
        """What another process writes cannot be seen."""
        self._table.mark_written(allocation.address)

    def take_freed(self, allocation: Allocation) -> None:
        self._close(allocation.address)
        if allocation.memory and allocation.margin:
            self._hold_back(allocation.memory, allocation.size + allocation.margin)
        elif allocation.memory:
            allocation.memory.close()

    def _hold_back(self, memory: Owned, size: int) -> None:
        self._held.append((memory, size))
        self._held_bytes += size
        while self._held_bytes > _HELD_BYTES or len(self._held) > _HELD_COUNT:
            oldest, oldest_size = self._held.popleft()
            self._held_bytes -= oldest_size
            oldest.close()

    def _add_kernel(self, function: Function) -> None:
        facts = (function.name, function.info["sites"], function.module.image.address)
        self._kernels[function.context.service.address, function.number] = facts

    def report(self, cause: object, title: str, details: Sequence[str] = (), count: int = 1, place: str = "") -> None:
        self._counts[cause] += count
        if cause in self._headings:
            return
        self._headings[cause] = printable(title + place)
        say("\n    ".join(map(printable, (f"cuze: check: {title}", *details))))
        _tell_cuze_run(system.settings.check_marker)

    def check_operand(self, call: str, operand: dict[str, int], size: int) -> bool:
        """For some rows of an operand of `size` bytes, on any thread. Says whether the computation may go on."""
        found = ffi.new("cuze_finding *")
        if self._table.check_operand(operand, found):
            return True
        found.size = size
        details = findings.details_of_operand(found, call)
        with self._lock:
            self.report(
                (found.problem, call, found.deed.action), findings.title_of(found), details, place=f" in {call}"
            )
        return bool(found.problem == abi.UNINITIALISED)

    def _drain(self) -> None:
        """Any thread may call this."""
        with self._lock:
            found = ffi.new("cuze_finding *")
            while self._table.take_finding(found):
                name, sites, image = self._kernels.get((found.service, found.kernel), ("", (), 0))
                if _is_pardoned(found.problem, image):
                    continue
                places = [sites[deed.site] for deed in (found.deed, found.other)] if sites else []
                cause = (found.problem, name, found.deed.action, frozenset(places))
                details = findings.details_of(found, demangled(name), sites)
                place = f" at {places[0][-1]}" if places else ""
                self.report(cause, findings.title_of(found), details, found.count, place)

    def _note_leaks_of(self, context: Context) -> None:
        self._note_leaks(context.owned)

    def _note_leaks(self, owned: Iterable[object]) -> None:
        for each in owned:
            if isinstance(each, Allocation) and each.memory and each.is_freeable:
                self._leaks[each.handle] = (KINDS[each.kind], each.size)

    def _finish(self) -> None:
        self._note_leaks(all_allocations())
        self._drain()
        for cause, heading in self._headings.items():
            if self._counts[cause] > 1:
                say(f"cuze: check: {self._counts[cause]} times in all: {heading}")
        if not lib.cuze_host_has_pytorch():  # it leaves its workspaces and caches to the end of the process
            self._list_leaks()

    def _list_leaks(self) -> None:
        leaks = sorted(Counter(self._leaks.values()).items(), key=lambda item: -item[0][1] * item[1])
        for (kind, size), count in leaks[:_MOST_LEAK_LINES]:
            holder = f"each of {count} {kind}s" if count > 1 else f"a {kind}"
            say(f"cuze: check: leak: {byte_count(size)} in {holder}")
        if rest := leaks[_MOST_LEAK_LINES:]:
            total = byte_count(sum(size * count for (_, size), count in rest))
            say(f"cuze: check: leak: {total} in {sum(count for _, count in rest)} smaller allocations")
