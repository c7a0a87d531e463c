"""Adds the barrier that programs omit between two reductions of a block through the same shared memory.

In a reduction each warp stores its part, passes a barrier, loads all parts, and combines them with warp operations.
A warp that then stores its part of the next one races with those that have yet to load. On NVIDIA's GPUs it never
wins, since warps leave a barrier together and the operations between take long. Where warps take turns, it always does.
"""

from __future__ import annotations

from collections.abc import Iterator

from cuze.compiler.ir.build import FALSE, u32
from cuze.compiler.ir.core import I32, SHARED, Block, Function, Value
from cuze.compiler.ir.graph import Graph
from cuze.compiler.ir.operations import PURE
from cuze.compiler.passes.simplify import simplify
from cuze.compiler.passes.uniformity import BlockSchedule

# Two addresses count as one if they are computed alike, from the same values at most this many operations back.
_DEPTH = 6


def _expression(value: Value, depth: int = _DEPTH) -> object:
    if not (depth and value.op in PURE):
        return value
    return (value.op, value.type, value.attr, *(_expression(arg, depth - 1) for arg in value.args))


def _is_shared(value: Value, op: str) -> bool:
    return value.op == op and value.attr.space == SHARED


class _Phases:
    """What the kernel does between one barrier and the next."""

    def __init__(self, kernel: Function) -> None:
        self._graph = Graph(kernel)
        self._block_of: dict[Value, Block] = {}
        self._steps: dict[Block, list[Value]] = {block: [] for block in self._graph.blocks}
        self._places: dict[Value, object] = {}
        for block in self._graph.blocks:
            for value in block.values:
                if _is_shared(value, "store"):
                    self._places[value] = _expression(value.args[0])
                if value in self._places or _is_shared(value, "load") or value.op in ("barrier", "publish"):
                    self._steps[block].append(value)
                    self._block_of[value] = block

    def _neighbours(self, block: Block, direction: int) -> list[Block]:
        if direction > 0:
            return [edge.target for edge in block.edges]
        return [source for source, _ in self._graph.incoming[block]]

    def _reached(self, start: Value, direction: int) -> Iterator[Value]:
        """The steps after one, or for -1 before it, as far as the nearest barriers, and those."""
        first = self._block_of[start]
        steps = self._steps[first][::direction]
        pending, seen = [(first, steps[steps.index(start) + 1 :])], set[Block]()
        while pending:
            block, steps = pending.pop()
            for step in steps:
                yield step
                if step.op == "barrier":
                    break
            else:
                unseen = set(self._neighbours(block, direction)) - seen
                seen |= unseen
                pending += [(each, self._steps[each][::direction]) for each in unseen]

    def _stored(self, start: Value, direction: int) -> set[object]:
        return {self._places[step] for step in self._reached(start, direction) if step in self._places}

    def _from_on(self, barrier: Value) -> list[Value]:
        """The steps up to the next barriers, in the order in which they come, also round a loop."""
        steps, reached = list(self._block_of), set(self._reached(barrier, 1))
        start = steps.index(barrier)
        return [step for step in steps[start:] + steps[:start] if step in reached]

    def gaps(self) -> Iterator[Value]:
        """Warp operations after a load, which a store follows to a place that was stored to before the last barrier."""
        for barrier in (step for step in self._block_of if step.op == "barrier"):
            parts = self._stored(barrier, -1) & self._stored(barrier, 1)
            phase = self._from_on(barrier) if parts else []
            loads = [index for index, step in enumerate(phase) if step.op == "load"]
            gap = next((step for step in phase[loads[0] :] if step.op == "publish"), None) if loads else None
            if gap and parts & self._stored(gap, 1):
                yield gap


def _has_only_plain_barriers(kernel: Function) -> bool:
    """Threads that wait for each other in any other way could be stopped by one more."""
    return all(
        function is kernel and value.op == "barrier" and value.attr == "sync" and value.args[1].constant == 0
        for function in kernel.with_callees()
        for value in function.values()
        if value.op in ("barrier", "spin")
    )


def separate_reductions(kernel: Function) -> bool:
    if not {value.op for value in kernel.values()} >= {"barrier", "publish"}:
        return False
    gaps = set(_Phases(kernel).gaps())
    if not (gaps and _has_only_plain_barriers(kernel)):
        return False
    schedule = BlockSchedule(kernel, is_kernel=True)
    apart = [block for block in schedule.order if schedule.pending[block] - {schedule.final}]
    done_apart = {value for block in apart for value in block.values}
    gaps = set() if any(value.op == "barrier" for value in done_apart) else gaps - done_apart
    for block in schedule.order:
        for gap in gaps.intersection(block.values):
            block.values.insert(block.values.index(gap), Value("barrier", I32, (u32(0), u32(0), FALSE), "sync"))
    simplify(kernel)  # the schedule has added blocks
    return bool(gaps)
