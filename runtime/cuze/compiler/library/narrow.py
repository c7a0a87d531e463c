"""Half precision and bfloat16, computed in single precision."""

from __future__ import annotations

from cuze.compiler.ir.build import emit, fma, is_nan, select, u32
from cuze.compiler.ir.core import F32, I16, Value
from cuze.compiler.library import softfloat
from cuze.compiler.library.formats import HALF, SINGLE, Format


def widen(format: Format, bits: Value) -> Value:
    return emit("from_half", F32, bits) if format is HALF else (u32(bits) << 16).bitcast(F32)


def widen_byte(type_name: str, byte: Value) -> Value:
    if type_name.startswith("e5m2"):
        return widen(HALF, byte.resize(I16) << 8)
    moved = (byte & 0x80).resize(I16) << 8 | (byte & 0x7F).resize(I16) << 7
    return select((byte & 0x7F).eq(0x7F), float("nan"), widen(HALF, moved) * 256.0)


def narrow(format: Format, value: Value, rounding: str | None = None) -> Value:
    """Any NaN becomes the canonical one."""
    if rounding:
        rounded = softfloat.convert(SINGLE, format, value.bits(), rounding)
    elif format is HALF:
        rounded = emit("to_half", I16, value)
    else:
        rounded = (value.bits() + 0x7FFF + (value.bits() >> 16 & 1) >> 16).resize(I16)
    return select(is_nan(value), format.nan, rounded)


def combine(op: str, format: Format, a: Value, b: Value) -> Value:
    return narrow(format, emit(op, F32, widen(format, a), widen(format, b)))


def keep_finite(format: Format, bits: Value) -> Value:
    return select(format.is_infinite(bits), bits - 1, bits)


def flush(format: Format, bits: Value) -> Value:
    return select(format.is_tiny(bits), bits & format.sign, bits)


def fma_rounded_to_odd(format: Format, a: Value, b: Value, c: Value) -> Value:
    """An inexact result ends in a one, so that rounding it again to a narrower format is correct."""
    if format is not HALF:
        down, up = fma(a, b, c, "rm"), fma(a, b, c, "rp")
        return select((down.bits() & 1).ne(0), down, up)
    product = a * b  # exact, and far from the ends of the range
    total = product + c
    share = total - product
    error = (product - (total - share)) + (c - share)
    inward = (error.bits() ^ total.bits()) >> 31
    return select(abs(error).gt(0.0), (total.bits() - inward | 1).bitcast(F32), total)
