"""Comparison and selection."""

from __future__ import annotations

from collections.abc import Callable

from cuze.compiler.ir.build import emit, is_nan, join, select
from cuze.compiler.ir.core import I1, INTEGERS, Value, const
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.floating import format_of, unpack
from cuze.compiler.ptx.instructions.registry import BITS, FLOATS, HALVES, INTEGER, lowers
from cuze.compiler.ptx.types import PRED

_ORDERS: dict[str, Callable[[Value, Value, bool], Value]] = {
    "eq": lambda a, b, signed: a.eq(b),
    "ne": lambda a, b, signed: a.lt(b) | a.gt(b) if a.type.is_float else a.ne(b),
    "lt": Value.lt,
    "le": Value.le,
    "gt": Value.gt,
    "ge": Value.ge,
}
_UNSIGNED = {"lo": "lt", "ls": "le", "hi": "gt", "hs": "ge"}
# An unordered comparison is the negation of an ordered one.
_UNORDERED = {"equ": "ne", "neu": "eq", "ltu": "ge", "leu": "gt", "gtu": "le", "geu": "lt"}
_ALL = f"{BITS} {INTEGER} {FLOATS} {HALVES}"


def compare_integers(i: Instruction) -> Callable[[Value, Value, bool], Value]:
    return _ORDERS[i.one_of(*_ORDERS)]


def _compare(i: Instruction) -> list[Value]:
    """One truth value for each element."""
    a, b = i.sources(2)
    if i.type.kind != "f":
        order = i.one_of(*_ORDERS, *_UNSIGNED)
        return [_ORDERS[_UNSIGNED.get(order, order)](a, b, i.type.signed and order in _ORDERS)]
    order, flush = i.one_of(*_ORDERS, *_UNORDERED, "num", "nan"), i.flag("ftz")
    results = []
    for x, y in zip(unpack(i.type, a, flush), unpack(i.type, b, flush)):
        holds = is_nan(x) | is_nan(y) if order in ("num", "nan") else _ORDERS[_UNORDERED.get(order, order)](x, y, False)
        results.append(~holds if order == "num" or order in _UNORDERED else holds)
    return results


def _combine(i: Instruction, results: list[Value]) -> list[Value]:
    op = i.option("and", "or", "xor")
    return [emit(op, I1, result, i.read(3, PRED)) for result in results] if op else results


@lowers("setp", _ALL)
def set_predicate(i: Instruction) -> None:
    results = _compare(i)
    for destination, result in zip(i.destinations(), _combine(i, [*results, ~results[0]][:2])):
        i.assign(destination, result)


@lowers("set", _ALL)
def set_value(i: Instruction) -> Value:
    results, (type, _) = _combine(i, _compare(i)), i.types
    true = const(INTEGERS[type.bits // len(results)], format_of(type).one if type.kind == "f" else -1)
    return join([select(result, true, 0) for result in results])


@lowers("selp", f"{BITS} {INTEGER} {FLOATS}")
def select_by_predicate(i: Instruction) -> Value:
    return select(i.read(3, PRED), i.read(1), i.read(2))


@lowers("slct", "s32 f32")
def select_by_sign(i: Instruction) -> Value:
    type, _ = i.types
    key = i.read(3) if i.type.signed else unpack(i.type, i.read(3), i.flag("ftz"))[0]
    return select(key.ge(0, signed=True), i.read(1, type), i.read(2, type))
