"""Sums and scalings of matrices, in tiles that stay in the cache and that the cores share."""

from __future__ import annotations

from collections.abc import Callable
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from cuze.math import cores
from cuze.math.elements import Array
from cuze.math.memory import Memory
from cuze.math.operands import Scalar, Tensor
from cuze.math.products import Matrices

_TILE_SIDE = 256
#: Moving an element takes as long as this many operations of a product.
COST_OF_AN_ELEMENT = 8

Tile = tuple[slice, slice]


class Term(NamedTuple):
    factor: Scalar
    matrix: Matrices


def _for_each_tile(result: Array, function: Callable[[Tile], None]) -> None:
    rows, columns = result.shape
    height = min(rows, _TILE_SIDE**2 // min(columns, _TILE_SIDE))
    width = _TILE_SIDE**2 // height
    tiles = list(product(cores.slices(rows, -(-rows // height)), cores.slices(columns, -(-columns // width))))
    cores.share(len(tiles), lambda number: function(tiles[number]), result.size * COST_OF_AN_ELEMENT)


def _scaled(factor: Any, values: Array, is_conjugated: bool) -> Array:
    values = values.conj() if is_conjugated else values
    return values if factor == 1 else values * factor


def add(memory: Memory, terms: list[Term], sums: Tensor) -> None:
    """A matrix whose factor is zero is not read. The sums may replace one that is not transposed."""
    factors = [memory.value(term.factor) for term in terms]
    used = [(factor, memory.read(term.matrix.first), term.matrix) for factor, term in zip(factors, terms) if factor]
    result = memory.write(sums)

    def add_tile(tile: Tile) -> None:
        parts = [_scaled(factor, values[tile], matrix.is_conjugated) for factor, values, matrix in used]
        result[tile] = sum(parts[1:], parts[0]) if parts else 0

    _for_each_tile(result, add_tile)


def scale(memory: Memory, source: Tensor, factors: Tensor, axis: int, scaled: Tensor) -> None:
    """There is a factor for each row if `axis` is 0, and for each column if it is 1."""
    values, vector, result = memory.read(source), memory.read(factors).copy(), memory.write(scaled)
    spread = np.broadcast_to(np.expand_dims(vector, 1 - axis), result.shape)

    def scale_tile(tile: Tile) -> None:
        np.multiply(values[tile], spread[tile], out=result[tile])

    _for_each_tile(result, scale_tile)
