"""A warp's share of a warpgroup's product: 16 rows of A, times a band of the columns of a B in shared memory."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cuze.compiler.ir.build import FALSE, count, get, read_lane, u32, variable, when
from cuze.compiler.ir.core import Value
from cuze.compiler.library.elements import all_unpacked, packed
from cuze.compiler.library.matrix_descriptor import SharedMatrix
from cuze.compiler.library.routines import Routines
from cuze.compiler.library.tensor import Form, Product, call_warp_wide, is_wide, needs_wide_range, put_all

#: Tiles of eight columns. A is unpacked once for a band, but all of a band's sums move once for each tile.
_BAND = 4
A_WORDS = 4


def steps_of_b(form: Form) -> int:
    return 2 if form.selector is None else 4


class Operands(NamedTuple):
    """The descriptor, the metadata and A's words have been published."""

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

    def _add_band(self, first: Value, end: Value, *rest: Value) -> list[Value]:
        """Registers cannot be indexed, so the sums rotate past the one copy of a tile's code."""
        form, operands = self._form, Operands(*rest[: len(Operands._fields)])
        words = rest[len(operands) :]
        a, sums = words[:A_WORDS], [variable(word & operands.c_mask) for word in words[A_WORDS:]]
        first, end, descriptor, shared = (read_lane(each, 0) for each in (first, end, *operands[:2]))
        matrix = SharedMatrix(descriptor, shared, self._transposes_b)
        product = Product(form, a, operands.metadata, halves=2, wide_range=False)
        a_is_wide, own = is_wide(form.a, a) if form.truncates else FALSE, sums[: self._tile_words]
        with count(u32(_BAND)) as turn:
            with when((first + turn).lt(end)):
                b, c = [matrix.word(first + turn, step) for step in range(steps_of_b(form))], list(map(get, own))
                needs_more = FALSE
                if form.truncates:
                    needs_more, name = needs_wide_range(form, a_is_wide, b, c), f"wgmma.{form.name}.wide"
                    with when(needs_more):
                        put_all(
                            own,
                            call_warp_wide(self._routines, name, self._add_wide_tile, operands.metadata, *a, *b, *c),
                        )
                with when(~needs_more):
                    put_all(own, self._add_tile(product, b, c))
            values = list(map(get, sums))
            put_all(sums, values[len(own) :] + values[: len(own)])
        return list(map(get, sums))

    def added_to(self, c: Sequence[Value], a: Sequence[Value], operands: Operands) -> list[Value]:
        """One routine serves all widths."""
        name, length = f"wgmma.{self._form.name}.{self._transposes_b}", _BAND * self._tile_words
        end, results = u32(len(c) // self._tile_words), []
        for start in range(0, len(c), length):
            band = [*c[start : start + length], *[u32(0)] * length][:length]
            first = u32(start // self._tile_words)
            results += call_warp_wide(self._routines, name, self._add_band, first, end, *operands, *a, *band)
        return results[: len(c)]
