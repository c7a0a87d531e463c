"""Control-flow analyses: predecessors, dominators and loops."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from cuze.compiler import limits
from cuze.compiler.ir.core import Block, Edge, Function


class Loop:
    def __init__(self, header: Block, parent: Loop | None) -> None:
        self.header, self.parent = header, parent
        self.blocks = {header}

    def outwards(self) -> Iterator[Loop]:
        loop: Loop | None = self
        while loop:
            yield loop
            loop = loop.parent


class Graph:
    """A snapshot of a function's control flow; each analysis is computed when first asked for."""

    def __init__(self, function: Function) -> None:
        self.blocks = function.blocks()
        self.position = {block: index for index, block in enumerate(self.blocks)}
        self.incoming: dict[Block, list[tuple[Block, Edge]]] = {block: [] for block in self.blocks}
        for block in self.blocks:
            for edge in block.edges:
                self.incoming[edge.target].append((block, edge))

    @cached_property
    def dominator(self) -> dict[Block, Block]:
        """Each block's immediate dominator, by the method of Cooper, Harvey and Kennedy."""
        position, entry = self.position, self.blocks[0]
        parent = {entry: entry}
        changed, has_cycles = True, bool(self.retreating_edges)
        while changed:
            changed = False
            for block in self.blocks[1:]:
                incoming = self.incoming[block]
                if len(incoming) == 1:
                    parent[block] = incoming[0][0]
                    continue
                common, *others = [source for source, _ in incoming if source in parent]
                for other in others:
                    while common is not other:
                        if position[common] > position[other]:
                            common = parent[common]
                        else:
                            other = parent[other]
                changed |= has_cycles and parent.get(block) is not common
                parent[block] = common
        return parent

    @cached_property
    def children(self) -> dict[Block, list[Block]]:
        children: dict[Block, list[Block]] = {block: [] for block in self.blocks}
        for block in self.blocks[1:]:
            children[self.dominator[block]].append(block)
        return children

    @cached_property
    def _subtrees(self) -> dict[Block, tuple[int, int]]:
        size = dict.fromkeys(self.blocks, 1)
        for block in reversed(self.blocks[1:]):
            size[self.dominator[block]] += size[block]
        spans = {self.blocks[0]: (0, len(self.blocks))}
        for block in self.blocks:
            start = spans[block][0] + 1
            for child in self.children[block]:
                spans[child] = (start, start + size[child])
                start += size[child]
        return spans

    def dominates(self, a: Block, b: Block) -> bool:
        start, end = self._subtrees[a]
        return start <= self._subtrees[b][0] < end

    def strictly_dominates_all(self, a: Block, blocks: list[Block]) -> bool:
        subtrees = self._subtrees
        start, end = subtrees[a]
        for block in blocks:  # noqa: SIM110
            if not start < subtrees[block][0] < end:
                return False
        return True

    @cached_property
    def frontier(self) -> dict[Block, set[Block]]:
        frontier: dict[Block, set[Block]] = defaultdict(set)
        for block, sources in self.incoming.items():
            for source, _ in sources:
                while source is not self.dominator[block] and block not in frontier[source]:
                    frontier[source].add(block)
                    source = self.dominator[source]
        return frontier

    @cached_property
    def retreating_edges(self) -> list[tuple[Block, Edge]]:
        position = self.position
        return [
            (block, edge) for block in self.blocks for edge in block.edges if position[edge.target] <= position[block]
        ]

    @cached_property
    def loops(self) -> list[Loop]:
        """The natural loops, outer before inner."""
        latches = defaultdict(list)
        for block, edge in self.retreating_edges:
            if self.dominates(edge.target, block):
                latches[edge.target].append(block)
        loops = []
        innermost: dict[Block, Loop] = {}
        for header in sorted(latches, key=self.position.__getitem__):
            loop = Loop(header, innermost.get(header))
            limits.NESTING.check(sum(1 for _ in loop.outwards()))
            pending = latches[header]
            while pending:
                block = pending.pop()
                if block not in loop.blocks:
                    loop.blocks.add(block)
                    pending += [source for source, _ in self.incoming[block]]
            innermost.update(dict.fromkeys(loop.blocks, loop))
            loops.append(loop)
        return loops

    @property
    def innermost_loops(self) -> list[Loop]:
        parents = {loop.parent for loop in self.loops}
        return [loop for loop in self.loops if loop not in parents]

    def check_nesting(self) -> None:
        """Finding the loops does that."""
        _ = self.loops

    @cached_property
    def loop_of(self) -> dict[Block, Loop]:
        return {block: loop for loop in self.loops for block in loop.blocks}

    def compact_order(self) -> list[Block]:
        """A topological order that keeps each loop, and all that a block dominates, together."""
        children: dict[Block, list[Block]] = defaultdict(list)
        following: dict[Block, list[Block]] = defaultdict(list)
        for block in self.blocks[1:]:
            parent = self.dominator[block]
            around = self.loop_of[parent].outwards() if parent in self.loop_of else ()
            left = [loop for loop in around if block not in loop.blocks]
            if left:
                following[left[-1].header].append(block)
            else:
                children[parent].append(block)
        order, stack = [], [self.blocks[0]]
        while stack:
            block = stack.pop()
            order.append(block)
            stack += reversed(children[block] + following[block])
        return order

    def in_order(self, blocks: set[Block]) -> list[Block]:
        return sorted(blocks, key=self.position.__getitem__)
