"""Moves, loads, stores and the stack."""

from __future__ import annotations

from collections.abc import Container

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
from cuze.compiler.ir.core import CONST, GLOBAL, I64, PARAM, Access, Value, const_bits
from cuze.compiler.passes.resolve_address_spaces import WINDOW_SIZE
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.names import Place
from cuze.compiler.ptx.syntax import Group, Operand, Symbol
from cuze.compiler.ptx.types import B64, TYPES, PtxType
from cuze.compiler.ptx.unit import ModuleVariable

SINK = Symbol("_")
#: In a register, a reference is the object that it holds, with its type in the low bits.
TAGS, TAG_MASK = {"texref": 1, "samplerref": 2, "surfref": 3}, 0xF
#: In bytes. Only in a vector of this size does a sink mean that its element is left alone in memory.
_WIDEST = 32


def vector_length(i: Instruction) -> int:
    return int((i.option("v2", "v4", "v8") or "v1")[1])


def memory_order(i: Instruction) -> tuple[str, str]:
    """An access's ordering, and the reach of the fence that enforces it."""
    order = i.option("weak", "volatile", "relaxed", "acquire", "release", "acq_rel", "sc") or "weak"
    i.flag("mmio")
    return order, "block" if i.option("cta", "cluster", "gpu", "sys") == "cta" else "device"


def skip_policy(i: Instruction, index: int) -> int:
    """Returns the index of the next operand."""
    if not i.flag("L2::cache_hint"):
        return index
    i.read(index, B64)
    return index + 1


def skip_cache_hints(i: Instruction, policy: int) -> bool:
    """Says whether the access bypasses the first-level cache, which old code relies on in place of `volatile`."""
    skip_policy(i, policy)
    i.ignore("L1::", "L2::", "nc")
    return i.option("ca", "cg", "cs", "lu", "cv", "wb", "wt") in ("cg", "cv", "wt")


def elements_of(i: Instruction) -> tuple[PtxType, int]:
    return (B64, 2) if i.type.bits == 128 else (i.type, vector_length(i))


def _wanted(i: Instruction, index: int, type: PtxType, length: int) -> dict[int, Operand] | None:
    """If a vector has gaps: its other elements, by their offsets."""
    items = i.items(i.operand(index), length) if type.ir.size * length == _WIDEST else ()
    return {at * type.ir.size: item for at, item in enumerate(items) if item != SINK} if SINK in items else None


def _handle(i: Instruction, source: Operand) -> Value | None:
    place = i.find(source)
    if not isinstance(place, Place):
        return None
    variable = i.body.program.resolve(i.body.routine.unit, i.symbol(source).name)
    if not (isinstance(variable, ModuleVariable) and variable.declaration.is_opaque and place.space == GLOBAL):
        return None
    return load(GLOBAL, place.address(), I64) | TAGS[variable.declaration.type.name]


@lowers("mov")
def move(i: Instruction) -> None:
    length, source = vector_length(i), i.operand(1)
    if handle := _handle(i, source):
        i.assign(i.operand(0), handle)
        return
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


def _load_vector(i: Instruction, access: Access, address: Value, wanted: Container[int] | None) -> list[Value]:
    if wanted is None:
        return i.load(access, address)
    single, blank = access._replace(width=1), const_bits(access.element, 0)
    return [i.load(single, address + at)[0] if at in wanted else blank for at in range(0, _WIDEST, single.element.size)]


@lowers("ld ldu", effects=True)
def load_from_memory(i: Instruction) -> None:
    (type, length), space, (order, reach), uncached = elements_of(i), i.space(), memory_order(i), skip_cache_hints(i, 2)
    if found := i.parameter(1):
        values = [found[0].read(found[1] + index * type.ir.size, type.ir) for index in range(length)]
    else:
        space, address = i.address(1, space)
        if space == PARAM:
            values = [load(PARAM, address + index * type.ir.size, type.ir) for index in range(length)]
        else:
            access = Access(space, type.ir, length, order != "weak" or uncached, is_weak=order == "weak" and uncached)
            values = _load_vector(i, access, address, _wanted(i, 0, type, length))
    if order == "acquire":
        i.fence(reach)
    i.write_vector(values, type.signed)


@lowers("st", effects=True)
def store_to_memory(i: Instruction) -> None:
    (type, length), space, (order, reach) = elements_of(i), i.space(), memory_order(i)
    uncached = skip_cache_hints(i, 2)
    if found := i.parameter(0):
        for index, value in enumerate(i.vector(1, type, length)):
            found[0].write(found[1] + index * type.ir.size, value)
        return
    actual, address = i.address(0, space)
    if actual == PARAM or space == CONST:
        raise CompileError(f".{space} memory is read-only")
    if order == "release":
        i.fence(reach)
    wanted, is_volatile = _wanted(i, 1, type, length), order != "weak" or uncached
    if wanted is None:
        i.store(actual, address, *i.vector(1, type, length), volatile=is_volatile)
        return
    for offset, item in wanted.items():
        i.store(actual, address + offset, i.value(item, type), volatile=is_volatile)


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
