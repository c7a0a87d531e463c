"""The products of one warp: mma, and wmma with its loads and stores."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import accumulate

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import emit, get, is_nan, leave, publish, read_lane, special, u32, variable, when
from cuze.compiler.ir.core import F64, I32, Access, Value
from cuze.compiler.library.elements import ElementType, all_unpacked, packed
from cuze.compiler.library.fragments import Fragment, Shape
from cuze.compiler.library.quad_pairs import quad_pair_product
from cuze.compiler.library.tensor import Form, Product, call_warp_wide, is_wide, needs_wide_range, put_all, tuned_fields
from cuze.compiler.library.tuned import Tuned
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.matrix_forms import form_of, shape_of
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.types import B16, B32, B64, TYPES, U32, PtxType
from cuze.generated import abi

#: The words of A and of B that make one product.
Tile = tuple[slice, slice]


def _words(i: Instruction, index: int, type: ElementType) -> list[Value]:
    return i.vector(index, B64 if type.bits == 64 else B32)


def _shared(
    i: Instruction, variant: object, body: Callable[..., list[Value]], *args: Value, tuned: Tuned | None = None
) -> list[Value]:
    name = f"{i.statement.opcode}.{variant}.{len(args)}"
    return call_warp_wide(i.body.resources.routines, name, body, *args, tuned=tuned)


def _tuned_product(
    form: Form, a: Sequence[Value], b: Sequence[Value], sums: int, tiles: Sequence[Tile]
) -> Tuned | None:
    """A lane has so many sums. The tiles must be in the order of their rows."""
    (rows, columns), halves = tiles[0], sums // len(tiles) // 2
    steps = len(b[columns])
    fields = tuned_fields(form, steps, halves)
    if not fields or len(a[rows]) != steps * halves:
        return None
    return Tuned(abi.TUNED_PRODUCT, fields | {"row_tiles": len(a) // len(a[rows]), "column_tiles": len(b) // steps})


def _scales(i: Instruction, index: int, rows: int) -> list[Value]:
    """Those of a lane's rows of A, or of its column of B. Two selectors say which lane's bytes they are."""
    data, (byte, thread) = publish(i.read(index, B32)), map(u32, i.vector(index + 1, B16, 2))
    first = special("lane") & 28
    return [read_lane(data, first + (thread * rows + row & 3)) >> (byte & 3) * 8 for row in range(rows)]


def _multiply(i: Instruction, form: Form, a: list[Value], b: list[Value], tiles: Sequence[Tile]) -> None:
    """Adds to C the product of each tile, taking C's and D's elements in turn."""
    c, metadata = _words(i, 3, form.c), [] if form.selector is None else [i.read(4, B32)]
    sum_count = len(c) * max(32 // form.c.bits, 1)
    if sum_count not in (2 * len(tiles), 4 * len(tiles)):
        raise CompileError("the fragments do not fit the shape")
    first_scale = 6 if metadata else 4
    scales = [*_scales(i, first_scale, rows=2), *_scales(i, first_scale + 2, rows=1)] if form.scale else []

    def parts_of(words: Sequence[Value]) -> list[Sequence[Value]]:
        return [words[start:][: len(part)] for start, part in zip(accumulate(map(len, parts), initial=0), parts)]

    def add_tiles(words: Sequence[Value], wide_range: bool) -> list[Value]:
        c, scales, a, b = parts_of(words)
        addends, results = all_unpacked(form.c, c), []
        share = len(addends) // len(tiles)
        for index, (rows, columns) in enumerate(tiles):
            product = Product(form, a[rows], words[-1], share // 2, wide_range, scales)
            results += product.with_tile(b[columns], addends[index * share :][:share])
        return packed(form.d, results)

    def in_wide_range(*words: Value) -> list[Value]:
        return _shared(i, f"{form.name}.wide", lambda *words: add_tiles(words, True), *words)

    def of_doubles(*words: Value) -> list[Value]:
        results = add_tiles(words, False)
        sums, has_nan = (
            list(map(variable, results)),
            reduce(Value.__or__, (is_nan(each.bitcast(F64)) for each in results)),
        )
        with when(emit("ballot", I32, has_nan).ne(0)):
            put_all(sums, in_wide_range(*words))
        return list(map(get, sums))

    def of_others(*words: Value) -> list[Value]:
        c, _, a, b = parts_of(words)
        if form.truncates:
            with when(needs_wide_range(form, is_wide(form.a, a), b, c)):
                leave(in_wide_range(*words))
        return add_tiles(words, False)

    parts, words = (c, scales, a, b), c + scales + [publish(word) for word in (*a, *b, *metadata)]
    tuned = _tuned_product(form, a, b, sum_count, tiles)
    if form.scale:
        i.write_vector(in_wide_range(*words))
    elif form.d.bits == 64 and len(b) == 1 and not tuned:  # shorter than a call
        i.write_vector(of_doubles(*words))
    else:
        i.write_vector(_shared(i, form.name, of_doubles if form.d.bits == 64 else of_others, *words, tuned=tuned))


def _multiply_in_quad_pairs(i: Instruction, form: Form) -> None:
    if form.d.bits < form.c.bits:
        raise CompileError("unsupported form of mma: D is narrower than C")
    by_rows = [i.one_of("row", "col") == "row" for _ in range(2)]
    words = [*i.vector(1, B32, 2), *i.vector(2, B32, 2), *i.vector(3, B32, form.c.bits // 4)]

    def multiply(*words: Value) -> list[Value]:
        return quad_pair_product(form, words[:2], words[2:4], words[4:], by_rows)

    i.write_vector(_shared(i, form.name, multiply, *map(publish, words)))


@lowers("mma", effects=True)
def multiply_accumulate(i: Instruction) -> None:
    shape = shape_of(i)
    form = form_of(i, shape, i.types)
    if shape == (8, 8, 4) and form.a.name == "f16":
        _multiply_in_quad_pairs(i, form)
        return
    density = 1 if form.selector is None else 2
    i.one_of("row")
    i.one_of("col")
    a, b = _words(i, 1, form.a), _words(i, 2, form.b)
    fits_b = shape.n == 8 and len(b) * 4 * b[0].type.bits == shape.k * form.b.bits
    if not fits_b or len(a) * 8 * density != len(b) * shape.m:
        raise CompileError("the fragments do not fit the shape")
    _multiply(i, form, a, b, [(slice(len(a)), slice(len(b)))])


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
    form = form_of(i, shape, [d_type, a_type, b_type, c_type])
    _multiply(i, form, a[: tiles[-1][0].stop], b[: tiles[-1][1].stop], tiles)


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
    words = _shared(i, space, move, base, stride, tuned=fragment.tuned_load(space))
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
