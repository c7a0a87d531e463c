"""The types of the elements of matrices, and how words hold them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from cuze.compiler.ir.build import join, split
from cuze.compiler.ir.core import F32, F64, Value
from cuze.compiler.library import minifloats, narrow
from cuze.compiler.library.formats import BFLOAT, HALF

#: That of the smallest normal number.
LEAST_EXPONENTS = {"f16": -14, "bf16": -126, "tf32": -126, "e5m2": -14, "e4m3": -6, "e3m2": -2, "e2m3": 0, "e2m1": 0}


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


def unpacked(type: ElementType, word: Value) -> list[Value]:
    """Floats of up to 32 bits in single precision, and integers in 32 bits. Single bits stay together."""
    if type.name in ("f16", "bf16"):
        return [narrow.widen(HALF if type.name == "f16" else BFLOAT, part) for part in split(word, 2)]
    if type.kind == "f" and type.bits >= 32:
        return [(word & -0x2000 if type.name == "tf32" else word).bitcast(F64 if type.bits == 64 else F32)]
    if type.kind == "f":
        padding = 2 if (type.name, type.bits) == ("e2m1", 8) else 0
        return [minifloats.decode(type.name, word >> start) for start in range(padding, 32, type.bits)]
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
