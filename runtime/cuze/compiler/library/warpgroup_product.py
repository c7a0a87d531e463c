"""A warp's share of a warpgroup's product: 16 rows of A, times a B in shared memory."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cuze.compiler.ir.build import FALSE, count, fall_into, get, jump, read_lane, u32, variable, when
from cuze.compiler.ir.core import Block, Value
from cuze.compiler.library.elements import all_unpacked, packed
from cuze.compiler.library.matrix_descriptor import SharedMatrix
from cuze.compiler.library.routines import Routines
from cuze.compiler.library.tensor import Form, Product, call_warp_wide, is_wide, needs_wide_range, put_all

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
    """The descriptor and the metadata have been published."""

    descriptor: Value
    shared: Value
    #: All ones, or zero to leave C out.
    c_mask: Value
    metadata: Value


class WarpgroupProduct:
    def __init__(self, routines: Routines, form: Form, transposes_b: bool) -> None:
        self._routines, self._form, self._transposes_b = routines, form, transposes_b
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

    def _add_tiles(self, *arguments: Value) -> list[Value]:
        """Two copies of a tile's code would fill a processor's cache of decoded instructions, so this is a loop.
        Registers cannot be indexed, so it branches to each tile's sums."""
        operands, words = Operands(*arguments[: len(Operands._fields)]), arguments[len(Operands._fields) :]
        c = [words[start:][: self._tile_words] for start in range(A_WORDS, len(words), self._tile_words)]
        own, *d = ([variable(u32(0)) for _ in c[0]] for _ in range(1 + len(c)))
        matrix = SharedMatrix(read_lane(operands.descriptor, 0), read_lane(operands.shared, 0), self._transposes_b)
        add_tile = self._tile_adder(words[:A_WORDS], operands.metadata)
        with count(u32(len(c))) as tile:
            _switch(tile, len(c), lambda case: put_all(own, c[case]))
            b = [matrix.word(tile, step) for step in range(steps_of_b(self._form))]
            sums = add_tile(b, [get(each) & operands.c_mask for each in own])
            _switch(tile, len(c), lambda case: put_all(d[case], sums))
        return [get(each) for sums_of_tile in d for each in sums_of_tile]

    def added_to(self, c: Sequence[Value], a: Sequence[Value], operands: Operands) -> list[Value]:
        """A's words have been published."""
        name = f"wgmma.{self._form.name}.{self._transposes_b}.{len(c)}"
        return call_warp_wide(self._routines, name, self._add_tiles, *operands, *a, *c)
