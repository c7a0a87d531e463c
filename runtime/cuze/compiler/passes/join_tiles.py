"""Makes one call of the products of tiles that share fragments, so that each is passed and unpacked only once.

Such a product takes C, A and B, and gives D. It depends on nothing else, so it can be put off until D is needed.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, Protocol

from cuze.compiler.ir.core import Block, Function, Value

#: This bounds the values that wait for the last call, and the rows and columns of a grid.
_MOST_CALLS = 64
#: Lanes may part from their warp at these.
_WAITS = ("barrier", "spin")


class Products(Protocol):
    def words_of_a(self, function: Function) -> int | None:
        """None if it is not a product of a tile."""

    def grid(self, tile: Function, rows: int, columns: int) -> Function:
        """It takes the C of each tile, row by row, then the A of each row, and then the B of each column."""


class _Tile(NamedTuple):
    call: Value
    a: Sequence[Value]
    b: Sequence[Value]
    #: How many calls must come before it, one after another.
    depth: int
    #: What picks its results, and casts them.
    readers: list[Value]


def _contents(words: Sequence[Value]) -> tuple[Value, ...]:
    """Each instruction publishes its operands anew."""
    return tuple(word.args[0] if word.op == "publish" else word for word in words)


def _stretches(block: Block, products: Products) -> Iterator[list[_Tile]]:
    """Calls that can all wait for the last of them."""
    tiles: list[_Tile] = []
    source: dict[Value, _Tile] = {}
    for value in block.values:
        if value.op in ("extract", "bitcast") and value.args[0] in source:
            source[value] = source[value.args[0]]
            source[value].readers.append(value)
            continue
        words = products.words_of_a(value.attr) if value.op == "call" else None
        sums = len(value.attr.result_types) if words else 0
        if value.op in _WAITS or len(tiles) == _MOST_CALLS or any(arg in source for arg in value.args[sums:]):
            yield tiles
            tiles, source = [], {}
        if words:
            depth = max((source[arg].depth + 1 for arg in value.args[:sums] if arg in source), default=0)
            source[value] = _Tile(value, value.args[sums : sums + words], value.args[sums + words :], depth, [])
            tiles.append(source[value])
    yield tiles


def _grids(tiles: Sequence[_Tile]) -> list[list[list[_Tile]]]:
    """By their depth. A row has the tiles with one A, and a grid the rows with the same columns."""
    order = {b: index for index, b in enumerate(dict.fromkeys(_contents(tile.b) for tile in tiles))}
    rows, grids = defaultdict(list), defaultdict(list)
    for tile in sorted(tiles, key=lambda tile: (tile.depth, order[_contents(tile.b)])):
        rows[tile.depth, tile.call.attr, _contents(tile.a)].append(tile)
    for (depth, callee, _), row in rows.items():
        grids[depth, callee, tuple(_contents(tile.b) for tile in row)].append(row)
    return list(grids.values())


def _as_one_call(grid: Sequence[Sequence[_Tile]], products: Products) -> list[Value]:
    tiles = [tile for row in grid for tile in row]
    call, sums = tiles[0].call, len(tiles[0].call.attr.result_types)
    if len(tiles) > 1:
        call.attr = products.grid(call.attr, len(grid), len(grid[0]))
        c = [word for tile in tiles for word in tile.call.args[:sums]]
        call.args = [*c, *(word for row in grid for word in row[0].a), *(word for tile in grid[0] for word in tile.b)]
    for index, tile in enumerate(tiles):
        for reader in tile.readers:
            if reader.op == "extract":
                reader.args, reader.attr = [call], index * sums + reader.attr
    return [call, *(reader for tile in tiles for reader in tile.readers)]


def _placed(tiles: Sequence[_Tile], products: Products) -> dict[Value, list[Value]]:
    """What stands in the place of each call and reader. A grid comes as early as it can, so that few values wait."""
    grids, position = _grids(tiles), {tile.call: index for index, tile in enumerate(tiles)}
    if len(grids) == len(tiles):
        return {}
    placed: dict[Value, list[Value]] = {value: [] for tile in tiles for value in (tile.call, *tile.readers)}
    latest = 0
    for _, level in groupby(grids, key=lambda grid: grid[0][0].depth):
        earliest = latest
        for grid in level:
            last = max(earliest, *(position[tile.call] for row in grid for tile in row))
            latest = max(latest, last)
            placed[tiles[last].call] += _as_one_call(grid, products)
    return placed


def join_tiles(function: Function, products: Products) -> bool:
    changed = False
    for block in function.blocks():
        placed: dict[Value, list[Value]] = {}
        for tiles in list(_stretches(block, products)):
            placed |= _placed(tiles, products)
        if placed:
            block.values = [each for value in block.values for each in placed.get(value, [value])]
            changed = True
    return changed
