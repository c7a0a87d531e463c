"""Integer arithmetic."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import partial

from cuze.compiler.ir.build import FALSE, emit, get, join, multiply_high, select, split, u32
from cuze.compiler.ir.core import I32, I64, Value
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.registry import INTEGER, lowers
from cuze.compiler.ptx.types import B32, TYPES, PtxType

_WITH_PACKED = f"{INTEGER} u16x2 s16x2 u8x4 s8x4"


def clamp(value: Value, low: int, high: int) -> Value:
    return value.max(low, signed=True).min(high, signed=True)


def limits_of(type: PtxType) -> tuple[int, int]:
    return (-1 << type.bits - 1, (1 << type.bits - 1) - 1) if type.signed else (0, (1 << type.bits) - 1)


def _saturated(operation: Callable[[Value, Value], Value], type: PtxType, a: Value, b: Value) -> Value:
    wide = I64 if type.bits == 32 else I32
    exact = operation(a.resize(wide, type.signed), b.resize(wide, type.signed))
    return clamp(exact, *limits_of(type)).resize(type.ir)


def _each_element(i: Instruction, operation: Callable[..., Value], arity: int = 2) -> Value:
    if i.type.count == 1:
        return operation(*i.sources(arity))
    return join(list(map(operation, *(split(source, i.type.count) for source in i.sources(arity)))))


def _add_with_carry(i: Instruction, a: Value, b: Value, carry: Value) -> Value:
    total = a + b + carry.resize(a.type)
    if i.flag("cc"):
        i.set(i.body.carry, select(carry, total.le(a), total.lt(a)))
    return total


@lowers("add addc", _WITH_PACKED)
def add(i: Instruction) -> Value:
    if i.flag("sat"):
        return _each_element(i, partial(_saturated, operator.add, i.type.element))
    return _each_element(i, lambda a, b: _add_with_carry(i, a, b, get(i.body.carry) if i.name == "addc" else FALSE))


@lowers("sub subc", f"{INTEGER} u8x4 s8x4")
def subtract(i: Instruction) -> Value:
    if i.flag("sat"):
        return _each_element(i, partial(_saturated, operator.sub, i.type.element))
    if i.name == "sub" and "cc" not in i.modifiers:
        return _each_element(i, operator.sub)
    a, b = i.sources(2)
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
        return _saturated(operator.add, i.type, product, addend)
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
        quotient = emit("sdiv", a.type, a, select(negates | b.eq(0), 1, b))
        quotient = select(negates, -quotient, quotient)
    else:
        quotient = a // b.max(1)
    exact = quotient if i.name == "div" else a - quotient * b if i.type.signed else a % b.max(1)
    return select(b.eq(0), -1, exact)


@lowers("abs neg", "s16 s32 s64 s8x4")
def change_sign(i: Instruction) -> Value:
    return _each_element(i, abs if i.name == "abs" else operator.neg, arity=1)


@lowers("min max", _WITH_PACKED)
def extreme(i: Instruction) -> Value:
    rectify = i.type.signed and i.flag("relu")

    def pick(a: Value, b: Value) -> Value:
        result = a.min(b, i.type.signed) if i.name == "min" else a.max(b, i.type.signed)
        return result.max(0, signed=True) if rectify else result

    return _each_element(i, pick)


@lowers("dp4a dp2a", "u32 s32")
def dot_product(i: Instruction) -> Value:
    a_type, b_type = i.types
    if i.name == "dp4a":
        a, b = (i.read(1), i.read(2)) if b_type.signed else (i.read(2), i.read(1))
        op = ("dot_uu", "dot_us", "dot_ss")[a_type.signed + b_type.signed]
        return emit(op, I32, a, b, i.read(3, B32))
    a_parts, b_parts = split(i.read(1), 2), split(i.read(2), 4)
    if i.one_of("lo", "hi") == "hi":
        b_parts = b_parts[2:]
    total = i.read(3, B32)
    for a, b in zip(a_parts, b_parts):
        total += a.resize(I32, a_type.signed) * b.resize(I32, b_type.signed)
    return total
