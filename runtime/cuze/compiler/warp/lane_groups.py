"""Runs a part of a thread's IR for one group of lanes at a time. The first active lane picks its group, and the others
wait for the next round."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from cuze.compiler.ir.build import FALSE, TRUE, Builder
from cuze.compiler.ir.core import I1, Block, Edge, Value, const_bits
from cuze.compiler.ir.graph import Graph, Loop
from cuze.compiler.ir.variables import replace_operands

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


def run_in_groups(region: Region, pick: Callable[[], tuple[Value, Substitute]]) -> None:
    """`pick` builds the test of whether a lane is in the group."""
    entering, exits = region.entering, region.exits
    inside = {value for block in region.blocks for value in (*block.params, *block.values)}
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
