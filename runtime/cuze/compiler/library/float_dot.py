"""The truncating sum of products that tensor cores compute, fitted to what an H100 gives."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from cuze.compiler.ir.build import emit, is_nan, select, u32, unary
from cuze.compiler.ir.core import F32, I8, I16, I32, Value
from cuze.compiler.library import narrow
from cuze.compiler.library.formats import HALF, SINGLE

#: An element of A or B. A float of up to 32 bits comes with its exponent; see `factor`.
Factor = tuple[Value, ...]
Pairs = Sequence[tuple[Factor, Factor]]

#: The hardware keeps this many bits of each term below the largest exponent, and drops the rest.
KEPT_BITS = 25
_LEAST_EXPONENT, _SUBNORMAL_EXPONENT = -133, -149
# A sum is held as two floats, which part at this bit.
_SPLIT = 12
# Factors with these exponents, which include all of half precision, can be multiplied as they are.
_MODEST = range(-32, 32)
# Addends with these can be scaled in one step.
_MODEST_SUMS = range(-96, 96)
_LEAST_OF_A_FACTOR = -126


def _exponent(value: Value, least: int) -> Value:
    """A subnormal number has that of the smallest normal one."""
    return ((value.bits() >> 23 & 0xFF) - 127).max(least, signed=True)


def _power_of_two(exponent: Value) -> Value:
    return (exponent + 127 << 23).bitcast(F32)


def _scaled(value: Value, exponent: Value) -> Value:
    """Exact unless bits fall below the subnormal range."""
    exponent = exponent.max(2 * -126, signed=True).min(2 * 127, signed=True)
    return value * _power_of_two(exponent.ashr(1)) * _power_of_two(exponent - exponent.ashr(1))


def factor(value: Value, least_normal: int, wide_range: bool) -> Factor:
    """Exponents count from the least one, in as few bits as hold a sum of two. That of a zero makes any sum negative.
    Where a product may not fit a float, the value is only the mantissa."""
    if not wide_range:
        field = (value.bits() >> 23).resize(I8)
        return value, select(field.eq(0), -64, field.max(least_normal + 127) - (127 + _MODEST.start))
    exponent = _exponent(value, least_normal)
    return _scaled(value, -exponent), select(value.eq(0.0), -(1 << 13), exponent - _LEAST_OF_A_FACTOR).resize(I16)


def scaled_factor(value: Value, least_normal: int, exponent: Value) -> Factor:
    """For the wide range: the value times two to a power."""
    mantissa, own = factor(value, least_normal, wide_range=True)
    return mantissa, own + exponent.resize(I16)


def _largest_exponent(exponents: Sequence[Value], least: int, otherwise: int) -> Value:
    largest = reduce(lambda a, b: a.max(b, signed=True), exponents).resize(I32, True)
    return select(largest.lt(0, signed=True), otherwise, largest + least)


def _modest_terms(pairs: Pairs, addend: Value, to_half: bool, kept: int) -> tuple[list[Value], Value]:
    """The terms as integers, and their common exponent. Nothing here leaves the range of normal floats."""
    top = _largest_exponent([a[1] + b[1] for a, b in pairs], 2 * _MODEST.start, _MODEST_SUMS.start)
    own = select(addend.eq(0.0), top, _exponent(addend, -14)) if to_half else _exponent(addend, -127)
    shift = kept - top.max(own, signed=True)
    terms = (*(a[0] * b[0] for a, b in pairs), addend)
    return [emit("fptosi", I32, term * _power_of_two(shift)) for term in terms], -shift


def _wide_terms(pairs: Pairs, addend: Value, to_half: bool, kept: int) -> tuple[list[Value], Value]:
    exponents, least = [a[1] + b[1] for a, b in pairs], 2 * _LEAST_OF_A_FACTOR
    top = _largest_exponent(exponents, least, _LEAST_EXPONENT).max(_LEAST_EXPONENT, signed=True)
    top = select(addend.eq(0.0), top, top.max(_exponent(addend, -14 if to_half else -126), signed=True))
    shift, terms = kept - top, []
    for (a, b), exponent in zip(pairs, exponents):
        scale = (u32((exponent + (shift + least + 127).resize(I16)).max(1, signed=True)) << 23).bitcast(F32)
        terms.append(emit("fptosi", I32, a[0] * b[0] * scale))
    return [*terms, emit("fptosi", I32, _scaled(addend, shift))], -shift


def _sum_towards_zero(terms: Sequence[Value]) -> tuple[Value, Value]:
    """Also says whether it is inexact. Twelve terms fit an integer."""
    parts = [reduce(Value.__add__, terms[start : start + 12]) for start in range(0, len(terms), 12)]
    high = emit("sitofp", F32, reduce(Value.__add__, (part.ashr(_SPLIT) for part in parts))) * float(1 << _SPLIT)
    low = emit("sitofp", F32, reduce(Value.__add__, (part & (1 << _SPLIT) - 1 for part in parts)))
    nearest = high + low
    error = low - (nearest - high)
    return (nearest.bits() + (error * nearest).lt(0.0).resize(I32, True)).bitcast(F32), error.ne(0.0)


def float_dot(pairs: Pairs, addend: Value, to_half: bool, wide_range: bool, kept: int = KEPT_BITS) -> Value:
    """One step of the hardware's accumulation, as an H100 does it. Takes and gives single precision."""
    terms, exponent = (_wide_terms if wide_range else _modest_terms)(pairs, addend, to_half, kept)
    total, inexact = _sum_towards_zero(terms)
    if kept < SINGLE.fraction_bits and not to_half:
        total = (total.bits() & -1 << SINGLE.fraction_bits - kept).bitcast(F32)
    if to_half:  # a last bit that is set when inexact keeps the second rounding right
        result = narrow.widen(HALF, narrow.narrow(HALF, _scaled((total.bits() | u32(inexact)).bitcast(F32), exponent)))
    elif wide_range:
        unit = exponent.max(_SUBNORMAL_EXPONENT, signed=True)
        result = _scaled(unary("round", total * _power_of_two(exponent - unit), "rz"), unit)
    else:
        return total * _power_of_two(exponent)
    result = select(result.eq(0.0), 0.0, result)
    if not wide_range:
        return result
    plain = reduce(Value.__add__, (a[0] * b[0] for a, b in pairs), addend)  # for infinities and NaNs
    return select(is_nan(plain - plain), unary("canonical", plain), result)


def _is_beyond(values: Sequence[Value], exponents: range, may_be_tiny: bool = True) -> Value:
    sizes = [value.bits() & 0x7FFFFFFF for value in values]
    beyond = reduce(Value.max, sizes).ge(exponents.stop + 127 << 23)
    if may_be_tiny:  # less one, a zero is the largest
        beyond |= reduce(Value.min, [size - 1 for size in sizes]).lt((exponents.start + 127 << 23) - 1)
    return beyond


def has_wide_factor(factors: Sequence[Value], may_be_tiny: bool) -> Value:
    """Whether one is neither zero nor modest, as an infinity or a NaN is."""
    return _is_beyond(factors, _MODEST, may_be_tiny)


def has_wide_addend(addends: Sequence[Value]) -> Value:
    return _is_beyond(addends, _MODEST_SUMS)
