"""Samples textures in software, with the fixed-point weights of NVIDIA's texture units."""

from __future__ import annotations

from collections.abc import Sequence

from cuze.compiler.ir.build import (
    FALSE,
    choose,
    count,
    emit,
    fma,
    get,
    is_nan,
    load,
    put,
    select,
    u32,
    u64,
    unary,
    variable,
    when,
)
from cuze.compiler.ir.core import F32, GLOBAL, I8, I16, I32, I64, Type, Value, const
from cuze.compiler.library import elementary
from cuze.generated import abi

_ONE = 256  # weights have eight fractional bits


def _as_float(value: Value) -> Value:
    return emit("sitofp", F32, value)


def _floor(value: Value) -> Value:
    bounded = select(
        is_nan(value), 0.0, select(value.gt(2.0**30), 2.0**30, select(value.lt(-(2.0**30)), -(2.0**30), value))
    )
    return emit("fptosi", I32, unary("round", bounded, "rm"))


class Level:
    """One level of a mipmap, or the whole of any other image."""

    def __init__(self, descriptor: Value, number: Value) -> None:
        entry = descriptor + abi.Texture.SIZE + u64(number) * abi.TextureLevel.SIZE
        self.base = load(GLOBAL, entry + abi.TextureLevel.address, I64)
        self.slice = load(GLOBAL, entry + abi.TextureLevel.slice, I64)
        self.pitch = load(GLOBAL, entry + abi.TextureLevel.pitch, I32)
        self.extent = [load(GLOBAL, entry + abi.TextureLevel.extent + I32.size * axis, I32) for axis in range(3)]

    def address(self, byte: Value, y: Value, z: Value) -> Value:
        return self.base + u64(z) * self.slice + u64(y) * u64(self.pitch) + u64(byte)


