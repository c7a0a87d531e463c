"""Puts a function's blocks in the order in which a warp runs them."""

from __future__ import annotations

from cuze.compiler.ir.core import Block, Function
from cuze.compiler.ir.graph import Graph, Loop

#: The numbers of a loop's first and last block.
Span = tuple[int, int]


class Layout:
    """A warp goes on with the earliest block that any of its lanes waits at, as in native code. Each loop ends in a
    new block, where lanes that go round again wait for the others."""

    def __init__(self, function: Function) -> None:
        graph = Graph(function)
        self.graph = graph
        self.order: list[Block] = []
        #: By the loop's header.
        self.latches: dict[Block, Block] = {}
        #: For each block, the loops that it lies in, the outermost first.
        self.loops: list[tuple[Span, ...]] = []
        around = self._place(graph)
        self.number = {block: number for number, block in enumerate(self.order)}
        spans = {loop: (self.number[loop.header], self.number[self.latches[loop.header]]) for loop in graph.loops}
        self.loops = [tuple(spans[loop] for loop in loops) for loops in around]

    def _place(self, graph: Graph) -> list[tuple[Loop, ...]]:
        around: list[tuple[Loop, ...]] = []
        unplaced = {loop: len(loop.blocks) for loop in graph.loops}
        for block in graph.compact_order():
            loops = tuple(graph.loop_of[block].outwards())[::-1] if block in graph.loop_of else ()
            self.order.append(block)
            around.append(loops)
            for depth in range(len(loops), 0, -1):
                loop = loops[depth - 1]
                unplaced[loop] -= 1
                if not unplaced[loop]:
                    latch = self.latches[loop.header] = Block()
                    latch.jump(loop.header)
                    self.order.append(latch)
                    around.append(loops[:depth])
        return around

    def destination(self, source: Block, target: Block) -> int:
        """The number of the block at which lanes wait after an edge."""
        goes_back = self.number[target] <= self.number[source] and source is not self.latches[target]
        return self.number[self.latches[target] if goes_back else target]
