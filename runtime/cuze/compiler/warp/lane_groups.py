"""Runs a part of a thread's IR for one group of lanes at a time. The first active lane picks its group, and the others
wait for the next round."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from cuze.compiler.ir.build import FALSE, TRUE, Builder, emit, unary
from cuze.compiler.ir.core import I1, Block, Edge, Value, const_bits
from cuze.compiler.ir.graph import Graph, Loop
from cuze.compiler.ir.variables import replace_operands
from cuze.compiler.passes.schedule import Schedule

_DEEPEST = 3
_LIGHT = ("add", "sub", "and", "lshr", "ashr", "smin", "smax", "umin", "umax")

#: Says what stands for a value from outside the region, within a group.
Substitute = Callable[[Value], Value]


class Region(NamedTuple):
    """Blocks with one way in, whose ways out lead to one block and carry all that is used later."""

    entering: Edge
    blocks: list[Block]

    @property
    def exits(self) -> list[Edge]:
        inside = set(self.blocks)
        return [edge for block in self.blocks for edge in block.edges if edge.target not in inside]


def region_of(loop: Loop, graph: Graph) -> Region | None:
    """For a loop that has been normalized."""
    entering = next(edge for source, edge in graph.incoming[loop.header] if source not in loop.blocks)
    region = Region(entering, graph.in_order(loop.blocks))
    return region if len(region.exits) == 1 else None


def in_first_lane(value: Value, schedule: Schedule, depth: int = _DEEPEST) -> Value:
    """Computing it again from scalars is quicker than picking it out of a vector."""
    if schedule.is_uniform(value):
        return value
    is_light = depth and value.op in _LIGHT and not schedule.pattern(value)
    if is_light and all(schedule.pattern(arg) or arg.op in _LIGHT for arg in value.args):
        return emit(value.op, value.type, *(in_first_lane(arg, schedule, depth - 1) for arg in value.args))
    return unary("first_lane", value)


def _values_of(blocks: list[Block]) -> list[Value]:
    return [value for block in blocks for value in (*block.params, *block.values)]


def region_after(fork: Block, blocks: list[Block]) -> Region:
    """Of a block's branch and some blocks that follow."""
    start = Block()
    start.take_ending(fork)
    fork.jump(start)
    return Region(fork.edges[0], [start, *blocks])


def is_closed(fork: Block, blocks: list[Block], join: Block, graph: Graph) -> bool:
    """Whether the blocks are entered only from the fork, and lead only to the join."""
    sources, targets = {fork, *blocks}, {*blocks, join}
    if any(edge.target not in targets for block in sources for edge in block.edges):
        return False
    is_same_turn = graph.loop_of.get(fork) is graph.loop_of.get(join)
    return is_same_turn and all(source in sources for block in blocks for source, _ in graph.incoming[block])


def leaks(blocks: list[Block], graph: Graph) -> bool:
    """Whether a value of theirs is used elsewhere."""
    inside, others = set(_values_of(blocks)), set(graph.blocks).difference(blocks)
    operands = (each for block in others for each in (block.final_operands(), *(value.args for value in block.values)))
    return not all(map(inside.isdisjoint, operands))


def run_in_groups(region: Region, pick: Callable[[], tuple[Value, Substitute]]) -> None:
    """`pick` builds the test of whether a lane is in the group."""
    entering, exits = region.entering, region.exits
    inside = set(_values_of(region.blocks))
    choice, start, join = Block(), Block(), Block()
    is_done, results = join.add_param(I1), [join.add_param(arg.type) for arg in exits[0].args]
    with Builder(choice):
        choice.condition, substitute = pick()
    choice.edges = [Edge(start, []), Edge(join, [FALSE, *(const_bits(each.type, 0) for each in results)])]
    with Builder(start):
        start.jump(entering.target, list(map(substitute, entering.args)))
        for block in region.blocks:
            replace_operands(block, lambda value: value if value in inside else substitute(value))
    join.condition, join.edges = is_done, [Edge(exits[0].target, results), Edge(choice, [])]
    entering.target, entering.args = choice, []
    for edge in exits:
        edge.target, edge.args = join, [TRUE, *edge.args]
