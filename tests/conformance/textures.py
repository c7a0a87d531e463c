"""Texture reads of every geometry, format, address mode and filter."""

import itertools
import random
import struct
from typing import NamedTuple

from support.driver import kernel_text

SAMPLES = 256
_LAYERED, GATHER = 1, 8
# Each format's code, and how its channels are packed.
_SAMPLED_FORMATS = {
    "u8": (1, "B"),
    "u16": (2, "H"),
    "s8": (8, "b"),
    "s16": (9, "h"),
    "s32": (10, "i"),
    "f16": (16, "e"),
    "f32": (32, "f"),
}
# The last four are of four channels.
FORMATS = _SAMPLED_FORMATS | {
    "u32": (3, "I"),
    "unorm8": (0xC2, "B"),
    "unorm16": (0xC5, "H"),
    "snorm8": (0xC8, "b"),
    "snorm16": (0xCB, "h"),
}
# Width, height, depth and flags, and the coordinates that an instruction takes.
GEOMETRIES = {
    "1d": ((16, 0, 0, 0), "x"),
    "2d": ((8, 4, 0, 8), "x, y"),
    "3d": ((8, 4, 4, 0), "x, y, z, z"),
    "a1d": ((8, 0, 3, 1), "layer, x"),
    "a2d": ((8, 4, 3, 1), "layer, x, y, y"),
    "cube": ((4, 4, 6, 4), "x, y, z, z"),
    "acube": ((4, 4, 12, 5), "layer, x, y, z"),
}
MODES = ("wrap", "clamp", "mirror", "border")
# Each thread's offsets: all from -8 to 7, or for "far" ones five times as large.
_OFFSETS = "bfe.s32 e0, layer, 0, 4; bfe.s32 e1, layer, 4, 4; bfe.s32 e2, layer, 2, 4;"
_FARTHER = "mul.lo.s32 e0, e0, 5; mul.lo.s32 e1, e1, 5; mul.lo.s32 e2, e2, 5;"
_AS_INTEGERS = "cvt.rzi.s32.f32 x, x; cvt.rzi.s32.f32 y, y; cvt.rzi.s32.f32 z, z; cvt.rzi.s32.f32 w, w;"


def array(driver, extent, format, channels, flags):
    return driver.result("cuArray3DCreate_v2", struct.pack("3Q3I4x", *extent, FORMATS[format][0], channels, flags))


def copy(driver, array, memory, extent, size, is_upload):
    height, depth = (max(each, 1) for each in extent[1:])
    row = size // height // depth
    sides = [
        struct.pack("11Q", 0, 0, 0, 0, 2, 0, memory, 0, 0, row, height),
        struct.pack("11Q", 0, 0, 0, 0, 3, 0, 0, array, 0, 0, 0),
    ]
    driver.call("cuMemcpy3D_v2", b"".join(sides if is_upload else sides[::-1]) + struct.pack("3Q", row, height, depth))


