"""Runs a loop that strides by the block or the grid for each group of lanes that make the same number of turns.

nvcc unrolls such a loop, and adds another for the remainder. Its branches on the number of turns could part the lanes,
which would hide the pattern of all later addresses. But a warp has two such numbers at most, and nearly always one.
"""

from __future__ import annotations

import math

from cuze.compiler.ir.build import FALSE, TRUE, Builder, emit, unary
from cuze.compiler.ir.core import I1, Block, Edge, Function, Value, const_bits
from cuze.compiler.ir.graph import Graph, Loop
from cuze.compiler.ir.operations import PURE
from cuze.compiler.ir.patterns import DIVISIONS, WARP
from cuze.compiler.passes.schedule import Schedule
from cuze.compiler.passes.simplify import simplify
from cuze.compiler.warp.addresses import Steps
from cuze.compiler.warp.regions import Region, is_closed, leaks, region_after
from cuze.compiler.warp.routes import COMMUTING
from cuze.generated import abi

# What nvcc does to the number of turns before it branches.
_WITH_A_CONSTANT = ("add", "sub", "and", "xor", "eq", "ult", "slt", "trunc", "zext", "sext")
# The unrolled loop and the one for its remainder.
_LOOPS = 2
_ACCESSES = ("load", "store", "atomic")
_SUMS, _EXTREMES = ("add", "sub", "zext", "sext", "trunc"), ("smin", "smax", "umin", "umax")
_DEEPEST = 6


def _source(value: Value) -> Value | None:
    varying = [arg for arg in value.args if arg.op != "const"]
    return varying[0] if value.op in _WITH_A_CONSTANT and len(varying) == 1 else None


def _rounds_to(quotient: Value, operand: int) -> int:
    """How many dividends in a row give one result."""
    if quotient.op in DIVISIONS:
        return operand
    return operand & -operand if quotient.op == "and" else 1 << operand % quotient.type.bits


def _may_stride(loop: Loop, graph: Graph) -> bool:
    """A quick look, which most loops fail."""
    values = [value for block in loop.blocks for value in block.values]
    if not all(value.op in PURE or value.op in (*_ACCESSES, "check") for value in values):
        return False
    steps = Steps(loop, graph)
    moves = (steps[value.args[0]] for value in values if value.op in _ACCESSES)
    return any(step and (step.has_unknown_part or abs(step.constant) >= WARP) for step in moves)


class _Unifier:
    def __init__(self, schedule: Schedule) -> None:
        self._schedule, self._graph, self._used = schedule, schedule.graph, schedule.function.used_values()
        self._given = {
            param: [edge.args[index] for _, edge in self._graph.incoming[block]]
            for block in schedule.order[1:]
            if not any(loop.header is block for loop in self._graph.loops)
            for index, param in enumerate(block.params)
        }

    def _spread(self, value: Value, depth: int = _DEEPEST) -> float:
        """How far apart the lanes' values lie at most."""
        if pattern := self._schedule.pattern(value):
            return max(pattern.offsets) - min(pattern.offsets) if pattern.group == WARP else math.inf
        if not depth or value.op not in (*_SUMS, *_EXTREMES):
            return math.inf
        spreads = [self._spread(arg, depth - 1) for arg in value.args]
        return max(spreads) if value.op in _EXTREMES else sum(spreads)

    def _has_two_values(self, value: Value) -> bool:
        """Whether it is a quotient of values that lie closer together than the divisor, as far as that is known."""
        if value.op in ("zext", "trunc"):
            return self._has_two_values(value.args[0])
        if value.op in ("select", "param"):
            sides = value.args[1:] if value.op == "select" else self._given.get(value, [])
            return any(map(self._has_two_values, sides))
        if value.op not in (*DIVISIONS, "lshr", "ashr", "and"):
            return False
        if not 0 < (spread := self._spread(value.args[0])) < math.inf:
            return False
        if (operand := value.args[1].constant) is None:
            return value.op in DIVISIONS and self._schedule.is_uniform(value.args[1])
        return spread < _rounds_to(value, operand)

    def _count_behind(self, value: Value) -> Value | None:
        while not self._has_two_values(value):
            if not (source := _source(value)):
                return None
            value = source
        return value

    def _ignores_order(self, value: Value) -> bool:
        """Whether it does the same, whichever lanes do it first. Lanes that store to one place have a race."""
        if value.op == "check":
            return value.attr.action in (abi.READ, abi.WRITE, abi.UPDATE, abi.JOIN)
        if value.op == "atomic":
            return value.attr.update in COMMUTING and value not in self._used
        return value.op in PURE or (value.op in ("load", "store") and not value.attr.volatile)

    def _blocks_after(self, fork: Block) -> list[Block]:
        """As far as the end of the loops."""
        graph, later = self._graph, self._schedule.order[self._schedule.position[fork] + 1 :]
        headers = {loop.header for loop in graph.loops if loop.parent is graph.loop_of.get(fork)}
        found: list[Block] = []
        for length, join in enumerate(later):
            blocks = later[:length]
            loops = len(headers.intersection(blocks))
            if (
                loops > len(headers.intersection(found))
                and is_closed(fork, blocks, join, graph)
                and not leaks(blocks, graph)
            ):
                found = blocks
            if loops > _LOOPS or not graph.dominates(fork, join) or not all(map(self._ignores_order, join.values)):
                break
        return found

    def _first_group(self, count: Value) -> tuple[Value, Value]:
        """The first lane's count, and whether a lane is in its group. Neither needs a vector of counts if they are the
        high bits of a pattern."""
        pattern_of = self._schedule.pattern
        if count.op not in ("lshr", "ashr", "and") or pattern_of(count) or not pattern_of(count.args[0]):
            first = unary("first_lane", count)
            return first, count.eq(first)
        whole, operand = count.args
        size, own = _rounds_to(count, operand.attr), unary("first_lane", whole)
        return emit(count.op, count.type, own, operand), (whole - (own & -size)).lt(size)

    def _run_in_groups(self, region: Region, count: Value) -> None:
        """The first active lane picks its group, and the others wait for the next round."""
        exits, (choice, start, join) = region.exits, (Block() for _ in range(3))
        is_done, results = join.add_param(I1), [join.add_param(arg.type) for arg in exits[0].args]
        with Builder(choice):
            first, choice.condition = self._first_group(count)

        def substitute(value: Value) -> Value:
            if value is count:
                return first
            if self._count_behind(value) is not count:
                return value
            return emit(value.op, value.type, *map(substitute, value.args), attr=value.attr)

        region.take_values(start, substitute)
        choice.edges = [Edge(start, []), Edge(join, [FALSE, *(const_bits(each.type, 0) for each in results)])]
        join.condition, join.edges = is_done, [Edge(exits[0].target, results), Edge(choice, [])]
        region.entering.target, region.entering.args = choice, []
        for edge in exits:
            edge.target, edge.args = join, [TRUE, *edge.args]

    def run(self) -> bool:
        found, taken = [], set[Block]()
        for fork in self._schedule.order:
            if fork not in taken and fork.condition and self._schedule.diverges(fork):
                count = self._count_behind(fork.condition)
                if count and (blocks := self._blocks_after(fork)):
                    found.append((fork, blocks, count))
                    taken.update(blocks)
        for fork, blocks, count in found:
            self._run_in_groups(region_after(fork, blocks), count)
        return bool(found)


def unify_trip_counts(kernel: Function) -> bool:
    graph = Graph(kernel)
    if not any(_may_stride(loop, graph) for loop in graph.loops):
        return False
    changed = _Unifier(Schedule(kernel, is_kernel=True)).run()
    simplify(kernel)
    return changed
