"""IEEE 754 arithmetic in integer operations, for any format and rounding. Operands and results are bits."""

from __future__ import annotations

from typing import NamedTuple

from cuze.compiler.ir.build import FALSE, count, get, multiply_high, put, select, u32, u64, unary, variable
from cuze.compiler.ir.core import I64, Operand, Value, const
from cuze.compiler.library.formats import Format

Rounding = str | None


class Number(NamedTuple):
    """significand * 2 ** (exponent - 62). The significand's lowest bit also stands for all that was lost below."""

    negative: Value
    exponent: Value
    significand: Value


def _normalize(negative: Value, exponent: Value, significand: Value) -> Number:
    """Moves the leading one to bit 62."""
    zeros = u32(unary("clz", significand))
    moved = select(zeros.eq(0), significand >> 1 | significand & 1, significand << zeros - 1)
    return Number(negative, exponent - zeros + 1, moved)


def _unpack(format: Format, bits: Value) -> Number:
    field = u32(format.magnitude(bits) >> format.fraction_bits)
    fraction = u64(bits & (1 << format.fraction_bits) - 1)
    significand = select(field.eq(0), fraction, fraction | 1 << format.fraction_bits)
    exponent = field.max(1) - format.bias + 62 - format.fraction_bits
    return _normalize(format.is_negative(bits), exponent, significand)


def _shift_sticky(value: Value, amount: Value) -> Value:
    amount = amount.min(63)
    return value >> amount | u64((value & (u64(1) << amount) - 1).ne(0))


def _signed(format: Format, negative: Value, magnitude: Operand) -> Value:
    return select(negative, const(format.type, format.sign), 0) | magnitude


def _rounds_outward(negative: Value, rounding: Rounding) -> Value:
    return negative if rounding == "rm" else ~negative if rounding == "rp" else FALSE


def _pack(format: Format, number: Number, rounding: Rounding) -> Value:
    """Rounds a normalised number. "rna" takes ties away from zero."""
    field = number.exponent + format.bias
    significand = _shift_sticky(number.significand, (1 - field).max(0, signed=True))
    dropped = 62 - format.fraction_bits
    outward = _rounds_outward(number.negative, rounding)
    if rounding in (None, "rna"):
        increment = (significand >> dropped & 1 if rounding is None else u64(1)) + ((1 << dropped - 1) - 1)
    else:
        increment = select(outward, u64((1 << dropped) - 1), 0)
    field = (field - 1).max(0, signed=True).min(1 << format.exponent_bits)
    magnitude = (u64(field) << format.fraction_bits) + (significand + increment >> dropped)
    limit = u64(format.infinity)
    if rounding not in (None, "rna"):
        limit -= u64(~outward)
    magnitude = select(number.significand.eq(0), 0, magnitude.min(limit))
    return _signed(format, number.negative, magnitude.resize(format.type))


def _specials(format: Format, finite: Value, infinite: Value, negative: Value, invalid: Value, *inputs: Value) -> Value:
    result = select(infinite, _signed(format, negative, format.infinity), finite)
    result = select(invalid, format.sign | format.infinity | format.quiet, result)
    for bits in reversed(inputs):
        result = select(format.is_nan(bits), bits | format.quiet, result)
    return result


def _sign_of_zero_sum(a: Value, b: Value, rounding: Rounding) -> Value:
    return a | b if rounding == "rm" else a & b


def add(format: Format, a: Value, b: Value, rounding: Rounding) -> Value:
    swap = format.magnitude(a).lt(format.magnitude(b))
    large_bits, small_bits = select(swap, b, a), select(swap, a, b)
    large, small = _unpack(format, large_bits), _unpack(format, small_bits)
    aligned = _shift_sticky(small.significand, large.exponent - small.exponent)
    opposite = large.negative ^ small.negative
    total = large.significand + select(opposite, -aligned, aligned)
    negative = select(total.eq(0), _sign_of_zero_sum(large.negative, small.negative, rounding), large.negative)
    result = _pack(format, _normalize(negative, large.exponent, total), rounding)
    invalid = format.is_infinite(small_bits) & opposite
    return _specials(format, result, format.is_infinite(large_bits), large.negative, invalid, a, b)


