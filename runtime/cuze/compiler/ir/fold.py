"""Algebraic identities, applied as each operation is built."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from cuze.compiler.ir.core import I1, Type, Value, const_bits
from cuze.compiler.ir.operations import OPERATIONS

Rule = Callable[..., "Value | None"]
_RULES: dict[str, Rule] = {}
_UPPER_HALF = 0xFFFFFFFF_00000000


def _rule(*ops: str) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        _RULES.update(dict.fromkeys(ops, rule))
        return rule

    return register


def fold(op: str, type: Type, args: Sequence[Value], attr: Any) -> Value | None:
    """A simpler value that equals the operation, if there is one."""
    if args and args[0].op == "const":
        operation = OPERATIONS[op]
        if args[-1].op == "const" and operation.evaluate and all([arg.op == "const" for arg in args]):
            return const_bits(type, operation.evaluate(args[0].type, *[arg.attr for arg in args]))
        if operation.commutative:
            return Value.builder.emit(op, type, (args[1], args[0]), attr)
    rule = _RULES.get(op)
    return rule(op, type, *args) if rule else None


def possible_bits(value: Value, depth: int = 4) -> int:
    """A mask of the bits that may be set."""
    op, args = value.op, value.args
    if op == "const":
        return int(value.attr)
    if op == "special":
        return {"lane": 31, "warp": 31, "tid": 1023, "ntid": 2047}.get(value.attr.partition(".")[0], 0x7FFFFFFF)
    if depth and op in ("zext", "trunc"):
        return possible_bits(args[0], depth - 1) & value.type.mask
    if depth and op in ("and", "or", "xor", "select"):
        a, b = possible_bits(args[-2], depth - 1), possible_bits(args[-1], depth - 1)
        return a & b if op == "and" else a | b
    if depth and op == "add":
        a, b = possible_bits(args[0], depth - 1), possible_bits(args[1], depth - 1)
        lowest = (a | b) & -(a | b)
        return ((1 << (a + b).bit_length()) - lowest if a & b else a | b) & value.type.mask
    if depth and op in ("shl", "lshr") and args[1].op == "const":
        bits, amount = possible_bits(args[0], depth - 1), int(args[1].attr) % value.type.bits
        return bits << amount & value.type.mask if op == "shl" else bits >> amount
    return value.type.mask


@_rule("add")
def _add(op: str, type: Type, a: Value, b: Value) -> Value | None:
    if b.op != "const":
        return None
    if b.attr == 0:
        return a
    if a.op == "add" and a.args[1].op == "const":
        return a.args[0] + const_bits(type, a.args[1].attr + b.attr)
    return None


@_rule("sub")
def _subtract(op: str, type: Type, a: Value, b: Value) -> Value | None:
    if b.op == "const":
        return a + -b
    if a is b:
        return const_bits(type, 0)
    if a.op == "add" and a.args[0] is b:
        return a.args[1]
    if b.op == "and" and b.args[0] is a and b.args[1].op == "const":
        return a & ~b.args[1]
    if a.op == "add" and b.op == "window" and a.args[0].op == "add" and a.args[0].args[0] is b:
        return a.args[0].args[1] + a.args[1]
    return None


@_rule("mul", "udiv", "urem", "sdiv")
def _scale(op: str, type: Type, a: Value, b: Value) -> Value | None:
    factor = b.constant
    if factor == 0 and op == "mul":
        return b
    if factor is None or factor.bit_count() != 1:
        return None
    shift = factor.bit_length() - 1
    if op == "sdiv" and factor != 1 and (possible_bits(a) | factor) >> type.bits - 1:
        return None
    return a << shift if op == "mul" else a & factor - 1 if op == "urem" else a >> shift


@_rule("and")
def _and(op: str, type: Type, a: Value, b: Value) -> Value | None:
    if b.op != "const":
        return a if a is b else None
    bits = possible_bits(a)
    if not bits & ~b.attr:
        return a
    if not bits & b.attr:
        return const_bits(type, 0)
    # nvcc tests in this way whether a 64-bit division can be done in 32 bits. The answer is uniform if theirs are.
    if a.op == "or" and b.attr == _UPPER_HALF:
        return a.args[0] & b | a.args[1] & b
    if a.op == "or" and not possible_bits(a.args[0]) & b.attr:
        return a.args[1] & b
    if a.op == "or" and not possible_bits(a.args[1]) & b.attr:
        return a.args[0] & b
    return a.args[0] & (a.args[1] & b) if a.op == "and" and a.args[1].op == "const" else None


@_rule("or")
def _or(op: str, type: Type, a: Value, b: Value) -> Value | None:
    return a if a is b or b.constant == 0 else b if b.constant == type.mask else None


@_rule("xor")
def _xor(op: str, type: Type, a: Value, b: Value) -> Value | None:
    if b.constant == 0:
        return a
    return a.args[0] ^ (a.args[1] ^ b) if b.op == "const" and a.op == "xor" and a.args[1].op == "const" else None


@_rule("shl", "lshr", "ashr")
def _shift(op: str, type: Type, a: Value, b: Value) -> Value | None:
    if b.op != "const":
        return None
    amount = int(b.attr) % type.bits
    if amount == 0:
        return a
    if op == "ashr":
        return None if possible_bits(a) >> type.bits - 1 else a >> amount
    if op == "lshr" and not possible_bits(a) >> amount:
        return const_bits(type, 0)
    if op == "lshr" and a.op == "or" and not possible_bits(a.args[0]) >> amount:
        return a.args[1] >> amount
    if op == "lshr" and a.op == "shl" and a.args[1] is b:
        return a.args[0] & type.mask >> amount
    return None


@_rule("eq")
def _equal(op: str, type: Type, a: Value, b: Value) -> Value | None:
    if a is b or (b.op == "const" and b.attr & ~possible_bits(a)):
        return const_bits(I1, a is b)
    if b.op == "const" and a.op == "select" and a.args[1].op == a.args[2].op == "const":
        return Value.builder.emit("select", I1, (a.args[0], a.args[1].eq(b), a.args[2].eq(b)))
    if b.op == "const" and a.op == "zext":
        return a.args[0].eq(int(b.attr))
    return (a if b.attr else ~a) if b.op == "const" and a.type is I1 else None


@_rule("ult", "umin")
def _bounded(op: str, type: Type, a: Value, b: Value) -> Value | None:
    if b.op == "const" and possible_bits(a) < b.attr + (op == "umin"):
        return a if op == "umin" else const_bits(I1, 1)
    if op == "ult" and a.op == "const" and possible_bits(b) <= a.attr:
        return const_bits(I1, 0)
    return None


@_rule("select")
def _select(op: str, type: Type, condition: Value, a: Value, b: Value) -> Value | None:
    if condition.op == "const" or a is b:
        return a if condition.constant else b
    if type is I1 and a.op == b.op == "const":
        return condition if a.attr else ~condition
    if condition.op == "xor" and condition.args[1].constant == 1:
        return Value.builder.emit(op, type, (condition.args[0], b, a))
    if a.op == b.op == "bitcast" and not type.is_float:
        return Value.builder.emit(op, a.args[0].type, (condition, a.args[0], b.args[0])).bitcast(type)
    return None


@_rule("zext", "sext")
def _extend(op: str, type: Type, a: Value) -> Value | None:
    if a.op in ("zext", op):
        return a.args[0].resize(type, a.op == "sext")
    return None


@_rule("trunc")
def _truncate(op: str, type: Type, a: Value) -> Value | None:
    if a.op in ("zext", "sext", "trunc"):
        return a.args[0].resize(type, a.op == "sext")
    if a.op == "or" and not possible_bits(a.args[1]) & type.mask:
        return a.args[0].resize(type)
    # Offsets into shared memory are often computed in 64 bits.
    if a.op == "add" and any(arg.op in ("const", "zext", "sext") for arg in a.args):
        return a.args[0].resize(type) + a.args[1].resize(type)
    return None


@_rule("bitcast")
def _bitcast(op: str, type: Type, a: Value) -> Value | None:
    return a if a.type is type else a.args[0].bitcast(type) if a.op == "bitcast" else None


@_rule("canonical", "flush")
def _idempotent(op: str, type: Type, a: Value) -> Value | None:
    if a.op == op or a.op in ("sitofp", "uitofp"):
        return a
    source = a.args[0] if a.op == "canonical" else a
    return a if op == "flush" and source.op in ("flush", "from_half") else None


@_rule("any", "all", "rarely", "leader")
def _across_lanes(op: str, type: Type, a: Value) -> Value | None:
    return a if a.op == "const" else None
