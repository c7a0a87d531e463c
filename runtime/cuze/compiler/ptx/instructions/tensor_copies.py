"""Copies between a tensor in global memory and a box in shared memory."""

from __future__ import annotations

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import count, get, header, put, select, u32, u64, variable, when, window
from cuze.compiler.ir.core import CONST, GLOBAL, SHARED, Value
from cuze.compiler.library import chunks
from cuze.compiler.library.boxes import Box, FourRows, Pixels, Row, Tile
from cuze.compiler.library.copy_faults import first_of
from cuze.compiler.library.tensor_copy import TensorCopy
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.bulk_copies import Flight, each_target, reduction_of, shared_reach, skip_policy
from cuze.compiler.ptx.types import TYPES, U32
from cuze.generated import abi

_SHAPES: dict[str, type[Box]] = {
    "tile": Tile,
    "tile::gather4": FourRows,
    "tile::scatter4": FourRows,
    "im2col": Pixels,
    "im2col_no_offs": Pixels,
}
_RANKS = {f"{rank}d": rank for rank in range(1, abi.MAP_AXES + 1)}
_COLUMN_AND_FOUR_ROWS = 5


def _map_and_coordinates(i: Instruction, index: int, length: int) -> list[Value]:
    """The map's address is generic, unless it is given by a variable's name."""
    map, coordinates = i.bracketed(index)
    space, address = i.pointer(map)
    start = (
        u64(0) if space in (None, GLOBAL) else header(abi.LaunchHeader.variables) if space == CONST else window(space)
    )
    return [start + u64(address), *(i.value(each, U32) for each in i.items(coordinates, length))]


def _offsets(i: Instruction, index: int, length: int) -> list[Value]:
    """A GPU packs them into 16 bits, where one that is too large spills into the next."""
    bits, packed = abi.MAP_CORNER_BITS // length, u32(0)
    for position, offset in enumerate(i.vector(index, TYPES["b16"], length)):
        packed += u32(offset) << position * bits
    return [packed >> position * bits & (1 << bits) - 1 for position in range(length)]


def _describe_row(flight: Flight, copy: TensorCopy, box: Box, row: Row) -> None:
    """A swizzle keeps a whole row together, but scatters a part of one."""
    in_global = abi.ASYNC_UPDATE if copy.operation else abi.ASYNC_WRITE if copy.is_store else abi.ASYNC_READ
    in_shared = abi.ASYNC_READ if copy.is_store else abi.ASYNC_WRITE
    first, inside = variable(u64(0)), variable(u32(0))
    with when(row.is_inside), count(box.columns) as index:
        column = box.column(index)
        put(first, select(get(inside).eq(0), column.offset, get(first)))
        put(inside, get(inside) + (select(column.size.ne(0), box.chunk_size, 0) if copy.is_store else column.size))
    with when(get(inside).ne(0)):
        flight.touches(in_global, GLOBAL, row.in_global + get(first), get(inside))
    size = get(inside) if copy.is_store else box.columns * chunks.SIZE
    size = select(box.map.is_padded & size.ne(0), box.columns * chunks.SIZE, size)
    is_together = ~box.is_swizzled | size.eq(box.span) & box.map.swizzle.ne(abi.SWIZZLE_96)
    with when(is_together & size.ne(0)):
        flight.touches(in_shared, SHARED, row.in_shared, size)
    with when(~is_together), count(size, chunks.SIZE) as offset:
        flight.touches(in_shared, SHARED, box.swizzled(row.in_shared + offset), (size - offset).min(chunks.SIZE))


def _issue(flight: Flight, copy: TensorCopy, *operands: Value) -> None:
    if flight.i.checks.are_on:
        box = copy.box_of(operands)
        problems = copy.problems(shared_reach(flight.i), flight.mbarrier_address, operands[0], box)
        with when(first_of(problems).eq(0)), count(box.rows) as index:
            _describe_row(flight, copy, box, box.row(index))
    name = f"tensor.{copy.shape.__name__}.{copy.rank}.{copy.is_store}.{copy.operation}"
    flight.carry_out(name, copy.run, *operands)


def copy_tensor(i: Instruction) -> None:
    rank, spaces = _RANKS[i.one_of(*_RANKS)], (i.space(), i.space())
    if spaces not in ((SHARED, GLOBAL), (GLOBAL, SHARED)):
        raise CompileError("a tensor copy goes between global and shared memory")
    if beyond := i.option("im2col::w", "im2col::w::128", "cta_group::2"):
        raise CompileError(f"unsupported modifier .{beyond}")
    i.flag("cta_group::1")
    shape = _SHAPES[i.option(*_SHAPES) or "tile"]
    copy = TensorCopy(shape, rank, is_store=spaces[0] == GLOBAL, operation=reduction_of(i))
    length = _COLUMN_AND_FOUR_ROWS if shape is FourRows else rank
    if copy.is_store:
        i.one_of("bulk_group")
        map, *coordinates = _map_and_coordinates(i, 0, length)
        skip_policy(i, 2)
        _issue(Flight(i, None), copy, map, i.shared_address(1, SHARED), *coordinates)
        return
    map, *coordinates = _map_and_coordinates(i, 1, length)
    offsets = _offsets(i, 3, rank - 2) if shape is Pixels else []
    to, mbarrier = i.shared_address(0, SHARED), i.shared_address(2, SHARED)
    with each_target(i, to, mbarrier, 4 if offsets else 3) as (address, flight):
        _issue(flight, copy, map, address, *coordinates, *offsets)
