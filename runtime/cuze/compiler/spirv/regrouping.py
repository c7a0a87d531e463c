"""Brings a warp's lanes together again for its warp operations, after some of them have stopped to poll.

Lanes that wait on shared memory must stop for a round (see barriers.py), or the threads that they wait for may never
run. The rest of their warp goes on meanwhile, and so has to stop too, before the next warp operation.
"""

from __future__ import annotations

from cuze.compiler.ir.build import emit, get, loop, put, select, u32, variable
from cuze.compiler.ir.core import I32, SHARED, VOID, Block, Function, Value
from cuze.compiler.ir.graph import Graph, Loop
from cuze.compiler.passes.mark_spin_loops import pause_on
from cuze.compiler.passes.rewrite import rewrite
from cuze.compiler.passes.uniformity import WarpSchedule
from cuze.compiler.spirv.meetings import members_of

# Rounds in which no lane of the warp polls, after which those that are missing are taken never to come.
_PATIENCE = 64


def _meetings_after(polls: dict[Value, Block]) -> set[Value]:
    """As far as the first one of the whole warp, on each path."""
    pending = [(block, block.values.index(poll)) for poll, block in polls.items()]
    meetings: set[Value] = set()
    seen: set[Block] = set()
    while pending:
        block, start = pending.pop()
        for value in block.values[start:]:
            if members := members_of(value):
                meetings.add(value)
                if members is u32(-1):
                    break
        else:
            targets = {edge.target for edge in block.edges} - seen
            pending += [(target, 0) for target in targets]
            seen |= targets
    return meetings


def _wait_for(members: Value) -> None:
    quiet_rounds = variable(u32(0))
    with loop() as waiting:
        absent = members & emit("active_mask", I32, attr="live") & ~emit("active_mask", I32)
        waiting.leave_if(absent.eq(0) | get(quiet_rounds).eq(_PATIENCE))
        emit("spin", VOID, attr="regroup")
        put(quiet_rounds, select(emit("active_mask", I32, attr="polling").eq(0), get(quiet_rounds) + 1, 0))


def _is_near_poll(value: Value) -> bool:
    return value.op == "spin" and value.attr == "near"


def _meetings_in(function: Function) -> set[Value]:
    warps = WarpSchedule(function, is_kernel=True)
    parted = (block for block in warps.order if warps.pending[block] - {warps.final})
    return _meetings_after({value: block for block in parted for value in block.values if _is_near_poll(value)})


def _stop_in_each_turn(function: Function, meetings: set[Value], done: set[Block]) -> bool:
    """A loop that only sometimes stops would be entered in its middle, which Intel's vectoriser cannot take."""
    graph, count = Graph(function), len(done)
    for cycle in graph.loops:
        values = (value for block in cycle.blocks for value in block.values)
        if cycle.header in done or not any(value in meetings or value.op in ("spin", "barrier") for value in values):
            continue
        done.add(cycle.header)
        for source, edge in graph.incoming[cycle.header]:
            if source in cycle.blocks and not any(map(_is_near_poll, source.values)):
                pause_on(edge, is_near=True)
    return len(done) > count


def _polls_shared_memory(cycle: Loop) -> bool:
    """Old code polls with a plain load beside a fence."""
    values = [value for block in cycle.blocks for value in block.values]
    is_fenced = any(value.op == "fence" for value in values)
    reads = [value for value in values if value.op in ("load", "atomic") and value.attr.space == SHARED]
    return any(is_fenced or read.attr.volatile for read in reads)


def _mark_near_polls(function: Function) -> None:
    """A loop that polls shared memory may wait for its own block, whatever else it reads."""
    for block, cycle in Graph(function).loop_of.items():
        for spin in (value for value in block.values if value.op == "spin" and value.attr is None):
            if _polls_shared_memory(cycle):
                spin.attr = "near"


def regroup_after_polls(function: Function) -> None:
    _mark_near_polls(function)
    if not any(map(_is_near_poll, function.values())):
        return
    meetings: set[Value] = set()
    headers: set[Block] = set()
    while _stop_in_each_turn(function, meetings, headers):
        meetings = _meetings_in(function)

    def regroup(value: Value) -> None:
        if value in meetings and (members := members_of(value)):
            _wait_for(members)

    rewrite(function, regroup)
