"""Decides how the warps of a kernel and its callees are run."""

from __future__ import annotations

import math
from hashlib import blake2b

from cuze.compiler.cpu import rows
from cuze.compiler.ir.core import Function, Value
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.library.tuned import untuned_functions
from cuze.compiler.passes.schedule import Schedule
from cuze.compiler.target import WHOLE_ROWS, Shape
from cuze.generated import abi


def _is_plain(barrier: Value, used: set[Value]) -> bool:
    return barrier.attr == "sync" and barrier.args[1].constant == 0 and barrier not in used


def _symbol_for(function: Function, index: int) -> str:
    """That of a library function is the same in all kernels, so that they can share its code."""
    return (
        f"library.{blake2b(function.name.encode(), digest_size=12).hexdigest()}"
        if function.is_library
        else f"function{index}"
    )


class Plan:
    def __init__(self, kernel: Function, shape: Shape, argument_size: int, is_sprawling: bool) -> None:
        self.argument_size = argument_size
        #: Whether there is so much code, most of it seldom run, that compiling it quickly comes first.
        self.is_sprawling = is_sprawling
        #: Zero if the block's shape is not known.
        self.threads = math.prod(shape)
        self.has_whole_warps = shape == WHOLE_ROWS or (self.threads > 0 and self.threads % WARP == 0)
        functions = untuned_functions(kernel)
        self.names = {function: _symbol_for(function, index) for index, function in enumerate(functions)}
        #: The kernel's comes last.
        self.schedules = [Schedule(function, function is kernel) for function in functions]
        forks = any(schedule.needs_forks() for schedule in self.schedules)
        for schedule in self.schedules:
            if forks and not schedule.function.is_library:
                schedule.allow_forks()
        blocks = [block for schedule in self.schedules for block in schedule.order]
        values = [value for block in blocks for value in block.values]
        barriers = [value for value in values if value.op == "barrier"]
        used = {arg for value in values for arg in value.args}.union(*(block.final_operands() for block in blocks))
        self._waits = any(value.op == "spin" for value in values)
        self.uses_fibers = forks or self._waits or bool(barriers)
        #: When warps give way only at whole-block barriers, one round of turns is the barrier.
        self.takes_plain_turns = not (forks or self._waits) and all(_is_plain(barrier, used) for barrier in barriers)
        has_rows = self.threads > max(shape[0], WARP)
        self.runs_rows = has_rows and not self.uses_fibers and rows.streams(self.schedules[-1])
        #: How many threads of one block a vector holds.
        self.width = shape[0] if self.runs_rows and shape[0] in rows.JOINED_WIDTHS else WARP
        if self.width < WARP:
            rows.join_rows(kernel, self.width)
            self.schedules = [Schedule(kernel, is_kernel=True)]

    @property
    def flags(self) -> int:
        chosen = {abi.IMAGE_FIBERS: self.uses_fibers, abi.IMAGE_WAITS: self._waits, abi.IMAGE_ROWS: self.runs_rows}
        return sum(flag for flag, is_set in chosen.items() if is_set)
