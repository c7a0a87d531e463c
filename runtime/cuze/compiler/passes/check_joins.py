"""Adds the checks that find threads which go round a barrier and work on. Threads that exit early are no fault."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from cuze.compiler.ir.build import u64
from cuze.compiler.ir.core import VOID, Block, Check, Function, Value
from cuze.compiler.ir.graph import Graph
from cuze.generated import abi

_WORK = ("store", "atomic", "call", "barrier")


def _closure(starts: Iterable[Block], neighbours: Callable[[Block], Iterable[Block]]) -> set[Block]:
    found, pending = set(), list(starts)
    while pending:
        block = pending.pop()
        if block not in found:
            found.add(block)
            pending += neighbours(block)
    return found


def check_joins(kernel: Function) -> None:
    graph = Graph(kernel)

    def holding(*ops: str) -> list[Block]:
        return [block for block in graph.blocks if any(value.op in ops for value in block.values)]

    after_barriers = _closure(holding("barrier"), lambda block: (edge.target for edge in block.edges))
    before_work = _closure(holding(*_WORK), lambda block: (source for source, _ in graph.incoming[block]))
    for number, block in enumerate(graph.in_order(before_work - graph.loop_of.keys())):
        sources = [source for source, _ in graph.incoming[block]]
        if after_barriers.intersection(sources) and (sources[1:] or sources[0] in graph.loop_of):
            block.values.insert(0, Value("check", VOID, (u64(0), u64(0)), Check(abi.JOIN, number)))
