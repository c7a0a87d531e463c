"""Tensor-core products, as each lane computes its share from its neighbours' fragments."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce

from cuze.compiler.ir.build import (
    FALSE,
    choose,
    emit,
    fma,
    is_nan,
    publish,
    read_lane,
    select,
    special,
    split,
    u32,
    unary,
)
from cuze.compiler.ir.core import F32, F64, I8, I16, I32, I64, Value
from cuze.compiler.library import narrow
from cuze.compiler.library.elements import ElementType
from cuze.compiler.library.formats import BFLOAT, HALF

#: An element of A or B. A float of up to 32 bits comes with its exponent; see `_factor`.
Factor = tuple[Value, ...]
Pairs = Sequence[tuple[Factor, Factor]]

# The hardware keeps this many bits of each term below the largest exponent, and drops the rest.
_KEPT_BITS = 25
_LEAST_EXPONENT, _SUBNORMAL_EXPONENT = -133, -149
# A sum is held as two floats, which part at this bit.
_SPLIT = 12
# Factors with these exponents, which include all of half precision, can be multiplied as they are.
_MODEST = range(-32, 32)
# Addends with these can be scaled in one step.
_MODEST_SUMS = range(-96, 96)
_LONG_EXPONENTS = ("bf16", "tf32")


def _exponent(value: Value, least: int) -> Value:
    """A subnormal number has that of the smallest normal one."""
    return ((value.bits() >> 23 & 0xFF) - 127).max(least, signed=True)


def _power_of_two(exponent: Value) -> Value:
    return (exponent + 127 << 23).bitcast(F32)


def _scaled(value: Value, exponent: Value) -> Value:
    """Exact unless bits fall below the subnormal range."""
    return value * _power_of_two(exponent.ashr(1)) * _power_of_two(exponent - exponent.ashr(1))


def _factor(value: Value, least_normal: int, wide_range: bool) -> Factor:
    """Exponents count from the least one, in as few bits as hold a sum of two. That of a zero makes any sum negative.
    Where a product may not fit a float, the value is only the mantissa."""
    if not wide_range:
        field = (value.bits() >> 23).resize(I8)
        return value, select(field.eq(0), -64, field.max(least_normal + 127) - (127 + _MODEST.start))
    exponent = _exponent(value, least_normal)
    return _scaled(value, -exponent), select(value.eq(0.0), -(1 << 14), exponent + 126).resize(I16)


def _largest_exponent(exponents: Sequence[Value], least: int, otherwise: int) -> Value:
    largest = reduce(lambda a, b: a.max(b, signed=True), exponents).resize(I32, True)
    return select(largest.lt(0, signed=True), otherwise, largest + least)


def _modest_terms(pairs: Pairs, addend: Value, to_half: bool) -> tuple[list[Value], Value]:
    """The terms as integers, and their common exponent. Nothing here leaves the range of normal floats."""
    top = _largest_exponent([a[1] + b[1] for a, b in pairs], 2 * _MODEST.start, _MODEST_SUMS.start)
    own = select(addend.eq(0.0), top, _exponent(addend, -14)) if to_half else _exponent(addend, -127)
    shift = _KEPT_BITS - top.max(own, signed=True)
    terms = (*(a[0] * b[0] for a, b in pairs), addend)
    return [emit("fptosi", I32, term * _power_of_two(shift)) for term in terms], -shift


def _wide_terms(pairs: Pairs, addend: Value, to_half: bool) -> tuple[list[Value], Value]:
    exponents, least = [a[1] + b[1] for a, b in pairs], 2 * -126
    top = _largest_exponent(exponents, least, _LEAST_EXPONENT).max(_LEAST_EXPONENT, signed=True)
    top = select(addend.eq(0.0), top, top.max(_exponent(addend, -14 if to_half else -126), signed=True))
    shift, terms = _KEPT_BITS - top, []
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


def float_dot(pairs: Pairs, addend: Value, to_half: bool, wide_range: bool) -> Value:
    """One step of the hardware's accumulation, as an H100 does it. Takes and gives single precision."""
    terms, exponent = (_wide_terms if wide_range else _modest_terms)(pairs, addend, to_half)
    total, inexact = _sum_towards_zero(terms)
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


def _elements(type: ElementType, word: Value) -> list[Value]:
    if type.name in ("f16", "bf16"):
        return [narrow.widen(HALF if type.name == "f16" else BFLOAT, part) for part in split(word, 2)]
    if type.name in ("tf32", "f64"):
        return [word.bitcast(F64) if type.name == "f64" else (word & -0x2000).bitcast(F32)]
    if type.bits == 8 and type.kind == "f":
        return [narrow.widen_byte(type.name, part.resize(I8)) for part in split(word, 4)]
    if type.bits == 1:
        return [word]
    raised = [word << 32 - type.bits - start for start in range(0, 32, type.bits)]
    return [each.ashr(32 - type.bits) if type.signed else each >> 32 - type.bits for each in raised]


def _is_beyond(values: Sequence[Value], exponents: range, may_be_tiny: bool = True) -> Value:
    sizes = [value.bits() & 0x7FFFFFFF for value in values]
    beyond = reduce(Value.max, sizes).ge(exponents.stop + 127 << 23)
    if may_be_tiny:  # less one, a zero is the largest
        beyond |= reduce(Value.min, [size - 1 for size in sizes]).lt((exponents.start + 127 << 23) - 1)
    return beyond


