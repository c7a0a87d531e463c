"""Tensor-core products, as each lane computes its share from its neighbours' fragments."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import reduce
from typing import NamedTuple

from cuze.compiler.ir.build import call, choose, emit, fma, is_nan, put, read_lane, select, special, u32, unary
from cuze.compiler.ir.core import F32, F64, I8, I32, I64, Value, Variable, const
from cuze.compiler.library import narrow
from cuze.compiler.library.elements import LEAST_EXPONENTS, ElementType, all_unpacked, unpacked
from cuze.compiler.library.float_dot import (
    KEPT_BITS,
    Factor,
    FloatDot,
    Pairs,
    factor,
    has_wide_addend,
    has_wide_factor,
    scaled_factor,
)
from cuze.compiler.library.formats import DOUBLE
from cuze.compiler.library.routines import Routines
from cuze.compiler.library.tuned import Tuned, offer
from cuze.generated import abi

#: By the types of A and of D.
_TUNED_TYPES = {
    ("f16", "f32"): abi.OF_F16,
    ("f16", "f16"): abi.OF_F16_INTO_F16,
    ("bf16", "f32"): abi.OF_BF16,
    ("tf32", "f32"): abi.OF_TF32,
    ("s8", "s32"): abi.OF_BYTES,
    ("u8", "s32"): abi.OF_BYTES,
    ("f64", "f64"): abi.OF_F64,
}
#: The steps and halves that a tile may have.
_USUAL_TILES = ((1, 2), (2, 2))
_TUNED_TILES = {abi.OF_BYTES: (*_USUAL_TILES, (1, 1)), abi.OF_F64: (*_USUAL_TILES, (1, 1), (4, 2))}


class Form(NamedTuple):
    """All that decides how a product is computed."""

    d: ElementType
    a: ElementType
    b: ElementType
    c: ElementType
    #: Which lanes give the metadata of a sparse A.
    selector: int | None = None
    bitwise: str | None = None
    saturates: bool = False
    rounding: str | None = None
    kept_bits: int = KEPT_BITS
    #: How floats are summed: "at once", "in two steps" or "as halves".
    summation: str = "at once"
    #: The type of the scales of blocks, and how many each row of A and column of B has.
    scale: ElementType | None = None
    blocks: int = 0

    @property
    def name(self) -> str:
        return ".".join(str(getattr(field, "name", field)) for field in self)

    @property
    def truncates(self) -> bool:
        return self.d.name in ("f16", "f32")


def tuned_fields(form: Form, steps: int, halves: int) -> dict[str, int] | None:
    """What a cuze_tuned says of a form, if the CPU driver has it. A tile has so many words of B, and halves of A."""
    types = _TUNED_TYPES.get((form.a.name, form.d.name))
    is_plain = form.c.name == form.d.name and form.selector is None and not form.rounding
    if types is None or not is_plain or (steps, halves) not in _TUNED_TILES.get(types, _USUAL_TILES):
        return None
    return {
        "types": types,
        "steps": steps,
        "halves": halves,
        "a_is_signed": form.a.signed,
        "b_is_signed": form.b.signed,
        "saturates": form.saturates,
        "rounds_each_step": form.summation == "in two steps",
    }


def call_warp_wide(
    routines: Routines, name: str, body: Callable[..., list[Value]], *args: Value, tuned: Tuned | None = None
) -> list[Value]:
    """Kernels unroll matrix instructions by the thousand, so each form is one routine."""
    return call(offer(routines.get(name, [arg.type for arg in args], body, is_warp_wide=True), tuned), *args)


def put_all(variables: Sequence[Variable], values: Sequence[Value]) -> None:
    for variable, value in zip(variables, values, strict=True):
        put(variable, value)


def is_wide(type: ElementType, words: Sequence[Value]) -> Value:
    """Of a lane's own words of A or B."""
    return has_wide_factor(all_unpacked(type, words), may_be_tiny=type.name in ("bf16", "tf32"))


def needs_wide_range(form: Form, a_is_wide: Value, b: Sequence[Value], c: Sequence[Value]) -> Value:
    """Whether any lane holds a number that is neither zero nor modest."""
    return emit("ballot", I32, a_is_wide | is_wide(form.b, b) | has_wide_addend(all_unpacked(form.c, c))).ne(0)


def _add_saturating(a: Value, b: Value) -> Value:
    wide = a.resize(I64, True) + b.resize(I64, True)
    return u32(wide.max(-(1 << 31), signed=True).min((1 << 31) - 1, signed=True))


def _gathered(own: Sequence[Sequence[Factor]], first_lane: Value) -> list[Factor]:
    """Each lane unpacks its own words, and the others read the results."""
    return [
        tuple(read_lane(part.bits(), first_lane + turn).bitcast(part.type) for part in each)
        for factors in own
        for turn in range(4)
        for each in factors
    ]


def _scaled(elements: Sequence[Value], least: int, type: ElementType, scale: Value) -> list[Factor]:
    if type.name == "ue8m0":
        one = select(scale.eq(0xFF), const(F32, math.nan), 1.0)
        return [scaled_factor(each * one, least, scale - 127) for each in elements]
    size = narrow.widen_byte("e4m3", (scale & 0x7F).resize(I8))
    return [scaled_factor(each * size, least + LEAST_EXPONENTS["e4m3"], u32(0)) for each in elements]


def _with_first_nan(result: Value, *operands: Value) -> Value:
    """The first operand that is a NaN is passed on."""
    bits = select(is_nan(result), DOUBLE.sign | DOUBLE.infinity | DOUBLE.quiet, result.bits())
    for operand in reversed(operands):
        bits = select(is_nan(operand), operand.bits() | DOUBLE.quiet, bits)
    return bits.bitcast(F64)