class Texture:
    def __init__(self, descriptor: Value, dimensions: int, layer: Value | None = None, is_cube: bool = False) -> None:
        self.descriptor, self.dimensions, self.layer, self.is_cube = descriptor, dimensions, layer, is_cube
        #: In texels, for each axis.
        self.offsets: Sequence[Value] = ()

    def field(self, offset: int, type: Type = I32) -> Value:
        return load(GLOBAL, self.descriptor + offset, type)

    @property
    def texel_size(self) -> Value:
        return self.field(abi.Texture.channel_size) * self.field(abi.Texture.channels)

    def _mode(self, axis: int) -> Value:
        return u32(abi.ADDRESS_CLAMP) if self.is_cube else self.field(abi.Texture.address_modes + I32.size * axis)

    def _decode(self, raw: Value, is_colour: bool) -> Value:
        kind, most = self.field(abi.Texture.kind), float((1 << raw.type.bits) - 1)
        result = variable(select((kind.eq(abi.KIND_SIGNED) | kind.eq(abi.KIND_SNORM)), raw.resize(I32, True), u32(raw)))
        if raw.type is I16:
            put(result, select(kind.eq(abi.KIND_FLOAT), emit("from_half", F32, raw).bits(), get(result)))
        with when(kind.ge(abi.KIND_UNORM)):
            value = _as_float(get(result)) / select(kind.eq(abi.KIND_UNORM), const(F32, most), most // 2)
            put(result, select(value.lt(-1.0), -1.0, value).bits())
            with when(self.field(abi.Texture.srgb).ne(0) if raw.type is I8 and is_colour else FALSE):
                curve = elementary.exp2(elementary.log2((value + 0.055) / 1.055) * 2.4)
                put(result, select(value.le(0.04045), value / 12.92, curve).bits())
        return get(result)

    def fetch(self, level: Level, position: Sequence[Value], outside: Value) -> list[Value]:
        """Four channels as bits; those that the format lacks are zero."""
        x, y, z = (*position, u32(0), u32(0))[:3]
        address = level.address(x * self.texel_size, y, self.layer.min(level.extent[2] - 1) if self.layer else z)
        size, channels = self.field(abi.Texture.channel_size), self.field(abi.Texture.channels)
        results = [variable(u32(0)) for _ in range(4)]
        for index, result in enumerate(results):
            with when(channels.gt(index)):
                put(result, self.field(abi.Texture.border + I32.size * index))
                for type in (I32, I16, I8):
                    with when(size.eq(type.size)), when(~outside):
                        raw = load(GLOBAL, address + index * type.size, type)
                        put(result, raw if type is I32 else self._decode(raw, index < 3))
        return [get(result) for result in results]

    def fetch_exact(self, position: Sequence[Value], number: Value, clamps: bool) -> list[Value]:
        """Whatever the address mode, all is zero outside the image and its levels."""
        last = self.field(abi.Texture.level_count) - 1
        level, outside = Level(self.descriptor, number.min(last)), number.gt(last)
        position = [index + offset for index, offset in zip(position, self.offsets)] or position
        if clamps:
            pairs = zip(position, level.extent)
            position = [index.min(size - 1, signed=True).max(0, signed=True) for index, size in pairs]
        for index, size in zip(position, level.extent):
            outside |= index.ge(size)
        return [select(outside, 0, channel) for channel in self.fetch(level, position, outside)]

    def _fixed_point(self, axis: int, coordinate: Value, size: Value, linear: Value) -> Value:
        """The coordinate in texels with eight fractional bits. A linear filter starts at its floor."""
        period = select(self._mode(axis).eq(abi.ADDRESS_MIRROR), coordinate.like(2.0), 1.0)
        repeats = self._mode(axis).eq(abi.ADDRESS_WRAP) | self._mode(axis).eq(abi.ADDRESS_MIRROR)
        reduced = select(repeats, coordinate - unary("round", coordinate / period, "rm") * period, coordinate)
        scaled = select(self.field(abi.Texture.normalized).ne(0), reduced * _as_float(size), coordinate) * float(_ONE)
        return select(linear, (_floor(scaled * 2.0) + 1).ashr(1) - _ONE // 2, _floor(scaled))

    def _texel(self, level: Level, indices: Sequence[Value]) -> list[Value]:
        position, outside = [], FALSE
        for axis, (index, size) in enumerate(zip(indices, level.extent)):
            mode, before, after = self._mode(axis), index.lt(0, signed=True), index.ge(size, signed=True)
            wrapped = select(before, index + size, select(after, index - size, index))
            mirrored = select(before, ~index, select(after, size * 2 + ~index, index))
            moved = select(mode.eq(abi.ADDRESS_WRAP), wrapped, select(mode.eq(abi.ADDRESS_MIRROR), mirrored, index))
            position.append(moved.min(size - 1, signed=True).max(0, signed=True))
            outside |= mode.eq(abi.ADDRESS_BORDER) & (before | after)
        return self.fetch(level, position, outside)

    def _offset_point(self, axis: int, point: Value, size: Value) -> Value:
        """Where the image repeats, the point stays within its first period."""
        mode, moved = self._mode(axis), point + self.offsets[axis] * _ONE
        period = select(mode.eq(abi.ADDRESS_MIRROR), 2 * _ONE, _ONE) * size
        repeats = mode.eq(abi.ADDRESS_WRAP) | mode.eq(abi.ADDRESS_MIRROR)
        return select(repeats, select(moved.lt(0, signed=True), period + ~(~moved % period), moved % period), moved)

    def _points(self, level: Level, coordinates: Sequence[Value], linear: Value) -> list[Value]:
        points = [self._fixed_point(axis, each, level.extent[axis], linear) for axis, each in enumerate(coordinates)]
        for axis in range(len(self.offsets)):
            points[axis] = self._offset_point(axis, points[axis], level.extent[axis])
        return points

    def _in_16_bits(self, value: Value) -> Value:
        """Narrow formats are filtered to 16 bits, rounding ties away from zero."""
        kind = self.field(abi.Texture.kind)
        most = select(kind.eq(abi.KIND_UNORM), value.like(65535.0), 32767.0)
        half = emit("from_half", F32, emit("to_half", I16, (value.bits() | 1).bitcast(F32)))
        fixed = unary("round", fma(value, most, 0.5), "rm") / most
        return select(kind.eq(abi.KIND_FLOAT), select(abs(value).lt(65520.0), half, value), fixed)

    def sample(self, coordinates: Sequence[Value], number: Value) -> list[Value]:
        level, linear = Level(self.descriptor, number), self.field(abi.Texture.linear).ne(0)
        points, totals = self._points(level, coordinates, linear), [variable(u32(0)) for _ in range(4)]
        with count(select(linear, 1 << self.dimensions, 1)) as corner:
            steps = [corner >> axis & 1 for axis in range(self.dimensions)]
            texel = self._texel(level, [point.ashr(8) + step for point, step in zip(points, steps)])
            weight = _as_float(_weight([point & _ONE - 1 for point in points], steps)) * (1 / _ONE)
            for total, channel in zip(totals, texel):
                blended = select(
                    weight.eq(0.0), get(total), fma(channel.bitcast(F32), weight, get(total).bitcast(F32)).bits()
                )
                put(total, select(linear, blended, channel))
        with when(linear & self.field(abi.Texture.channel_size).lt(4)):
            for total in totals:
                put(total, self._in_16_bits(get(total).bitcast(F32)).bits())
        return [get(total) for total in totals]

    def sample_levels(self, coordinates: Sequence[Value], detail: Value) -> list[Value]:
        low, high = self.field(abi.Texture.lowest_level, F32), self.field(abi.Texture.highest_level, F32)
        last, linear = self.field(abi.Texture.level_count) - 1, self.field(abi.Texture.levels_linear).ne(0)
        detail = emit("fmin", F32, emit("fmax", F32, detail + self.field(abi.Texture.level_bias, F32), low), high)
        point = (_floor(detail * float(_ONE)) + select(linear, 0, _ONE // 2)).max(0, signed=True).min(last * _ONE)
        share, totals = _as_float(point & _ONE - 1) * (1 / _ONE), [variable(u32(0)) for _ in range(4)]
        with count(select(linear & share.ne(0.0), 2, 1)) as step:
            for total, channel in zip(totals, self.sample(coordinates, (point >> 8) + step)):
                first = get(total).bitcast(F32)
                put(total, select(step.eq(0), channel, fma(channel.bitcast(F32) - first, share, first).bits()))
        return [get(total) for total in totals]

    def detail_from(self, *gradients: Sequence[Value]) -> Value:
        """The level of detail for the longer of two steps."""
        sizes, longest = Level(self.descriptor, u32(0)).extent, gradients[0][0].like(0.0)
        for gradient in gradients:
            parts = [step * _as_float(size) for step, size in zip(gradient[: self.dimensions], sizes)]
            longest = emit("fmax", F32, longest, sum((part * part for part in parts), longest.like(0.0)))
        return elementary.log2(longest) * 0.5

    def gather(self, coordinates: Sequence[Value], channel: int) -> list[Value]:
        level, results = Level(self.descriptor, u32(0)), [variable(u32(0)) for _ in range(4)]
        x, y = (point.ashr(8) for point in self._points(level, coordinates, ~FALSE))
        with count(u32(4)) as corner:  # counterclockwise from the lower left
            texel = self._texel(level, [x + ((corner ^ corner >> 1) & 1), y + (~corner >> 1 & 1)])
            for index, result in enumerate(results):
                put(result, select(corner.eq(index), texel[channel], get(result)))
        return [get(result) for result in results]


def _weight(fractions: Sequence[Value], steps: Sequence[Value]) -> Value:
    """Splits the unit along each axis in turn, rounding so that the weights still add up to it."""
    weight = u32(_ONE)
    for axis in {1: (0,), 2: (0, 1), 3: (2, 0, 1)}[len(fractions)]:
        rounds_far = steps[0].ne(0) if axis == 1 else ~FALSE
        far = weight * fractions[axis] + select(rounds_far, _ONE // 2, _ONE // 2 - 1) >> 8
        weight = select(steps[axis].ne(0), far, weight - far)
    return weight


def cube_face(x: Value, y: Value, z: Value) -> tuple[Value, list[Value]]:
    """The face that a direction points at, and normalised coordinates on it."""
    axis = select(abs(z).ge(abs(x)) & abs(z).ge(abs(y)), 2, select(abs(y).ge(abs(x)), 1, 0))
    major = choose(axis, [x, y, z])
    face = axis * 2 + u32(major.lt(0.0))
    across, down = choose(face, [-z, z, x, x, x, -x]), choose(face, [-y, -y, z, -z, -y, -y])
    return face, [fma(each / abs(major), 0.5, 0.5) for each in (across, down)]
