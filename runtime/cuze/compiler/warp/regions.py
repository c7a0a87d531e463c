"""Finds parts of a thread's IR that a warp can run several times, each time for some of its lanes."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from cuze.compiler.ir.build import Builder
from cuze.compiler.ir.core import Block, Edge, Value
from cuze.compiler.ir.graph import Graph, Loop
from cuze.compiler.ir.variables import replace_operands

#: Says what stands for a value from outside the region, in one of those runs.
Substitute = Callable[[Value], Value]


class Region(NamedTuple):
    """Blocks with one way in, whose ways out lead to one block and carry all that is used later."""

    entering: Edge
    blocks: list[Block]

    @property
    def exits(self) -> list[Edge]:
        inside = set(self.blocks)
        return [edge for block in self.blocks for edge in block.edges if edge.target not in inside]

    def take_values(self, start: Block, substitute: Substitute) -> None:
        """Makes a block the way in, and builds there what stands for the values from outside."""
        inside = set(_values_of(self.blocks))
        with Builder(start):
            start.jump(self.entering.target, list(map(substitute, self.entering.args)))
            for block in self.blocks:
                replace_operands(block, lambda value: value if value in inside else substitute(value))


def region_of(loop: Loop, graph: Graph) -> Region | None:
    """For a loop that has been normalized."""
    entering = next(edge for source, edge in graph.incoming[loop.header] if source not in loop.blocks)
    region = Region(entering, graph.in_order(loop.blocks))
    return region if len(region.exits) == 1 else None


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
