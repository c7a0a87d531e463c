"""The truncating sum of products that tensor cores compute, fitted to what an H100 gives."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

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
_TERMS_IN_AN_INTEGER = 12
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


def _largest(exponents: Sequence[Value]) -> Value:
    middle = len(exponents) // 2
    return _largest(exponents[:middle]).max(_largest(exponents[middle:]), signed=True) if middle else exponents[0]


def _sum_towards_zero(parts: Sequence[Value]) -> tuple[Value, Value]:
    """Also says whether it is inexact."""
    high = emit("sitofp", F32, reduce(Value.__add__, (part.ashr(_SPLIT) for part in parts))) * float(1 << _SPLIT)
    low = emit("sitofp", F32, reduce(Value.__add__, (part & (1 << _SPLIT) - 1 for part in parts)))
    nearest = high + low
    error = low - (nearest - high)
    return (nearest.bits() + (error * nearest).lt(0.0).resize(I32, True)).bitcast(F32), error.ne(0.0)


class FloatDot(NamedTuple):
    """One step of the hardware's accumulation. Takes and gives single precision. Without `wide_range`, all numbers
    must be modest or zero, and then nothing leaves the range of normal floats."""

    to_half: bool
    wide_range: bool
    kept_bits: int

    def _shift(self, pairs: Pairs, addend: Value) -> Value:
        """The power of two that makes integers of the bits that are kept."""
        largest = _largest([a[1] + b[1] for a, b in pairs]).resize(I32, True)
        if self.wide_range:
            top = (largest + 2 * _LEAST_OF_A_FACTOR).max(_LEAST_EXPONENT, signed=True)
        else:
            top = select(largest.lt(0, signed=True), _MODEST_SUMS.start, largest + 2 * _MODEST.start)
        if not (self.wide_range or self.to_half):
            return self.kept_bits - top.max(_exponent(addend, -127), signed=True)
        own = _exponent(addend, -14 if self.to_half else -126)
        return self.kept_bits - select(addend.eq(0.0), top, top.max(own, signed=True))

    def _parts(self, pairs: Pairs, addend: Value, shift: Value) -> list[Value]:
        """Integers that add up to the sum of the terms."""
        if self.wide_range:
            bias = (shift + 2 * _LEAST_OF_A_FACTOR + 127).resize(I16)
            scales = ((u32((a[1] + b[1] + bias).max(1, signed=True)) << 23).bitcast(F32) for a, b in pairs)
            own = _scaled(addend, shift)
        else:
            scales = (_power_of_two(shift) for _ in pairs)
            own = addend * _power_of_two(shift)
        terms = [emit("fptosi", I32, a[0] * b[0] * scale) for (a, b), scale in zip(pairs, scales)]
        terms.append(emit("fptosi", I32, own))
        starts = range(0, len(terms), _TERMS_IN_AN_INTEGER)
        return [reduce(Value.__add__, terms[start:][:_TERMS_IN_AN_INTEGER]) for start in starts]

    def _rounded(self, parts: Sequence[Value], exponent: Value) -> Value:
        total, inexact = _sum_towards_zero(parts)
        if self.to_half:  # a last bit that is set when inexact keeps the second rounding right
            odd = (total.bits() | u32(inexact)).bitcast(F32)
            result = narrow.widen(HALF, narrow.narrow(HALF, _scaled(odd, exponent)))
        else:
            total = (total.bits() & -1 << max(SINGLE.fraction_bits - self.kept_bits, 0)).bitcast(F32)
            if not self.wide_range:
                return total * _power_of_two(exponent)
            unit = exponent.max(_SUBNORMAL_EXPONENT, signed=True)
            result = _scaled(unary("round", total * _power_of_two(exponent - unit), "rz"), unit)
        return select(result.eq(0.0), 0.0, result)

    def of(self, operands: Sequence[Pairs], addends: Sequence[Value]) -> list[Value]:
        """Each stage is done for all sums before the next, so that a processor can overlap their long chains."""
        shifts = list(map(self._shift, operands, addends))
        parts = list(map(self._parts, operands, addends, shifts))
        results = [self._rounded(own, -shift) for own, shift in zip(parts, shifts)]
        return list(map(_unless_special, results, operands, addends)) if self.wide_range else results


def _unless_special(result: Value, pairs: Pairs, addend: Value) -> Value:
    """Infinities and NaNs are as in any sum."""
    plain = reduce(Value.__add__, (a[0] * b[0] for a, b in pairs), addend)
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
