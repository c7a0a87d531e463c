"""The pattern of each value in warp IR."""

from __future__ import annotations

from cuze.compiler.ir.core import Value
from cuze.compiler.ir.operations import PURE
from cuze.compiler.ir.patterns import Pattern, constant, pattern_of


class Patterns(dict[Value, "Pattern | None"]):
    """Parameters declare theirs. All others follow from their operands', when they are first asked for."""

    def _derive(self, value: Value) -> Pattern | None:
        if value.op == "const":
            return constant(value.type, value.attr)
        declared: Pattern | None = value.attr
        return declared if value.op == "param" else pattern_of(value, self.__getitem__)

    def __missing__(self, wanted: Value) -> Pattern | None:
        pending = [wanted]  # chains of operations are too long for recursion
        while pending:
            value = pending[-1]
            operands = value.args if value.op in PURE else value.args[:2] if value.op in ("load", "read_lane") else ()
            if unknown := [operand for operand in operands if operand not in self]:
                pending += unknown
            else:
                self[pending.pop()] = self._derive(value)
        return self[wanted]

    def is_uniform(self, value: Value) -> bool:
        pattern = self[value]
        return pattern is not None and pattern.is_uniform
