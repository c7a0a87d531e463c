"""Bulk copies: a range of bytes to or from shared memory."""

from __future__ import annotations

from typing import NamedTuple

from cuze.compiler.ir.build import count, get, put, select, store, u32, u64, variable, when
from cuze.compiler.ir.core import GLOBAL, I8, I64, Value
from cuze.compiler.library import chunks
from cuze.compiler.library.copy_faults import FAILED, Problem, Reach, is_misaligned, unless_faulty
from cuze.compiler.library.log import warn
from cuze.compiler.library.reductions import reduce_chunk
from cuze.compiler.library.teams import Team
from cuze.generated import abi

#: Of a copy's size. A GPU drops the others.
SIZE_BITS = (1 << 20) - chunks.SIZE


def _is_cut(size: Value) -> Value:
    return (size & SIZE_BITS).ne(size)


def _store_bytes(address: Value, chunk: chunks.Chunk, wanted: Value) -> None:
    """Those whose bit is set. Other threads may own the rest, so that is not even written back."""
    with count(u32(chunks.SIZE)) as index, when((wanted >> index & 1).ne(0)):
        word = select(index.lt(I64.size), *chunk)
        store(GLOBAL, address + u64(index), (word >> index % I64.size * 8).resize(I8))


def _problems_of(reach: Reach, space: str, address: Value, size: Value) -> list[Problem]:
    if space == GLOBAL:
        return [(is_misaligned(address, chunks.SIZE), abi.REASON_GLOBAL_ALIGNMENT)]
    return [(is_misaligned(address, chunks.SIZE), abi.REASON_SHARED_ALIGNMENT), *reach.problems(address, size)]


class BulkCopy(NamedTuple):
    to_space: str
    from_space: str
    #: An operation and its element type, or None to overwrite.
    reduction: tuple[str, int] | None
    is_masked: bool

    def problems(self, reach: Reach, mbarrier: Value, to: Value, source: Value, size: Value) -> list[Problem]:
        problems = [
            *_problems_of(reach, self.to_space, to, size & SIZE_BITS),
            *_problems_of(reach, self.from_space, source, size & SIZE_BITS),
        ]
        if self.to_space == GLOBAL:
            return problems
        # A GPU does not fault here, but a thread that waits for the dropped bytes never ends.
        return [*problems, *reach.problems_of_mbarrier(mbarrier), (_is_cut(size), abi.REASON_COPY_SIZE)]

    def _write(self, address: Value, chunk: chunks.Chunk, byte_mask: Value) -> None:
        if self.reduction:
            operation, element = self.reduction
            reduce_chunk(operation, u32(element), self.to_space, address, chunk)
        elif self.is_masked:
            _store_bytes(address, chunk, byte_mask)
        else:
            store(self.to_space, address, *chunk)

    def run(self, team: Team, reach: Reach, mbarrier: Value, *operands: Value) -> Value:
        to, source, size, byte_mask = operands
        moved = variable(u32(FAILED))
        with unless_faulty(self.problems(reach, mbarrier, to, source, size)):
            with when(_is_cut(size)):
                warn(abi.REASON_COPY_SIZE)
            with team.share(size & SIZE_BITS, chunks.SIZE) as offset:
                chunk = chunks.load_chunk(self.from_space, source + offset.resize(source.type))
                self._write(to + offset.resize(to.type), chunk, byte_mask)
            put(moved, size)
        return get(moved)
