"""The types of the elements of matrices, and how words hold them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from cuze.compiler.ir.build import join, split
from cuze.compiler.ir.core import F32, F64, I16, Value
from cuze.compiler.library import narrow
from cuze.compiler.library.formats import BFLOAT, HALF, Format

#: That of the smallest normal number.
LEAST_EXPONENTS = {"f16": -14, "bf16": -126, "tf32": -126, "e5m2": -14, "e4m3": -6, "e3m2": -2, "e2m3": 0, "e2m1": 0}
#: Formats without infinities or NaNs.
_FINITE = {"e3m2": Format(3, 2), "e2m3": Format(2, 3), "e2m1": Format(2, 1)}


class ElementType(Protocol):
    @property
    def name(self) -> str:
        """As PTX spells it, such as "bf16" or "s4"."""

    @property
    def bits(self) -> int: ...

    @property
    def kind(self) -> str:
        """It is "f" for a float."""

    @property
    def signed(self) -> bool: ...


def _widen_finite(format: Format, bits: Value) -> Value:
    """From the lowest bits of a word, by way of a half that has the same fields."""
    size = format.magnitude(bits) << HALF.fraction_bits - format.fraction_bits
    half = (size | (bits & format.sign) * (HALF.sign // format.sign)).resize(I16)
    return narrow.widen(HALF, half) * 2.0 ** (HALF.bias - format.bias)


def unpacked(type: ElementType, word: Value) -> list[Value]:
    """Floats of up to 32 bits in single precision, and integers in 32 bits. Single bits stay together."""
    if type.name in ("f16", "bf16"):
        return [narrow.widen(HALF if type.name == "f16" else BFLOAT, part) for part in split(word, 2)]
    if type.kind == "f" and type.bits >= 32:
        return [(word & -0x2000 if type.name == "tf32" else word).bitcast(F64 if type.bits == 64 else F32)]
    if type.name in _FINITE:
        padding = 2 if (type.name, type.bits) == ("e2m1", 8) else 0
        return [_widen_finite(_FINITE[type.name], word >> start) for start in range(padding, 32, type.bits)]
    if type.kind == "f":
        return [narrow.widen_byte(type.name, part) for part in split(word, 4)]
    if type.bits in (1, 32):
        return [word]
    raised = [word << 32 - type.bits - start for start in range(0, 32, type.bits)]
    return [each.ashr(32 - type.bits) if type.signed else each >> 32 - type.bits for each in raised]


def all_unpacked(type: ElementType, words: Sequence[Value]) -> list[Value]:
    return [element for word in words for element in unpacked(type, word)]


def packed(type: ElementType, sums: Sequence[Value]) -> list[Value]:
    """The words of an accumulator."""
    if type.bits == 16:
        return [join([narrow.narrow(HALF, each) for each in pair]) for pair in zip(sums[::2], sums[1::2])]
    return [each.bits() for each in sums]
