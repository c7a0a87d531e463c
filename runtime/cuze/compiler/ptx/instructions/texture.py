"""Texture instructions, and the handles, coordinates and queries that surfaces share with them."""

from __future__ import annotations

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import (
    TRUE,
    join,
    load,
    select,
    u32,
)
from cuze.compiler.ir.core import F32, I32, I64, Value, const
from cuze.compiler.library import narrow
from cuze.compiler.library.formats import HALF
from cuze.compiler.library.sampler import Level, Texture, cube_face
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.movement import TAG_MASK, TAGS, vector_length
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.names import Place
from cuze.compiler.ptx.syntax import Group
from cuze.compiler.ptx.types import B32, B64, FLOAT, S32, U32
from cuze.generated import abi

_GEOMETRIES = {"1d": 1, "2d": 2, "3d": 3, "a1d": 1, "a2d": 2, "cube": 3, "acube": 3, "2dms": 2, "a2dms": 2}
_FAR_OUTSIDE = 1 << 30
_OFFSET_BITS, _GATHER_OFFSET_BITS = 4, 6


def _descriptor(i: Instruction, index: int) -> Value:
    """A reference is a module variable that holds an object."""
    handle = i.bracketed(index)[0]
    named = i.find(handle)
    return load(named.space, named.address(), I64) if isinstance(named, Place) else i.value(handle, B64) & ~TAG_MASK


def locate(i: Instruction, index: int) -> tuple[Texture, list[Value]]:
    """The image, and the coordinates in it as bits."""
    geometry = i.one_of(*_GEOMETRIES)
    if len(i.bracketed(index)) != 2:
        raise CompileError("unsupported form: a separate sampler")
    items = list(i.items(i.bracketed(index)[1]))
    sample = i.value(items.pop(0), B32) if geometry.endswith("ms") else None
    layer = i.value(items.pop(0), B32) & 0xFFFF if geometry[0] == "a" else None
    coordinates = [i.value(item, FLOAT if i.type is FLOAT else B32).bits() for item in items]
    if len(coordinates) < _GEOMETRIES[geometry]:
        raise CompileError(f"a coordinate is missing for .{geometry}")
    if sample:  # CUDA makes no image with more than one, so any other is outside it
        coordinates[0] = select(sample.eq(0), coordinates[0], _FAR_OUTSIDE)
    coordinates = coordinates[: _GEOMETRIES[geometry]]
    if geometry.endswith("cube"):
        face, on_face = cube_face(*(each.bitcast(F32) for each in coordinates))
        return Texture(_descriptor(i, index), 2, layer * 6 + face if layer else face, is_cube=True), [
            each.bits() for each in on_face
        ]
    return Texture(_descriptor(i, index), _GEOMETRIES[geometry], layer), coordinates


def _give(i: Instruction, channels: list[Value]) -> None:
    vector_length(i)
    if i.types[0].name.startswith("f16"):
        channels = [narrow.narrow(HALF, channel.bitcast(F32)) for channel in channels]
        channels = [join(channels[:2]), join(channels[2:])] if i.types[0].packed else channels
    results, resident = i.destinations()
    i.write_vector(channels, operand=results)
    i.assign(resident, TRUE)


def _offsets(i: Instruction, texture: Texture, index: int) -> list[Value]:
    """Also takes the depth that may follow. That has no effect, since no texture of CUDA's has comparison on."""
    offsets = []
    if i.has_operand(index) and (isinstance(operand := i.operand(index), Group) or i.items(operand)[1:]):
        offsets, index = i.vector(index, S32), index + 1
        if len(offsets) < texture.dimensions or texture.is_cube:
            raise CompileError("the offsets do not fit the geometry")
    if i.has_operand(index):
        i.operand(index)
    return offsets[: texture.dimensions]


def _low_bits(offset: Value, count: int) -> Value:
    return (offset << I32.bits - count).ashr(I32.bits - count)


