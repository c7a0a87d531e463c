"""The part of a tensor that one copy moves: which rows it has, and where their chunks lie in both memories."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cuze.compiler.ir.build import TRUE, choose, select, u32, u64
from cuze.compiler.ir.core import I64, Value
from cuze.compiler.library import chunks
from cuze.compiler.library.copy_faults import Problem, is_misaligned
from cuze.compiler.library.tensor_map import TensorMap
from cuze.generated import abi

#: Swizzles permute the chunks within each line of shared memory.
LINE = 128
CHUNK_BITS = 8 * chunks.SIZE


def _rounded_up(length: Value, step: Value) -> Value:
    return (length + step - 1) // step


class Row(NamedTuple):
    #: Of the tensor's row, whatever part of it is in the box.
    in_global: Value
    #: Before the swizzle.
    in_shared: Value
    is_inside: Value


class Column(NamedTuple):
    #: From the start of the tensor's row.
    offset: Value
    #: How many of the chunk's bytes are inside the tensor.
    size: Value


class Box:
    """A subclass says which rows it has."""

    kind = abi.MAP_TILED

    def __init__(self, map: TensorMap, rank: int, start: Value, operands: Sequence[Value]) -> None:
        """`start` is the box's shared address. The operands are the coordinates, then any offsets."""
        self.map, self.rank, self.start = map, rank, start
        self.operands = [each.resize(I64, signed=True) for each in operands]
        self._row_bits = map.box(0) * map.shared_bits
        self._first_bit = self.operands[0] * u64(map.shared_bits)
        self.columns = self._row_bits // CHUNK_BITS
        #: In global memory, where padded types take less.
        self.chunk_size = select(map.is_padded, map.global_bits * 2, chunks.SIZE)
        self.span = select(map.swizzle.eq(abi.SWIZZLE_96), 96, u32(chunks.SIZE) << map.swizzle)
        self.is_swizzled = map.swizzle.ne(abi.SWIZZLE_NONE)
        self.pitch = select(self.is_swizzled, self.span, self.columns * chunks.SIZE)
        self.rows = self._count_rows()

    def _count_rows(self) -> Value:
        raise NotImplementedError

    def _coordinates_of(self, row: Value) -> list[Value]:
        """From the second axis on."""
        raise NotImplementedError

    def problems(self, is_store: bool) -> list[Problem]:
        is_too_wide = self.is_swizzled & (self.columns * chunks.SIZE).gt(self.span)
        negative = [each.lt(0, signed=True) for each in self.operands if is_store]
        return [
            (self.map.kind.ne(self.kind) | self.map.rank.ne(self.rank), abi.REASON_MAP_MISMATCH),
            (is_misaligned(self._row_bits, CHUNK_BITS) | is_too_wide, abi.REASON_MAP_BOX),
            (is_misaligned(self._first_bit, CHUNK_BITS), abi.REASON_COORDINATE_ALIGNMENT),
            *((each, abi.REASON_NEGATIVE_STORE) for each in negative),
        ]

    def row(self, index: Value) -> Row:
        address, is_inside = self.map.address, TRUE
        for axis, coordinate in enumerate(self._coordinates_of(index), 1):
            address += coordinate * self.map.stride(axis)
            is_inside &= coordinate.lt(self.map.extent(axis))
        return Row(address, self.start + index * self.pitch, is_inside)

    def column(self, index: Value) -> Column:
        offset = (self._first_bit.ashr(CHUNK_BITS.bit_length() - 1) + u64(index)) * u64(self.chunk_size)
        end = self.map.extent(0) * u64(self.map.global_bits) >> 3
        return Column(offset, select(offset.lt(end), u32((end - offset).min(u64(self.chunk_size))), 0))

    def swizzled(self, address: Value) -> Value:
        """The lowest bits of the line's number are added to those of the atom's place in it."""
        map = self.map
        atom = choose(map.atom, [u32(size) for size in (16, 32, 32, 64)])
        reach = select(map.swizzle.eq(abi.SWIZZLE_96), 32, self.span)
        return address ^ address // LINE * atom & reach - 1


class Tile(Box):
    def _length(self, axis: int) -> Value:
        return _rounded_up(self.map.box(axis), self.map.step(axis))

    def _count_rows(self) -> Value:
        rows = u64(1)
        for axis in range(1, self.rank):
            rows *= u64(self._length(axis))
        return u32(rows.min(1 << abi.RANK_SHIFT))

    def _coordinates_of(self, row: Value) -> list[Value]:
        coordinates = []
        for axis in range(1, self.rank):
            later = row // self._length(axis) if axis + 1 < self.rank else u32(0)
            coordinates.append(self.operands[axis] + u64((row - later * self._length(axis)) * self.map.step(axis)))
            row = later
        return coordinates


class FourRows(Box):
    def problems(self, is_store: bool) -> list[Problem]:
        is_unfit = self.map.box(1).ne(1) | self.map.interleave.ne(abi.INTERLEAVE_NONE)
        return [*super().problems(is_store), (is_unfit, abi.REASON_MAP_BOX)]

    def _count_rows(self) -> Value:
        return u32(len(self.operands) - 1)

    def _coordinates_of(self, row: Value) -> list[Value]:
        return [choose(row, self.operands[1:])]


class Pixels(Box):
    """im2col: each row has the channels of one pixel. They follow each other between the corners, image by image."""

    kind = abi.MAP_IM2COL

    def problems(self, is_store: bool) -> list[Problem]:
        problems = super().problems(is_store)
        for axis in range(1, self.rank - 1):
            (lower, upper), first = self.map.corners(axis), self.operands[axis]
            problems.append((first.lt(lower, signed=True) | first.ge(upper, signed=True), abi.REASON_OUTSIDE_CORNERS))
            if is_store:
                is_beyond = lower.lt(0, signed=True) | upper.gt(self.map.extent(axis), signed=True)
                problems.append((is_beyond, abi.REASON_NEGATIVE_STORE))
        return problems

    def _count_rows(self) -> Value:
        return self.map.pixels

    def _coordinates_of(self, row: Value) -> list[Value]:
        coordinates, offsets, moves = [], self.operands[self.rank :], row
        for axis in range(1, self.rank - 1):
            (lower, upper), first, step = self.map.corners(axis), self.operands[axis], self.map.step(axis)
            in_first_line, in_line = (
                u32(_rounded_up(upper - start, u64(step)).min(abi.MAP_MOST_PIXELS)) for start in (first, lower)
            )
            has_wrapped, beyond = moves.ge(in_first_line), moves - in_first_line
            lines = beyond // in_line
            place = select(has_wrapped, lower + u64((beyond - lines * in_line) * step), first + u64(moves * step))
            coordinates.append(place + offsets[axis - 1] if offsets else place)
            moves = select(has_wrapped, lines + 1, 0)
        return [*coordinates, self.operands[self.rank - 1] + u64(moves * self.map.step(self.rank - 1))]
