"""Spells out the float operations that exist only so that earlier passes can reason about them."""

from __future__ import annotations

from cuze.compiler.ir.build import is_nan, select
from cuze.compiler.ir.core import F32, Function, Value, const_bits
from cuze.compiler.passes.rewrite import rewrite


def _expand(value: Value) -> Value | None:
    if value.op == "canonical":
        return select(is_nan(value.args[0]), const_bits(value.type, value.type.mask >> 1), value.args[0])
    if value.op == "flush":
        bits = value.args[0].bits()
        exponent = 0x7F800000 if value.type is F32 else 0x7FF << 52
        return select((bits & exponent).eq(0), bits & 1 << value.type.bits - 1, bits).bitcast(value.type)
    return None


def expand_float_helpers(function: Function) -> bool:
    return rewrite(function, _expand)
