"""A warp's share of a warpgroup's product: 16 rows of A, times a B in shared memory."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cuze.compiler.ir.build import FALSE, count, fall_into, get, jump, read_lane, u32, variable, when
from cuze.compiler.ir.core import I32, I64, Block, Function, Value
from cuze.compiler.library.elements import all_unpacked, packed
from cuze.compiler.library.matrix_descriptor import SharedMatrix
from cuze.compiler.library.routines import Routines
from cuze.compiler.library.tensor import Form, Product, call_warp_wide, is_wide, needs_wide_range, put_all, tuned_fields
from cuze.compiler.library.tuned import Tuned, offer
from cuze.generated import abi

A_WORDS = 4


def steps_of_b(form: Form) -> int:
    return 2 if form.selector is None else 4


def _switch(index: Value, cases: int, build: Callable[[int], None]) -> None:
    """All cases end in one block, so LLVM makes a table of jumps, and not a selection for each."""
    done = Block()
    for case in range(cases - 1):
        with when(index.eq(case)):
            build(case)
            jump(done)
    build(cases - 1)
    fall_into(done)


class Operands(NamedTuple):
    """What one instruction has beside C. The descriptor, the metadata and A's words have been published."""

    descriptor: Value
    shared: Value
    #: All ones, or zero to leave C out.
    c_mask: Value
    metadata: Value
    a: Sequence[Value]

    def flat(self) -> list[Value]:
        return [self.descriptor, self.shared, self.c_mask, self.metadata, *self.a]


_OPERAND_TYPES = [I64, I32, I32, I32, *[I32] * A_WORDS]
#: For the routine of a single instruction: its form, whether B is transposed, and the words of C.
_SINGLE: dict[str, tuple[Form, bool, int]] = {}


def _in_groups(values: Sequence[Value], length: int) -> list[Sequence[Value]]:
    return [values[start : start + length] for start in range(0, len(values), length)]


def _picked(index: Value, options: Sequence[Sequence[Value]]) -> list[Value]:
    picked = [variable(value.like(0)) for value in options[0]]
    _switch(index, len(options), lambda case: put_all(picked, options[case]))
    return list(map(get, picked))


class WarpgroupProduct:
    def __init__(self, routines: Routines, form: Form, transposes_b: bool, words: int) -> None:
        self._routines, self._form, self._transposes_b, self._words = routines, form, transposes_b, words
        self._tile_words = form.d.bits // 8

    def _add_tile(self, product: Product, b: Sequence[Value], c: Sequence[Value]) -> list[Value]:
        return packed(self._form.d, product.with_tile(b, all_unpacked(self._form.c, c)))

    def _add_wide_tile(self, metadata: Value, *words: Value) -> list[Value]:
        a, b, c = words[:A_WORDS], words[A_WORDS : -self._tile_words], words[-self._tile_words :]
        return self._add_tile(Product(self._form, a, metadata, halves=2, wide_range=True), b, c)

    def _tile_adder(self, a: Sequence[Value], metadata: Value) -> Callable[[list[Value], list[Value]], list[Value]]:
        """Unpacks A, for all the tiles that follow."""
        form, product = self._form, Product(self._form, a, metadata, halves=2, wide_range=False)
        a_is_wide = is_wide(form.a, a) if form.truncates else FALSE

        def add(b: list[Value], c: list[Value]) -> list[Value]:
            sums, done = list(map(variable, c)), Block()
            if form.truncates:
                with when(needs_wide_range(form, a_is_wide, b, c)):
                    name = f"wgmma.{form.name}.wide"
                    put_all(sums, call_warp_wide(self._routines, name, self._add_wide_tile, metadata, *a, *b, *c))
                    jump(done)
            put_all(sums, self._add_tile(product, b, c))
            fall_into(done)
            return list(map(get, sums))

        return add

    def _add_products(self, *arguments: Value) -> list[Value]:
        """Two copies of a tile's code would fill a processor's cache of decoded instructions, so this loops over the
        instructions and their tiles. Registers cannot be indexed, so it branches to each one's values."""
        instructions = _in_groups(arguments[: -self._words], len(_OPERAND_TYPES))
        sums = [list(map(variable, own)) for own in _in_groups(arguments[-self._words :], self._tile_words)]
        with count(u32(len(instructions))) as turn:
            descriptor, shared, c_mask, metadata, *a = _picked(turn, instructions)
            matrix = SharedMatrix(read_lane(descriptor, 0), read_lane(shared, 0), self._transposes_b)
            add_tile = self._tile_adder(a, metadata)
            with count(u32(len(sums))) as tile:
                c = [word & c_mask for word in _picked(tile, [list(map(get, own)) for own in sums])]
                d = add_tile([matrix.word(tile, step) for step in range(steps_of_b(self._form))], c)
                _switch(tile, len(sums), lambda case: put_all(sums[case], d))
        return [get(each) for own in sums for each in own]

    def _tuned(self, instructions: int) -> Tuned | None:
        fields = tuned_fields(self._form, steps_of_b(self._form), halves=2)
        if not fields:
            return None
        fields["row_tiles"], fields["column_tiles"] = 1, self._words // self._tile_words
        fields["transposes"], fields["instructions"] = self._transposes_b, instructions
        descriptors = {turn * len(_OPERAND_TYPES) + index for turn in range(instructions) for index in (0, 1)}
        return Tuned(abi.TUNED_WARPGROUP_PRODUCT, fields, uniform=descriptors)

    def routine(self, instructions: int) -> Function:
        """It takes the operands of each instruction, and then C."""
        name = f"wgmma.{self._form.name}.{self._transposes_b}.{self._words}.{instructions}"
        if instructions == 1:
            _SINGLE[name] = (self._form, self._transposes_b, self._words)
        params = _OPERAND_TYPES * instructions + [I32] * self._words
        return offer(self._routines.get(name, params, self._add_products, is_warp_wide=True), self._tuned(instructions))


def chained_products(routines: Routines, single: Function, instructions: int) -> Function | None:
    """For `chain_calls`."""
    return WarpgroupProduct(routines, *_SINGLE[single.name]).routine(instructions) if single.name in _SINGLE else None
