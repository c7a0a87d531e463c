"""Which elements of a matrix each lane holds in a wmma fragment, and how they get there from memory."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cuze.compiler.ir.build import join, load_many, read_lane, special, split, store
from cuze.compiler.ir.core import GENERIC, GLOBAL, I16, I32, INTEGERS, SHARED, Access, Value
from cuze.compiler.library.elements import ElementType
from cuze.compiler.library.tuned import Tuned
from cuze.generated import abi


class Shape(NamedTuple):
    m: int
    n: int
    k: int

    def words_along_k(self, type: ElementType) -> int:
        return self.k * type.bits // (4 * max(type.bits, 32))


def transposed(published: Value) -> Value:
    """An 8 x 8 matrix of halves, of which each lane holds two neighbours in a row."""
    lane = special("lane")
    sources = (read_lane(published, (lane & 3) * 8 + 4 * row + (lane >> 3)) for row in range(2))
    return join([(source >> (lane & 4) * 4).resize(I16) for source in sources])


class Fragment:
    """A matrix is cut into tiles of eight lines. In each, four lanes share a line, and each takes a run of it."""

    def __init__(self, shape: Shape, matrix: str, type: ElementType, by_rows: bool) -> None:
        self._bits, flipped = type.bits, shape.n == 32
        rows, columns = (shape.n, shape.m) if flipped else (shape.m, shape.n)
        halves = range(0, min(rows, 16), 8)
        sizes = {"a": (shape.m, shape.k), "b": (shape.k, shape.n)}.get(matrix, (shape.m, shape.n))
        self.natural_stride = sizes[by_rows]
        #: Each tile's first line, and where it starts along the lines.
        self._tiles: list[tuple[int, int]]
        if matrix in "cd":
            self._run, self._lines_are_contiguous = 2, by_rows != flipped
            self._tiles = [
                (row + half, column) for row in range(0, rows, 16) for column in range(0, columns, 8) for half in halves
            ]
        else:
            is_left = (matrix == "a") != flipped
            self._run, self._lines_are_contiguous = max(32 // type.bits, 1), by_rows == (matrix == "a")
            self._tiles = [
                (first + half, 4 * word * self._run)
                for first in (range(0, rows, 16) if is_left else range(0, columns, 8))
                for word in range(shape.words_along_k(type))
                for half in (halves if is_left else (0,))
            ]
        # Tiles of halves are square, so the other layout is read by words too, and then transposed.
        self._transposes = type.bits == 16 and not self._lines_are_contiguous
        self._by_runs = self._lines_are_contiguous or self._transposes
        self._word = INTEGERS[max(type.bits, 32)]
        #: What one access moves.
        self.element = self._word if self._by_runs else INTEGERS[type.bits] if type.bits >= 8 else I32
        self.width = self._run * type.bits // self._word.bits if self._by_runs else 1

    def addresses(self, base: Value, stride: Value) -> list[Value]:
        group, run = (each.resize(base.type) for each in (special("lane") >> 2, (special("lane") & 3) * self._run))
        pitch = stride.resize(base.type) * self._bits >> 3
        if self._by_runs:
            tiles = (tile[::-1] if self._transposes else tile for tile in self._tiles)
            places = [(group + line, run + start) for line, start in tiles]
        else:
            places = [(run + start + each, group + line) for line, start in self._tiles for each in range(self._run)]
        return [base + major * pitch + (minor * self._bits >> 3) for major, minor in places]

    def tuned_load(self, space: str) -> Tuned | None:
        """If each word is four neighbouring words of each of eight lines."""
        is_in_pieces = self._by_runs and self.width == 1 and self._bits >= 8
        if not is_in_pieces or space not in (GLOBAL, GENERIC, SHARED) or len(self._tiles) > abi.MOST_FRAGMENT_WORDS:
            return None
        tiles = [tile[::-1] if self._transposes else tile for tile in self._tiles]
        fields = {
            "transposes": self._transposes,
            "is_shared": space == SHARED,
            "words": len(tiles),
            "element_size": self._bits // 8,
        }
        places = [(line, start * self._bits // 8) for line, start in tiles]
        return Tuned(abi.TUNED_FRAGMENT, fields, uniform=range(2), places=places)

    def load(self, space: str, addresses: Sequence[Value]) -> list[Value]:
        parts = [part for at in addresses for part in load_many(Access(space, self.element, self.width), at)]
        count = self._word.bits // self.element.bits
        words = [join(parts[start : start + count]) for start in range(0, len(parts), count)]
        return list(map(transposed, words)) if self._transposes else words

    def store(self, space: str, addresses: Sequence[Value], words: Sequence[Value]) -> list[Value]:
        words = list(map(transposed, words)) if self._transposes else words
        parts = [part for word in words for part in split(word, self._word.bits // self.element.bits)]
        for address, start in zip(addresses, range(0, len(parts), self.width), strict=True):
            store(space, address, *parts[start : start + self.width])
        return []
