"""Tuned products of several rows and columns of tiles, for `join_tiles`."""

from __future__ import annotations

from cuze.compiler.ir.build import call
from cuze.compiler.ir.core import Function, Value
from cuze.compiler.library.routines import Routines
from cuze.compiler.library.tuned import Tuned, offer, tuned_for
from cuze.generated import abi


class ProductGrids:
    def __init__(self, routines: Routines) -> None:
        self._routines = routines

    def words_of_a(self, function: Function) -> int | None:
        """The sums of one that has two rows of tiles would not lie together in a grid."""
        tuned = tuned_for(function)
        if not tuned or tuned.action != abi.TUNED_PRODUCT or tuned.fields["row_tiles"] != 1:
            return None
        return tuned.fields["steps"] * tuned.fields["halves"]

    def grid(self, tile: Function, rows: int, columns: int) -> Function:
        tuned, c_words, a_words = tuned_for(tile), len(tile.result_types), self.words_of_a(tile)
        assert tuned and a_words
        b_words = len(tile.params) - c_words - a_words
        first_a = rows * columns * c_words
        first_b = first_a + rows * a_words

        def multiply(*words: Value) -> list[Value]:
            results = []
            for index in range(rows * columns):
                row, column = divmod(index, columns)
                c = words[index * c_words :][:c_words]
                a = words[first_a + row * a_words :][:a_words]
                b = words[first_b + column * b_words :][:b_words]
                results += call(tile, *c, *a, *b)
            return results

        params = [tile.params[0].type] * (first_b + columns * b_words)
        function = self._routines.get(f"{tile.name}.{rows}x{columns}", params, multiply, is_warp_wide=True)
        fields = {**tuned.fields, "row_tiles": rows, "column_tiles": columns * tuned.fields["column_tiles"]}
        return offer(function, Tuned(abi.TUNED_PRODUCT, fields))
