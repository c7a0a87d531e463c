"""Recognises a butterfly of shuffles, which leaves one result in all lanes. Only lane 0's then needs computing."""

from __future__ import annotations

from functools import reduce
from operator import or_
from typing import NamedTuple

from cuze.compiler.ir.build import emit, get, put, read_lane, seldom, special, unary
from cuze.compiler.ir.core import F32, I1, Function, Value, Variable
from cuze.compiler.ir.operations import OPERATIONS
from cuze.compiler.ir.patterns import WARP, uniform
from cuze.compiler.passes.rewrite import rewrite
from cuze.compiler.warp.known import Patterns

# They commute but for which NaN they give, and in single precision a `canonical` hides that.
_OF_SINGLES = ("fadd", "fmul", "fmin", "fmax")
_WRAPPERS = ("bitcast", "flush", "canonical")
# The bits of 2^-103. From there on, a number is a multiple of the smallest normal one, and so is any sum of such.
_COARSE = 24 << 23


class _Stage(NamedTuple):
    """Combines each lane's own value with that of the lane whose number differs in one bit."""

    op: str
    own: Value
    distance: int


def _unwrapped(value: Value) -> tuple[Value, set[str]]:
    """What lies beneath some operations that can be moved across a shuffle, and those that change any bits."""
    fixes = set()
    while value.op in _WRAPPERS:
        fixes.add(value.op)
        value = value.args[0]
    return value, fixes - {"bitcast"}


def _distance(own: Value, other: Value, patterns: Patterns) -> int:
    """By which lane numbers are turned over to get the other value from the own one, or 0."""
    (source, fixes), (shuffle, later_fixes) = _unwrapped(own), _unwrapped(other)
    picks = patterns[shuffle.args[1]] if shuffle.op == "read_lane" else None
    if not (picks and picks.is_constant):
        return 0
    shuffled, earlier_fixes = _unwrapped(shuffle.args[0])
    distances = {pick % WARP ^ lane for lane, pick in enumerate(picks.low)}
    is_same = shuffled is source and fixes == earlier_fixes | later_fixes
    return distances.pop() if is_same and len(distances) == 1 else 0


def _butterflies(values: list[Value], patterns: Patterns) -> dict[Value, list[_Stage]]:
    stages: dict[Value, list[_Stage]] = {}
    for value in values:
        if OPERATIONS[value.op].commutative or (value.op in _OF_SINGLES and value.type is F32 and not value.attr):
            for own, other in (value.args, value.args[::-1]):
                if (distance := _distance(own, other, patterns)).bit_count() == 1:
                    stages[value] = [*stages.get(_unwrapped(own)[0], ()), _Stage(value.op, own, distance)]
    return {value: own for value, own in stages.items() if reduce(or_, (each.distance for each in own)) == WARP - 1}


def _flushes_throughout(stages: list[_Stage]) -> bool:
    is_sum = all(stage.op == "fadd" for stage in stages)
    return is_sum and all(_unwrapped(stage.own)[1] == {"flush"} for stage in stages[1:])


def _flushed_sum(stages: list[_Stage]) -> Value:
    """Flushing would double the time that each stage waits for the last, and only sums of tiny numbers need it."""
    first, result = stages[0].own.resolved(), Variable(F32, uniform(F32))

    def total(flushes: bool) -> Value:
        partial = first
        for stage in stages:
            partial = unary("flush", partial) if flushes and stage is not stages[0] else partial
            partial += read_lane(partial.bits(), special("lane") ^ stage.distance).bitcast(F32)
        return unary("leader", partial)

    put(result, total(flushes=False))
    with seldom(emit("any", I1, ((first.bits() << 1) - 1).lt(2 * _COARSE - 1))):
        put(result, total(flushes=True))
    return get(result)


def spread_reductions(function: Function) -> bool:
    values = function.values()
    if not any(value.op == "read_lane" for value in values):
        return False
    butterflies = _butterflies(values, Patterns())
    flushed = {total for total, stages in butterflies.items() if _flushes_throughout(stages)}

    def spread(value: Value) -> Value | None:
        if value in flushed:
            return _flushed_sum(butterflies[value])
        return unary("leader", emit(value.op, value.type, *value.args)) if value in butterflies else None

    return bool(butterflies) and rewrite(function, spread)
