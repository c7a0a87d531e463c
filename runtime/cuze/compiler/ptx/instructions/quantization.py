"""The forms of cvt that pack or unpack numbers of eight bits and fewer, and those that round stochastically."""

from __future__ import annotations

from collections.abc import Sequence

from cuze.compiler.ir.build import join, u32
from cuze.compiler.ir.core import I16, Value
from cuze.compiler.library import minifloats, narrow
from cuze.compiler.library.minifloats import MINIFLOATS, Encoding
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.bits import reverse_bits
from cuze.compiler.ptx.instructions.floating import format_of, rectify, unpack
from cuze.compiler.ptx.types import B16, B32, PtxType

_SCALED = "scaled::n2::ue8m0"


def is_tiny(type: PtxType) -> bool:
    return type.kind == "f" and type.element.bits <= 8


def _fields(word: Value, count: int) -> list[Value]:
    width = word.type.bits // count
    return [u32(word) >> index * width & (1 << width) - 1 for index in range(count)]


def _numbers(i: Instruction, to: PtxType, source: PtxType) -> tuple[list[Value], int]:
    """The sources, lowest first, and the index of the operand that follows them."""
    if source.packed:
        return unpack(source, i.read(1), False), 2
    return (i.vector(1, source, 4)[::-1], 2) if to.count == 4 else ([i.read(2), i.read(1)], 3)


def _scales(i: Instruction, index: int) -> Sequence[Value]:
    codes = _fields(i.read(index, B16), 2) if i.flag(_SCALED) else [u32(0x7F)] * 2
    return list(map(minifloats.decode_scale, codes))


def _mirrored(half: Value) -> Value:
    return u32(reverse_bits(half.resize(I16)))


def _random_bits(to: PtxType, word: Value) -> list[Value]:
    """Sixteen for each number, lowest first. Of two that share them, the upper one reads them backwards."""
    if to.element.bits == 4:
        first, second, third, fourth = _fields(word, 4)
        low, high = third << 8 | first, fourth << 8 | second
    else:
        low, high = _fields(word, 2)
    return [low, high] if to.count == 2 else [low, _mirrored(low), high, _mirrored(high)]


def _encoding(i: Instruction, element: PtxType) -> Encoding:
    if element.name in MINIFLOATS:
        i.one_of("satfinite")
        return MINIFLOATS[element.name]
    format = format_of(element)
    return Encoding(format, format.infinity - i.flag("satfinite"), format.nan)


def _codes(i: Instruction, to: PtxType, values: list[Value], following: int) -> list[Value]:
    if to.element.name == "ue8m0":
        rounds_up, is_finite = i.one_of("rz", "rp") == "rp", i.flag("satfinite")
        return [minifloats.encode_scale(value, rounds_up, is_finite) for value in values]
    if to.element.name == "s2f6":
        i.one_of("rn")
        i.one_of("satfinite")
        return [minifloats.encode_fixed_point(value / scale) for value, scale in zip(values, _scales(i, following))]
    encoding = _encoding(i, to.element)
    if i.one_of("rn", "rs") == "rn":
        return [minifloats.encode(encoding, value) for value in values]
    randoms = _random_bits(to, i.read(following, B32))
    return [minifloats.encode(encoding, value, random) for value, random in zip(values, randoms)]


def quantize(i: Instruction, to: PtxType, source: PtxType) -> Value:
    values, following = _numbers(i, to, source)
    values = list(map(rectify, values)) if i.flag("relu") else values
    word = u32(0)
    for index, code in enumerate(_codes(i, to, values, following)):
        word |= code << index * to.element.bits
    return word.resize(to.ir)


def dequantize(i: Instruction, to: PtxType, source: PtxType) -> Value:
    i.one_of("rn")
    name, codes, format = source.element.name, _fields(i.read(1), 2), format_of(to)
    if name == "ue8m0":
        values = list(map(minifloats.decode_scale, codes))
    elif name == "s2f6":
        values = list(map(minifloats.decode_fixed_point, codes))
    else:
        values = [minifloats.decode(name, code) for code in codes]
    if _SCALED in i.modifiers:
        values = [value * scale for value, scale in zip(values, _scales(i, 2))]
    values = list(map(rectify, values)) if i.flag("relu") else values
    halves = [narrow.narrow(format, value) for value in values]
    return join([narrow.keep_finite(format, half) for half in halves] if i.flag("satfinite") else halves)
