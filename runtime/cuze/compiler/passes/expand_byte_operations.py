"""Spells out the operations on a word's four bytes, for a device that has no instructions for them."""

from __future__ import annotations

from cuze.compiler.ir.build import join, select, split
from cuze.compiler.ir.core import I8, I32, Function, Value
from cuze.compiler.passes.rewrite import rewrite

_OPERATIONS = frozenset(("dot_ss", "dot_us", "dot_uu", "pick_bytes"))


def _picked(a: Value, b: Value, selector: Value) -> Value:
    byte = (select((selector & 4).eq(0), a, b) >> (selector & 3) * 8).resize(I8)
    return select((selector & 8).eq(0), byte, byte.ashr(7))


def _expand(value: Value) -> Value | None:
    if value.op not in _OPERATIONS:
        return None
    a, b, c = value.args
    if value.op == "pick_bytes":
        return join([_picked(a, b, c >> 4 * position) for position in range(4)])
    a_is_signed, b_is_signed = (letter == "s" for letter in value.op[-2:])
    for x, y in zip(split(a, 4), split(b, 4)):
        c += x.resize(I32, a_is_signed) * y.resize(I32, b_is_signed)
    return c


def expand_byte_operations(function: Function) -> bool:
    return any(value.op in _OPERATIONS for value in function.values()) and rewrite(function, _expand)
