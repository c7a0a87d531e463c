"""The places where a warp stops so that others can run, and the values that must outlast them."""

from __future__ import annotations

from typing import NamedTuple

from cuze.compiler.ir.core import Block, Function, Value
from cuze.compiler.ir.graph import Graph


class Stop(NamedTuple):
    operation: Value
    #: It ends this block, which leads only to the one where the warp goes on.
    before: Block
    after: Block

    @property
    def is_turn(self) -> bool:
        return bool(self.operation.attr == "turn")


def split_at_stops(kernel: Function) -> None:
    for block in kernel.blocks():
        while stop := next((value for value in block.values if value.op == "stop"), None):
            rest, end = Block(), block.values.index(stop) + 1
            block.values, rest.values = block.values[:end], block.values[end:]
            rest.take_ending(block)
            block.jump(rest)
            block = rest


def stops_in(blocks: list[Block]) -> list[Stop]:
    """Once they have been split there."""
    ending = [block for block in blocks if block.values and block.values[-1].op == "stop"]
    return [Stop(block.values[-1], block, block.edges[0].target) for block in ending]


class Crossings:
    """Tells whether one of some stops may lie between a value's definition and a use."""

    def __init__(self, graph: Graph, stops: list[Stop]) -> None:
        self._position = graph.position
        self.homes = {value: block for block in graph.blocks for value in (*block.params, *block.values)}
        #: For each block, a bit for each block that may have run last before a stop.
        self._stale = dict.fromkeys(graph.blocks, 0) | {stop.after: -1 for stop in stops}
        changed = bool(stops)
        while changed:
            changed = False
            for block in graph.blocks:
                leaving = self._stale[block] & ~(1 << graph.position[block])
                for target in (edge.target for edge in block.edges if leaving & ~self._stale[edge.target]):
                    self._stale[target] |= leaving
                    changed |= graph.position[target] <= graph.position[block]

    def is_stale(self, value: Value, block: Block) -> bool:
        home = self.homes.get(value, block)
        return home is not block and bool(self._stale[block] >> self._position[home] & 1)

    def stale_operands(self, block: Block) -> list[Value]:
        operands = [*(arg for value in block.values for arg in value.args), *block.final_operands()]
        return [value for value in dict.fromkeys(operands) if self.is_stale(value, block)] if self._stale[block] else []
