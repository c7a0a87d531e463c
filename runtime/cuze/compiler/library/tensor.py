"""Tensor-core products, as each lane computes its share from its neighbours' fragments."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, reduce

from cuze.compiler.ir.build import (
    choose,
    count,
    emit,
    fma,
    get,
    is_nan,
    publish,
    put,
    read_lane,
    select,
    special,
    split,
    u32,
    unary,
    variable,
)
from cuze.compiler.ir.core import F32, F64, I8, I16, I32, I64, Operand, Value
from cuze.compiler.library import narrow, softfloat
from cuze.compiler.library.formats import BFLOAT, HALF, SINGLE
from cuze.compiler.ptx.types import PtxType

# The hardware keeps this many bits of each term below the largest exponent, and drops the rest.
_KEPT_BITS = 25
_LEAST_EXPONENT = -133
_ABSENT = -(1 << 20)


class Factor:
    """A float input with its exponent, which for a subnormal number is that of the smallest normal one."""

    def __init__(self, value: Value, least: int) -> None:
        self.value = value
        self.exponent = select(value.eq(0.0), _ABSENT, ((value.bits() >> 23 & 0xFF) - 127).max(least, signed=True))


def _power_of_two(exponent: Value) -> Value:
    return (exponent + 127 << 23).bitcast(F32)


def _scaled(value: Value, exponent: Value) -> Value:
    """Exact unless the result is subnormal."""
    return value * _power_of_two(exponent.ashr(1)) * _power_of_two(exponent - exponent.ashr(1))


def _aligned_sum(
    pairs: Sequence[tuple[Factor, Factor]], addend: Factor, wide_range: bool
) -> tuple[Value, Value, Value]:
    """The exact sum of the truncated terms, its exponent, and the plain float sum for infinities and NaNs."""
    top = reduce(lambda a, b: a.max(b, signed=True), (a.exponent + b.exponent for a, b in pairs), addend.exponent)
    top = top.max(_LEAST_EXPONENT, signed=True)
    shift, scale = _KEPT_BITS - top, _power_of_two((_KEPT_BITS - top).min(127, signed=True))
    total, special_sum = emit("fptosi", I32, _scaled(addend.value, shift)).resize(I64, True), addend.value
    terms = []
    for a, b in pairs:
        if wide_range:  # the product itself may not fit a float
            mantissas = (_scaled(each.value, -each.exponent.max(-126, signed=True)) for each in (a, b))
            product = reduce(Value.__mul__, mantissas)
            scale = _power_of_two((a.exponent + b.exponent + shift).max(-126, signed=True))
        else:
            product = a.value * b.value
        terms.append(emit("fptosi", I32, product * scale))
        special_sum += product
    for start in range(0, len(terms), 8):
        total += reduce(Value.__add__, terms[start : start + 8]).resize(I64, True)
    return total, top - _KEPT_BITS, special_sum


def float_dot(pairs: Sequence[tuple[Factor, Factor]], addend: Value, to_half: bool, wide_range: bool) -> Value:
    """One step of the hardware's accumulation, as an H100 does it. Takes and gives single precision."""
    total, exponent, plain = _aligned_sum(pairs, Factor(addend, -14 if to_half else -126), wide_range)
    if to_half:
        result = narrow.widen(HALF, softfloat.from_integer(HALF, total, True, None, exponent))
    else:
        bits = softfloat.from_integer(SINGLE, total, True, "rz", exponent, largest=SINGLE.infinity)
        result = bits.bitcast(F32)
    result = select(result.eq(0.0), 0.0, result)
    return select(is_nan(plain - plain), unary("canonical", plain), result)


def _elements(type: PtxType, word: Value) -> list[Value]:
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


class Product:
    """D = A * B + C for one tile of 8 or 16 rows and 8 columns, with the fragment layouts of `mma`.

    A lane holds rows `lane / 4` and that plus 8, and two neighbouring columns. The words of a row of A, or of a
    column of B, go round four neighbouring lanes.
    """

    def __init__(
        self,
        a_type: PtxType,
        b_type: PtxType,
        a: Sequence[Value],
        b: Sequence[Value],
        halves: int,
        turns: Sequence[Operand] = range(4),
    ) -> None:
        self.type, lane = a_type, special("lane")
        a, b = ([publish(word.bits()) for word in words] for words in (a, b))

        def gather(type: PtxType, words: Sequence[Value], first_lane: Value) -> list[Value]:
            return [
                each for word in words for turn in turns for each in _elements(type, read_lane(word, first_lane + turn))
            ]

        self._rows = [gather(a_type, a[half::halves], lane & 28) for half in range(halves)]
        self._columns = [[gather(b_type, b, (lane & 3) * 8 + 4 * column) for column in range(2)]] * halves

    def make_sparse(self, metadata: Value, selector: int) -> None:
        """A holds half of each group of its columns; four bits for each group say which."""
        shared, first, bits = publish(metadata), special("lane") & 28, self.type.bits
        # An index picks a 16-bit element, a byte, or a pair of 4-bit elements; a tensor float takes two indices.
        per_index, indices = max(8 // bits, 1), len(self._rows[0]) * max(bits // 16, 1) // max(8 // bits, 1)
        first += selector * (indices // 8)
        for half in range(2):
            picked = []
            for position in range(len(self._rows[half])):
                index = position * max(bits // 16, 1) // per_index
                if bits >= 16:
                    choice = read_lane(shared, first + index // 8) >> 16 * half + index % 8 * 2 & 3
                else:
                    choice = read_lane(shared, first + (index // 16 * 2 + half)) >> index % 16 * 2 & 3
                places = [
                    (index // 2 * 4 + each) * per_index // max(bits // 16, 1) + position % per_index
                    for each in range(4)
                ]
                picked.append([choose(choice, [column[place] for place in places]) for column in self._columns[half]])
            self._columns[half] = [list(column) for column in zip(*picked)]

    def each(self, addends: Sequence[Value], dot: Callable[[list[tuple[Value, Value]], Value], Value]) -> list[Value]:
        operands = [list(zip(row, column)) for row, columns in zip(self._rows, self._columns) for column in columns]
        return [dot(pairs, addend) for pairs, addend in zip(operands, addends, strict=True)]

    def of_floats(self, addends: Sequence[Value], to_half: bool) -> list[Value]:
        wide_range = self.type.name in ("bf16", "tf32")
        factor = cache(lambda value: Factor(value, -126 if wide_range else -14))
        return self.each(
            addends, lambda pairs, c: float_dot([(factor(a), factor(b)) for a, b in pairs], c, to_half, wide_range)
        )

    def of_doubles(self, addends: Sequence[Value], rounding: str | None) -> list[Value]:
        return self.each(
            addends, lambda pairs, c: reduce(lambda total, pair: fma(pair[0], pair[1], total, rounding), pairs, c)
        )

    def of_integers(self, addends: Sequence[Value], bitwise: str | None) -> list[Value]:
        def dot(pairs: list[tuple[Value, Value]], addend: Value) -> Value:
            terms = (unary("popcount", emit(bitwise, I32, a, b)) if bitwise else a * b for a, b in pairs)
            return reduce(Value.__add__, terms, addend)

        return self.each(addends, dot)


def in_turns(addends: Sequence[Value], add_share: Callable[[list[Value], Value], list[Value]]) -> list[Value]:
    """Adds the shares of four neighbouring lanes in a loop, which compiles far faster than its unrolled form."""
    totals = [variable(addend) for addend in addends]
    with count(u32(4)) as turn:
        for total, value in zip(totals, add_share([get(total) for total in totals], turn), strict=True):
            put(total, value)
    return [get(total) for total in totals]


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
