"""Runs lanes one by one where each walks a record of its own and follows the indices in it, as in a sparse product.

All values are then uniform, so the code is that of a plain loop, and has no gathers.
"""

from __future__ import annotations

from collections import Counter
from functools import cache

from cuze.compiler.ir.build import Builder, emit, lowest_bit, read_lane, select, special, u32
from cuze.compiler.ir.core import I1, I32, PARAM, Block, Edge, Function, Value, const_bits
from cuze.compiler.ir.graph import Graph, Loop
from cuze.compiler.ir.operations import PURE
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.passes.schedule import Schedule
from cuze.compiler.passes.simplify import simplify
from cuze.compiler.warp import spans
from cuze.compiler.warp.addresses import Base, Step, Steps, Sums
from cuze.compiler.warp.merge_accesses import WIDEST
from cuze.compiler.warp.regions import Region, is_closed, region_after, region_of

# In cycles: a load of up to 16 bytes from each lane's own place, and any other operation for a warp or for one lane.
_GATHER, _OF_WARP, _OF_LANE = 80, 1, 0.25
# Lanes that leave a loop early leave so much more for each of the others to pay.
_IDLE_LANES = 1.5
_CACHE_LINE = 64
# One lane's addressing modes do these for nothing.
_FREE = ("sext", "zext", "shl", "bitcast", "canonical", "extract")
# The most operations around such loops that go along with them.
_MOST_BESIDE = 60


def _only_reads(value: Value) -> bool:
    return value.op in PURE or (value.op == "load" and not value.attr.volatile)


def _is_short(step: Step | None) -> bool:
    return step is not None and 0 < abs(step.constant) <= _CACHE_LINE and not step.has_unknown_part


def _walks_records(loop: Loop, schedule: Schedule) -> bool:
    """Whether the gathers cost more than all else does for 32 lanes."""
    steps, sums = Steps(loop, schedule.graph), Sums(schedule.pattern)
    walked, gathers = Counter[Base](), 0
    for load in (value for value in steps.operations if value.op == "load" and value.attr.space != PARAM):
        pattern, step = schedule.pattern(load.args[0]), steps[load.args[0]]
        if pattern and len(spans.extent(pattern, load.attr)) <= WARP * WIDEST:
            continue
        if step is None:
            gathers += 1
        elif _is_short(step):
            walked[sums.of(load.args[0]).base] += load.attr.element.size * load.attr.width
    others = sum(value.op not in _FREE for value in steps.operations)
    together = (gathers + sum(-(-size // WIDEST) for size in walked.values())) * _GATHER + others * _OF_WARP
    waste = _IDLE_LANES if any(map(schedule.diverges, loop.blocks)) else 1
    return (
        bool(walked and gathers)
        and together * waste > WARP * others * _OF_LANE
        and all(map(_only_reads, steps.operations))
    )


def _blocks_before(join: Block, schedule: Schedule, walking: set[Block]) -> list[Block]:
    """All between a branch and the block where its sides meet again, if those are such loops and little else."""
    graph, fork = schedule.graph, schedule.graph.dominator[join]
    blocks = schedule.order[schedule.position[fork] + 1 : schedule.position[join]]
    if walking.isdisjoint(blocks) or not fork.condition or not is_closed(fork, blocks, join, graph):
        return []
    beside = [block for block in blocks if block not in walking]
    if any(graph.loop_of.get(block) is not graph.loop_of.get(join) for block in beside):
        return []
    values = [value for block in beside for value in block.values]
    return blocks if len(values) <= _MOST_BESIDE and all(map(_only_reads, values)) else []


def _regions(schedule: Schedule) -> list[Region]:
    """Each lane starts anew in each, so a loop and the one for its remainder had better share one."""
    graph = schedule.graph
    loops = [loop for loop in graph.innermost_loops if _walks_records(loop, schedule)]
    walking, regions = set[Block]().union(*(loop.blocks for loop in loops)), []
    for join in reversed(schedule.order[1:] if loops else []):
        if blocks := _blocks_before(join, schedule, walking):
            walking.difference_update(blocks)
            regions.append(region_after(graph.dominator[join], blocks))
    return regions + [region for loop in loops if loop.header in walking and (region := region_of(loop, graph))]


def _run_for_each_lane(region: Region, schedule: Schedule) -> None:
    """All lanes go round this loop together, and do one lane's work in each turn."""
    exits, (before, head, join) = region.exits, (Block() for _ in range(3))
    found = [join.add_param(arg.type) for arg in exits[0].args]
    left, results = head.add_param(I32), [head.add_param(each.type) for each in found]
    with Builder(before):
        before.jump(head, [emit("active_mask", I32), *(const_bits(each.type, 0) for each in found)])
    with Builder(head):
        lane = lowest_bit(left)

    def of_the_lane(value: Value) -> Value:
        if schedule.is_uniform(value):
            return value
        with Builder(before):
            bits = u32(value) if value.type is I1 else value.bits()
        return read_lane(bits, lane).resize(I1) if value.type is I1 else read_lane(bits, lane).bitcast(value.type)

    region.take_values(head, cache(of_the_lane))
    with Builder(join):
        results = [select(special("lane").eq(lane), new, old) for new, old in zip(found, results)]
        rest = left & left - 1
        join.condition, join.edges = rest.eq(0), [Edge(exits[0].target, results), Edge(head, [rest, *results])]
    region.entering.target, region.entering.args = before, []
    for edge in exits:
        edge.target = join


def _follows_indices(loop: Loop, graph: Graph) -> bool:
    """A quick look, which most loops fail."""
    values = [value for block in loop.blocks for value in block.values]
    addresses = [value.args[0] for value in values if value.op == "load" and value.attr.space != PARAM]
    if len(addresses) < 2 or not all(map(_only_reads, values)):
        return False
    steps = Steps(loop, graph)
    return any(steps[each] is None for each in addresses) and any(_is_short(steps[each]) for each in addresses)


def single_lanes(kernel: Function) -> bool:
    graph = Graph(kernel)
    if not any(_follows_indices(loop, graph) for loop in graph.innermost_loops):
        return False
    schedule = Schedule(kernel, is_kernel=True)
    regions = _regions(schedule)
    for region in regions:
        _run_for_each_lane(region, schedule)
    simplify(kernel)
    return bool(regions)
