"""The part of a tensor that one copy moves: which rows it has, and where their chunks lie in both memories.

A row runs along the channels, which are the tensor's first axis. An interleaved tensor has them in slices of 16 or 32
bytes instead, which its last axis but one counts. A box then lies within one slice, and a row is all of that.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cuze.compiler.ir.build import FALSE, choose, select, u32, u64
from cuze.compiler.ir.core import I64, Value
from cuze.compiler.library import chunks
from cuze.compiler.library.copy_faults import Problem, is_misaligned
from cuze.compiler.library.tensor_map import TensorMap
from cuze.generated import abi

#: Swizzles permute the chunks within each line of shared memory.
LINE = 128
_CHUNK_BITS = 8 * chunks.SIZE
_LONGEST_AXIS = 1 << 31


def _rounded_up(length: Value, step: Value) -> Value:
    return (length + step - 1) // step


class Axis(NamedTuple):
    #: The box's coordinate.
    first: Value
    extent: Value
    stride: Value
    box: Value
    step: Value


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
        self._is_sliced = map.interleave.ne(abi.INTERLEAVE_NONE) if rank >= abi.MAP_LEAST_IMAGE_RANK else FALSE
        self._slice_size = map.interleave * chunks.SIZE
        #: Those along which rows follow each other.
        self.axes = [self._axis_of_rows(index) for index in range(1, rank)]
        self._row_bits = select(self._is_sliced, self._slice_size * 8, map.box(0) * map.shared_bits)
        self._first_bit = select(self._is_sliced, 0, self.operands[0] * u64(map.shared_bits))
        self.columns = self._row_bits // _CHUNK_BITS
        #: In global memory, where padded types take less.
        self.chunk_size = select(map.is_padded, map.global_bits * 2, chunks.SIZE)
        self.span = u32(chunks.SIZE) << map.swizzle
        self.is_swizzled = map.swizzle.ne(abi.SWIZZLE_NONE)
        self.pitch = select(self.is_swizzled & ~self._is_sliced, self.span, self.columns * chunks.SIZE)
        self.rows = self._count_rows()

    def _axis(self, index: int) -> Axis:
        map = self.map
        stride = map.stride(index) if index else u64(self._slice_size)
        return Axis(self.operands[index], map.extent(index), stride, map.box(index), map.step(index))

    def _axis_of_rows(self, index: int) -> Axis:
        if index == self.rank - 1:
            return self._axis(index)
        return Axis(*(select(self._is_sliced, *pair) for pair in zip(self._axis(index - 1), self._axis(index))))

    def _count_rows(self) -> Value:
        raise NotImplementedError

    def _coordinates_of(self, row: Value) -> list[Value]:
        """Along each of `axes`."""
        raise NotImplementedError

    def problems(self, is_store: bool) -> list[Problem]:
        map = self.map
        is_too_wide = (self.columns * chunks.SIZE).gt(self.pitch)
        cannot_be_sliced = map.interleave.ne(abi.INTERLEAVE_NONE) & ~self._is_sliced
        alignment = u64(self._slice_size.max(chunks.SIZE))
        return [
            (is_misaligned(map.address, alignment), abi.REASON_TENSOR_ALIGNMENT),
            (map.kind.ne(self.kind) | map.rank.ne(self.rank), abi.REASON_MAP_MISMATCH),
            *((map.extent(index).gt(_LONGEST_AXIS), abi.REASON_MAP_EXTENT) for index in range(self.rank)),
            (is_misaligned(self._row_bits, _CHUNK_BITS) | is_too_wide | cannot_be_sliced, abi.REASON_MAP_BOX),
            *((is_misaligned(map.stride(index), alignment), abi.REASON_MAP_BOX) for index in range(1, self.rank)),
            (is_misaligned(self._first_bit, _CHUNK_BITS), abi.REASON_COORDINATE_ALIGNMENT),
            *((each.lt(0, signed=True), abi.REASON_NEGATIVE_STORE) for each in self.operands if is_store),
        ]

    def row(self, index: Value) -> Row:
        slices = self._axis(max(self.rank - 2, 0))
        address = self.map.address + select(self._is_sliced, slices.first * slices.stride, 0)
        is_inside = ~self._is_sliced | slices.first.lt(slices.extent)
        for axis, coordinate in zip(self.axes, self._coordinates_of(index)):
            address += coordinate * axis.stride
            is_inside &= coordinate.lt(axis.extent)
        return Row(address, self.start + index * self.pitch, is_inside)

    def column(self, index: Value) -> Column:
        offset = (self._first_bit.ashr(_CHUNK_BITS.bit_length() - 1) + u64(index)) * u64(self.chunk_size)
        end = select(self._is_sliced, u64(self._slice_size), self.map.extent(0) * u64(self.map.global_bits) >> 3)
        return Column(offset, select(offset.lt(end), u32((end - offset).min(u64(self.chunk_size))), 0))

    def swizzled(self, address: Value) -> Value:
        """The lowest bits of the line's number flip those of the atom's place in it."""
        atom = choose(self.map.atom, [u32(size) for size in (16, 32, 32, 64)])
        return address ^ address // LINE * atom & self.span - 1


class Tile(Box):
    def _count_rows(self) -> Value:
        rows = u64(1)
        for axis in self.axes:
            rows *= u64(_rounded_up(axis.box, axis.step))
        return u32(rows.min(1 << abi.RANK_SHIFT))

    def _coordinates_of(self, row: Value) -> list[Value]:
        coordinates = []
        for axis in self.axes:
            length = _rounded_up(axis.box, axis.step)
            later = u32(0) if axis is self.axes[-1] else row // length
            coordinates.append(axis.first + u64((row - later * length) * axis.step))
            row = later
        return coordinates


class FourRows(Box):
    """gather4 and scatter4: the operands after the first name a row each."""

    def problems(self, is_store: bool) -> list[Problem]:
        return [*super().problems(is_store), (self.map.box(1).ne(1), abi.REASON_MAP_BOX)]

    def _count_rows(self) -> Value:
        return u32(len(self.operands) - 1)

    def _coordinates_of(self, row: Value) -> list[Value]:
        return [choose(row, self.operands[1:])]


class Pixels(Box):
    """im2col: each row has the channels of one pixel. They follow each other between the corners, image by image."""

    kind = abi.MAP_IM2COL

    def _ranges(self) -> list[tuple[Axis, Value, Value]]:
        """Each axis of an image, with the coordinates at which its pixels start and end."""
        corners = map(self.map.corners, range(self.rank - 2))
        return [(axis, lower, axis.extent + upper) for axis, (lower, upper) in zip(self.axes, corners)]

    def problems(self, is_store: bool) -> list[Problem]:
        problems = super().problems(is_store)
        for axis, start, end in self._ranges():
            is_outside = axis.first.lt(start, signed=True) | axis.first.ge(end, signed=True)
            problems.append((is_outside, abi.REASON_OUTSIDE_CORNERS))
            if is_store:
                problems.append(
                    (start.lt(0, signed=True) | end.gt(axis.extent, signed=True), abi.REASON_NEGATIVE_STORE)
                )
        return problems

    def _count_rows(self) -> Value:
        return self.map.pixels

    def _coordinates_of(self, row: Value) -> list[Value]:
        coordinates, moves = [], row
        offsets = self.operands[self.rank :] or [u64(0)] * (self.rank - 2)
        for (axis, start, end), offset in zip(self._ranges(), offsets):
            in_first_line, in_line = (_rounded_up(u32(end - each), axis.step) for each in (axis.first, start))
            has_wrapped, beyond = moves.ge(in_first_line), moves - in_first_line
            lines = beyond // in_line
            along = select(has_wrapped, beyond - lines * in_line, moves) * axis.step
            coordinates.append(select(has_wrapped, start, axis.first) + u64(along) + offset)
            moves = select(has_wrapped, lines + 1, 0)
        images = self.axes[-1]
        return [*coordinates, images.first + u64(moves * images.step)]
