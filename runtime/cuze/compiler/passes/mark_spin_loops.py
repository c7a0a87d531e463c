"""Makes loops that may wait for another thread let it run."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from cuze.compiler.ir.build import Builder, u32
from cuze.compiler.ir.core import I32, LOCAL, PARAM, SHARED, VOID, Block, Edge, Function, Value
from cuze.compiler.ir.dependence import ANY_WAY, OWN, Dependence, is_write
from cuze.compiler.ir.graph import Graph, Loop
from cuze.compiler.library.log import is_fault_word

# A loop that is more likely to work than to wait gives way only once in this many turns. It is a power of two.
_PATIENCE = 64


def _is_common_load(value: Value) -> bool:
    return value.op == "load" and value.attr.space not in (LOCAL, PARAM)


def _is_poll(value: Value) -> bool:
    """Whether PTX promises that the operation will see what other threads write."""
    return value.op == "atomic" or (_is_common_load(value) and value.attr.volatile and not value.attr.is_weak)


class _Effects(NamedTuple):
    """What a call may do."""

    polls: bool
    loads: bool
    loads_uncached: bool
    fences: bool
    exits: bool


def _exits_at_will(block: Block) -> bool:
    """No loop waits for a fault."""
    return not block.edges and block.results is None and not any(value.op == "abort" for value in block.values)


def _effects_of(callee: Function) -> _Effects:
    functions = callee.with_callees()
    values = [value for function in functions for value in function.values()]
    loads = [] if callee.is_library else list(filter(_is_common_load, values))
    return _Effects(
        polls=any(map(_is_poll, values)),
        loads=bool(loads),
        loads_uncached=any(load.attr.is_weak for load in loads),
        fences=not callee.is_library and any(value.op == "fence" for value in values),
        exits=any(_exits_at_will(block) for each in functions for block in each.blocks()),
    )


def _without_casts(value: Value) -> Value:
    while value.op == "bitcast":
        value = value.args[0]
    return value


def _only_retries(swap: Value, loop: Loop, dependence: Dependence) -> bool:
    """Whether a compare-and-swap's loop ends once it finds the value that it saw last: that needs nobody's help.
    The value may come by any way, as when one lane swaps for all."""
    if swap.op != "atomic" or swap.attr.update != "cas" or swap.attr.width > 1:
        return False
    expected = _without_casts(swap.args[2])
    if expected not in loop.header.params:
        return False
    found, *others = set(map(_without_casts, dependence.sources[expected]))
    return not others and all(
        block.condition
        and block.condition.op == "eq"
        and set(map(_without_casts, block.condition.args)) == {found, expected}
        and block.edges[0].target not in loop.blocks
        for block in dependence.exits
    )


class _Judge:
    """Takes a function's loops from the inside out."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._effects = cache(_effects_of)
        #: The conditions of loops that only retry.
        self._settled: set[Value] = set()

    def _polls(self, value: Value) -> bool:
        return self._effects(value.attr).polls if value.op == "call" else _is_poll(value)

    def _may_poll(self, value: Value, dependence: Dependence, is_fenced: bool) -> bool:
        """Old code polls with a weak load, beside a fence or past the cache. It has to come back to one address."""
        if value.op == "call":
            effects = self._effects(value.attr)
            return effects.loads_uncached or (effects.loads and is_fenced)
        if not _is_common_load(value) or not (is_fenced or value.attr.is_weak):
            return False
        return not dependence.moves_on(value.args[0], follows_links=not is_fenced)

    def patience(self, loop: Loop) -> int | None:
        """After how many turns the loop should give way, if it may wait at all."""
        dependence = Dependence(loop, self._graph)
        calls = {value: self._effects(value.attr) for value in dependence.values if value.op == "call"}
        last_calls = [call for call, effects in calls.items() if effects.exits]
        is_endless = not (dependence.exits or last_calls)
        steering = set(dependence.values) if is_endless else dependence.steering(ANY_WAY, last_calls, self._settled)
        polls = list(filter(self._polls, steering))
        if len(polls) == 1 and dependence.exits and not last_calls and _only_retries(polls[0], loop, dependence):
            self._settled.update(block.condition for block in dependence.exits if block.condition)
            return None
        if polls:
            is_direct = not dependence.steering(OWN, last_calls, self._settled).isdisjoint(polls)
            return 1 if is_direct else _PATIENCE
        has_state = not steering.isdisjoint(loop.header.params) or any(
            is_write(value) and value.op != "barrier" for value in steering
        )
        if not has_state and any(map(_is_common_load, steering)):
            return 1  # only another thread can end it
        is_fenced = any(value.op == "fence" for value in dependence.values) or any(
            effects.fences for effects in calls.values()
        )
        return _PATIENCE if any(self._may_poll(value, dependence, is_fenced) for value in steering) else None


def _reaches_far(value: Value) -> bool:
    if value.op not in ("load", "atomic") or value.attr.space in (SHARED, LOCAL, PARAM):
        return value.op == "call"
    return not is_fault_word(value.args[0])


def _is_near(loop: Loop) -> bool:
    """Whether it can learn of nothing outside its cluster, other than a fault."""
    return not any(_reaches_far(value) for block in loop.blocks for value in block.values)


def pause_on(edge: Edge, is_near: bool) -> None:
    pause = Block()
    pause.values.append(Value("spin", VOID, attr="near" if is_near else None))
    pause.jump(edge.target, edge.args)
    edge.target, edge.args = pause, []


def _count_on(edge: Edge, turn: Value, patience: int) -> Edge:
    """Returns the edge that is taken once in `patience` turns."""
    counting = Block()
    with Builder(counting):
        following = turn + 1
        counting.condition = (following & patience - 1).eq(0)
    counting.edges = [Edge(edge.target, [*edge.args, following]) for _ in range(2)]
    edge.target, edge.args = counting, []
    return counting.edges[0]


def _give_way(loop: Loop, graph: Graph, patience: int) -> None:
    turn = loop.header.add_param(I32) if patience > 1 else None
    for source, edge in graph.incoming[loop.header]:
        if source in loop.blocks:
            pause_on(_count_on(edge, turn, patience) if turn else edge, _is_near(loop))
        elif turn:
            edge.args.append(u32(0))


def mark_spin_loops(function: Function) -> bool:
    if function.is_library:
        return False
    graph = Graph(function)
    judge = _Judge(graph)
    waiting = {loop: patience for loop in reversed(graph.loops) if (patience := judge.patience(loop))}
    for loop, patience in waiting.items():
        _give_way(loop, graph, patience)
    return bool(waiting)
