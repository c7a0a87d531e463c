"""Gives the addresses of a strided loop the pattern that they have lost in an earlier one.

nvcc unrolls a loop that strides by the block or the grid, after a short one for the remainder. Lanes may leave that in
different turns, though nearly always they leave together. So the long loop runs for each group that did.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, reduce

from cuze.compiler.ir.build import emit, unary
from cuze.compiler.ir.core import I1, Function, Value
from cuze.compiler.ir.graph import Graph, Loop
from cuze.compiler.ir.operations import PURE
from cuze.compiler.ir.patterns import LIKELY, WARP, Pattern, make
from cuze.compiler.passes.schedule import Schedule
from cuze.compiler.passes.simplify import simplify
from cuze.compiler.warp import spans
from cuze.compiler.warp.addresses import Steps
from cuze.compiler.warp.lane_groups import Substitute, region_of, run_in_groups
from cuze.compiler.warp.routes import COMMUTING

_DEEPEST = 16


class _Realigner:
    def __init__(self, schedule: Schedule) -> None:
        self._schedule, self._hoped, self._graph = schedule, schedule.without_divergence(), schedule.graph
        self._homes = {param: block for block in schedule.order for param in block.params}
        self._used = schedule.function.used_values()

    def _is_lost(self, value: Value) -> bool:
        """Whether it lacks a pattern only because lanes may have come by different ways."""
        hoped = self._hoped.patterns.get(value)
        return hoped is not None and hoped.group == WARP and self._schedule.pattern(value) is None

    def _sources(self, value: Value) -> list[Value]:
        """What it is made of, unless lanes come together there."""
        if value.op == "param":
            block = self._homes[value]
            given = [edge.args[block.params.index(value)] for _, edge in self._graph.incoming[block]]
            return (
                given
                if len(given) == 1 and not self._schedule.pending[self._graph.incoming[block][0][0]] & {block}
                else []
            )
        return list(value.args) if value.op in PURE and value.op != "extract" else []

    def _roots(self, values: list[Value]) -> list[Value]:
        found, pending = dict[Value, None](), list(values)
        while pending:
            if (value := pending.pop()) not in found and self._is_lost(value):
                found[value] = None
                pending += self._sources(value)
        return [value for value in found if value.op == "param" and not self._sources(value)]

    def _depends_on_data(self, value: Value, depth: int = _DEEPEST) -> bool:
        if self._hoped.pattern(value) or value.op == "param":
            return False
        return value.op not in PURE or not depth or any(self._depends_on_data(arg, depth - 1) for arg in value.args)

    def _parts_seldom(self, root: Value) -> bool:
        """Whether only the threads' numbers decide by which way they come to the root."""
        schedule, block = self._schedule, self._homes[root]
        between = schedule.order[schedule.position[self._graph.dominator[block]] : schedule.position[block]]
        return not any(each.condition and self._depends_on_data(each.condition) for each in between)

    def _strides(self, access: Value, steps: Steps) -> bool:
        """Then the lanes' numbers of turns differ by one at most, and so they form two groups at most."""
        hoped, step = self._hoped.pattern(access.args[0]), steps[access.args[0]]
        if not (hoped and step and any(hoped.offsets)):
            return False
        return step.has_unknown_part or abs(step.constant) >= len(spans.extent(hoped, access.attr))

    def _assume(self, root: Value) -> tuple[Value, Value]:
        """Whether a lane's value fits that of the first active one, and the value with its pattern."""
        hoped = self._hoped.pattern(root)
        assert hoped
        table = emit("lane_table", root.type, attr=make(hoped.bits, WARP, hoped.bits, hoped.low))
        first = unary("first_lane", root - table)
        return (root - table).eq(first), (first & -1 << hoped.known if hoped.exact else first) + table

    def _pick(self, roots: list[Value]) -> tuple[Value, Substitute]:
        tests, assumed = zip(*map(self._assume, roots))
        copies: dict[Value, Value] = dict(zip(roots, assumed))

        def substitute(value: Value) -> Value:
            if (
                value not in copies
                and self._is_lost(value)
                and (sources := list(map(substitute, self._sources(value))))
            ):
                copies[value] = (
                    sources[0] if value.op == "param" else emit(value.op, value.type, *sources, attr=value.attr)
                )
            return copies.get(value, value)

        return reduce(Value.__and__, tests), substitute

    def plan(self, loop: Loop) -> Callable[[], None] | None:
        steps = Steps(loop, self._graph)
        accesses = [value for value in steps.operations if value.op in ("load", "store", "atomic")]
        if not any(self._is_lost(each.args[0]) and self._strides(each, steps) for each in accesses):
            return None
        region = region_of(loop, self._graph)
        if not (region and all(map(self._ignores_order, steps.operations))):
            return None
        used = [*steps.starts.values(), *(arg for value in steps.operations for arg in value.args)]
        roots = self._roots([value for value in used if not steps.is_inside(value)])
        roots = [root for root in roots if not root.type.is_float and root.type is not I1 and self._parts_seldom(root)]
        return partial(run_in_groups, region, partial(self._pick, roots)) if roots else None

    def _ignores_order(self, value: Value) -> bool:
        """Whether it does the same, whichever lanes do it first."""
        if value.op == "store":
            hoped: Pattern | None = self._hoped.pattern(value.args[0])
            is_apart = hoped is not None and hoped.doubt < LIKELY and len(set(hoped.offsets)) == WARP
            return is_apart and not value.attr.volatile
        if value.op == "atomic":
            return value.attr.update in COMMUTING and value not in self._used
        return value.op in PURE or (value.op == "load" and not value.attr.volatile)


def realign_lanes(kernel: Function) -> bool:
    if not Graph(kernel).loops:
        return False
    schedule = Schedule(kernel, is_kernel=True)
    realigner = _Realigner(schedule)
    changes = [change for loop in schedule.graph.innermost_loops if (change := realigner.plan(loop))]
    for change in changes:
        change()
    simplify(kernel)
    return bool(changes)
