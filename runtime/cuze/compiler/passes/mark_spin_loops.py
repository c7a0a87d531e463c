"""Makes loops that may wait for another thread let it run."""

from __future__ import annotations

from collections import defaultdict

from cuze.compiler.ir.core import GENERIC, LOCAL, PARAM, VOID, Block, Function, Value
from cuze.compiler.ir.graph import Graph, Loop


def _without_casts(value: Value) -> Value:
    while value.op == "bitcast":
        value = value.args[0]
    return value


def _is_swap(value: Value) -> bool:
    return value.op == "atomic" and value.attr.update == "cas"


def _only_retries(swap: Value, loop: Loop, graph: Graph) -> bool:
    """Whether a compare-and-swap's loop ends once it finds the value that it saw last: that needs nobody's help."""
    expected = _without_casts(swap.args[2])
    if expected not in loop.header.params:
        return False
    index = loop.header.params.index(expected)
    carried = {
        _without_casts(edge.args[index]) for source, edge in graph.incoming[loop.header] if source in loop.blocks
    }
    return carried == {swap} and all(
        block.condition.op == "eq"
        and {_without_casts(arg) for arg in block.condition.args} == {swap, expected}
        and block.edges[0].target not in loop.blocks
        for block in loop.blocks
        if block.condition and any(edge.target not in loop.blocks for edge in block.edges)
    )


def _polls(value: Value, fenced: bool) -> bool:
    if value.op == "load":
        return bool(value.attr.volatile or fenced) and value.attr.space not in (LOCAL, PARAM)
    if value.op == "call":
        callees = [] if value.attr.is_library else value.attr.with_callees()
        return any(each.op != "call" and _polls(each, False) for callee in callees for each in callee.values())
    return value.op == "atomic"


def _may_wait(loop: Loop, graph: Graph, settled: set[Value]) -> bool:
    """Whether something that other threads write can steer the loop."""
    values = [value for block in loop.blocks for value in block.values]
    fenced = any(value.op == "fence" for value in values)
    pending = [value for value in values if _polls(value, fenced)]
    if len(pending) == 1 and _is_swap(pending[0]) and _only_retries(pending[0], loop, graph):
        settled.add(pending[0])
        return False
    if not pending:
        return False
    users: dict[Value, list[Value]] = defaultdict(list)
    for value in values:
        for arg in value.args:
            users[arg].append(value)
    steering = set()
    for block in loop.blocks:
        for edge in block.edges:
            for arg, param in zip(edge.args, edge.target.params):
                users[arg].append(param)
        if block.condition and not settled.intersection(map(_without_casts, block.condition.args)):
            steering.add(block.condition)
    tainted = set()
    while pending:
        value = pending.pop()
        # Unoptimised code keeps its variables in memory, where the trail is lost.
        if value in steering or (value.op == "store" and value.attr.space in (LOCAL, GENERIC)):
            return True
        if value not in tainted:
            tainted.add(value)
            pending += users[value]
    return False


def mark_spin_loops(function: Function) -> bool:
    if function.is_library:
        return False
    graph, settled, changed = Graph(function), set[Value](), False
    for loop in [loop for loop in reversed(graph.loops) if _may_wait(loop, graph, settled)]:
        for source, edge in graph.incoming[loop.header]:
            if source in loop.blocks:
                pause = Block()
                pause.values.append(Value("spin", VOID))
                pause.jump(edge.target, edge.args)
                edge.target, edge.args = pause, []
                changed = True
    return changed
