"""Atomic operations and reductions."""

from __future__ import annotations

from cuze.compiler.ir.build import atomic, join, select, split, update_atomically
from cuze.compiler.ir.core import I16, I32, SHARED, Value
from cuze.compiler.library import narrow
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.floating import format_of
from cuze.compiler.ptx.instructions.movement import memory_order
from cuze.compiler.ptx.instructions.registry import HALVES, lowers
from cuze.compiler.ptx.types import B64
from cuze.generated import abi


def _update_halves(i: Instruction, update: str, space: str, address: Value) -> Value:
    """Hardware has no 16-bit atomics everywhere, so these swap the whole word."""
    operand = i.read(2)

    def apply(old: Value) -> Value:
        if update == "cas":
            return select(old.eq(operand), i.read(3), old)
        format, count = format_of(i.type), i.type.bits // 16
        pairs = zip(split(old, count), split(operand, count))
        return join([narrow.narrow(format, narrow.widen(format, a) + narrow.widen(format, b)) for a, b in pairs])

    if i.type.bits == 32:
        return update_atomically(space, address, I32, apply)
    shift = (address.resize(I32) & 2) * 8

    def apply_in_word(word: Value) -> Value:
        return word & ~(word.like(0xFFFF) << shift) | apply((word >> shift).resize(I16)).resize(I32) << shift

    return (update_atomically(space, address & -4, I32, apply_in_word) >> shift).resize(I16)


def _update(i: Instruction, space: str, address: Value) -> Value:
    kind, operand = i.type.kind, i.read(2)
    if kind == "f":
        i.one_of("add")
        if not i.type.ir.is_float:
            i.one_of("noftz")
            return _update_halves(i, "add", space, address)
        return atomic("fadd" if space == SHARED else "fadd_global", space, address, operand)
    if i.type.bits == 16:
        return _update_halves(i, i.one_of("cas"), space, address)
    update = i.one_of("add", "and", "or", "xor", "exch", "cas", "min", "max", "inc", "dec")
    if update == "cas":
        return atomic(update, space, address, i.read(3), operand)
    return atomic(
        ("s" if kind == "s" else "u") + update if update in ("min", "max") else update, space, address, operand
    )


@lowers("atom red", f"b16 b32 b64 u32 u64 s32 s64 f32 f64 {HALVES}", effects=True)
def atomic_update(i: Instruction) -> Value | None:
    if i.name == "red":
        i.operands = (0, *i.operands)
    (order, reach), (space, address) = memory_order(i), i.address(1, i.space())
    if i.flag("L2::cache_hint"):
        i.read(len(i.operands) - 1, B64)
    if order in ("release", "acq_rel"):
        i.fence(reach)
    i.checks.note(abi.UPDATE, address, 0, space, i.type.bits // 8)
    old = _update(i, space, address)
    if order in ("acquire", "acq_rel"):
        i.fence(reach)
    return old if i.name == "atom" else None