def subtract(format: Format, a: Value, b: Value, rounding: Rounding) -> Value:
    return add(format, a, select(format.is_nan(b), b, b ^ format.sign), rounding)


def _product_specials(format: Format, a: Value, b: Value) -> tuple[Value, Value]:
    infinite = format.is_infinite(a) | format.is_infinite(b)
    return infinite, infinite & (format.is_zero(a) | format.is_zero(b))


def multiply(format: Format, a: Value, b: Value, rounding: Rounding) -> Value:
    x, y = _unpack(format, a), _unpack(format, b)
    product = multiply_high(x.significand, y.significand) | u64((x.significand * y.significand).ne(0))
    negative = x.negative ^ y.negative
    result = _pack(format, _normalize(negative, x.exponent + y.exponent + 2, product), rounding)
    infinite, invalid = _product_specials(format, a, b)
    return _specials(format, result, infinite, negative, invalid, a, b)


def _shift_wide_sticky(high: Value, low: Value, amount: Value) -> tuple[Value, Value]:
    amount = amount.min(127)
    far = amount.ge(64)
    high, low, lost = select(far, 0, high), select(far, high, low), select(far, low, 0)
    amount &= 63
    lost |= low & (u64(1) << amount) - 1
    return high >> amount, (high << 1 << 63 - amount) | low >> amount | u64(lost.ne(0))


def _negate_wide(condition: Value, high: Value, low: Value) -> tuple[Value, Value]:
    return select(condition, ~high + u64(low.eq(0)), high), select(condition, -low, low)


def fused_multiply_add(format: Format, a: Value, b: Value, c: Value, rounding: Rounding) -> Value:
    x, y, z = _unpack(format, a), _unpack(format, b), _unpack(format, c)
    product_negative = x.negative ^ y.negative
    # Both terms as 128-bit numbers with the unit at bit 124. A zero must not decide the common exponent.
    product_exponent = select(format.is_zero(a) | format.is_zero(b), -9999, x.exponent + y.exponent)
    addend_exponent = select(format.is_zero(c), -9999, z.exponent)
    exponent = product_exponent.max(addend_exponent, signed=True)
    high, low = _shift_wide_sticky(
        multiply_high(x.significand, y.significand), x.significand * y.significand, exponent - product_exponent
    )
    addend = _shift_wide_sticky(z.significand >> 2, u64(0), exponent - addend_exponent)
    addend_high, addend_low = _negate_wide(product_negative ^ z.negative, *addend)
    low += addend_low
    high += addend_high + u64(low.lt(addend_low))
    flipped = high.lt(0, signed=True)
    high, low = _negate_wide(flipped, high, low)
    zeros = u32(unary("clz", high)).min(63)
    top = high << zeros | (low >> 1 >> 63 - zeros) | u64((low << zeros).ne(0))
    negative = select(top.eq(0), _sign_of_zero_sum(product_negative, z.negative, rounding), product_negative ^ flipped)
    result = _pack(format, _normalize(negative, exponent + 2 - zeros, top), rounding)
    infinite, invalid = _product_specials(format, a, b)
    invalid |= infinite & format.is_infinite(c) & (product_negative ^ z.negative)
    sign = select(infinite, product_negative, z.negative)
    return _specials(format, result, infinite | format.is_infinite(c), sign, invalid, a, b, c)


def divide(format: Format, a: Value, b: Value, rounding: Rounding) -> Value:
    x, y = _unpack(format, a), _unpack(format, b)
    steps = format.fraction_bits + 4
    remainder, quotient = variable(x.significand), variable(u64(0))
    with count(u32(steps)):
        fits = get(remainder).ge(y.significand)
        put(remainder, get(remainder) - select(fits, y.significand, 0) << 1)
        put(quotient, get(quotient) << 1 | u64(fits))
    negative = x.negative ^ y.negative
    digits = select(format.is_infinite(b), 0, get(quotient) | u64(get(remainder).ne(0)))
    result = _pack(format, _normalize(negative, x.exponent - y.exponent + 63 - steps, digits), rounding)
    invalid = format.is_zero(a) & format.is_zero(b) | format.is_infinite(a) & format.is_infinite(b)
    return _specials(format, result, format.is_infinite(a) | format.is_zero(b), negative, invalid, a, b)


