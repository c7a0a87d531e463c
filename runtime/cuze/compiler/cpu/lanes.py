"""A value while code is written for it: scalars under a pattern, or a whole vector."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from cuze.compiler.cpu.assembly import Code, Term, number, numbers, zero
from cuze.compiler.ir.patterns import WARP, Pattern


@dataclass
class Wrap:
    """What an inexact pattern misses. It is nearly always nothing, so the amount is computed only on demand."""

    happened: Term
    amount: Callable[[], Term]
    #: How many operations lie behind the amount.
    length: int = 0


@dataclass
class Scalars:
    pattern: Pattern
    #: The value of each group's first lane.
    leaders: list[Term]
    wrap: Wrap | None = None

    @staticmethod
    def of_constant(pattern: Pattern) -> Scalars:
        return Scalars(pattern, [number(f"i{pattern.bits}", pattern.low[0])])

    def at(self, code: Code, lane: int) -> Term:
        """One lane's value, as the pattern has it."""
        leader, offset = self.leaders[lane // self.pattern.group], self.pattern.offsets[lane]
        if self.pattern.is_constant:
            return number(leader.element, self.pattern.low[lane])
        return code.binary("add", leader, offset) if offset else leader

    def by_pattern(self, code: Code) -> Term:
        pattern, element = self.pattern, self.leaders[0].element
        if pattern.is_constant and not pattern.is_uniform:
            return numbers(element, pattern.low)
        vector = code.concatenate([code.splat(leader, pattern.group) for leader in self.leaders])
        return code.binary("add", vector, numbers(element, pattern.offsets)) if any(pattern.offsets) else vector

    def missing(self) -> Term:
        return self.wrap.amount() if self.wrap else zero("i64", WARP)


Lanes = Scalars | Term


def vector_of(code: Code, lanes: Lanes) -> Term:
    if isinstance(lanes, Term):
        return lanes
    vector = lanes.by_pattern(code)
    return code.binary("add", vector, lanes.wrap.amount()) if lanes.wrap else vector


class Variable:
    """A block's parameter, as one or more variables of the code."""

    def __init__(self, code: Code, element: str, pattern: Pattern | None) -> None:
        self.code, self.pattern = code, pattern
        if pattern is None:
            self.slots = [code.variable(element, WARP)]
        else:
            self.slots = [code.variable(element) for _ in pattern.leaders]
            self.slots += [] if pattern.exact else [code.variable("i1"), code.variable("i64", WARP)]

    def clear(self) -> None:
        for slot in self.slots:
            self.code.write(slot, zero(slot.element, slot.length))

    def assign(self, lanes: Lanes, only: Term | None = None) -> None:
        code = self.code
        if self.pattern is None or isinstance(lanes, Term):
            vector = vector_of(code, lanes)
            terms = [code.select(only, vector, code.read(self.slots[0])) if only else vector]
        else:
            terms = [lanes.at(code, lane) for lane in self.pattern.leaders]
            if not self.pattern.exact:
                terms += [lanes.wrap.happened if lanes.wrap else zero("i1"), lanes.missing()]
        code.write_all(self.slots, terms)

    def value(self) -> Lanes:
        terms = [self.code.read(slot) for slot in self.slots]
        if self.pattern is None:
            return terms[0]
        if self.pattern.exact:
            return Scalars(self.pattern, terms)
        return Scalars(self.pattern, terms[:-2], Wrap(terms[-2], lambda: terms[-1]))
