"""Asks for global memory before a warp needs it. A processor's own prefetcher follows only simple sequences."""

from __future__ import annotations

from cuze.compiler.ir.build import Builder, emit, select, special, unary
from cuze.compiler.ir.core import GLOBAL, VOID, Block, Function, Value
from cuze.compiler.ir.graph import Graph
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.target import Shape, volume
from cuze.compiler.warp import spans
from cuze.compiler.warp.addresses import Steps, Sums
from cuze.compiler.warp.known import Patterns

# In bytes: how far ahead in a sequence, how much may be on its way for a loop, and the most for one access.
_DISTANCE, _IN_FLIGHT, _MOST_BYTES = 2048, 6144, 2048
_CACHE_LINE = 64
_USUAL_WARPS = 8
_REMEMBERED = 16

#: What has been asked for: the varying terms of an address, and the bytes from there.
_Covered = list[tuple[object, range]]


def _is_global(value: Value) -> bool:
    return value.op in ("load", "store") and value.attr.space == GLOBAL


def _is_near(own: range, other: range) -> bool:
    return other.start - _CACHE_LINE < own.start and own.stop < other.stop + _CACHE_LINE


def _of_the_block(graph: Graph) -> set[Value]:
    """The values that depend on the block's x."""
    found: set[Value] = set()
    for block in graph.blocks:
        for value in block.values:
            if value.attr == "ctaid.x" or not found.isdisjoint(value.args):
                found.add(value)
        found.update(param for edge in block.edges for param, arg in zip(edge.target.params, edge.args) if arg in found)
    return found


def _streams(accesses: list[Value], patterns: Patterns, covered: _Covered) -> dict[Value, range]:
    """The accesses that touch other cache lines than earlier ones, and the bytes that each touches."""
    sums, streams = Sums(patterns.__getitem__), {}
    for access in accesses:
        pattern = patterns[access.args[0]]
        if pattern and any(pattern.offsets) and len(touched := spans.extent(pattern, access.attr)) <= _MOST_BYTES:
            base, position = sums.of(access.args[0])
            own = range(position + touched.start, position + touched.stop)
            if not any(terms == base.terms and _is_near(own, other) for terms, other in covered[-_REMEMBERED:]):
                covered.append((base.terms, own))
                streams[access] = touched
    return streams


def _ahead(address: Value, size: int, steps: Steps | None, lead: int, warps: int) -> Value:
    """In a loop whose turns lie far apart, that is the address of the warp that runs `lead` turns later."""
    step = steps[address] if steps else None
    if not (steps and step and (step.has_unknown_part or abs(step.constant) >= _DISTANCE)):
        return address + _DISTANCE
    following = steps.in_next_turn(address)
    if lead >= warps:
        return following
    in_this_turn = unary("leader", address) + lead * size
    return select(special("warp").lt(warps - lead), in_this_turn, unary("leader", following) + (lead - warps) * size)


def _prefetch_in(block: Block, streams: dict[Value, range], steps: Steps | None, warps: int) -> None:
    values, block.values = block.values, []
    lead = max(_IN_FLIGHT // sum(map(len, streams.values())), 1)
    with Builder(block):
        for value in values:
            if touched := streams.get(value):
                ahead = _ahead(value.args[0], len(touched), steps, lead, warps)
                emit("prefetch", VOID, ahead + touched.start, attr=len(touched))
            block.values.append(value)


def prefetch(function: Function, shape: Shape) -> bool:
    graph = Graph(function)
    accesses = {block: own for block in graph.blocks if (own := list(filter(_is_global, block.values)))}
    if not accesses:
        return False
    # What the block before has read too is in the cache.
    moving = _of_the_block(graph)
    fresh = {block: [each for each in own if each.args[0] in moving] for block, own in accesses.items()}
    accesses = fresh if any(fresh.values()) else accesses
    patterns, warps = Patterns(), -(-volume(shape) // WARP) or _USUAL_WARPS
    found, covered = {}, dict[Block, _Covered]()
    for block in graph.blocks:
        above = graph.dominator[block]
        covered[block] = (
            covered.get(above, [])[-_REMEMBERED:] if graph.loop_of.get(above) is graph.loop_of.get(block) else []
        )
        if block in accesses and (streams := _streams(accesses[block], patterns, covered[block])):
            found[block] = streams
    steps = {loop: Steps(loop, graph) for loop in {graph.loop_of.get(block) for block in found} if loop}
    for block, streams in found.items():
        _prefetch_in(block, streams, steps[graph.loop_of[block]] if block in graph.loop_of else None, warps)
    return bool(found)
