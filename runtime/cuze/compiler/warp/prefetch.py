"""Asks for global memory before a warp needs it. A processor's own prefetcher follows only simple sequences."""

from __future__ import annotations

from functools import cache, partial

from cuze.compiler.ir.build import Builder, emit
from cuze.compiler.ir.core import GLOBAL, VOID, Block, Function, Value
from cuze.compiler.ir.graph import Graph
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.warp import spans
from cuze.compiler.warp.addresses import Base, Steps, Sums
from cuze.compiler.warp.known import Patterns
import os
_LEAST_DISTANCE, _MOST_BYTES = int(os.environ.get("PD", 1024)), 2048
_CACHE_LINE = 64


def _is_global(value: Value) -> bool:
    return value.op in ("load", "store") and value.attr.space == GLOBAL


def _ahead(address: Value, size: int, steps: Steps | None) -> Value:
    """What the warp wants in its loop's next turn, if that is far, and otherwise what later warps or turns do."""
    distance, step = max(2 * size, _LEAST_DISTANCE), steps[address] if steps else None
    if steps and step and (step.has_unknown_part or abs(step.constant) >= distance):
        return steps.in_next_turn(address)
    return address + distance


def _prefetch_in(block: Block, patterns: Patterns, steps: Steps | None) -> bool:
    values, block.values = block.values, []
    sums, covered = Sums(patterns.__getitem__), list[tuple[object, range]]()
    with Builder(block):
        for value in values:
            pattern = patterns[value.args[0]] if _is_global(value) else None
            if pattern and any(pattern.offsets) and len(touched := spans.extent(pattern, value.attr)) <= _MOST_BYTES:
                base, position = sums.of(value.args[0])
                own = range(position + touched.start, position + touched.stop)
                if not any(terms == base.terms and _is_near(own, other) for terms, other in covered):
                    covered.append((base.terms, own))
                    emit("prefetch", VOID, _ahead(value.args[0], len(own), steps) + touched.start, attr=len(own))
            block.values.append(value)
    return bool(covered)


def _is_near(own: range, other: range) -> bool:
    return other.start - _CACHE_LINE < own.start and own.stop < other.stop + _CACHE_LINE


def prefetch(function: Function) -> bool:
    graph = Graph(function)
    blocks = [block for block in graph.blocks if any(map(_is_global, block.values))]
    if not blocks:
        return False
    patterns, steps_in = Patterns(function), cache(partial(Steps, graph=graph))
    steps = {block: steps_in(graph.loop_of[block]) for block in blocks if block in graph.loop_of}
    return any([_prefetch_in(block, patterns, steps.get(block)) for block in blocks])
