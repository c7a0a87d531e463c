"""Queries of textures and surfaces, and formatted writes to surfaces."""

import ctypes
import itertools
import random
import struct
from typing import NamedTuple

from conformance import textures
from conformance.forms import vector
from conformance.values import CASES, operand_values
from support.driver import kernel_text

_LOADS_AND_STORES = 2
_TYPES = ("texref", "surfref", "samplerref")
# Each has at least a texel for each thread.
_SURFACES = {"1d": ((256, 0, 0), "x"), "2d": ((32, 8, 0), "x, y"), "3d": ((16, 4, 4), "x, y, z, z")}


def _surface(driver, array):
    return driver.result("cuSurfObjectCreate", struct.pack("2Q128x", 0, array))


class Query(NamedTuple):
    """One statement, which puts an answer about the object `extra` into `r`."""

    statement: str
    image: textures.Case
    is_surface: bool = False

    @property
    def name(self):
        return f"{self.statement.split()[0]} {'surface' if self.is_surface else 'texture'} {self.image.name}"

    def run(self, driver):
        if self.is_surface:
            *extent, flags = textures.GEOMETRIES[self.image.geometry][0]
            array = textures.array(
                driver, extent, self.image.format, self.image.channels, flags & ~textures.GATHER | _LOADS_AND_STORES
            )
            handle = _surface(driver, array)
        else:
            handle = self.image.texture(driver)
        body = ".reg .b32 r, lane; .reg .pred p; mov.u32 lane, %tid.x; mad.wide.u32 output, lane, 4, output;"
        return driver.run(
            kernel_text(f"{body} {self.statement} st.global.b32 [output], r;"), b"", 16, (4, 1, 1), extra=handle
        )


class Write(NamedTuple):
    """Each thread writes to a texel of its own, or with a `shift` some of them beyond the edge."""

    opcode: str
    geometry: str
    format: str
    channels: int
    shift: int = 0
    #: The words lie between -1 and 1, close to the ties between two steps.
    is_fine: bool = False

    @property
    def name(self):
        return " ".join(map(str, self)).removesuffix(" False")

    def _text(self):
        (width, height, _), coordinates = _SURFACES[self.geometry]
        length = 4 if ".v4" in self.opcode else 2 if ".v2" in self.opcode else 1
        value = vector("r", 0, length) if length > 1 else "wide" if "b64" in self.opcode else "r0"
        return kernel_text(f"""
.reg .b32 x, y, z, r<4>; .reg .b64 wide; mov.u32 x, %tid.x; mad.wide.u32 input, x, 16, input;
ld.global.v4.b32 {{r0, r1, r2, r3}}, [input]; mov.b64 wide, {{r0, r1}};
div.u32 y, x, {width}; rem.u32 x, x, {width}; div.u32 z, y, {height or 1}; rem.u32 y, y, {height or 1};
add.s32 x, x, {self.shift};
{self.opcode.replace("GRID", self.geometry)} [extra, {{{coordinates}}}], {value};""")

    def _near_ties(self):
        rng, most = random.Random(0), 2 ** (int(self.format[5:]) - (self.format[0] == "s")) - 1
        for _ in range(4 * CASES):
            steps = (
                rng.randint(-most * (self.format[0] == "s"), most) + 0.5 + rng.uniform(-1, 1) * 2 ** -rng.randrange(12)
            )
            yield struct.unpack("I", struct.pack("f", steps / most))[0]

    def run(self, driver):
        """What the surface holds afterwards."""
        extent = _SURFACES[self.geometry][0]
        array = textures.array(driver, extent, self.format, self.channels, _LOADS_AND_STORES)
        size = CASES * self.channels * struct.calcsize(textures.FORMATS[self.format][1])
        memory = driver.upload(bytes(index * 37 % 251 for index in range(size)))
        textures.copy(driver, array, memory, extent, size, is_upload=True)
        kind = "u32" if self.format[0] in "us" and "norm" not in self.format else "f32"
        words = itertools.chain(*zip(*(operand_values(kind, position) for position in range(4))))
        words = self._near_ties() if self.is_fine else words
        driver.run(self._text(), struct.pack(f"{4 * CASES}I", *words), 4, (CASES, 1, 1), extra=_surface(driver, array))
        textures.copy(driver, array, memory, extent, size, is_upload=False)
        return driver.download(memory, size)


