"""Integer arithmetic."""

from __future__ import annotations

from collections.abc import Callable

from cuze.compiler.ir.build import FALSE, emit, get, join, multiply_high, select, split, u32
from cuze.compiler.ir.core import I32, I64, Value
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.registry import INTEGER, lowers
from cuze.compiler.ptx.types import B32, TYPES

_WITH_PAIRS = f"{INTEGER} u16x2 s16x2"


def clamp(value: Value, low: int, high: int) -> Value:
    return value.max(low, signed=True).min(high, signed=True)


def _saturated(a: Value, b: Value, subtract: bool = False) -> Value:
    a, b = a.resize(I64, True), b.resize(I64, True)
    return u32(clamp(a - b if subtract else a + b, -(1 << 31), (1 << 31) - 1))


def _each_half(i: Instruction, operation: Callable[[Value, Value], Value]) -> Value:
    a, b = i.sources(2)
    return join(list(map(operation, split(a, 2), split(b, 2)))) if i.type.packed else operation(a, b)


def _add_with_carry(i: Instruction, a: Value, b: Value, carry: Value) -> Value:
    total = a + b + carry.resize(a.type)
    if i.flag("cc"):
        i.set(i.body.carry, select(carry, total.le(a), total.lt(a)))
    return total


@lowers("add addc", _WITH_PAIRS)
def add(i: Instruction) -> Value:
    if i.type.name == "s32" and i.flag("sat"):
        return _saturated(i.read(1), i.read(2))
    return _each_half(i, lambda a, b: _add_with_carry(i, a, b, get(i.body.carry) if i.name == "addc" else FALSE))


@lowers("sub subc", INTEGER)
def subtract(i: Instruction) -> Value:
    a, b = i.sources(2)
    if i.type.name == "s32" and i.flag("sat"):
        return _saturated(a, b, subtract=True)
    if i.name == "sub" and "cc" not in i.modifiers:
        return a - b
    # As in the hardware, the flag is the carry of a + ~b + 1: set when nothing is borrowed.
    return _add_with_carry(i, a, ~b, get(i.body.carry) if i.name == "subc" else ~FALSE)


def _product(i: Instruction) -> Value:
    (a, b), signed = i.sources(2), i.type.signed
    part = i.one_of("lo", "hi", "wide")
    if i.name.endswith("24"):
        a, b = ((each << 8).resize(I64, signed).ashr(8) for each in (a, b))
        return u32(a * b >> {"lo": 0, "hi": 16}[part])
    if part == "wide":
        wide = {16: I32, 32: I64}[a.type.bits]
        return a.resize(wide, signed) * b.resize(wide, signed)
    return a * b if part == "lo" else multiply_high(a, b, signed)


lowers("mul mul24", INTEGER)(_product)


@lowers("mad madc mad24", INTEGER)
def multiply_add(i: Instruction) -> Value:
    product = _product(i)
    addend = i.read(3, TYPES[f"b{product.type.bits}"])
    if i.type.name == "s32" and i.flag("sat"):
        return _saturated(product, addend)
    return _add_with_carry(i, product, addend, get(i.body.carry) if i.name == "madc" else FALSE)


@lowers("sad", INTEGER)
def sum_of_absolute_difference(i: Instruction) -> Value:
    a, b, c = i.sources(3)
    return c + select(a.lt(b, i.type.signed), b - a, a - b)


@lowers("div rem", INTEGER)
def divide(i: Instruction) -> Value:
    """Dividing by zero gives all ones, as on NVIDIA's hardware, and must not trap here."""
    a, b = i.sources(2)
    if i.type.signed:
        negates = b.eq(-1)
        quotient = select(negates, -a, emit("sdiv", a.type, a, select(negates | b.eq(0), 1, b)))
    else:
        quotient = a // b.max(1)
    exact = quotient if i.name == "div" else a - quotient * b if i.type.signed else a % b.max(1)
    return select(b.eq(0), -1, exact)


@lowers("abs neg", "s16 s32 s64")
def change_sign(i: Instruction) -> Value:
    return abs(i.read(1)) if i.name == "abs" else -i.read(1)


@lowers("min max", _WITH_PAIRS)
def extreme(i: Instruction) -> Value:
    rectify = i.type.signed and i.flag("relu")

    def pick(a: Value, b: Value) -> Value:
        result = a.min(b, i.type.signed) if i.name == "min" else a.max(b, i.type.signed)
        return result.max(0, signed=True) if rectify else result

    return _each_half(i, pick)


@lowers("dp4a dp2a", "u32 s32")
def dot_product(i: Instruction) -> Value:
    a_type, b_type = i.types
    a_parts, b_parts = split(i.read(1), 4 if i.name == "dp4a" else 2), split(i.read(2), 4)
    if i.name == "dp2a" and i.one_of("lo", "hi") == "hi":
        b_parts = b_parts[2:]
    total = i.read(3, B32)
    for a, b in zip(a_parts, b_parts):
        total += a.resize(I32, a_type.signed) * b.resize(I32, b_type.signed)
    return total