@lowers("tex", "s32 f32", effects=True)
def sample(i: Instruction) -> None:
    (texture, position), mode = locate(i, 1), i.option("base", "level", "grad")
    offsets = _offsets(i, texture, {"level": 3, "grad": 4}.get(mode or "", 2))
    coordinates = [each.bitcast(F32) for each in position]
    is_line = len(coordinates) == 1 and not texture.layer
    if is_line and i.type.signed and mode != "level":  # a fetch from linear memory
        offsets = []
    elif is_line and not i.type.signed and mode != "grad":
        # The hardware reads the edge of a picture with one row, and so blends in a border above it.
        texture.dimensions, coordinates = 2, [*coordinates, const(F32, 0)]
        offsets += [offset >> _OFFSET_BITS for offset in offsets]  # and the sign of an offset spills into that axis
    texture.offsets = [_low_bits(offset, _OFFSET_BITS) for offset in offsets]
    if i.type.signed and mode == "grad":
        raise CompileError("unsupported form: gradients with integer coordinates")
    if i.type.signed:
        _give(i, texture.fetch_exact(position, i.read(2, B32) if mode == "level" else u32(0), clamps=mode == "level"))
    elif mode == "level":
        _give(i, texture.sample_levels(coordinates, i.read(2)))
    elif mode == "grad":
        _give(i, texture.sample_levels(coordinates, texture.detail_from(i.vector(2, FLOAT), i.vector(3, FLOAT))))
    else:
        _give(i, texture.sample(coordinates, u32(0)))


@lowers("tld4", "f32", effects=True)
def gather(i: Instruction) -> None:
    texture, position = locate(i, 1)
    texture.offsets = [_low_bits(offset, _GATHER_OFFSET_BITS) for offset in _offsets(i, texture, 2)]
    _give(i, texture.gather([each.bitcast(F32) for each in position], "rgba".index(i.one_of(*"rgba"))))


@lowers("istypep", "texref samplerref surfref")
def is_reference(i: Instruction) -> Value:
    return (i.read(1, B64) & TAG_MASK).eq(TAGS[i.type.name])


def _sizes(texture: Texture, level: Level, is_surface: bool) -> dict[str, Value]:
    """As NVIDIA's GPUs report them."""
    shape, (width, height, depth) = texture.field(abi.Texture.shape), level.extent
    heights = {abi.SHAPE_LINEAR: u32(0), abi.SHAPE_1D: u32(not is_surface), abi.SHAPE_1D_LAYERED: depth}
    depths = dict.fromkeys((abi.SHAPE_LINEAR, abi.SHAPE_1D, abi.SHAPE_2D, abi.SHAPE_1D_LAYERED), u32(0))
    if not is_surface:
        depths |= {abi.SHAPE_CUBEMAP: u32(0), abi.SHAPE_CUBEMAP_LAYERED: depth // 6}

    def by_shape(exceptions: dict[int, Value], size: Value) -> Value:
        for each, exception in exceptions.items():
            size = select(shape.eq(each), exception, size)
        return size

    return {"width": width, "height": by_shape(heights, height), "depth": by_shape(depths, depth)}


@lowers("txq suq", "b32", effects=True)
def query(i: Instruction) -> Value:
    """The manual has more than sizes, but NVIDIA's driver refuses the rest."""
    texture, number = Texture(_descriptor(i, 1), 3), i.read(2, U32) if i.flag("level") else u32(0)
    last = texture.field(abi.Texture.level_count) - 1
    sizes = _sizes(texture, Level(texture.descriptor, number.min(last)), i.name == "suq")
    answers = {
        **{name: select(number.gt(last), 0, size) for name, size in sizes.items()},
        **{f"addr_mode_{axis}": texture.field(abi.Texture.address_modes + I32.size * axis) for axis in range(3)},
        "array_size": Level(texture.descriptor, u32(0)).extent[2],
        "normalized_coords": texture.field(abi.Texture.normalized),
        "filter_mode": texture.field(abi.Texture.linear),
        "num_mipmap_levels": last + 1,
    }
    return answers[i.one_of(*answers)]
