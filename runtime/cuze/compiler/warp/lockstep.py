"""Finds the values that are the same in all warps of a block, and whether those pass the same barriers."""

from __future__ import annotations

from cuze.compiler.ir.core import LOCAL, PARAM, Block, Value
from cuze.compiler.ir.graph import Graph
from cuze.compiler.ir.operations import PURE

_OWN_SPECIALS = ("warp", "lane")


class Lockstep:
    def __init__(self, graph: Graph) -> None:
        self._rank = {block: (not block.edges, index) for index, block in enumerate(graph.compact_order())}
        #: What may differ from one warp to another, and the blocks that only some warps may come to.
        self._differing: set[Value] = set()
        self._apart: set[Block] = set()
        self._parting: set[Block] = set()
        known = -1
        while known < (known := len(self._differing) + len(self._parting)):
            for block in graph.blocks:
                self._visit(block)
        barriers = (
            block for block in self._apart for value in block.values if value.op == "stop" and value.attr != "turn"
        )
        #: Whether all warps pass the same barriers, and none exits before another's last one.
        self.holds = next(barriers, None) is None

    def is_common(self, value: Value) -> bool:
        return value not in self._differing

    def _differs(self, value: Value) -> bool:
        if value.op in ("special", "lane_table"):
            return value.op == "lane_table" or value.attr in _OWN_SPECIALS
        if value.op == "window":
            return bool(value.attr == LOCAL)
        is_fixed = value.op in PURE or (value.op == "load" and value.attr.space == PARAM)
        return not is_fixed or not self._differing.isdisjoint(value.args)

    def _part(self, block: Block) -> None:
        """Follows both sides of a branch until they are one again."""
        ahead, seen = {edge.target for edge in block.edges}, set[Block]()
        while len(ahead) > 1:
            first = min(ahead, key=self._rank.__getitem__)
            seen.add(first)
            ahead = (ahead | {edge.target for edge in first.edges}) - seen
        self._parting.add(block)
        self._apart |= seen
        self._differing.update(param for each in seen | ahead for param in each.params)

    def _visit(self, block: Block) -> None:
        self._differing.update(value for value in block.values if self._differs(value))
        for edge in block.edges:
            self._differing.update(param for param, arg in zip(edge.target.params, edge.args) if arg in self._differing)
        if block.condition in self._differing and block not in self._apart and block not in self._parting:
            self._part(block)
