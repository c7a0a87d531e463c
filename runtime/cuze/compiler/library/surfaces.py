"""Writes a texel in the format of its surface."""

from __future__ import annotations

from cuze.compiler.ir.build import choose, count, emit, is_nan, select, store, u32, u64, when
from cuze.compiler.ir.core import F32, GLOBAL, I8, I16, I32, Value
from cuze.compiler.library import softfloat
from cuze.compiler.library.formats import HALF, SINGLE
from cuze.compiler.library.sampler import Texture
from cuze.generated import abi

_GUARD_BITS = 4


def _as_half(value: Value) -> Value:
    """Towards zero. A NaN keeps the top of its payload, and is not made quiet."""
    bits = value.bits()
    nan = bits >> 16 & HALF.sign | HALF.infinity | (bits >> 13 & HALF.quiet * 2 - 1).max(1)
    return select(is_nan(value), nan, u32(softfloat.convert(SINGLE, HALF, bits, "rz")))


def _normalized(value: Value, is_signed: Value, width: Value) -> Value:
    """The magnitude is cut to a few more bits than `width`, and then scaled; ties go towards zero."""
    size = select(is_nan(value) | value.lt(0.0) & ~is_signed, 0.0, emit("fmin", F32, abs(value), value.like(1.0)))
    kept = width + _GUARD_BITS
    cut = u64(emit("fptosi", I32, size * emit("sitofp", F32, u32(1) << kept)))
    steps = u32((cut << width) - cut + (u64(1) << kept - 1) - 1 >> kept)
    return select(value.lt(0.0), -steps, steps)


def _narrowed(word: Value, kind: Value, bits: Value) -> Value:
    is_signed = kind.eq(abi.KIND_SIGNED) | kind.eq(abi.KIND_SNORM)
    width, value = bits - u32(is_signed), word.bitcast(F32)
    most = (u32(1) << width) - 1
    integer = select(is_signed, word.min(most, signed=True).max(~most, signed=True), word.min(most))
    real = select(kind.eq(abi.KIND_FLOAT), _as_half(value), _normalized(value, is_signed, width))
    return select(kind.ge(abi.KIND_FLOAT), real, integer)


def store_formatted(descriptor: Value, address: Value, *words: Value) -> list[Value]:
    """A word for each of four channels: an integer or a float, as the format has it."""
    surface = Texture(descriptor, 0)
    size, kind = surface.field(abi.Texture.channel_size), surface.field(abi.Texture.stored_kind)
    with count(surface.field(abi.Texture.channels)) as channel:
        word = choose(channel, words)
        word = select(size.eq(I32.size), word, _narrowed(word, kind, size * 8))
        for type in (I32, I16, I8):
            with when(size.eq(type.size)):
                store(GLOBAL, address + u64(channel * size), word.resize(type))
    return []