def _part_of(operands: Sequence[Pairs], takes: Callable[[int], bool]) -> list[Pairs]:
    return [[pair for k, pair in enumerate(pairs) if takes(k)] for pairs in operands]


class Product:
    """D = A * B + C for tiles of 8 or 16 rows and 8 columns that share A, with the fragment layouts of `mma`.

    A lane holds rows `lane / 4` and that plus 8, and two neighbouring columns. The words of a row of A, or of a
    column of B, go round four neighbouring lanes. They must have been published, as must the metadata.
    Without `wide_range`, floats must be modest, and of doubles that are NaNs any may be passed on.
    """

    def __init__(
        self,
        form: Form,
        a: Sequence[Value],
        metadata: Value,
        halves: int,
        wide_range: bool,
        scales: Sequence[Value] = (),
    ) -> None:
        """`scales` has a word for each of a lane's two rows of A, and one for its column of B."""
        self._form, self._metadata, self._wide_range = form, metadata, wide_range
        *row_scales, self._column_scales = scales or [u32(0)] * 3
        first = special("lane") & 28
        self._rows = [_gathered(self._own(form.a, a[half::halves], row_scales[half]), first) for half in range(halves)]

    def _own(self, type: ElementType, words: Sequence[Value], scales: Value) -> list[list[Factor]]:
        """The factors in each of a lane's words."""
        form, elements = self._form, [unpacked(type, word) for word in words]
        if not form.truncates:
            return [[(each,) for each in own] for own in elements]
        least = LEAST_EXPONENTS["f16" if form.summation == "as halves" else type.name]
        if not form.scale:
            return [[factor(each, least, self._wide_range) for each in own] for own in elements]
        blocks = (((special("lane") & 3) + 4 * index) * form.blocks // (4 * len(words)) for index in range(len(words)))
        return [_scaled(own, least, form.scale, scales >> block * 8 & 0xFF) for own, block in zip(elements, blocks)]

    def _picked(self, column: Sequence[Factor], half: int, selector: int) -> list[Factor]:
        """A holds half of each group of its columns; four bits of metadata for each group say which."""
        bits, length = self._form.a.bits, len(self._rows[half])
        # An index picks a 16-bit element, a byte, or a pair of 4-bit elements; a tensor float takes two indices.
        per_index, per_element = max(8 // bits, 1), max(bits // 16, 1)
        first = (special("lane") & 28) + selector * (length * per_element // per_index // 8)
        picked = []
        for position in range(length):
            index = position * per_element // per_index
            if bits >= 16:
                choice = read_lane(self._metadata, first + index // 8) >> 16 * half + index % 8 * 2 & 3
            else:
                choice = read_lane(self._metadata, first + (index // 16 * 2 + half)) >> index % 16 * 2 & 3
            places = [(index // 2 * 4 + each) * per_index // per_element + position % per_index for each in range(4)]
            picked.append(tuple(choose(choice, parts) for parts in zip(*(column[place] for place in places))))
        return picked

    def _dots_as_halves(self, dot: FloatDot, operands: Sequence[Pairs], addends: Sequence[Value]) -> list[Value]:
        """On an H100, `mma` takes fp8 as two products of halves, one for each half of the words, and then adds C."""
        firsts = dot.of(_part_of(operands, lambda k: not k & 2), [const(F32, 0.0)] * len(addends))
        totals = dot.of(_part_of(operands, lambda k: bool(k & 2)), firsts)
        if dot.to_half and not dot.wide_range:  # the first step may overflow
            totals = [select(abs(first).eq(math.inf), first, total) for first, total in zip(firsts, totals)]
        return [unary("canonical", total + addend) for total, addend in zip(totals, addends)]

    def _dots_of_floats(self, operands: Sequence[Pairs], addends: Sequence[Value]) -> list[Value]:
        form, middle = self._form, len(operands[0]) // 2
        dot = FloatDot(form.d.bits == form.c.bits == 16, self._wide_range, form.kept_bits)
        if form.summation == "as halves":
            return self._dots_as_halves(dot, operands, addends)
        if form.summation == "in two steps":
            addends = dot.of(_part_of(operands, lambda k: k < middle), addends)
            operands = _part_of(operands, lambda k: k >= middle)
        return dot.of(operands, addends)

    def _dot_of_doubles(self, pairs: Pairs, total: Value) -> Value:
        for (a,), (b,) in pairs:
            result = fma(a, b, total, self._form.rounding)
            total = _with_first_nan(result, b, total, a) if self._wide_range else result
        return total

    def _dot_of_integers(self, pairs: Pairs, addend: Value) -> Value:
        bitwise = self._form.bitwise
        terms = (unary("popcount", emit(bitwise, I32, a, b)) if bitwise else a * b for (a,), (b,) in pairs)
        total = reduce(Value.__add__, terms)
        return _add_saturating(total, addend) if self._form.saturates else total + addend

    def with_tile(self, b: Sequence[Value], addends: Sequence[Value]) -> list[Value]:
        form = self._form
        own = self._own(form.b, b, self._column_scales)
        columns = [_gathered(own, (special("lane") & 3) * 8 + 4 * column) for column in range(2)]
        operands = [
            list(zip(row, column if form.selector is None else self._picked(column, half, form.selector), strict=True))
            for half, row in enumerate(self._rows)
            for column in columns
        ]
        if form.truncates:
            return self._dots_of_floats(operands, addends)
        return list(map(self._dot_of_doubles if form.d.bits == 64 else self._dot_of_integers, operands, addends))
