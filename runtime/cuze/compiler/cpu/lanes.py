"""A value while code is written for it: scalars under a pattern, or a whole vector."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from cuze.compiler.cpu.assembly import Code, Term, number, numbers, poison, zero
from cuze.compiler.ir.patterns import WARP, Pattern


@dataclass
class Wrap:
    """What an inexact pattern misses. It is nearly always nothing, so the amount is computed only on demand."""

    happened: Term
    amount: Callable[[], Term]
    #: How many operations lie behind the amount.
    length: int = 0
    #: The amount, if it has been computed already where it happened.
    kept: Term | None = None

    @staticmethod
    def of_kept(code: Code, happened: Term, kept: Term) -> Wrap:
        return Wrap(happened, lambda: code.select(happened, kept, zero(kept.element, WARP)), kept=kept)

    def keep(self, code: Code, element: str) -> Term:
        """Computes the amount now, if there is any."""
        if self.kept:
            return self.kept
        kept = code.variable(element, WARP)
        code.write(kept, poison(element, WARP))
        with code.when(self.happened, rarely=True):
            code.write(kept, self.amount())
        return code.read(kept)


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
        return self.wrap.amount() if self.wrap else zero(self.leaders[0].element, WARP)


Lanes = Scalars | Term


def vector_of(code: Code, lanes: Lanes) -> Term:
    if isinstance(lanes, Term):
        return lanes
    vector = lanes.by_pattern(code)
    return code.binary("add", vector, lanes.wrap.amount()) if lanes.wrap else vector


def in_pattern(code: Code, lanes: Lanes, pattern: Pattern) -> Scalars:
    """For a value that has the pattern, though less may be known of it."""
    if isinstance(lanes, Scalars) and lanes.pattern.doubt <= pattern.doubt:
        return Scalars(pattern, [lanes.at(code, lane) for lane in pattern.leaders], lanes.wrap)
    vector = vector_of(code, lanes)
    scalars = Scalars(pattern, [code.lane(vector, lane) for lane in pattern.leaders])
    if not pattern.exact:
        amount = code.binary("sub", vector, scalars.by_pattern(code))
        scalars.wrap = Wrap(code.any(code.binary("icmp ne", amount, 0)), lambda: amount, kept=amount)
    return scalars