def square_root(format: Format, a: Value, rounding: Rounding) -> Value:
    x = _unpack(format, a)
    steps = format.fraction_bits + 3
    digits, remainder, root = variable(x.significand << (x.exponent & 1)), variable(u64(0)), variable(u64(0))
    with count(u32(steps)):
        current, trial = get(remainder) << 2 | get(digits) >> 62, get(root) << 2 | 1
        fits = current.ge(trial)
        put(digits, get(digits) << 2)
        put(remainder, current - select(fits, trial, 0))
        put(root, get(root) << 1 | u64(fits))
    number = _normalize(x.negative, x.exponent.ashr(1) + 63 - steps, get(root) | u64(get(remainder).ne(0)))
    invalid = x.negative & ~format.is_zero(a)
    return _specials(format, _pack(format, number, rounding), format.is_infinite(a), FALSE, invalid, a)


def convert(source: Format, to: Format, bits: Value, rounding: Rounding = None) -> Value:
    """A NaN keeps its sign and the top of its payload."""
    number = _unpack(source, bits)
    result = _pack(to, number, rounding)
    result = select(source.is_infinite(bits), _signed(to, number.negative, to.infinity), result)
    payload = u64(bits) << 64 - source.fraction_bits >> 64 - to.fraction_bits
    nan = _signed(to, number.negative, payload.resize(to.type) | to.infinity | to.quiet)
    return select(source.is_nan(bits), nan, result)


def from_integer(
    format: Format,
    value: Value,
    signed: bool,
    rounding: Rounding = None,
    exponent: Operand = 0,
) -> Value:
    """`value * 2 ** exponent`."""
    wide = value.resize(I64, signed)
    negative = wide.lt(0, signed=True) if signed else FALSE
    return _pack(format, _normalize(negative, u32(exponent) + 62, select(negative, -wide, wide)), rounding)


def to_integer(format: Format, bits: Value) -> Value:
    """Truncates a value that fits in 64 bits."""
    number = _unpack(format, bits)
    magnitude = select(number.exponent.lt(0, signed=True), 0, number.significand << 1 >> 63 - number.exponent)
    return select(number.negative, -magnitude, magnitude)


def round_to_integer(format: Format, bits: Value, rounding: Rounding) -> Value:
    magnitude = format.magnitude(bits)
    exponent = (magnitude >> format.fraction_bits) - format.bias
    unit = bits.like(1) << format.fraction_bits - exponent
    outward = _rounds_outward(format.is_negative(bits), rounding)
    if rounding is None:
        increment = (unit >> 1) - 1 + (magnitude & unit).ne(0).resize(bits.type)
        to_one = magnitude.gt(format.one - (1 << format.fraction_bits))
    else:
        increment, to_one = select(outward, unit - 1, 0), outward & magnitude.ne(0)
    small = select(to_one, bits.like(format.one), 0)
    rounded = select(exponent.lt(0, signed=True), small, magnitude + increment & -unit)
    whole = select(format.is_nan(bits), bits | format.quiet, bits)
    return select(exponent.ge(format.fraction_bits, signed=True), whole, bits & format.sign | rounded)


def compare(format: Format, op: str, a: Value, b: Value) -> Value:
    x, y = (select(format.is_negative(bits), -format.magnitude(bits), bits) for bits in (a, b))
    holds = x.eq(y) if op == "feq" else x.lt(y, signed=True) if op == "flt" else x.le(y, signed=True)
    return holds & ~(format.is_nan(a) | format.is_nan(b))


def extreme(format: Format, op: str, a: Value, b: Value) -> Value:
    x, y = (select(format.is_negative(bits), ~format.magnitude(bits), bits) for bits in (a, b))
    first = x.lt(y, signed=True) if op == "fmin" else x.gt(y, signed=True)
    return select(format.is_nan(b) | first & ~format.is_nan(a), a, b)
