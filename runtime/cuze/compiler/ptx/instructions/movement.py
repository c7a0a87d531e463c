"""Moves, loads, stores and the stack."""

from __future__ import annotations

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import (
    get,
    join,
    load,
    put,
    split,
    u32,
    u64,
)
from cuze.compiler.ir.core import CONST, PARAM, Access, Value
from cuze.compiler.passes.resolve_address_spaces import WINDOW_SIZE
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.syntax import Group, Symbol
from cuze.compiler.ptx.types import B64, TYPES, PtxType


def vector_length(i: Instruction) -> int:
    return int((i.option("v2", "v4", "v8") or "v1")[1])


def memory_order(i: Instruction) -> tuple[str, str]:
    """An access's ordering, and the reach of the fence that enforces it."""
    order = i.option("weak", "volatile", "relaxed", "acquire", "release", "acq_rel", "sc") or "weak"
    i.flag("mmio")
    return order, "block" if i.option("cta", "cluster", "gpu", "sys") == "cta" else "device"


def skip_cache_hints(i: Instruction, policy: int) -> bool:
    """Says whether the access bypasses the first-level cache, which old code relies on in place of `volatile`."""
    if "L2::cache_hint" in i.modifiers:
        i.read(policy, B64)
    i.ignore("L1::", "L2::", "nc")
    return i.option("ca", "cg", "cs", "lu", "cv", "wb", "wt") in ("cg", "cv", "wt")


def _elements(i: Instruction) -> tuple[PtxType, int]:
    return (B64, 2) if i.type.bits == 128 else (i.type, vector_length(i))


@lowers("mov")
def move(i: Instruction) -> None:
    length, source = vector_length(i), i.operand(1)
    if length > 1 and isinstance(source, Symbol) and source.name.startswith("%") and not i.find(source):
        source = Group("{", tuple(source._replace(selector=axis) for axis in "xyzw"[:length]))
    targets, sources = i.items(i.operand(0)), i.items(source)
    if len(sources) == len(targets):
        values = [i.value(each, B64 if i.type.bits == 128 else i.type) for each in sources]
    elif i.type.bits == 128:
        parts = [i.value(each, TYPES[f"b{128 // len(sources)}"]) for each in sources]
        values = [join(parts[:2]), join(parts[2:])] if len(parts) == 4 else [*split(parts[0], 2), *split(parts[1], 2)]
    elif len(targets) == 1:
        values = [join([i.value(each, TYPES[f"b{i.type.bits // len(sources)}"]) for each in sources])]
    else:
        values = split(i.read(1), len(targets))
    i.write_vector(values)


@lowers("ld ldu", effects=True)
def load_from_memory(i: Instruction) -> None:
    (type, length), space, (order, reach), uncached = _elements(i), i.space(), memory_order(i), skip_cache_hints(i, 2)
    if found := i.parameter(1):
        values = [found[0].read(found[1] + index * type.ir.size, type.ir) for index in range(length)]
    else:
        space, address = i.address(1, space)
        if space == PARAM:
            values = [load(PARAM, address + index * type.ir.size, type.ir) for index in range(length)]
        else:
            is_volatile, is_weak = order != "weak" or uncached, order == "weak" and uncached
            values = i.load(Access(space, type.ir, length, is_volatile, is_weak=is_weak), address)
    if order == "acquire":
        i.fence(reach)
    i.write_vector(values, type.signed)


@lowers("st", effects=True)
def store_to_memory(i: Instruction) -> None:
    (type, length), space, (order, reach) = _elements(i), i.space(), memory_order(i)
    uncached = skip_cache_hints(i, 2)
    values = i.vector(1, type, length)
    if found := i.parameter(0):
        for index, value in enumerate(values):
            found[0].write(found[1] + index * type.ir.size, value)
        return
    actual, address = i.address(0, space)
    if actual == PARAM or space == CONST:
        raise CompileError(f".{space} memory is read-only")
    if order == "release":
        i.fence(reach)
    i.store(actual, address, *values, volatile=order != "weak" or uncached)


@lowers("prefetch prefetchu applypriority discard pmevent griddepcontrol setmaxnreg")
def hint(i: Instruction) -> None:
    i.ignore("")
    i.ignore_operands()


@lowers("createpolicy", "b64")
def create_cache_policy(i: Instruction) -> Value:
    hint(i)
    return u64(0)


@lowers("alloca", "u32 u64", effects=True)
def allocate_on_stack(i: Instruction) -> Value:
    alignment = max(i.number(2), 16) if i.has_operand(2) else 16
    start = get(i.body.stack) + (alignment - 1) & -alignment
    put(i.body.stack, start + u32(i.read(1).min(WINDOW_SIZE)) + 15 & -16)
    i.body.check_stack(get(i.body.stack))
    return start.resize(i.type.ir)


@lowers("stacksave", "u32 u64")
def save_stack(i: Instruction) -> Value:
    return get(i.body.stack).resize(i.type.ir)


@lowers("stackrestore", "u32 u64")
def restore_stack(i: Instruction) -> None:
    i.set(i.body.stack, u32(i.read(0)))
