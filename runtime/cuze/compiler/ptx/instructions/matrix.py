"""Warp-wide matrix instructions: mma, wmma, ldmatrix, stmatrix and movmatrix."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import leave, publish, read_lane, special, u32, when
from cuze.compiler.ir.core import I32, Access, Value
from cuze.compiler.library.elements import all_unpacked, packed
from cuze.compiler.library.fragments import Fragment, Shape, transposed
from cuze.compiler.library.tensor import Form, Product, call_warp_wide, is_wide, needs_wide_range, quad_pair_product
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.floating import rounding_of
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.types import B32, B64, TYPES, U32, PtxType
from cuze.generated import abi

#: The words of A and of B that make one product.
Tile = tuple[slice, slice]


def shape_of(i: Instruction) -> Shape:
    i.ignore("sync", "aligned")
    found = next(filter(None, (re.fullmatch(r"m(\d+)n(\d+)(?:k(\d+))?", each) for each in i.modifiers)), None)
    if not found:
        raise CompileError("a matrix shape is missing")
    i.flag(found[0])
    shape = Shape(*(int(size or 0) for size in found.groups()))
    if i.name != "wgmma" and (not {shape.m, shape.n} <= {8, 16, 32} or shape.k > 256):
        raise CompileError(f"unsupported shape .{found[0]}")
    return shape


def _words(i: Instruction, index: int, type: PtxType) -> list[Value]:
    return i.vector(index, B64 if type.bits == 64 else B32)


def _shared(i: Instruction, variant: object, body: Callable[..., list[Value]], *args: Value) -> list[Value]:
    return call_warp_wide(i.body.resources.routines, f"{i.statement.opcode}.{variant}.{len(args)}", body, *args)


def _form(i: Instruction, types: Sequence[PtxType]) -> Form:
    d, a, b, c = types
    selector = i.number(5) if i.option("sp", "sp::ordered_metadata") else None
    rounding, saturates = rounding_of(i), i.flag("satfinite")
    if (saturates and d.kind == "f") or (rounding and d.bits != 64):
        raise CompileError("unsupported form: .satfinite is for integers, and a rounding mode for doubles")
    bitwise = i.option("xor", "and") if i.flag("popc") else None
    # wmma accumulates tensor floats four at a time.
    steps = 2 if a.name == "tf32" and i.name == "wmma" else 1
    return Form(d, a, b, c, selector, bitwise, saturates, rounding, steps=steps)


def _multiply(i: Instruction, types: Sequence[PtxType], a: list[Value], b: list[Value], tiles: Sequence[Tile]) -> None:
    """Adds to C the product of each tile, taking C's and D's elements in turn."""
    form, c = _form(i, types), _words(i, 3, types[3])
    metadata = [] if form.selector is None else [i.read(4, B32)]

    def parts_of(words: Sequence[Value]) -> tuple[Sequence[Value], ...]:
        return words[len(c) :][: len(a)], words[len(c) + len(a) :][: len(b)], words[: len(c)]

    def add_tiles(words: Sequence[Value], wide_range: bool) -> list[Value]:
        a, b, c = parts_of(words)
        addends, results = all_unpacked(form.c, c), []
        share = len(addends) // len(tiles)
        for index, (rows, columns) in enumerate(tiles):
            product = Product(form, a[rows], words[-1], share // 2, wide_range)
            results += product.with_tile(b[columns], addends[index * share :][:share])
        return packed(form.d, results)

    def multiply(*words: Value) -> list[Value]:
        a, b, c = parts_of(words)
        if form.truncates:
            with when(needs_wide_range(form, is_wide(form.a, a), b, c)):
                leave(_shared(i, (form.selector, "wide"), lambda *words: add_tiles(words, True), *words))
        return add_tiles(words, False)

    words = c + [publish(word) for word in (*a, *b, *metadata)]
    # A product of doubles is shorter than a call.
    i.write_vector(multiply(*words) if form.d.bits == 64 else _shared(i, form.selector, multiply, *words))


def _multiply_in_quad_pairs(i: Instruction) -> None:
    d_type, *_, c_type = i.types
    if 16 in (d_type.bits, c_type.bits):
        raise CompileError("unsupported form of mma: m8n8k4 with .f16 accumulators")
    by_rows = [i.one_of("row", "col") == "row" for _ in range(2)]
    a, b = i.vector(1, B32, 2), i.vector(2, B32, 2)
    i.write_vector(quad_pair_product(a, b, all_unpacked(c_type, _words(i, 3, c_type)), by_rows))


@lowers("mma", effects=True)
def multiply_accumulate(i: Instruction) -> None:
    shape, (_, a_type, b_type, _) = shape_of(i), i.types
    if shape.k == 4 and a_type.bits == 16:
        _multiply_in_quad_pairs(i)
        return
    density = 2 if any(modifier.startswith("sp") for modifier in i.modifiers) else 1
    i.one_of("row")
    i.one_of("col")
    a, b = _words(i, 1, a_type), _words(i, 2, b_type)
    if len(a) * 8 * density != len(b) * shape.m or len(b) * 4 * b[0].type.bits != shape.k * b_type.bits:
        raise CompileError("the fragments do not fit the shape")
    _multiply(i, i.types, a, b, [(slice(len(a)), slice(len(b)))])


def _multiply_fragments(i: Instruction, shape: Shape, types: Sequence[PtxType]) -> None:
    """A wmma fragment is a row of mma fragments. With 8 rows and 32 columns, the transposed product is computed."""
    d_type, a_type, b_type, c_type = types
    a, b, length = _words(i, 1, a_type), _words(i, 2, b_type), shape.words_along_k(a_type)
    rows, columns = shape.m, shape.n
    if shape.n == 32:
        a, b, a_type, b_type, rows, columns = b, a, b_type, a_type, columns, rows
    tall = length * min(rows, 16) // 8
    tiles = [
        (slice(row * tall, (row + 1) * tall), slice(column * length, (column + 1) * length))
        for row in range(max(rows // 16, 1))
        for column in range(columns // 8)
    ]
    if not tiles or len(a) < tiles[-1][0].stop or len(b) < tiles[-1][1].stop:
        raise CompileError("the fragments do not fit the shape")
    _multiply(i, [d_type, a_type, b_type, c_type], a[: tiles[-1][0].stop], b[: tiles[-1][1].stop], tiles)


def _transfer(i: Instruction, shape: Shape, is_load: bool) -> None:
    matrix, by_rows, type = i.one_of("a", "b", "c", "d"), i.one_of("row", "col") == "row", i.type
    space, base = i.address(int(is_load), i.space())
    fragment = Fragment(shape, matrix, type, by_rows)
    stride = i.read(2, U32) if i.has_operand(2) else u32(fragment.natural_stride)

    def move(base: Value, stride: Value, *words: Value) -> list[Value]:
        """All lanes give the same base and stride."""
        addresses = fragment.addresses(read_lane(base, 0), read_lane(stride, 0))
        return fragment.load(space, addresses) if is_load else fragment.store(space, addresses, words)

    if i.checks.are_on:
        i.checks.note(abi.WARP_SYNC, value=u32(-1))
        for address in fragment.addresses(base, stride):
            (i.checks.read if is_load else i.checks.write)(Access(space, fragment.element, fragment.width), address)
        i.checks.note(abi.WARP_SYNC, value=u32(-1))
    if not is_load:
        _shared(i, space, move, base, stride, *_words(i, 1, type))
        return
    words = _shared(i, space, move, base, stride)
    # Half-precision inputs always fill eight registers, by repetition.
    i.write_vector(words * (8 // len(words)) if type.name == "f16" and matrix in "ab" else words)


@lowers("wmma", effects=True)
def warp_matrix(i: Instruction) -> None:
    action, shape = i.one_of("load", "store", "mma"), shape_of(i)
    if action != "mma":
        _transfer(i, shape, action == "load")
        return
    i.ignore("row", "col")
    half = TYPES["f16"]
    _multiply_fragments(i, shape, i.types if len(i.types) == 4 else [i.types[0], half, half, i.types[1]])


@lowers("movmatrix", "b16", effects=True)
def transpose(i: Instruction) -> Value:
    shape_of(i)
    i.one_of("trans")
    return transposed(publish(i.read(1, B32)))


@lowers("ldmatrix stmatrix", "b16", effects=True)
def move_rows(i: Instruction) -> None:
    shape_of(i)
    count, transposes, lane = int(i.one_of("x1", "x2", "x4")[1]), i.flag("trans"), special("lane")
    space, row = i.address(int(i.name == "ldmatrix"), i.space())
    i.checks.note(abi.WARP_SYNC, value=u32(-1))
    rows = publish(row)
    addresses = [read_lane(rows, (lane >> 2) + 8 * matrix) + (lane & 3).resize(row.type) * 4 for matrix in range(count)]
    if i.name == "ldmatrix":
        words = [i.load(Access(space, I32), address)[0] for address in addresses]
        i.write_vector([transposed(publish(word)) if transposes else word for word in words])
    else:
        for address, word in zip(addresses, i.vector(1, B32, count)):
            i.store(space, address, transposed(publish(word)) if transposes else word)
    i.checks.note(abi.WARP_SYNC, value=u32(-1))