class Case(NamedTuple):
    instruction: str
    geometry: str
    format: str
    channels: int
    mode: str
    normalized: bool
    linear: bool
    as_integer: bool = False
    #: Any of "exact" for integer coordinates, "offset", "far", "depth", "samples", and "levels" beyond the last.
    options: str = ""

    @property
    def name(self):
        return " ".join(map(str, self)).strip()

    def _statement(self):
        kinds = f"{'s32' if self.as_integer else 'f32'}.{'s32' if 'exact' in self.options else 'f32'}"
        offsets = {"1": "{e0}", "2": "{e0, e1}", "3": "{e0, e1, e2, e2}"}.get(self.geometry[-2])
        geometry, coordinates = self.geometry, GEOMETRIES[self.geometry][1]
        if "samples" in self.options:
            geometry, coordinates = f"{geometry}ms", "layer, w, x, y" if "a" in geometry else "w, x, y, y"
        operands = [
            "{r0, r1, r2, r3}",
            f"[extra, {{{coordinates}}}]",
            *["w"] * ("level" in self.instruction),
            *[offsets] * ("offset" in self.options),
            *["w"] * ("depth" in self.options),
        ]
        return f"{self.instruction}.{geometry}.v4.{kinds} {', '.join(operands)};"

    def text(self):
        steps = {"offset": _OFFSETS, "far": _FARTHER, "levels": "fma.rn.f32 w, w, 2.0, -1.0;", "exact": _AS_INTEGERS}
        return kernel_text(f"""
.reg .u32 layer; .reg .b32 x, y, z, w, r<4>, e<3>;
mov.u32 layer, %tid.x; mad.wide.u32 input, layer, 16, input; mad.wide.u32 output, layer, 16, output;
ld.global.v4.f32 {{x, y, z, w}}, [input];
{" ".join(step for option, step in steps.items() if option in self.options)}
and.b32 layer, layer, 1;
{self._statement()}
st.global.v4.b32 [output], {{r0, r1, r2, r3}};""")

    def _fill(self, driver, array, extent, rng):
        code, width, height, depth = FORMATS[self.format][1], *(max(size, 1) for size in extent)
        size, count = struct.calcsize(code), width * height * depth * self.channels
        data = (
            struct.pack(f"{count}{code}", *(rng.randrange(-99, 99) for _ in range(count)))
            if code in "ef"
            else rng.randbytes(count * size)
        )
        copy(driver, array, driver.upload(data), extent, len(data), is_upload=True)

    def texture(self, driver, rng=None):
        rng, (*extent, flags) = rng or random.Random(0), GEOMETRIES[self.geometry][0]
        is_mipmap = "level" in self.instruction
        if is_mipmap:
            desc = struct.pack("3Q3I4x", *extent, FORMATS[self.format][0], self.channels, flags & ~GATHER)
            image = driver.result("cuMipmappedArrayCreate", desc, 3)
            for level in range(3):
                sizes = [size >> level for size in extent[:2]] + [extent[2] >> level * (not flags & _LAYERED)]
                self._fill(driver, driver.result("cuMipmappedArrayGetLevel", image, level), sizes, rng)
        else:
            image = array(driver, extent, self.format, self.channels, flags)
            self._fill(driver, image, extent, rng)
        settings = (*[MODES.index(self.mode)] * 3, self.linear, self.as_integer | 2 * self.normalized, 0, self.linear)
        sampling = struct.pack(
            "7I7f48x", *settings, 0, 0, 2, *([0.0] * 4 if self.format != "f32" else [1.5, 2.5, 3.5, 4.5])
        )
        return driver.result("cuTexObjectCreate", struct.pack("2Q128x", is_mipmap, image), sampling, 0)

    def sample(self, driver):
        """The coordinates, four for each thread, and what the threads read there."""
        rng = random.Random(self.name)
        texture = self.texture(driver, rng)
        reach = 1.5 if self.normalized and "exact" not in self.options else 10
        points = [
            rng.uniform(-reach, reach) if index % 4 < 3 else rng.uniform(-0.5, 2.5) for index in range(4 * SAMPLES)
        ]
        points[:128] = [round(point * 8) / 8 or 0.5 for point in points[:128]]
        data = struct.pack(f"{len(points)}f", *points)
        return points, driver.run(self.text(), data, 16 * SAMPLES, (SAMPLES, 1, 1), extra=texture)

    def run(self, driver):
        return self.sample(driver)[1]


def _with_more_operands():
    for geometry, linear in itertools.product(("1d", "2d", "3d", "a1d", "a2d"), (False, True)):
        for mode in MODES if geometry == "2d" else ("wrap", "border"):
            yield Case("tex", geometry, "f32", 1, mode, mode in ("wrap", "mirror"), linear, options="offset")
    for instruction in ("tex", "tex.level", "tld4.g"):
        for mode, options in itertools.product(("wrap", "clamp"), ("offset", "far offset", "depth", "offset depth")):
            yield Case(instruction, "2d", "f32", 2, mode, True, False, options=options)
    for geometry in ("1d", "a2d", "cube"):
        yield Case("tex", geometry, "f32", 4, "clamp", True, True, options="depth")
    yield Case("tex", "2d", "u16", 1, "clamp", True, True, options="depth")
    for geometry, options in itertools.product(("2d", "3d", "a1d", "a2d"), ("exact", "exact offset")):
        yield Case("tex", geometry, "f32", 1, "clamp", False, False, options=options)
    for instruction, mode, normalized in itertools.product(("tex", "tex.level"), MODES[::3], (False, True)):
        for options in ("exact", "exact offset"):
            yield Case(instruction, "2d", "f32", 1, mode, normalized, False, options=f"{options} levels")
    for geometry in ("2d", "a2d"):
        for options in ("exact samples", "exact samples offset"):
            yield Case("tex", geometry, "f32", 1, "clamp", False, False, options=options)
    for geometry in ("a2d", "cube", "acube"):
        yield Case("tld4.r", geometry, "f32", 1, "clamp", True, False)


def all_cases():
    cases = list(_with_more_operands())
    for geometry, mode, normalized, linear in itertools.product(GEOMETRIES, MODES, (False, True), (False, True)):
        if (normalized or mode in ("clamp", "border")) and ("cube" not in geometry or (normalized and mode == "clamp")):
            cases.append(Case("tex", geometry, "f32", 4 if geometry == "2d" else 1, mode, normalized, linear))
    for format, channels in itertools.product(_SAMPLED_FORMATS, (1, 2, 4)):
        if format != "s32":
            cases += [Case("tex", "2d", format, channels, "border", False, linear) for linear in (False, True)]
        if format[0] != "f":
            cases.append(Case("tex", "2d", format, channels, "clamp", False, False, as_integer=True))
    cases += [Case(f"tld4.{channel}", "2d", "f32", 4, mode, True, False) for channel in "ra" for mode in MODES]
    cases += [
        Case("tex.level", geometry, "f32", 1, "wrap", True, linear)
        for geometry in ("1d", "2d")
        for linear in (False, True)
    ]
    return {case.name: case for case in cases}
