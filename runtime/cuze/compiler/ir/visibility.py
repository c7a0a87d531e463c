"""Finds where lanes are about to do something that other threads can see."""

from __future__ import annotations

from cuze.compiler.ir.core import Block
from cuze.compiler.ir.graph import Graph

_SEEN_BY_OTHERS = frozenset(("store", "atomic", "call", "barrier", "publish"))


def blocks_that_write_first(graph: Graph) -> set[Block]:
    """Lanes at one of these may do such a thing before they come to a barrier, so a loop may be waiting for them."""
    first = {
        block: next((value.op for value in block.values if value.op in _SEEN_BY_OTHERS), None) for block in graph.blocks
    }
    pending = [block for block, op in first.items() if op not in (None, "barrier")]
    found = set(pending)
    while pending:
        for source, _ in graph.incoming[pending.pop()]:
            if first[source] is None and source not in found:
                found.add(source)
                pending.append(source)
    return found
