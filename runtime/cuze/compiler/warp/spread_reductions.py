"""Recognises a butterfly of shuffles, which leaves one result in all lanes. Only lane 0's then needs computing."""

from __future__ import annotations

from collections import defaultdict

from cuze.compiler.ir.core import F32, Function, Value
from cuze.compiler.ir.operations import OPERATIONS
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.ir.variables import replace_operands
from cuze.compiler.warp.known import Patterns

# They commute but for which NaN they give, and in single precision a `canonical` hides that.
_OF_SINGLES = ("fadd", "fmul", "fmin", "fmax")
_WRAPPERS = ("bitcast", "flush", "canonical")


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


def _totals(values: list[Value], patterns: Patterns) -> list[Value]:
    #: The bits of a lane's number that make no difference to a value.
    spread: dict[Value, int] = defaultdict(int)
    for value in values:
        if OPERATIONS[value.op].commutative or (value.op in _OF_SINGLES and value.type is F32):
            for own, other in (value.args, value.args[::-1]):
                if (distance := _distance(own, other, patterns)).bit_count() == 1:
                    spread[value] = spread[_unwrapped(own)[0]] | distance
    return [value for value, bits in spread.items() if bits == WARP - 1]


def spread_reductions(function: Function) -> bool:
    values = function.values()
    if not any(value.op == "read_lane" for value in values):
        return False
    leaders = {total: Value("leader", total.type, [total]) for total in _totals(values, Patterns(function))}
    for block in function.blocks() if leaders else ():
        replace_operands(block, lambda value: leaders.get(value, value))
        block.values = [each for value in block.values for each in (value, leaders.get(value)) if each]
    return bool(leaders)
