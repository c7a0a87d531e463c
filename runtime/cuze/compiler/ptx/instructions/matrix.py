"""Warp-wide matrix instructions: mma, wmma, ldmatrix, stmatrix and movmatrix."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import join, load, publish, read_lane, special, split, store, u32
from cuze.compiler.ir.core import I16, I32, INTEGERS, Operand, Value
from cuze.compiler.library import narrow
from cuze.compiler.library.formats import HALF
from cuze.compiler.library.tensor import Product, add_saturating, in_turns, quad_pair_product
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.floating import rounding_of
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.types import B32, B64, TYPES, U32, PtxType


class Shape(NamedTuple):
    m: int
    n: int
    k: int


def _shape(i: Instruction) -> Shape:
    i.ignore("sync", "aligned")
    found = next(filter(None, (re.fullmatch(r"m(\d+)n(\d+)(?:k(\d+))?", each) for each in i.modifiers)), None)
    if not found:
        raise CompileError("a matrix shape is missing")
    i.flag(found[0])
    return Shape(*(int(size or 0) for size in found.groups()))


def _words(i: Instruction, index: int, type: PtxType) -> list[Value]:
    return i.vector(index, B64 if type.bits == 64 else B32)


def _addends(i: Instruction, type: PtxType) -> list[Value]:
    if type.bits == 16:
        return [narrow.widen(HALF, part) for word in _words(i, 3, type) for part in split(word, 2)]
    return [word.bitcast(type.ir) for word in _words(i, 3, type)]


def _give(i: Instruction, type: PtxType, results: list[Value]) -> None:
    if type.bits == 16:
        results = [join([narrow.narrow(HALF, each) for each in pair]) for pair in zip(results[::2], results[1::2])]
    i.write_vector(results)


def _multiply(
    i: Instruction, types: Sequence[PtxType], tiles: Sequence[tuple[Sequence[Value], Sequence[Value]]]
) -> None:
    """Adds to C the product of each pair of fragments, taking C's and D's elements in turn."""
    d_type, a_type, b_type, c_type = types
    addends, is_sparse = _addends(i, c_type), i.option("sp", "sp::ordered_metadata")
    rounding, saturates = rounding_of(i), i.flag("satfinite")
    bitwise = i.option("xor", "and") if i.flag("popc") else None
    share = len(addends) // len(tiles)

    def product(a: Sequence[Value], b: Sequence[Value], turns: Sequence[Operand] = range(4)) -> Product:
        made = Product(a_type, b_type, a, b, share // 2, turns)
        if is_sparse:
            made.make_sparse(i.read(4, B32), i.number(5))
        return made

    def add_product(a: Sequence[Value], b: Sequence[Value], own: list[Value]) -> list[Value]:
        if d_type.kind != "f":
            start = [u32(0)] * share if saturates else own
            if is_sparse:
                sums = product(a, b).of_integers(start, bitwise)
            else:
                sums = in_turns(start, lambda totals, turn: product(a, b, [turn]).of_integers(totals, bitwise))
            return list(map(add_saturating, sums, own)) if saturates else sums
        if d_type.bits == 64:
            return product(a, b).of_doubles(own, rounding)
        # wmma accumulates tensor floats four at a time.
        steps = len(b) if a_type.name == "tf32" and i.name == "wmma" else 1
        for step in range(steps):
            a_part, b_part = (each[step * len(each) // steps :][: len(each) // steps] for each in (a, b))
            own = product(a_part, b_part).of_floats(own, d_type.bits == 16)
        return own

    results = [add_product(a, b, addends[index * share :][:share]) for index, (a, b) in enumerate(tiles)]
    _give(i, d_type, [each for tile in results for each in tile])


def _multiply_in_quad_pairs(i: Instruction) -> None:
    d_type, *_, c_type = i.types
    if 16 in (d_type.bits, c_type.bits):
        raise CompileError("unsupported form of mma: m8n8k4 with .f16 accumulators")
    by_rows = [i.one_of("row", "col") == "row" for _ in range(2)]
    a, b = i.vector(1, B32, 2), i.vector(2, B32, 2)
    _give(i, d_type, quad_pair_product(a, b, _addends(i, c_type), by_rows))


@lowers("mma", effects=True)
def multiply_accumulate(i: Instruction) -> None:
    shape, (_, a_type, b_type, _) = _shape(i), i.types
    if shape.k == 4 and a_type.bits == 16:
        _multiply_in_quad_pairs(i)
        return
    density = 2 if any(modifier.startswith("sp") for modifier in i.modifiers) else 1
    i.one_of("row")
    i.one_of("col")
    a, b = _words(i, 1, a_type), _words(i, 2, b_type)
    if len(a) * 8 * density != len(b) * shape.m or len(b) * 4 * b[0].type.bits != shape.k * b_type.bits:
        raise CompileError("the fragments do not fit the shape")
    _multiply(i, i.types, [(a, b)])


def _words_along_k(shape: Shape, type: PtxType) -> int:
    return shape.k * type.bits // (4 * max(type.bits, 32))


def _tiles(i: Instruction, shape: Shape, types: Sequence[PtxType]) -> list[tuple[Sequence[Value], Sequence[Value]]]:
    """A wmma fragment is a row of mma fragments. With 8 rows and 32 columns, the transposed product is computed."""
    a, b, length = _words(i, 1, types[1]), _words(i, 2, types[2]), _words_along_k(shape, types[1])
    rows, columns = (shape.n, shape.m) if shape.n == 32 else (shape.m, shape.n)
    a, b = (b, a) if shape.n == 32 else (a, b)
    tall = length * min(rows, 16) // 8
    return [
        (a[row * tall : (row + 1) * tall], b[column * length : (column + 1) * length])
        for row in range(max(rows // 16, 1))
        for column in range(columns // 8)
    ]


def _fragment(shape: Shape, matrix: str, type: PtxType) -> list[tuple[Value, Value]]:
    """The row and column of each element that this lane holds. Elements narrower than a byte count as whole words."""
    group, turn = special("lane") >> 2, special("lane") & 3
    transposed = shape.n == 32
    rows, columns = (shape.n, shape.m) if transposed else (shape.m, shape.n)
    halves, packed = range(min(rows, 16) // 8), max(32 // type.bits, 1)
    if matrix in "cd":
        places = [
            (group + row + 8 * half, turn * 2 + column + element)
            for row in range(0, rows, 16)
            for column in range(0, columns, 8)
            for half in halves
            for element in range(2)
        ]
        return [place[::-1] if transposed else place for place in places]
    is_left = (matrix == "a") != transposed
    places = [
        (group + first + 8 * half, (turn + 4 * word) * packed + element)
        for first in (range(0, rows, 16) if is_left else range(0, columns, 8))
        for word in range(_words_along_k(shape, type))
        for half in (halves if is_left else range(1))
        for element in range(packed if type.bits >= 8 else 1)
    ]
    return places if matrix == "a" else [place[::-1] for place in places]


def _transfer(i: Instruction, shape: Shape, action: str) -> None:
    matrix, by_rows, type = i.one_of("a", "b", "c", "d"), i.one_of("row", "col") == "row", i.type
    space, base = i.address(1 if action == "load" else 0, i.space())
    sizes = {"a": (shape.m, shape.k), "b": (shape.k, shape.n)}.get(matrix, (shape.m, shape.n))
    stride = (i.read(2, U32) if i.has_operand(2) else base.like(sizes[by_rows])).resize(base.type)
    element = INTEGERS[type.bits] if type.bits >= 8 else I32
    addresses = []
    for place in _fragment(shape, matrix, type):
        major, minor = (each.resize(base.type) for each in (place if by_rows else place[::-1]))
        index = major * stride + minor
        addresses.append(base + (index * (type.bits // 8) if type.bits >= 8 else index // (8 // type.bits)))
    packed = max(32 // element.bits, 1)
    if action == "store":
        for address, value in zip(
            addresses, (part for word in _words(i, 1, type) for part in split(word, packed)), strict=True
        ):
            store(space, address, value)
        return
    values = [load(space, address, element) for address in addresses]
    words = [join(values[start : start + packed]) for start in range(0, len(values), packed)]
    # Half-precision inputs always fill eight registers, by repetition.
    i.write_vector(words * (8 // len(words)) if type.name == "f16" and matrix in "ab" else words)


@lowers("wmma", effects=True)
def warp_matrix(i: Instruction) -> None:
    action, shape = i.one_of("load", "store", "mma"), _shape(i)
    if action != "mma":
        _transfer(i, shape, action)
        return
    i.ignore("row", "col")
    half = TYPES["f16"]
    types = i.types if len(i.types) == 4 else [i.types[0], half, half, i.types[1]]
    _multiply(i, [types[0], types[2], types[1], types[3]] if shape.n == 32 else types, _tiles(i, shape, types))


def _transposed(word: Value) -> Value:
    """An 8 x 8 matrix of halves, of which each lane holds two neighbours in a row."""
    lane, shared = special("lane"), publish(word)
    sources = (read_lane(shared, (lane & 3) * 8 + 4 * row + (lane >> 3)) for row in range(2))
    return join([(source >> (lane & 4) * 4).resize(I16) for source in sources])


@lowers("movmatrix", "b16", effects=True)
def transpose(i: Instruction) -> Value:
    _shape(i)
    i.one_of("trans")
    return _transposed(i.read(1, B32))


@lowers("ldmatrix stmatrix", "b16", effects=True)
def move_rows(i: Instruction) -> None:
    _shape(i)
    count, transposes, lane = int(i.one_of("x1", "x2", "x4")[1]), i.flag("trans"), special("lane")
    space, row = i.address(int(i.name == "ldmatrix"), i.space())
    rows = publish(row)
    addresses = [read_lane(rows, (lane >> 2) + 8 * matrix) + (lane & 3).resize(row.type) * 4 for matrix in range(count)]
    if i.name == "ldmatrix":
        words = [load(space, address, I32) for address in addresses]
        i.write_vector([_transposed(word) if transposes else word for word in words])
    else:
        for address, word in zip(addresses, i.vector(1, B32, count)):
            store(space, address, _transposed(word) if transposes else word)
