"""Loads, stores and reductions on surfaces."""

from __future__ import annotations

from cuze.compiler.ir.build import (
    FALSE,
    atomic,
    call,
    get,
    load_many,
    put,
    store,
    u32,
    variable,
    when,
)
from cuze.compiler.ir.core import GLOBAL, I32, I64, Access, Value, const
from cuze.compiler.library.log import raise_fault
from cuze.compiler.library.sampler import Level, Texture
from cuze.compiler.library.surfaces import store_formatted
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.atomics import apply_update
from cuze.compiler.ptx.instructions.movement import vector_length
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.instructions.texture import locate
from cuze.compiler.ptx.types import B32
from cuze.generated import abi


def _write_formatted(i: Instruction, surface: Texture, address: Value, length: int) -> None:
    words = [*i.vector(1, B32, length), *[u32(0)] * (4 - length)]
    routine = i.body.resources.routines.get("store_formatted", [I64, I64, *[I32] * 4], store_formatted)
    call(routine, surface.descriptor, address, *words)


def _reduce(i: Instruction, surface: Texture, address: Value) -> None:
    """Without a sign in the instruction's type, the format's counts."""
    update, operand = i.one_of("add", "min", "max", "and", "or"), i.read(1)
    if update not in ("min", "max") or i.type.kind != "b":
        apply_update(update, i.type, GLOBAL, address, operand)
    else:
        is_signed = surface.field(abi.Texture.stored_kind).eq(abi.KIND_SIGNED)
        for kind, applies in (("s", is_signed), ("u", ~is_signed)):
            with when(applies):
                atomic(kind + update, GLOBAL, address, operand)


@lowers("suld sust sured", "b8 b16 b32 b64 u32 u64 s32 s64", effects=True)
def access_surface(i: Instruction) -> None:
    """The first coordinate counts bytes, or with .p the units that are accessed."""
    counts_units = i.one_of(*("b" if i.name == "suld" else "bp")) == "p"
    i.option("ca", "cg", "cs", "cv", "wb", "wt")
    surface, position = locate(i, int(i.name == "suld"))
    length, bounds = vector_length(i), i.one_of("trap", "clamp", "zero")
    is_formatted = counts_units and i.name == "sust"
    level, size = (
        Level(surface.descriptor, u32(0)),
        surface.texel_size if is_formatted else u32(i.type.ir.size * length),
    )
    position = [*position, u32(0), u32(0)][:3]
    position[2] = surface.layer or position[2]
    row = level.extent[0] * surface.texel_size
    limits = [row // size - 1 if counts_units else row - size, level.extent[1] - 1, level.extent[2] - 1]
    outside = FALSE
    for axis, limit in enumerate(limits):
        if bounds == "clamp":
            position[axis] = position[axis].min(limit, signed=True).max(0, signed=True)
        outside |= position[axis].gt(limit) | limit.lt(0, signed=True)
    with when(outside if bounds == "trap" else FALSE):
        raise_fault(abi.FAULT_ILLEGAL_ADDRESS)
    position[0] *= size if counts_units else 1
    address, results = level.address(*position), [variable(const(i.type.ir, 0)) for _ in range(length)]
    with when(~outside):
        if is_formatted:
            _write_formatted(i, surface, address, length)
        elif i.name == "sust":
            store(GLOBAL, address, *i.vector(1, i.type, length))
        elif i.name == "sured":
            _reduce(i, surface, address)
        else:
            for result, value in zip(results, load_many(Access(GLOBAL, i.type.ir, length), address)):
                put(result, value)
    if i.name == "suld":
        i.write_vector([get(result) for result in results])
