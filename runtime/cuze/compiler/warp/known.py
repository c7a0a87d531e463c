"""The pattern of each value in warp IR."""

from __future__ import annotations

from cuze.compiler.ir.core import Function, Value
from cuze.compiler.ir.patterns import Pattern, constant, pattern_of


class Patterns(dict[Value, "Pattern | None"]):
    """Parameters declare theirs, and all others follow from their operands', also those of values that come later."""

    def __init__(self, function: Function) -> None:
        for value in function.values():
            self[value] = pattern_of(value, self.__getitem__)

    def __missing__(self, value: Value) -> Pattern | None:
        if value.op == "const":
            self[value] = constant(value.type, value.attr)
        else:
            self[value] = value.attr if value.op == "param" else pattern_of(value, self.__getitem__)
        return self[value]

    def is_uniform(self, value: Value) -> bool:
        pattern = self[value]
        return pattern is not None and pattern.is_uniform
