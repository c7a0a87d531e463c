"""Floats of eight bits and fewer, scale factors, and stochastic rounding. Codes are held in 32 bits."""

from __future__ import annotations

from typing import NamedTuple

from cuze.compiler.ir.build import emit, is_nan, select, u32, unary
from cuze.compiler.ir.core import F32, I8, I16, I32, Value, const_bits
from cuze.compiler.library import narrow
from cuze.compiler.library.formats import E4M3, E5M2, HALF, SINGLE, Format

_FRACTION = SINGLE.fraction_bits
_NAN_SCALE = 0xFF
_FIXED_POINT_ONE = 64.0


class Encoding(NamedTuple):
    format: Format
    #: The code of all magnitudes that are too large.
    limit: int
    #: The code for a NaN. A format that has none takes its largest number.
    nan: int


MINIFLOATS = {
    "e5m2": Encoding(E5M2, 0x7B, 0x7F),
    "e4m3": Encoding(E4M3, 0x7E, 0x7F),
    "e3m2": Encoding(Format(3, 2), 0x1F, 0x1F),
    "e2m3": Encoding(Format(2, 3), 0x1F, 0x1F),
    "e2m1": Encoding(Format(2, 1), 0x7, 0x7),
}


def random_width(format: Format) -> int:
    """How many random bits take part in stochastic rounding."""
    return min(_FRACTION - format.fraction_bits, 16)


def encode(encoding: Encoding, value: Value, random: Value | None = None) -> Value:
    """Rounds to nearest, or else outwards if adding the random bits to the first dropped ones gives a carry."""
    format, magnitude = encoding.format, SINGLE.magnitude(value.bits())
    field = (magnitude >> _FRACTION).max(1)
    significand = magnitude - (field - 1 << _FRACTION)
    least_normal = SINGLE.bias - format.bias + 1
    exponent = field.max(least_normal)
    dropped = exponent - field + (_FRACTION - format.fraction_bits)
    if random is None:
        dropped = dropped.min(31)
        units = significand + (u32(1) << dropped - 1) - 1 + (significand >> dropped & 1) >> dropped
    else:
        width = random_width(format)
        units = (significand >> (dropped - width).min(31)) + (random & (1 << width) - 1) >> width
    code = ((exponent - least_normal << format.fraction_bits) + units).min(encoding.limit)
    return select(is_nan(value), encoding.nan, code | value.bits().ashr(31) & format.sign)


def decode(name: str, code: Value) -> Value:
    """Bits above the sign play no part."""
    format = MINIFLOATS[name].format
    if format in (E4M3, E5M2):
        return narrow.widen_byte(name, code.resize(I8))
    sign = select(format.is_negative(code), HALF.sign, 0)
    as_half = sign | format.magnitude(code) << HALF.fraction_bits - format.fraction_bits
    return narrow.widen(HALF, as_half.resize(I16)) * 2.0 ** (HALF.bias - format.bias)


def encode_scale(value: Value, rounds_up: bool, is_finite: bool) -> Value:
    """A ue8m0 is an exponent alone. The sign is dropped, and its least value is 2 ** -127."""
    magnitude = SINGLE.magnitude(value.bits())
    code = magnitude >> _FRACTION
    if rounds_up:
        code = select(magnitude.gt(1 << _FRACTION - 1), magnitude + ((1 << _FRACTION) - 1) >> _FRACTION, 0)
    return select(is_nan(value), _NAN_SCALE, code.min(_NAN_SCALE - 1) if is_finite else code)


def decode_scale(code: Value) -> Value:
    power = (code << _FRACTION).max(1 << _FRACTION - 1).bitcast(F32)
    return select(code.eq(_NAN_SCALE), const_bits(F32, SINGLE.nan), power)


def encode_fixed_point(value: Value) -> Value:
    """An s2f6 is a signed byte of 64ths. A NaN becomes the largest."""
    units = unary("round", value * _FIXED_POINT_ONE)
    bounded = select(units.lt(-128.0), -128.0, select(units.lt(127.0), units, 127.0))
    return emit("fptosi", I32, bounded) & 0xFF


def decode_fixed_point(code: Value) -> Value:
    return emit("sitofp", F32, (code << 24).ashr(24)) * (1 / _FIXED_POINT_ONE)
