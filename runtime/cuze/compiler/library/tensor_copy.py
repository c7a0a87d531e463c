"""Tensor copies: moves the chunks of a box, and converts or fills them on the way."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cuze.compiler.ir.build import (
    count,
    get,
    join,
    load,
    put,
    select,
    split,
    store,
    u32,
    u64,
    variable,
    when,
    window,
)
from cuze.compiler.ir.core import GLOBAL, I32, PARAM, SHARED, Value
from cuze.compiler.library import chunks
from cuze.compiler.library.boxes import LINE, Box, Column, Row
from cuze.compiler.library.chunks import Chunk
from cuze.compiler.library.copy_faults import Problem, Reach, is_misaligned, report
from cuze.compiler.library.formats import SINGLE
from cuze.compiler.library.reductions import has_reduction, reduce_chunk
from cuze.compiler.library.teams import Team
from cuze.compiler.library.tensor_map import TensorMap
from cuze.generated import abi

# A NaN in each floating-point type.
_FILL = 0x7FF7_7FF7_7FF7_7FF7
_FLOATS = (abi.MAP_F16, abi.MAP_BF16, abi.MAP_F32, abi.MAP_F32_FTZ, abi.MAP_F64)
_BELOW_TF32 = 13
_MOST_ARGUMENT_BYTES = 1 << 16


def _rounded_to_tf32(bits: Value) -> Value:
    rounded = bits + ((1 << _BELOW_TF32 - 1) - 1) + (bits >> _BELOW_TF32 & 1)
    return select(SINGLE.is_nan(bits), SINGLE.nan, rounded) & -1 << _BELOW_TF32


def _flipped(box: Box, address: Value, chunk: Chunk) -> Chunk:
    """One swizzle also exchanges the halves of each chunk, in every other line."""
    flips = box.map.atom.eq(abi.ATOM_32_FLIPPED) & (address & LINE).ne(0)
    return [select(flips, *reversed(chunk)), select(flips, *chunk)]


def _load_padded(box: Box, address: Value) -> Chunk:
    """Two or three words hold 16 elements, and zeros follow."""
    last = load(GLOBAL, address + u64(box.chunk_size - I32.size), I32)
    words = [load(GLOBAL, address + offset, I32) for offset in (0, I32.size)]
    return [join(words), u64(select(box.map.element.eq(abi.MAP_B6_PADDED), last, 0))]


def _store_six_bits(address: Value, chunk: Chunk) -> None:
    """Of each byte."""
    low, high = (sum(((word >> 8 * at & 0x3F) << 6 * at for at in range(8)), u64(0)) for word in chunk)
    for index, word in enumerate((u32(low), u32(low >> 32 | high << 16), u32(high >> 16))):
        store(GLOBAL, address + index * I32.size, word)


def _load(box: Box, row: Row, column: Column, in_shared: Value) -> None:
    map, address = box.map, row.in_global + column.offset
    fill, is_present = select(map.fills_with_nan, u64(_FILL), 0), row.is_inside & column.size.ne(0)
    words = [variable(fill) for _ in chunks.WORD_OFFSETS]
    with when(map.is_padded), when(is_present):
        for word, value in zip(words, _load_padded(box, address)):
            put(word, value)
    with when(~map.is_padded), when(is_present):
        # What lies beyond the row's end is in the same aligned chunk, and so can be read.
        for word, value in zip(words, chunks.load_chunk(GLOBAL, address)):
            put(word, value)
        with when(map.rounds_to_tf32):
            for word in words:
                put(word, join([_rounded_to_tf32(part) for part in split(get(word), 2)]))
        for word, mask in zip(words, chunks.first_bytes(column.size)):
            put(word, get(word) & mask | fill & ~mask)
    store(SHARED, in_shared, *_flipped(box, in_shared, [get(word) for word in words]))


def _store(box: Box, address: Value, chunk: Chunk) -> None:
    with when(~box.map.is_padded):
        store(GLOBAL, address, *chunk)
    with when(box.map.is_padded):
        _store_six_bits(address, chunk)


class TensorCopy(NamedTuple):
    shape: type[Box]
    rank: int
    is_store: bool
    #: For a store that combines.
    operation: str | None

    def box_of(self, operands: Sequence[Value]) -> Box:
        """From the map's address, the shared address, the coordinates and any offsets."""
        return self.shape(TensorMap(operands[0]), self.rank, operands[1], operands[2:])

    def _refuses_element(self, map: TensorMap) -> Value:
        refuses = map.fills_with_nan & ~map.has_element(*_FLOATS)
        if self.operation:
            return refuses | ~has_reduction(self.operation, map.element)
        if self.is_store:
            return refuses | map.has_element(abi.MAP_B4_PADDED)
        return refuses | map.rounds_to_tf32 & ~map.has_element(abi.MAP_F32, abi.MAP_F32_FTZ)

    def _problems_of_map(self, address: Value, box: Box) -> list[Problem]:
        # The block of arguments is not aligned as strictly as on NVIDIA's GPUs.
        is_argument = (address - window(PARAM)).lt(_MOST_ARGUMENT_BYTES)
        return [
            (is_misaligned(address, abi.MAP_ALIGNMENT) & ~is_argument, abi.REASON_MAP_ALIGNMENT),
            (box.map.is_garbage(), abi.REASON_NO_MAP),
            *box.problems(self.is_store),
            (self._refuses_element(box.map), abi.REASON_MAP_ELEMENT),
        ]

    def problems(self, reach: Reach, mbarrier: Value, map_address: Value, box: Box) -> list[Problem]:
        """A store reads only those chunks of its box that are inside the tensor, so each is tested in its turn."""
        size = u64(box.rows) * u64(box.pitch)
        return [
            (is_misaligned(box.start, LINE), abi.REASON_BOX_ALIGNMENT),
            *self._problems_of_map(map_address, box),
            *([] if self.is_store else reach.problems_of_target(box.start, size, mbarrier)),
        ]

    def _move(self, reach: Reach, box: Box, row: Row, index: Value) -> None:
        column, in_shared = box.column(index), box.swizzled(row.in_shared + index * chunks.SIZE)
        if not self.is_store:
            _load(box, row, column, in_shared)
            return
        # As on a GPU, a chunk is written whole, also where the tensor's row ends within it.
        with when(column.size.ne(0) & row.is_inside), when(report(reach.problems_of_source(in_shared, chunks.SIZE))):
            address = row.in_global + column.offset
            chunk = _flipped(box, in_shared, chunks.load_chunk(SHARED, in_shared))
            if self.operation:
                reduce_chunk(self.operation, box.map.element, GLOBAL, address, chunk)
            else:
                _store(box, address, chunk)

    def run(self, team: Team, reach: Reach, mbarrier: Value, *operands: Value) -> Value:
        """Gives the bytes that the box has in global memory, whether inside the tensor or not."""
        box, moved = self.box_of(operands), variable(u32(0))
        with when(report(self.problems(reach, mbarrier, operands[0], box))):
            with team.share(box.rows) as index:
                row = box.row(index)
                with count(box.columns) as column:
                    self._move(reach, box, row, column)
            put(moved, box.rows * box.columns * box.chunk_size)
        return get(moved)

    def prefetch(self, team: Team, *operands: Value) -> Value:
        """It moves nothing, but faults as a load would."""
        return u32(report(self._problems_of_map(operands[0], self.box_of(operands))))
