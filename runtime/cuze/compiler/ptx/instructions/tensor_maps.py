"""Changes to tensor maps from device code."""

from __future__ import annotations

from typing import NamedTuple

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import publish, special, u32
from cuze.compiler.ir.core import GLOBAL, I8, I32, I64, SHARED, Access, Type
from cuze.compiler.library import chunks
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.movement import memory_order
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.generated import abi


class _Field(NamedTuple):
    offset: int
    type: Type
    #: If it is an array.
    length: int = 0
    #: Whether it holds one less than is given.
    is_count: bool = False
    #: The bits that a GPU keeps.
    mask: int = -1
    #: If it must be given as a constant, the highest.
    last_choice: int | None = None


_LAYOUT = abi.TensorMap
_ROUNDED = {abi.MAP_TF32: abi.MAP_F32, abi.MAP_TF32_FTZ: abi.MAP_F32_FTZ}
_FIELDS = {
    "global_address": _Field(_LAYOUT.address, I64),
    "rank": _Field(_LAYOUT.last_axis, I8, mask=7),
    "box_dim": _Field(_LAYOUT.last_in_box, I8, abi.MAP_AXES, is_count=True),
    "global_dim": _Field(_LAYOUT.last_in_tensor, I32, abi.MAP_AXES, is_count=True),
    "global_stride": _Field(_LAYOUT.strides, I64, abi.MAP_AXES, mask=(1 << 40) - chunks.SIZE),
    "element_stride": _Field(_LAYOUT.last_in_step, I8, abi.MAP_AXES, is_count=True, mask=abi.MAP_LARGEST_STEP - 1),
    "elemtype": _Field(_LAYOUT.element, I8, last_choice=abi.MAP_B6_PADDED),
    "interleave_layout": _Field(_LAYOUT.interleave, I8, last_choice=abi.INTERLEAVE_32),
    "swizzle_mode": _Field(_LAYOUT.swizzle, I8, last_choice=abi.SWIZZLE_96),
    "swizzle_atomicity": _Field(_LAYOUT.atom, I8, last_choice=abi.ATOM_64),
    "fill_mode": _Field(_LAYOUT.fills_with_nan, I8, last_choice=1),
}
_FIRST_WITH_STRIDES_IN_BYTES = (8, 5)


def _counts_chunks(i: Instruction, field: _Field) -> bool:
    """The assemblers of CUDA 12.3 and 12.4 take a stride in units of 16 bytes, and CUTLASS and Triton allow for it."""
    context = i.body.context
    is_old = context.header.version < _FIRST_WITH_STRIDES_IN_BYTES and not context.is_alone
    return is_old and field is _FIELDS["global_stride"]


def _replace(i: Instruction) -> None:
    i.one_of("tile")
    field, (space, address) = _FIELDS[i.one_of(*_FIELDS)], i.address(0, i.space())
    index = i.number(1) if field.length else 0
    if field.length and not 0 <= index < field.length:
        raise CompileError(f"a tensor map has only {field.length} of these")
    if field.last_choice and not 0 <= i.number(1) <= field.last_choice:
        raise CompileError(f"the value must be from 0 to {field.last_choice}")
    if field is _FIELDS["swizzle_mode"] and i.number(1) == abi.SWIZZLE_96:
        raise CompileError("unsupported swizzle of 96 bytes")
    value = i.read(2 if field.length else 1) - int(field.is_count)
    value = (value * chunks.SIZE if _counts_chunks(i, field) else value) & field.mask
    if field is _FIELDS["elemtype"] and i.number(1) in _ROUNDED:  # as on a GPU, no later type undoes the rounding
        i.store(space, address + _LAYOUT.rounds_to_tf32, u32(1).resize(I8))
        value = u32(_ROUNDED[i.number(1)])
    i.store(space, address + (field.offset + index * field.type.size), value.resize(field.type))


def _publish(i: Instruction) -> None:
    """The warp's lanes meet, and then each copies a word."""
    i.ignore("sync", "aligned", "tensormap::generic")
    (to_space, to), (from_space, source) = i.address(0, i.space()), i.address(1, i.space())
    if (to_space, from_space, i.number(2)) != (GLOBAL, SHARED, _LAYOUT.SIZE):
        raise CompileError(f"tensormap.cp_fenceproxy copies {_LAYOUT.SIZE} bytes from shared to global memory")
    i.checks.note(abi.WARP_SYNC, value=u32(-1))
    publish(u32(0))
    offset = special("lane") * I32.size
    i.store(GLOBAL, to + offset.resize(I64), *i.load(Access(SHARED, I32), source + offset))
    i.fence(memory_order(i)[1])
    i.checks.note(abi.WARP_SYNC, value=u32(-1))
    publish(u32(0))


@lowers("tensormap", effects=True)
def change_tensor_map(i: Instruction) -> None:
    (_replace if i.one_of("replace", "cp_fenceproxy") == "replace" else _publish)(i)
