"""Spells out the float operations that exist only so that earlier passes can reason about them."""

from __future__ import annotations

from cuze.compiler.ir.build import is_nan, select
from cuze.compiler.ir.core import Function, Value, const_bits
from cuze.compiler.library.formats import FORMAT_OF
from cuze.compiler.passes.rewrite import rewrite


def _expand(value: Value) -> Value | None:
    if value.op == "canonical":
        return select(is_nan(value.args[0]), const_bits(value.type, value.type.mask >> 1), value.args[0])
    if value.op == "prefer_nan":
        result, operand = value.args
        return select(is_nan(operand), (operand.bits() | FORMAT_OF[value.type].quiet).bitcast(value.type), result)
    if value.op == "flush":
        bits = value.args[0].bits()
        format = FORMAT_OF[value.type]
        return select(format.is_tiny(bits), bits & format.sign, bits).bitcast(value.type)
    return None


def expand_float_helpers(function: Function) -> bool:
    return rewrite(function, _expand)
