"""PTX's types, and the IR types that hold them."""

from __future__ import annotations

from cuze.compiler.ir.core import F32, F64, I64, INTEGERS, Type


class PtxType:
    def __init__(self, name: str, bits: int, kind: str) -> None:
        self.name, self.bits = name, bits
        #: "b", "u", "s", "f" or "p".
        self.kind = kind
        #: Narrow floats are held as their bits; a 128-bit value is held as two halves.
        self.ir: Type = F32 if name == "f32" else F64 if name == "f64" else INTEGERS.get(bits, I64)
        self.signed, self.packed = kind == "s", name.endswith("x2")
        #: How many numbers it holds.
        self.count = 2 if self.packed else 4 if name.endswith("x4") else 1

    @property
    def element(self) -> PtxType:
        return TYPES[self.name.removesuffix(f"x{self.count}")]

    def __repr__(self) -> str:
        return f".{self.name}"


_OTHERS = {
    "p": {"pred": 1},
    "b": {"b128": 128, "b1": 1, "b1024": 1024, "texref": 64, "surfref": 64, "samplerref": 64},
    "u": {"u4": 4, "u2": 2, "u16x2": 32, "u8x4": 32},
    "s": {"s4": 4, "s2": 2, "s16x2": 32, "s8x4": 32},
    "f": {
        **{"f16": 16, "bf16": 16, "f32": 32, "tf32": 32, "f64": 64, "f16x2": 32, "bf16x2": 32},
        **{"e4m3": 8, "e5m2": 8, "e4m3x2": 16, "e5m2x2": 16},
        **{"f32x2": 64, "e4m3x4": 32, "e5m2x4": 32, "ue8m0": 8, "ue8m0x2": 16, "ue4m3": 8},
        # Six bits take a byte.
        **{"e2m3": 8, "e3m2": 8, "e2m3x2": 16, "e3m2x2": 16, "e2m3x4": 32, "e3m2x4": 32},
        **{"e2m1": 4, "e2m1x2": 8, "e2m1x4": 16},
        **{"s2f6": 8, "s2f6x2": 16},
    },
}
TYPES = {f"{kind}{bits}": PtxType(f"{kind}{bits}", bits, kind) for kind in "bus" for bits in (8, 16, 32, 64)}
TYPES.update({name: PtxType(name, bits, kind) for kind, row in _OTHERS.items() for name, bits in row.items()})
PRED, B16, B32, B64, U32, S32 = (TYPES[name] for name in ("pred", "b16", "b32", "b64", "u32", "s32"))
FLOAT = TYPES["f32"]
