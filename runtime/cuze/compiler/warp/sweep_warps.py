"""Makes a loop over the block's warps of each stretch from one stop to the next, so that no stop switches stacks.

A sweep runs the warps that wait at one stop, in increasing order, each until it stops again. Where warps may wait at
different stops, a vector with a lane for each warp says at which.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from cuze.compiler.ir.build import (
    Builder,
    aside,
    branch,
    builder,
    emit,
    get,
    jump,
    leave,
    lowest_bit,
    put,
    read_lane,
    select,
    special,
    u32,
    when,
)
from cuze.compiler.ir.core import I32, Block, Function, Value, Variable
from cuze.compiler.ir.graph import Graph
from cuze.compiler.ir.patterns import WARP, uniform
from cuze.compiler.ir.variables import promote_variables, read_at_start, replace_operands
from cuze.compiler.target import Shape
from cuze.compiler.warp.known import Patterns
from cuze.compiler.warp.repeat import announce, warp_count
from cuze.compiler.warp.stops import Crossings, Stop, stops_in

# Stops are numbered from 1.
_BEGINNING, _END = 0, -1


def _scalar() -> Variable:
    return Variable(I32, uniform(I32))


def _origins(starts: list[Block], stops: list[Stop]) -> dict[Block, list[int]]:
    """For each block, the stops from which a warp may have come without passing another."""
    origins: dict[Block, list[int]] = {}
    stopping = {stop.before for stop in stops}
    for number, start in enumerate(starts):
        seen, pending = {start}, [start]
        while pending:
            block = pending.pop()
            origins.setdefault(block, []).append(number)
            unseen = set() if block in stopping else {edge.target for edge in block.edges} - seen
            seen |= unseen
            pending += unseen
    return origins


class _Sweeper:
    def __init__(self, kernel: Function, shape: Shape, must_announce: bool) -> None:
        self._kernel, self._shape, self._must_announce = kernel, shape, must_announce
        stops = stops_in(kernel.blocks())
        self._stops, self._graph = dict(enumerate(stops, 1)), Graph(kernel)
        self._starts = [kernel.entry, *(stop.after for stop in stops)]
        self._heads = [Block() for _ in self._starts]
        self._origins = _origins(self._starts, stops)
        self._ends = {stop.before: number for number, stop in self._stops.items()}
        self._ends |= {block: _END for block in self._graph.blocks if not block.edges}
        self._is_lockstep = all(stop.operation.attr != "barrier" for stop in stops)
        #: The running warp, those that this sweep has yet to finish, and the stop from which it runs them.
        self._warp, self._left, self._origin = _scalar(), _scalar(), _scalar()
        #: The warps that have neither come to a barrier since the last one ended, nor exited.
        self._released, self._places = _scalar(), Variable(I32)
        #: For a value that all warps have in common: as the running warp has it, and as the sweep began with it.
        self._common: dict[Value, tuple[Variable, Variable]] = {}
        self._chooser = cache(self._make_chooser)

    def _all_warps(self) -> Value:
        return u32(-1) >> WARP - warp_count(self._shape)

    def _pass_through_variables(self) -> None:
        crossings, patterns = Crossings(self._graph, list(self._stops.values())), Patterns()
        # All are derived before any operand is replaced by the read of a variable, which has no pattern.
        known = {value: patterns[value] for block in self._graph.blocks for value in crossings.stale_operands(block)}
        for block in self._graph.blocks:
            fresh = {}
            for value in crossings.stale_operands(block):
                pair = (Variable(value.type, known[value]), Variable(value.type, known[value]))
                own, _ = self._common.setdefault(value, pair)
                crossings.homes[value].assigned[own] = value
                fresh[value] = read_at_start(block, own)
            if fresh:
                replace_operands(block, lambda value, fresh=fresh: fresh.get(value, value))  # type: ignore[misc]
            for value in [each for each in block.values if each.op == "special" and each.attr == "warp"]:
                value.replacement = read_at_start(block, self._warp)
                block.values.remove(value)

    def _rivals(self, block: Block) -> frozenset[int]:
        """The stops at which released warps may be waiting, when one comes to the end of this block."""
        if not self._is_lockstep:
            return frozenset(self._stops)
        turns = {number for number, stop in self._stops.items() if stop.is_turn}
        linked = {end: turns.intersection([number, *self._origins[end]]) for end, number in self._ends.items()}
        rivals = linked[block]
        while more := set().union(*(each for each in linked.values() if each & rivals)) - rivals:
            rivals |= more
        return frozenset(rivals)

    def _resume(self, candidates: Iterable[int]) -> None:
        *others, last = sorted(candidates)
        for number in others:
            branch(get(self._origin).eq(number), self._heads[number])
        jump(self._heads[last])

    def _release(self, number: int, warps: Value) -> None:
        for name in (self._left, self._released):
            put(name, warps)
        put(self._origin, u32(number))
        jump(self._heads[number])

    def _make_chooser(self, rivals: frozenset[int]) -> Block:
        """A block that starts the sweep in which the first released warp takes part."""
        with Builder(chooser := Block()):
            if not self._is_lockstep:
                with when(get(self._released).eq(0)):
                    put(self._released, emit("ballot", I32, get(self._places).ne(_END)) & self._all_warps())
                    with aside(get(self._released).eq(0)):
                        leave([])
            released = get(self._released)
            if len(rivals) == 1:
                put(self._origin, u32(min(rivals)))
                put(self._left, released)
            else:
                put(self._origin, read_lane(get(self._places), lowest_bit(released)))
                put(self._left, emit("ballot", I32, get(self._places).eq(get(self._origin))) & released)
            self._resume(rivals)
        return chooser

    def _arrive(self, block: Block, number: int) -> None:
        stop, rivals = self._stops.get(number), self._rivals(block)
        is_turn = stop is not None and stop.is_turn
        working = block.values.pop().args[0] if stop else u32(0)
        builder().move_to(block)
        block.edges, block.results = [], None
        if is_turn or not self._is_lockstep:
            put(self._places, select(special("lane").eq(get(self._warp)), number, get(self._places)))
        if rivals and not is_turn:
            put(self._released, get(self._released) & ~(u32(1) << get(self._warp)))
        put(self._left, get(self._left) & get(self._left) - 1)
        with aside(get(self._left).ne(0)):
            self._resume(self._origins[block])
        if is_turn or not self._is_lockstep:
            jump(self._chooser(rivals))
            return
        if rivals:
            branch(get(self._released).ne(0), self._chooser(rivals))
        if not stop:
            leave([])
            return
        for own, at_start in self._common.values():
            put(at_start, get(own))
        self._release(number, working & self._all_warps())

    def _write_head(self, number: int) -> None:
        builder().move_to(self._heads[number])
        put(self._warp, lowest_bit(get(self._left)))
        for own, at_start in self._common.values():
            put(own, get(at_start))
        if self._must_announce:
            announce("warp", get(self._warp))
        jump(self._starts[number])

    def run(self) -> None:
        self._pass_through_variables()
        with Builder(entry := Block()):
            self._release(_BEGINNING, self._all_warps())
            for number in range(len(self._heads)):
                self._write_head(number)
            for block, number in self._ends.items():
                self._arrive(block, number)
        self._kernel.entry = entry
        promote_variables(self._kernel)


def sweep_warps(kernel: Function, shape: Shape, must_announce: bool = False) -> None:
    """It comes after `keep_values`, so all that still outlasts a stop is common to the warps."""
    _Sweeper(kernel, shape, must_announce).run()
