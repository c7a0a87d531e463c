"""Texture and surface instructions."""

from __future__ import annotations

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import FALSE, TRUE, atomic, get, join, load, load_many, put, store, u32, variable, when
from cuze.compiler.ir.core import F32, GLOBAL, I32, I64, Access, Value, const
from cuze.compiler.library import narrow
from cuze.compiler.library.formats import HALF
from cuze.compiler.library.log import raise_fault
from cuze.compiler.library.sampler import Level, Texture, cube_face
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.movement import vector_length
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.names import Place
from cuze.compiler.ptx.types import B32, B64, FLOAT, U32
from cuze.generated import abi

_GEOMETRIES = {"1d": 1, "2d": 2, "3d": 3, "a1d": 1, "a2d": 2, "cube": 3, "acube": 3}


def _descriptor(i: Instruction, index: int) -> Value:
    """A reference is a module variable that holds an object."""
    handle = i.bracketed(index)[0]
    named = i.find(handle)
    return load(named.space, named.address(), I64) if isinstance(named, Place) else i.value(handle, B64)


def _locate(i: Instruction, index: int) -> tuple[Texture, list[Value]]:
    """The image, and the coordinates in it as bits."""
    geometry = i.one_of(*_GEOMETRIES)
    if len(i.bracketed(index)) != 2:
        raise CompileError("unsupported form: a separate sampler")
    coordinates = [i.value(item, B32) for item in i.items(i.bracketed(index)[1])]
    layer = coordinates.pop(0) & 0xFFFF if geometry[0] == "a" else None
    if len(coordinates) < _GEOMETRIES[geometry]:
        raise CompileError(f"a coordinate is missing for .{geometry}")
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


@lowers("tex", "s32 f32", effects=True)
def sample(i: Instruction) -> None:
    (texture, position), mode = _locate(i, 1), i.option("base", "level", "grad")
    coordinates = [each.bitcast(F32) for each in position]
    if len(coordinates) == 1 and not (texture.layer or i.type.signed or mode == "grad"):
        # The hardware reads the edge of a picture with one row, and so blends in a border above it.
        texture.dimensions, coordinates = 2, [*coordinates, const(F32, 0)]
    if i.type.signed:
        _give(i, texture.fetch_exact(position, i.read(2, B32) if mode == "level" else u32(0)))
    elif mode == "level":
        _give(i, texture.sample_levels(coordinates, i.read(2)))
    elif mode == "grad":
        _give(i, texture.sample_levels(coordinates, texture.detail_from(i.vector(2, FLOAT), i.vector(3, FLOAT))))
    else:
        _give(i, texture.sample(coordinates, u32(0)))


@lowers("tld4", "f32", effects=True)
def gather(i: Instruction) -> None:
    texture, position = _locate(i, 1)
    _give(i, texture.gather([each.bitcast(F32) for each in position], "rgba".index(i.one_of(*"rgba"))))


@lowers("txq suq", "b32", effects=True)
def query(i: Instruction) -> Value:
    texture = Texture(_descriptor(i, 1), 3)
    last = texture.field(abi.Texture.level_count) - 1
    extent = Level(texture.descriptor, i.read(2, U32).min(last) if i.flag("level") else u32(0)).extent
    answers = {
        **dict(zip(("width", "height", "depth", "array_size"), (*extent, extent[2]))),
        **{f"addr_mode_{axis}": texture.field(abi.Texture.address_modes + I32.size * axis) for axis in range(3)},
        "normalized_coords": texture.field(abi.Texture.normalized),
        "filter_mode": texture.field(abi.Texture.linear),
        "num_mipmap_levels": last + 1,
    }
    return answers[i.one_of(*answers)]


@lowers("suld sust sured", "b8 b16 b32 b64 u32 u64 s32 s64", effects=True)
def access_surface(i: Instruction) -> None:
    """The first coordinate counts bytes."""
    i.one_of("b")
    i.option("ca", "cg", "cs", "cv", "wb", "wt")
    (surface, position), length, bounds = (
        _locate(i, int(i.name == "suld")),
        vector_length(i),
        i.one_of("trap", "clamp", "zero"),
    )
    level, size = Level(surface.descriptor, u32(0)), i.type.ir.size * length
    position = [*position, u32(0), u32(0)][:3]
    position[2] = surface.layer or position[2]
    limits = [level.extent[0] * surface.texel_size - size, level.extent[1] - 1, level.extent[2] - 1]
    outside = FALSE
    for axis, limit in enumerate(limits):
        if bounds == "clamp":
            position[axis] = position[axis].min(limit, signed=True).max(0, signed=True)
        outside |= position[axis].gt(limit) | limit.lt(0, signed=True)
    with when(outside if bounds == "trap" else FALSE):
        raise_fault(abi.FAULT_ILLEGAL_ADDRESS)
    address, results = level.address(*position), [variable(const(i.type.ir, 0)) for _ in range(length)]
    with when(~outside):
        if i.name == "sust":
            store(GLOBAL, address, *i.vector(1, i.type, length))
        elif i.name == "sured":
            update = i.one_of("add", "min", "max", "and", "or")
            atomic(i.type.kind + update if update in ("min", "max") else update, GLOBAL, address, i.read(1))
        else:
            for result, value in zip(results, load_many(Access(GLOBAL, i.type.ir, length), address)):
                put(result, value)
    if i.name == "suld":
        i.write_vector([get(result) for result in results])
