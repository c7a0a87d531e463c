"""Moves small matrices by their rows: ldmatrix, stmatrix and movmatrix."""

from __future__ import annotations

from collections.abc import Sequence

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import join, load, publish, read_lane, select, special, u32
from cuze.compiler.ir.core import I8, I32, SHARED, Access, Value
from cuze.compiler.library.fragments import transposed
from cuze.compiler.library.tensor import call_warp_wide
from cuze.compiler.library.tuned import Tuned
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.matrix_forms import shape_of
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.types import B32
from cuze.generated import abi

#: The bits of an element in memory, where a row has 16 elements and then padding.
_PACKED = {"b6x16_p32": 6, "b4x16_p64": 4}
#: The instruction, the shape, the type or format in memory, and whether it transposes.
_FORMS = {
    *((name, 8, 8, "b16", transposes) for name in ("ldmatrix", "stmatrix") for transposes in (False, True)),
    *(("ldmatrix", 16, 16, format, True) for format in ("b8", *_PACKED)),
    *(("ldmatrix", 8, 16, format, False) for format in _PACKED),
    ("stmatrix", 16, 8, "b8", True),
}


@lowers("movmatrix", "b16", effects=True)
def transpose(i: Instruction) -> Value:
    shape_of(i)
    i.one_of("trans")
    return transposed(publish(i.read(1, B32)))


def _byte(word: Value, number: Value) -> Value:
    return (word >> number * 8).resize(I8)


def _columns_of_bytes(upper: Value, lower: Value) -> list[Value]:
    """From 16 rows of 16 bytes: four bytes of one column, and four of the column that is eight further."""
    lane = special("lane")

    def element(row: Value, column: Value) -> Value:
        source = (row & 7) * 4 + (column >> 2)
        return _byte(select(row.lt(8), read_lane(upper, source), read_lane(lower, source)), column & 3)

    return [join([element((lane & 3) * 4 + row, (lane >> 2) + half) for row in range(4)]) for half in (0, 8)]


def _row_of_bytes(published: Value) -> Value:
    """From a 16 x 8 matrix with the layout of an accumulator: four bytes of one of its columns."""
    column, rows = special("lane") >> 2, [(special("lane") & 3) * 4 + each for each in range(4)]
    sources = (read_lane(published, (row & 7) * 4 + (column >> 1)) for row in rows)
    return join([_byte(source, (row >> 3) * 2 + (column & 1)) for source, row in zip(sources, rows)])


def _load_quarter(i: Instruction, space: str, address: Value, format: str) -> Value:
    """Each packed element goes to the low bits of a byte."""
    if format not in _PACKED:
        return i.load(Access(space, I32), address)[0]
    bits = _PACKED[format]
    parts = [u32(i.load(Access(space, I8), address + index)[0]) << 8 * index for index in range(bits // 2)]
    together = sum(parts[1:], parts[0])
    return join([(together >> bits * index & (1 << bits) - 1).resize(I8) for index in range(4)])


def _load(i: Instruction, space: str, addresses: Sequence[Value], format: str, transposes: bool) -> list[Value]:
    words = [_load_quarter(i, space, address, format) for address in addresses]
    if not transposes:
        return words
    words = [publish(word) for word in words]
    if format == "b16":
        return list(map(transposed, words))
    return [word for pair in zip(words[::2], words[1::2]) for word in _columns_of_bytes(*pair)]


def _quarters(rows: Value, count: int, format: str) -> list[Value]:
    """Each lane points to a row of 16 bytes, and four lanes move a quarter of a row each."""
    lane = special("lane")
    offset = (lane & 3).resize(rows.type) * (_PACKED.get(format, 8) // 2)
    return [read_lane(rows, (lane >> 2) + 8 * matrix) + offset for matrix in range(count)]


def _load_shared_halves(i: Instruction, rows: Value, count: int, transposes: bool) -> list[Value]:
    """The common form is a routine, since kernels unroll it as they do their products."""

    def body(rows: Value) -> list[Value]:
        words = [load(SHARED, address, I32) for address in _quarters(rows, count, "b16")]
        return list(map(transposed, words)) if transposes else words

    tuned = Tuned(abi.TUNED_ROWS, {"words": count, "transposes": transposes})
    return call_warp_wide(i.body.resources.routines, f"ldmatrix.{count}.{transposes}", body, rows, tuned=tuned)


@lowers("ldmatrix stmatrix", effects=True)
def move_rows(i: Instruction) -> None:
    shape, transposes = shape_of(i), i.flag("trans")
    format = i.one_of(*_PACKED) if i.flag("b8x16") else i.type.name
    count = int(i.one_of("x1", "x2", "x4")[1]) * (2 if shape.m == shape.n == 16 else 1)
    if (i.name, shape.m, shape.n, format, transposes) not in _FORMS or count > 4:
        raise CompileError(f"unsupported form of {i.name}: the shape, the type and the modifiers do not go together")
    space, row = i.address(int(i.name == "ldmatrix"), i.space())
    if (i.name, format, space) == ("ldmatrix", "b16", SHARED) and not i.checks.are_on:
        i.write_vector(_load_shared_halves(i, publish(row), count, transposes))
        return
    i.checks.note(abi.WARP_SYNC, value=u32(-1))
    addresses = _quarters(publish(row), count, format)
    if i.name == "ldmatrix":
        i.write_vector(_load(i, space, addresses, format, transposes))
    else:
        turned = transposed if format == "b16" else _row_of_bytes
        for address, word in zip(addresses, i.vector(1, B32, count)):
            i.store(space, address, turned(publish(word)) if transposes else word)
    i.checks.note(abi.WARP_SYNC, value=u32(-1))