class Reference(NamedTuple):
    """A reference's way through a register."""

    type: str
    statement: str

    @property
    def name(self):
        return f"{self.type} {self.statement}"

    def run(self, driver):
        body = (
            f".reg .b32 r, s; .reg .b64 h; .reg .pred p; mov.u64 h, image; {self.statement} st.global.b32 [output], r;"
        )
        module = driver.result("cuModuleLoadData", kernel_text(body, preamble=f".global .{self.type} image;").encode())
        array, output = textures.array(driver, (8, 4, 0), "u32", 1, _LOADS_AND_STORES), driver.upload(bytes(4))
        textures.copy(driver, array, driver.upload(bytes(range(128))), (8, 4, 0), 128, is_upload=True)
        if self.type == "texref":
            driver.call("cuTexRefSetArray", driver.result("cuModuleGetTexRef", module, b"image"), array, 1)
        else:
            driver.call("cuSurfRefSetArray", driver.result("cuModuleGetSurfRef", module, b"image"), array, 0)
        argument = ctypes.c_uint64(output)
        kernel, arguments = driver.result("cuModuleGetFunction", module, b"test"), [ctypes.addressof(argument)] * 3
        driver.call("cuLaunchKernel", kernel, 1, 1, 1, 1, 1, 1, 0, 0, struct.pack("3Q", *arguments), 0)
        return driver.download(output, 4)


def _queries():
    plain = textures.Case("tex", "2d", "f32", 1, "clamp", True, False)
    shapes = [plain._replace(geometry=geometry) for geometry in textures.GEOMETRIES]
    mipmaps = [plain._replace(instruction="tex.level", geometry=each) for each in ("1d", "2d", "3d", "a1d", "a2d")]
    for query in ("width", "height", "depth"):
        yield from (Query(f"txq.{query}.b32 r, [extra];", image) for image in (*shapes, *mipmaps))
        yield from (Query(f"txq.level.{query}.b32 r, [extra], lane;", image) for image in (*mipmaps, plain))
        yield from (Query(f"suq.{query}.b32 r, [extra];", image, True) for image in shapes)
    for type, is_surface in itertools.product(_TYPES, (False, True)):
        yield Query(f"istypep.{type} p, extra; selp.b32 r, 1, 0, p;", plain, is_surface)


def _references():
    for type, asked in itertools.product(_TYPES[:2], _TYPES):
        yield Reference(type, f"istypep.{asked} p, h; selp.b32 r, 1, 0, p;")
    for image in ("h", "image"):
        yield Reference("texref", f"tex.2d.v4.u32.f32 {{r, s, s, s}}, [{image}, {{2.5, 1.5}}];")
        yield Reference("texref", f"txq.height.b32 r, [{image}];")
        yield Reference("surfref", f"suld.b.2d.b32.trap {{r}}, [{image}, {{12, 2}}];")
        yield Reference("surfref", f"suq.width.b32 r, [{image}];")


def _writes():
    for format in textures.FORMATS:
        yield Write("sust.p.GRID.v4.b32.trap", "2d", format, 4)
        if "norm" in format:
            yield Write("sust.p.GRID.v4.b32.trap", "2d", format, 4, is_fine=True)
    for (length, channels), format in itertools.product(
        (("", 1), (".v2", 2), (".v4", 1), (".v4", 2), ("", 4), (".v2", 4)), ("u8", "f32")
    ):
        yield Write(f"sust.p.GRID{length}.b32.trap", "2d", format, channels)
    for geometry, shift in itertools.product(_SURFACES, (-3, 5)):
        yield Write("sust.p.GRID.b32.zero", geometry, "s16", 1, shift)
        yield Write("sured.p.add.GRID.b32.clamp", geometry, "u32", 1, shift)
    for update, format in itertools.product(("add", "min", "max", "and", "or"), ("u32", "s32")):
        yield Write(f"sured.p.{update}.GRID.b32.trap", "2d", format, 1)
        if update in ("min", "max"):
            yield Write(f"sured.p.{update}.GRID.b64.trap", "2d", format, 2)
    for format, channels in (("s32", 2), ("s16", 2), ("u8", 4), ("f32", 1)):
        yield Write("sured.p.min.GRID.b32.trap", "2d", format, channels)


def all_cases():
    return {case.name: case for case in (*_queries(), *_references(), *_writes())}
