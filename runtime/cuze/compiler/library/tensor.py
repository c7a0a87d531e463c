"""Tensor-core products, as each lane computes its share from its neighbours' fragments."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from typing import NamedTuple

from cuze.compiler.ir.build import FALSE, call, choose, emit, fma, publish, read_lane, special, u32, unary
from cuze.compiler.ir.core import I16, I32, I64, Value
from cuze.compiler.library import narrow
from cuze.compiler.library.elements import LEAST_EXPONENTS, ElementType, all_unpacked, unpacked
from cuze.compiler.library.float_dot import (
    KEPT_BITS,
    Factor,
    Pairs,
    factor,
    float_dot,
    has_wide_addend,
    has_wide_factor,
)
from cuze.compiler.library.formats import HALF
from cuze.compiler.library.routines import Routines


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
    #: Floats are summed in this many steps.
    steps: int = 1

    @property
    def name(self) -> str:
        return ".".join(str(getattr(field, "name", field)) for field in self)

    @property
    def truncates(self) -> bool:
        return self.d.name in ("f16", "f32")


def call_warp_wide(routines: Routines, name: str, body: Callable[..., list[Value]], *args: Value) -> list[Value]:
    """Kernels unroll matrix instructions by the thousand, so each form is one routine."""
    return call(routines.get(name, [arg.type for arg in args], body, is_warp_wide=True), *args)


def is_wide(type: ElementType, words: Sequence[Value]) -> Value:
    """Of a lane's own words of A or B."""
    if type.name not in LEAST_EXPONENTS:
        return FALSE
    return has_wide_factor(all_unpacked(type, words), may_be_tiny=type.name in ("bf16", "tf32"))


def needs_wide_range(form: Form, a_is_wide: Value, b: Sequence[Value], c: Sequence[Value]) -> Value:
    """Whether any lane holds a number that is neither zero nor modest."""
    return emit("ballot", I32, a_is_wide | is_wide(form.b, b) | has_wide_addend(all_unpacked(form.c, c))).ne(0)


def _add_saturating(a: Value, b: Value) -> Value:
    wide = a.resize(I64, True) + b.resize(I64, True)
    return u32(wide.max(-(1 << 31), signed=True).min((1 << 31) - 1, signed=True))


class Product:
    """D = A * B + C for tiles of 8 or 16 rows and 8 columns that share A, with the fragment layouts of `mma`.

    A lane holds rows `lane / 4` and that plus 8, and two neighbouring columns. The words of a row of A, or of a
    column of B, go round four neighbouring lanes. They must have been published, as must the metadata.
    """

    def __init__(self, form: Form, a: Sequence[Value], metadata: Value, halves: int, wide_range: bool) -> None:
        self._form, self._metadata, self._wide_range = form, metadata, wide_range
        self._rows = [self._gather(form.a, a[half::halves], special("lane") & 28) for half in range(halves)]

    def _factor(self, type: ElementType, element: Value) -> Factor:
        return factor(element, LEAST_EXPONENTS[type.name], self._wide_range) if self._form.truncates else (element,)

    def _gather(self, type: ElementType, words: Sequence[Value], first_lane: Value) -> list[Factor]:
        """Each lane unpacks its own words, and the others read the results."""
        own = [[self._factor(type, each) for each in unpacked(type, word)] for word in words]
        return [
            tuple(read_lane(part.bits(), first_lane + turn).bitcast(part.type) for part in each)
            for factors in own
            for turn in range(4)
            for each in factors
        ]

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

    def _dot_of_floats(self, pairs: Pairs, total: Value) -> Value:
        form, length = self._form, len(pairs) // self._form.steps
        for start in range(0, len(pairs), length):
            total = float_dot(pairs[start : start + length], total, form.d.bits == 16, self._wide_range, form.kept_bits)
        return total

    def _dot_of_doubles(self, pairs: Pairs, total: Value) -> Value:
        for (a,), (b,) in pairs:
            total = fma(a, b, total, self._form.rounding)
        return total

    def _dot_of_integers(self, pairs: Pairs, addend: Value) -> Value:
        bitwise = self._form.bitwise
        terms = (unary("popcount", emit(bitwise, I32, a, b)) if bitwise else a * b for (a,), (b,) in pairs)
        total = reduce(Value.__add__, terms)
        return _add_saturating(total, addend) if self._form.saturates else total + addend

    def with_tile(self, b: Sequence[Value], addends: Sequence[Value]) -> list[Value]:
        form = self._form
        columns = [self._gather(form.b, b, (special("lane") & 3) * 8 + 4 * column) for column in range(2)]
        operands = [
            list(zip(row, column if form.selector is None else self._picked(column, half, form.selector), strict=True))
            for half, row in enumerate(self._rows)
            for column in columns
        ]
        dot = {"s32": self._dot_of_integers, "f64": self._dot_of_doubles}.get(form.d.name, self._dot_of_floats)
        return [dot(pairs, addend) for pairs, addend in zip(operands, addends, strict=True)]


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
