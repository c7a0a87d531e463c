"""Takes addresses apart: which differ only by a constant, and how far they move in a turn of a loop."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from cuze.compiler.ir.build import emit
from cuze.compiler.ir.core import Block, Value
from cuze.compiler.ir.fold import possible_bits
from cuze.compiler.ir.graph import Graph, Loop
from cuze.compiler.ir.operations import PURE
from cuze.compiler.ir.patterns import WARP, Pattern

PatternOf = Callable[[Value], "Pattern | None"]
_DEEPEST = 24
_SAME = (0,) * WARP


class Base(NamedTuple):
    """A sum of multiples of values, and a constant for each lane, which is 0 for the first."""

    terms: frozenset[tuple[Value, int]]
    lanes: tuple[int, ...] = _SAME


class Sum(NamedTuple):
    base: Base
    constant: int = 0

    def times(self, factor: int) -> Sum:
        terms = frozenset((value, count * factor) for value, count in self.base.terms)
        return Sum(Base(terms, tuple(each * factor for each in self.base.lanes)), self.constant * factor)

    def plus(self, other: Sum) -> Sum:
        if other.base == _NOTHING:
            return Sum(self.base, self.constant + other.constant)
        terms = Counter(dict(self.base.terms))
        terms.update(dict(other.base.terms))
        lanes = tuple(map(int.__add__, self.base.lanes, other.base.lanes))
        return Sum(Base(frozenset(terms.items()), lanes), self.constant + other.constant)


_NOTHING = Base(frozenset())


def factor_of(value: Value) -> int | None:
    """Of a multiplication or a shift by a constant."""
    if value.op not in ("mul", "shl") or (operand := value.args[1].constant) is None:
        return None
    return value.type.signed(operand) if value.op == "mul" else 1 << operand % value.type.bits


def _is_addition(value: Value) -> bool:
    return value.op == "add" or (value.op == "or" and not possible_bits(value.args[0]) & possible_bits(value.args[1]))


class Sums:
    """Equal sums are equal values, within the range of their type."""

    def __init__(self, pattern_of: PatternOf) -> None:
        self._pattern_of = pattern_of
        self._known: dict[Value, Sum] = {}

    def _taken_apart(self, value: Value, depth: int) -> Sum:
        pattern = self._pattern_of(value)
        if pattern and pattern.is_constant:
            first, *_ = lanes = list(map(value.type.signed, pattern.low))
            return Sum(Base(frozenset(), tuple(each - first for each in lanes)), first)
        if depth and (_is_addition(value) or value.op == "sub"):
            left, right = (self.of(arg, depth - 1) for arg in value.args)
            return left.plus(right.times(-1) if value.op == "sub" else right)
        if depth and (factor := factor_of(value)):
            return self.of(value.args[0], depth - 1).times(factor)
        return Sum(Base(frozenset({(value, 1)})))

    def of(self, value: Value, depth: int = _DEEPEST) -> Sum:
        if value not in self._known:
            self._known[value] = self._taken_apart(value, depth)
        return self._known[value]


class Step(NamedTuple):
    """What a value gains in each turn."""

    constant: int = 0
    #: Whether it also gains an amount that only the running kernel knows.
    has_unknown_part: bool = False

    def plus(self, other: Step) -> Step:
        return Step(self.constant + other.constant, self.has_unknown_part or other.has_unknown_part)


STILL, UNKNOWN_STEP = Step(), Step(0, True)


def _given(value: Value, latch: Block, graph: Graph) -> Value:
    """Looks through the parameters of a latch that has one way in."""
    ways_in = graph.incoming[latch]
    return ways_in[0][1].args[latch.params.index(value)] if value in latch.params and len(ways_in) == 1 else value


class Steps(dict[Value, "Step | None"]):
    """None stands for a value that changes in any other way. Wrapping is ignored, so this serves only to choose."""

    def __init__(self, loop: Loop, graph: Graph) -> None:
        blocks = graph.in_order(loop.blocks)
        self.operations = [value for block in blocks for value in block.values]
        self._inside = {*self.operations, *(param for block in blocks for param in block.params)}
        ways_in = graph.incoming[loop.header]
        #: What each parameter of the header starts as.
        self.starts = dict(zip(loop.header.params, next(way.args for at, way in ways_in if at not in loop.blocks)))
        #: What each of those that take steps becomes.
        self._following: dict[Value, Value] = {}
        self.update(dict.fromkeys(self._inside))
        self._follow()
        for index, param in enumerate(loop.header.params):
            later = {_given(way.args[index], at, graph) for at, way in ways_in if at in loop.blocks}
            if len(later) == 1:
                self._following[param] = later.pop()
                self[param] = self._gain(self._following[param], param)
        self._follow()

    def __missing__(self, value: Value) -> Step:
        return STILL

    def is_inside(self, value: Value) -> bool:
        return value in self._inside

    def _copy(self, value: Value, is_ahead: bool) -> Value:
        if not self.is_inside(value):
            return value
        if value.op == "param":
            return self._copy(self._following[value], is_ahead=False) if is_ahead else value
        return emit(value.op, value.type, *(self._copy(arg, is_ahead) for arg in value.args), attr=value.attr)

    def in_next_turn(self, value: Value) -> Value:
        """Builds that of a value that has a step."""
        step = self[value]
        return value + step.constant if step and not step.has_unknown_part else self._copy(value, is_ahead=True)

    def _follow(self) -> None:
        for value in self.operations:
            self[value] = self._derived(value)

    def _gain(self, value: Value, param: Value) -> Step | None:
        gain = STILL
        while value is not param:
            if value.op != "add" or STILL not in (self[value.args[0]], self[value.args[1]]):
                return None
            value, amount = value.args if self[value.args[1]] == STILL else value.args[::-1]
            gain = gain.plus(UNKNOWN_STEP if amount.constant is None else Step(amount.type.signed(amount.constant)))
        return gain

    def _derived(self, value: Value) -> Step | None:
        steps = [step for arg in value.args if (step := self[arg]) is not None]
        if value.op not in PURE or len(steps) < len(value.args):
            return None
        if all(step == STILL for step in steps):
            return STILL
        if value.op in ("sext", "zext", "trunc"):
            return steps[0]
        if _is_addition(value) or value.op == "sub":
            return steps[0].plus(steps[1]._replace(constant=-steps[1].constant) if value.op == "sub" else steps[1])
        if factor := factor_of(value):
            return steps[0]._replace(constant=steps[0].constant * factor)
        return UNKNOWN_STEP if value.op == "mul" and STILL in steps else None
