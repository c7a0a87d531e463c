"""Runs a loop for one group of lanes at a time, where its addresses are simpler within a group than across the warp.

Both passes here take a thread's IR. The first active lane picks its group, and the others wait for the next round.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial, reduce

from cuze.compiler.ir.build import FALSE, TRUE, Builder, emit, special, unary
from cuze.compiler.ir.core import I1, PARAM, Block, Edge, Function, Value, const_bits
from cuze.compiler.ir.graph import Graph, Loop
from cuze.compiler.ir.operations import PURE
from cuze.compiler.ir.patterns import WARP, Pattern, make
from cuze.compiler.ir.variables import replace_operands
from cuze.compiler.passes.schedule import Schedule
from cuze.compiler.passes.simplify import simplify
from cuze.compiler.warp import spans
from cuze.compiler.warp.addresses import Base, Steps, Sums
from cuze.compiler.warp.merge_accesses import WIDEST
from cuze.compiler.warp.routes import COMMUTING

#: Says what stands for a value from outside the loop, within a group.
Substitute = Callable[[Value], Value]

_DEEPEST = 16
# In cycles: a load of up to 16 bytes from each lane's own place, and any other operation for a warp or for one lane.
_GATHER, _OF_WARP, _OF_LANE = 60, 1, 0.3
# Lanes that leave a loop early leave so much more for each of the others to pay.
_IDLE_LANES = 1.5
_CACHE_LINE = 64
# One lane's addressing modes do these for nothing.
_FREE = ("sext", "zext", "shl", "bitcast", "canonical", "extract")


def _exits(loop: Loop) -> list[Edge]:
    return [edge for block in loop.blocks for edge in block.edges if edge.target not in loop.blocks]


def _is_plain(value: Value, *ops: str) -> bool:
    return value.op in PURE or (value.op in ops and not value.attr.volatile)


def _run_in_groups(loop: Loop, graph: Graph, pick: Callable[[], tuple[Value, Substitute]]) -> None:
    """`pick` builds the test of whether a lane is in the group."""
    (leaving,), steps = _exits(loop), Steps(loop, graph)
    entering = next(edge for source, edge in graph.incoming[loop.header] if source not in loop.blocks)
    choice, start, join = Block(), Block(), Block()
    is_done, results = join.add_param(I1), [join.add_param(arg.type) for arg in leaving.args]
    with Builder(choice):
        choice.condition, substitute = pick()
    choice.edges = [Edge(start, []), Edge(join, [FALSE, *(const_bits(each.type, 0) for each in results)])]
    with Builder(start):
        start.jump(loop.header, list(map(substitute, entering.args)))
        for block in graph.in_order(loop.blocks):
            replace_operands(block, lambda value: value if steps.is_inside(value) else substitute(value))
    join.condition, join.edges = is_done, [Edge(leaving.target, results), Edge(choice, [])]
    entering.target, entering.args = choice, []
    leaving.target, leaving.args = join, [TRUE, *leaving.args]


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
            return given if len(given) == 1 and not self._schedule.pending[self._graph.incoming[block][0][0]] & {block} else []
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
            if value not in copies and self._is_lost(value) and (sources := list(map(substitute, self._sources(value)))):
                copies[value] = sources[0] if value.op == "param" else emit(value.op, value.type, *sources, attr=value.attr)
            return copies.get(value, value)

        return reduce(Value.__and__, tests), substitute

    def plan(self, loop: Loop) -> Callable[[], None] | None:
        steps = Steps(loop, self._graph)
        accesses = [value for value in steps.operations if value.op in ("load", "store", "atomic")]
        if not any(self._is_lost(each.args[0]) and self._strides(each, steps) for each in accesses):
            return None
        if not all(map(self._ignores_order, steps.operations)) or len(_exits(loop)) != 1:
            return None
        used = [*steps.starts.values(), *(arg for value in steps.operations for arg in value.args)]
        roots = self._roots([value for value in used if not steps.is_inside(value)])
        roots = [root for root in roots if not root.type.is_float and root.type is not I1 and self._parts_seldom(root)]
        return (lambda: _run_in_groups(loop, self._graph, lambda: self._pick(roots))) if roots else None

    def _ignores_order(self, value: Value) -> bool:
        """Whether it does the same, whichever lanes do it first."""
        if value.op == "store":
            hoped: Pattern | None = self._hoped.pattern(value.args[0])
            return not value.attr.volatile and hoped is not None and len(set(hoped.offsets)) == WARP
        if value.op == "atomic":
            return value.attr.update in COMMUTING and value not in self._used
        return _is_plain(value, "load")


def _walks_records(loop: Loop, schedule: Schedule) -> bool:
    """Whether each lane goes through a record of its own, and the gathers cost more than all else does for 32 lanes."""
    steps, sums = Steps(loop, schedule.graph), Sums(schedule.pattern)
    if not all(_is_plain(value, "load") for value in steps.operations) or len(_exits(loop)) != 1:
        return False
    walked, gathers = Counter[Base](), 0
    for load in (value for value in steps.operations if value.op == "load" and value.attr.space != PARAM):
        pattern, step = schedule.pattern(load.args[0]), steps[load.args[0]]
        if pattern and len(spans.extent(pattern, load.attr)) <= WARP * WIDEST:
            continue
        if step is None:
            gathers += 1
        elif 0 < abs(step.constant) <= _CACHE_LINE and not step.has_unknown_part:
            walked[sums.of(load.args[0]).base] += load.attr.element.size * load.attr.width
    others = sum(value.op not in _FREE for value in steps.operations)
    together = (gathers + sum(-(-size // WIDEST) for size in walked.values())) * _GATHER + others * _OF_WARP
    together *= _IDLE_LANES if any(map(schedule.diverges, loop.blocks)) else 1
    return bool(walked and gathers) and together > WARP * others * _OF_LANE


def _one_lane(schedule: Schedule) -> tuple[Value, Substitute]:
    own: dict[Value, Value] = {}

    def substitute(value: Value) -> Value:
        if value not in own and not (value in schedule.patterns and schedule.is_uniform(value)) and value.op != "const":
            own[value] = unary("first_lane", value)
        return own.get(value, value)

    return special("lane").eq(unary("first_lane", special("lane"))), substitute


def group_lanes(kernel: Function) -> bool:
    """nvcc unrolls a loop that strides by the block or the grid, after a short one for the remainder. Lanes may leave
    that in different turns, which hides the pattern of all later addresses, though nearly always they leave together.
    And where each lane walks a record of its own, a group of one lane needs no gathers."""
    if not Graph(kernel).loops:
        return False
    schedule = Schedule(kernel, is_kernel=True)
    parents = {loop.parent for loop in schedule.graph.loops}
    realigner, changes = _Realigner(schedule), list[Callable[[], None]]()
    for loop in (each for each in schedule.graph.loops if each not in parents):
        if _walks_records(loop, schedule):
            changes.append(partial(_run_in_groups, loop, schedule.graph, partial(_one_lane, schedule)))
        elif change := realigner.plan(loop):
            changes.append(change)
    for change in changes:
        change()
    simplify(kernel)
    return bool(changes)
