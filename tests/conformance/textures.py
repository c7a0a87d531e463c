"""Texture reads of every geometry, format, address mode and filter."""

import itertools
import random
import struct
from typing import NamedTuple

from support.driver import kernel_text

SAMPLES = 256
# Each format's code, and how its channels are packed.
_FORMATS = {
    "u8": (1, "B"),
    "u16": (2, "H"),
    "s8": (8, "b"),
    "s16": (9, "h"),
    "s32": (10, "i"),
    "f16": (16, "e"),
    "f32": (32, "f"),
}
# Width, height, depth and flags, and the coordinates that an instruction takes.
_GEOMETRIES = {
    "1d": ((16, 0, 0, 0), "x"),
    "2d": ((8, 4, 0, 8), "x, y"),
    "3d": ((8, 4, 4, 0), "x, y, z, z"),
    "a1d": ((8, 0, 3, 1), "layer, x"),
    "a2d": ((8, 4, 3, 1), "layer, x, y, y"),
    "cube": ((4, 4, 6, 4), "x, y, z, z"),
    "acube": ((4, 4, 12, 5), "layer, x, y, z"),
}
_MODES = ("wrap", "clamp", "mirror", "border")


class Case(NamedTuple):
    instruction: str
    geometry: str
    format: str
    channels: int
    mode: str
    normalized: bool
    linear: bool
    as_integer: bool = False

    @property
    def name(self):
        return " ".join(map(str, self))

    def text(self):
        kind = "s32" if self.as_integer else "f32"
        detail = ", w" if "level" in self.instruction else ""
        return kernel_text(f"""
.reg .u32 layer; .reg .f32 x, y, z, w; .reg .b32 r<4>;
mov.u32 layer, %tid.x; mad.wide.u32 input, layer, 16, input; mad.wide.u32 output, layer, 16, output;
ld.global.v4.f32 {{x, y, z, w}}, [input]; and.b32 layer, layer, 1;
{self.instruction}.{self.geometry}.v4.{kind}.f32 {{r0, r1, r2, r3}}, [extra, {{{_GEOMETRIES[self.geometry][1]}}}]{detail};
st.global.v4.b32 [output], {{r0, r1, r2, r3}};""")

    def _fill(self, driver, array, extent, rng):
        code, width, height, depth = _FORMATS[self.format][1], *(max(size, 1) for size in extent)
        size, count = struct.calcsize(code), width * height * depth * self.channels
        data = (
            struct.pack(f"{count}{code}", *(rng.randrange(-99, 99) for _ in range(count)))
            if code in "ef"
            else rng.randbytes(count * size)
        )
        source, row = driver.upload(data), width * size * self.channels
        sides = struct.pack("11Q", 0, 0, 0, 0, 2, 0, source, 0, 0, row, height) + struct.pack(
            "11Q", 0, 0, 0, 0, 3, 0, 0, array, 0, 0, 0
        )
        driver.call("cuMemcpy3D_v2", sides + struct.pack("3Q", row, height, depth))

    def sample(self, driver):
        """The coordinates, four for each thread, and what the threads read there."""
        rng, (*extent, flags) = random.Random(self.name), _GEOMETRIES[self.geometry][0]
        is_mipmap = "level" in self.instruction
        desc = struct.pack("3Q3I4x", *extent, _FORMATS[self.format][0], self.channels, 0 if is_mipmap else flags)
        if is_mipmap:
            image = driver.result("cuMipmappedArrayCreate", desc, 3)
            for level in range(3):
                self._fill(
                    driver,
                    driver.result("cuMipmappedArrayGetLevel", image, level),
                    [size >> level for size in extent],
                    rng,
                )
        else:
            image = driver.result("cuArray3DCreate_v2", desc)
            self._fill(driver, image, extent, rng)
        settings = (*[_MODES.index(self.mode)] * 3, self.linear, self.as_integer | 2 * self.normalized, 0, self.linear)
        sampling = struct.pack(
            "7I7f48x", *settings, 0, 0, 2, *([0.0] * 4 if self.format != "f32" else [1.5, 2.5, 3.5, 4.5])
        )
        texture = driver.result("cuTexObjectCreate", struct.pack("2Q128x", is_mipmap, image), sampling, 0)
        reach = 1.5 if self.normalized else 10
        points = [
            rng.uniform(-reach, reach) if index % 4 < 3 else rng.uniform(-0.5, 2.5) for index in range(4 * SAMPLES)
        ]
        points[:128] = [round(point * 8) / 8 or 0.5 for point in points[:128]]
        data = struct.pack(f"{len(points)}f", *points)
        return points, driver.run(self.text(), data, 16 * SAMPLES, (SAMPLES, 1, 1), extra=texture)

    def run(self, driver):
        return self.sample(driver)[1]


def all_cases():
    cases = []
    for geometry, mode, normalized, linear in itertools.product(_GEOMETRIES, _MODES, (False, True), (False, True)):
        if (normalized or mode in ("clamp", "border")) and ("cube" not in geometry or (normalized and mode == "clamp")):
            cases.append(Case("tex", geometry, "f32", 4 if geometry == "2d" else 1, mode, normalized, linear))
    for format, channels in itertools.product(_FORMATS, (1, 2, 4)):
        if format != "s32":
            cases += [Case("tex", "2d", format, channels, "border", False, linear) for linear in (False, True)]
        if format[0] != "f":
            cases.append(Case("tex", "2d", format, channels, "clamp", False, False, as_integer=True))
    cases += [Case(f"tld4.{channel}", "2d", "f32", 4, mode, True, False) for channel in "ra" for mode in _MODES]
    cases += [
        Case("tex.level", geometry, "f32", 1, "wrap", True, linear)
        for geometry in ("1d", "2d")
        for linear in (False, True)
    ]
    return {case.name: case for case in cases}