def needs_wide_range(type: ElementType, words: Sequence[Value], addends: Sequence[Value]) -> Value:
    """Whether any lane holds a number that is neither zero nor modest, such as an infinity or a NaN."""
    factors = [each for word in words for each in _elements(type, word) if each.type is F32]
    if not factors:
        return FALSE
    beyond = _is_beyond(factors, _MODEST, type.name in _LONG_EXPONENTS) | _is_beyond(addends, _MODEST_SUMS)
    return emit("ballot", I32, beyond).ne(0)


class Product:
    """D = A * B + C for one tile of 8 or 16 rows and 8 columns, with the fragment layouts of `mma`.

    A lane holds rows `lane / 4` and that plus 8, and two neighbouring columns. The words of a row of A, or of a
    column of B, go round four neighbouring lanes. They must have been published.
    """

    def __init__(
        self,
        a_type: ElementType,
        b_type: ElementType,
        a: Sequence[Value],
        b: Sequence[Value],
        halves: int,
        wide_range: bool,
    ) -> None:
        self.type, self._wide_range, lane = a_type, wide_range, special("lane")
        self._rows = [self._gather(a_type, a[half::halves], lane & 28) for half in range(halves)]
        self._columns = [[self._gather(b_type, b, (lane & 3) * 8 + 4 * column) for column in range(2)]] * halves

    def _gather(self, type: ElementType, words: Sequence[Value], first_lane: Value) -> list[Factor]:
        """Each lane unpacks its own words, and the others read the results."""
        least = -126 if type.name in _LONG_EXPONENTS else -14
        own = [
            [_factor(each, least, self._wide_range) if each.type is F32 else (each,) for each in _elements(type, word)]
            for word in words
        ]
        return [
            tuple(read_lane(part.bits(), first_lane + turn).bitcast(part.type) for part in factor)
            for factors in own
            for turn in range(4)
            for factor in factors
        ]

    def make_sparse(self, metadata: Value, selector: int) -> None:
        """A holds half of each group of its columns; four bits of published metadata for each group say which."""
        first, bits = special("lane") & 28, self.type.bits
        # An index picks a 16-bit element, a byte, or a pair of 4-bit elements; a tensor float takes two indices.
        per_index, indices = max(8 // bits, 1), len(self._rows[0]) * max(bits // 16, 1) // max(8 // bits, 1)
        first += selector * (indices // 8)
        for half in range(2):
            picked = []
            for position in range(len(self._rows[half])):
                index = position * max(bits // 16, 1) // per_index
                if bits >= 16:
                    choice = read_lane(metadata, first + index // 8) >> 16 * half + index % 8 * 2 & 3
                else:
                    choice = read_lane(metadata, first + (index // 16 * 2 + half)) >> index % 16 * 2 & 3
                places = [
                    (index // 2 * 4 + each) * per_index // max(bits // 16, 1) + position % per_index
                    for each in range(4)
                ]
                options = ([column[place] for place in places] for column in self._columns[half])
                picked.append([tuple(choose(choice, parts) for parts in zip(*factors)) for factors in options])
            self._columns[half] = [list(column) for column in zip(*picked)]

    def _each(self, addends: Sequence[Value], dot: Callable[[Pairs, Value], Value]) -> list[Value]:
        operands = [list(zip(row, column)) for row, columns in zip(self._rows, self._columns) for column in columns]
        return [dot(pairs, addend) for pairs, addend in zip(operands, addends, strict=True)]

    def of_floats(self, addends: Sequence[Value], to_half: bool) -> list[Value]:
        return self._each(addends, lambda pairs, addend: float_dot(pairs, addend, to_half, self._wide_range))

    def of_doubles(self, addends: Sequence[Value], rounding: str | None) -> list[Value]:
        def dot(pairs: Pairs, total: Value) -> Value:
            for (a,), (b,) in pairs:
                total = fma(a, b, total, rounding)
            return total

        return self._each(addends, dot)

    def of_integers(self, addends: Sequence[Value], bitwise: str | None) -> list[Value]:
        def dot(pairs: Pairs, addend: Value) -> Value:
            terms = (unary("popcount", emit(bitwise, I32, a, b)) if bitwise else a * b for (a,), (b,) in pairs)
            return reduce(Value.__add__, terms, addend)

        return self._each(addends, dot)


def add_saturating(a: Value, b: Value) -> Value:
    wide = a.resize(I64, True) + b.resize(I64, True)
    return u32(wide.max(-(1 << 31), signed=True).min((1 << 31) - 1, signed=True))


def quad_pair_product(
    a: Sequence[Value], b: Sequence[Value], c: Sequence[Value], by_rows: Sequence[bool]
) -> list[Value]:
    """Volta's m8n8k4, in which four lanes and the four that are 16 further make a product of their own."""
    lane = special("lane")
    a, b = ([publish(word) for word in words] for words in (a, b))

    def element(words: Sequence[Value], along_k: bool, index: Value, k: int) -> Value:
        source, slot = (index & 3, u32(k)) if along_k else (u32(k), index & 3)
        owner = lane & 12 | (index & 4) << 2 | source
        word = choose(slot >> 1, [read_lane(each, owner) for each in words])
        return narrow.widen(HALF, (word >> (slot & 1) * 16).resize(I16))

    sums = []
    for number, addend in enumerate(c):
        row = (lane >> 2 & 4) + (lane & 1) + (number & 2)
        column = (lane & 2) + (number & 5)
        terms = [element(a, by_rows[0], row, k) * element(b, not by_rows[1], column, k) for k in range(4)]
        sums.append(unary("canonical", reduce(Value.__add__, [*terms, addend])))
    return sums
