"""Copies between a tensor in global memory and a box in shared memory."""

from __future__ import annotations

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import count, get, put, select, u32, u64, variable, when
from cuze.compiler.ir.core import GLOBAL, SHARED, Value
from cuze.compiler.library import chunks
from cuze.compiler.library.boxes import Box, FourRows, Pixels, Row, Tile
from cuze.compiler.library.copy_faults import first_of
from cuze.compiler.library.teams import call_team
from cuze.compiler.library.tensor_copy import TensorCopy
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.flights import Flight, each_target, flight_to_global, reduction_of
from cuze.compiler.ptx.instructions.movement import skip_policy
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


def _kind_of(i: Instruction, is_store: bool) -> TensorCopy:
    if beyond := i.option("im2col::w", "im2col::w::128", "cta_group::2"):
        raise CompileError(f"unsupported modifier .{beyond}")
    i.flag("cta_group::1")
    return TensorCopy(_SHAPES[i.option(*_SHAPES) or "tile"], _RANKS[i.one_of(*_RANKS)], is_store, reduction_of(i))


def _map_and_coordinates(i: Instruction, copy: TensorCopy, index: int) -> list[Value]:
    map, coordinates = i.bracketed(index)
    space, address = i.pointer(map)
    if space not in (None, GLOBAL):
        raise CompileError(f"a tensor map needs a generic address, and this is in .{space}")
    length = _COLUMN_AND_FOUR_ROWS if copy.shape is FourRows else copy.rank
    return [u64(address), *(i.value(each, U32) for each in i.items(coordinates, length))]


def _offsets(i: Instruction, copy: TensorCopy, index: int) -> list[Value]:
    """A GPU has them in 16 bits together. Of three, one that is too large spills into the next."""
    if copy.shape is not Pixels:
        return []
    offsets = [u32(each) for each in i.vector(index, TYPES["b16"], copy.rank - 2)]
    bits = abi.MAP_CORNER_BITS // len(offsets)
    if len(offsets) == abi.MAP_PIXEL_AXES:
        offsets[1] += offsets[0] >> bits
        offsets[2] += offsets[1] >> bits
    return [each & (1 << bits) - 1 for each in offsets]


def _describe_row(flight: Flight, copy: TensorCopy, box: Box, row: Row) -> None:
    """Tells the checker. A swizzle keeps a whole row together, but scatters a part of one."""
    in_global = abi.ASYNC_UPDATE if copy.operation else abi.ASYNC_WRITE if copy.is_store else abi.ASYNC_READ
    in_shared = abi.ASYNC_READ if copy.is_store else abi.ASYNC_WRITE
    first, inside = variable(u64(0)), variable(u32(0))
    with when(row.is_inside), count(box.columns) as index:
        column = box.column(index)
        put(first, select(get(inside).eq(0), column.offset, get(first)))
        put(inside, get(inside) + column.size)
    with when(get(inside).ne(0)):
        flight.touches(in_global, GLOBAL, row.in_global + get(first), get(inside))
    # A load also writes what lies outside the tensor. Padded types take more room here.
    size = get(inside) * chunks.SIZE // box.chunk_size if copy.is_store else box.columns * chunks.SIZE
    is_together = ~box.is_swizzled | size.eq(box.span)
    with when(is_together & size.ne(0)):
        flight.touches(in_shared, SHARED, row.in_shared, size)
    with when(~is_together), count(size, chunks.SIZE) as offset:
        flight.touches(in_shared, SHARED, box.swizzled(row.in_shared + offset), (size - offset).min(chunks.SIZE))


def _name_of(copy: TensorCopy) -> str:
    return f"tensor.{copy.shape.__name__}.{copy.rank}.{copy.is_store}.{copy.operation}"


def _issue(flight: Flight, copy: TensorCopy, *operands: Value) -> None:
    if flight.i.checks.are_on:
        box = copy.box_of(operands)
        problems = copy.problems(flight.reach, flight.mbarrier_address, operands[0], box)
        with when(first_of(problems).eq(0)), count(box.rows) as index:
            _describe_row(flight, copy, box, box.row(index))
    flight.carry_out(_name_of(copy), copy.run, *operands)


def copy_tensor(i: Instruction) -> None:
    spaces = (i.space(), i.space())
    if spaces not in ((SHARED, GLOBAL), (GLOBAL, SHARED)):
        raise CompileError("a tensor copy goes between global and shared memory")
    copy = _kind_of(i, is_store=spaces[0] == GLOBAL)
    if copy.is_store:
        map, *coordinates = _map_and_coordinates(i, copy, 0)
        skip_policy(i, 2)
        _issue(flight_to_global(i), copy, map, i.shared_address(1, SHARED), *coordinates)
        return
    (map, *coordinates), offsets = _map_and_coordinates(i, copy, 1), _offsets(i, copy, 3)
    to, mbarrier = i.shared_address(0, SHARED), i.shared_address(2, SHARED)
    with each_target(i, to, mbarrier, 4 if offsets else 3) as (address, flight):
        _issue(flight, copy, map, address, *coordinates, *offsets)


def prefetch_tensor(i: Instruction) -> None:
    i.one_of("L2")
    i.one_of("global")
    copy = _kind_of(i, is_store=False)
    (map, *coordinates), offsets = _map_and_coordinates(i, copy, 0), _offsets(i, copy, 1)
    skip_policy(i, 2 if offsets else 1)
    name = f"{_name_of(copy)}.prefetch"
    call_team(i.body.resources.routines, name, copy.prefetch, map, u32(0), *coordinates, *offsets)
