"""Reads the shape and the types of a matrix instruction, and how it multiplies."""

from __future__ import annotations

import re
from collections.abc import Sequence

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.core import I64
from cuze.compiler.library.fragments import Shape
from cuze.compiler.library.tensor import Form
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.floating import rounding_of
from cuze.compiler.ptx.types import TYPES, PtxType

_KEPT_BITS_OF_FP8 = 13
_SMALL_FLOATS = "e4m3 e5m2 e3m2 e2m3 e2m1"
#: For each `.kind`: types that A and B may have together, and those of their sums.
_FAMILIES = {
    "": {
        "f16": "f16 f32",
        "bf16": "f32",
        "tf32": "f32",
        "f64": "f64",
        "e4m3 e5m2": "f16 f32",
        "s8 u8": "s32",
        "s4 u4": "s32",
        "b1": "s32",
    },
    "f8f6f4": {_SMALL_FLOATS: "f16 f32"},
    "mxf8f6f4": {_SMALL_FLOATS: "f32"},
    "mxf4": {"e2m1": "f32"},
    "mxf4nvf4": {"e2m1": "f32"},
}
#: The kind, the type of the scales and `.scale_vec`, which may be left out of some, and the number of blocks.
_BLOCKS = {
    ("mxf8f6f4", "ue8m0", None): 1,
    ("mxf8f6f4", "ue8m0", "scale_vec::1X"): 1,
    ("mxf4", "ue8m0", None): 2,
    ("mxf4", "ue8m0", "scale_vec::2X"): 2,
    ("mxf4nvf4", "ue8m0", "scale_vec::2X"): 2,
    ("mxf4nvf4", "ue8m0", "scale_vec::4X"): 4,
    ("mxf4nvf4", "ue4m3", "scale_vec::4X"): 4,
}
_E2M1_IN_A_BYTE = PtxType("e2m1", 8, "f")


def shape_of(i: Instruction) -> Shape:
    i.ignore("sync", "aligned")
    found = next(filter(None, (re.fullmatch(r"m(\d+)n(\d+)(?:k(\d+))?", each) for each in i.modifiers)), None)
    if not found:
        raise CompileError("a matrix shape is missing")
    i.flag(found[0])
    shape = Shape(*(int(size or 0) for size in found.groups()))
    if i.name != "wgmma" and (not {shape.m, shape.n} <= {8, 16, 32} or shape.k > 256):
        raise CompileError(f"unsupported shape .{found[0]}")
    return shape


def constant_among(i: Instruction, index: int, *allowed: int) -> int:
    number = I64.signed(i.number(index) & I64.mask)
    if number not in allowed:
        raise CompileError(f"operand {index + 1} must be {' or '.join(map(str, allowed))}")
    return number


def _check_types(i: Instruction, kind: str, d: PtxType, a: PtxType, b: PtxType, c: PtxType) -> None:
    families = ((factors.split(), sums.split()) for factors, sums in _FAMILIES[kind].items())
    if not any({a.name, b.name} <= {*factors} and {c.name, d.name} <= {*sums} for factors, sums in families):
        raise CompileError(f"unsupported form of {i.name}: the types do not go together")


def _selector(i: Instruction, shape: Shape, a: PtxType) -> int | None:
    """The metadata of a row takes one, two or all four of its lanes."""
    if not i.option("sp", "sp::ordered_metadata"):
        return None
    if a.bits not in (4, 8, 16, 32) or shape.k * a.bits not in (256, 512):
        raise CompileError(f"unsupported form of {i.name}: A cannot be sparse with this type and shape")
    choices = (1024 if a.bits > 8 else 512) // (shape.k * a.bits)
    return constant_among(i, 4 if i.name == "wgmma" else 5, *range(choices))


def _with_scales(i: Instruction, form: Form, kind: str, scale: PtxType) -> Form:
    i.one_of("block_scale")
    blocks = _BLOCKS.get((kind, scale.name, i.option("scale_vec::1X", "scale_vec::2X", "scale_vec::4X")))
    if not blocks:
        raise CompileError("unsupported form of mma: the kind, the scales' type and their number do not go together")
    return form._replace(scale=scale, blocks=blocks)


def _with_summation(i: Instruction, form: Form) -> Form:
    """As an H100 has it."""
    if form.a.name in ("e4m3", "e5m2"):
        return form._replace(kept_bits=_KEPT_BITS_OF_FP8) if i.name == "wgmma" else form._replace(summation="as halves")
    return form._replace(summation="in two steps") if (i.name, form.a.name) == ("wmma", "tf32") else form


def form_of(i: Instruction, shape: Shape, types: Sequence[PtxType]) -> Form:
    """The types are those of D, A, B and C, and then that of any scales."""
    kind = (i.option(*(f"kind::{each}" for each in _FAMILIES)) or "").removeprefix("kind::")
    d, a, b, c = types[:-1] if kind.startswith("mx") else types
    _check_types(i, kind, d, a, b, c)
    if kind.endswith("f8f6f4"):
        a, b = (_E2M1_IN_A_BYTE if each is TYPES["e2m1"] else each for each in (a, b))
    rounding, saturates = rounding_of(i), i.flag("satfinite")
    if (saturates and d.kind == "f") or (rounding and d.bits != 64):
        raise CompileError("unsupported form: .satfinite is for integers, and a rounding mode for doubles")
    bitwise = i.one_of("xor", "and") if a.bits == 1 and i.one_of("popc") else None
    form = Form(d, a, b, c, _selector(i, shape, a), bitwise, saturates, rounding)
    if kind and (shape.m, shape.k * a.bits) != (16, 256 if form.selector is None else 512):
        raise CompileError(f"unsupported shape for .kind::{kind}")
    if kind.startswith("mx"):
        return _with_scales(i, form, kind, types[-1])
    return form if kind else _with_summation(i, form)
