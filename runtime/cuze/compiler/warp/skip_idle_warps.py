"""Works out, for all warps at once, which of them have anything to do between one barrier and the next."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial

from cuze.compiler.ir.build import FALSE, TRUE, Builder, emit, special
from cuze.compiler.ir.core import I32, PARAM, Block, Edge, Function, Value, const_bits
from cuze.compiler.ir.operations import ESSENTIAL, PURE
from cuze.compiler.warp.known import Patterns
from cuze.compiler.warp.stops import Stop, stops_in

_MOST_BLOCKS = 12
_LONGEST_BLOCK = 60


class _Unknown(Exception):
    """A value cannot be had before the barrier."""


#: How to build each value that is defined after the barrier. Whatever else is used there is common to all warps.
_Later = dict[Value, Callable[[], Value]]


def _of_each_warp(value: Value, later: _Later) -> Value:
    """The value in lane 0 of each warp."""
    return later[value]() if value in later else value


def _along(edge: Edge, later: _Later) -> _Later:
    return later | {param: partial(_of_each_warp, arg, later) for param, arg in zip(edge.target.params, edge.args)}


class _Rehearsal:
    """Follows the branches after a barrier, with one lane standing for each warp."""

    def __init__(self, patterns: Patterns) -> None:
        self._patterns, self._blocks_left = patterns, _MOST_BLOCKS
        #: Whether some warp can come to the next barrier with nothing done, where another does something.
        self.finds_choice = False

    def _compute(self, later: _Later, value: Value) -> Value:
        pattern = self._patterns[value]
        if pattern and pattern.is_constant:
            return const_bits(value.type, pattern.low[0])
        if value.op == "special" and value.attr == "warp":
            return special("lane")
        is_argument = value.op == "load" and value.attr.space == PARAM and value.args[0].op == "const"
        if not is_argument and (value.op not in PURE or value.op in ("any", "all", "lanes_in", "extract")):
            raise _Unknown
        args = [_of_each_warp(arg, later) for arg in value.args]
        return args[0] if value.op in ("leader", "rarely") else emit(value.op, value.type, *args, attr=value.attr)

    def has_work(self, block: Block, later: _Later) -> Value:
        self._blocks_left -= 1
        effects = [value for value in block.values if value.op in ESSENTIAL]
        if self._blocks_left < 0 or len(block.values) > _LONGEST_BLOCK:
            return TRUE
        if effects or not block.edges:
            return FALSE if all(value.op == "stop" and value.attr == "lockstep" for value in effects) else TRUE
        if not later.keys().isdisjoint(block.values):
            return TRUE
        later = dict(later)
        compute = cache(partial(self._compute, later))
        later.update({value: partial(compute, value) for value in block.values})
        sides = [self.has_work(edge.target, _along(edge, later)) for edge in block.edges]
        if not block.condition or sides[0] is sides[1]:
            return sides[0]
        try:
            condition = _of_each_warp(block.condition, later)
        except _Unknown:
            return TRUE
        self.finds_choice |= not self._patterns.is_uniform(condition)
        return (condition & sides[0]) | (~condition & sides[1])


def _skip(stop: Stop, patterns: Patterns) -> bool:
    ahead, rehearsal = Block(), _Rehearsal(patterns)
    with Builder(ahead):
        # Warp 0 always runs, and brings the common values up to date.
        working = emit("ballot", I32, rehearsal.has_work(stop.after, {})) | 1
    if rehearsal.finds_choice:
        stop.before.values[-1:-1] = ahead.values
        stop.operation.args = [working]
    return rehearsal.finds_choice


def skip_idle_warps(kernel: Function) -> bool:
    """It comes after `keep_values`, by which a warp that changes a value of its own has something to do."""
    barriers, patterns = (
        [stop for stop in stops_in(kernel.blocks()) if stop.operation.attr == "lockstep"],
        Patterns(),
    )
    return any([_skip(stop, patterns) for stop in barriers])
