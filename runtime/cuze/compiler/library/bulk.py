"""Bulk copies: a range of bytes to or from shared memory."""

from __future__ import annotations

from typing import NamedTuple

from cuze.compiler.ir.build import count, get, put, select, store, u32, u64, variable, when
from cuze.compiler.ir.core import GLOBAL, I8, I64, SHARED, Value
from cuze.compiler.library import chunks
from cuze.compiler.library.copy_faults import Problem, Reach, is_misaligned, report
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


def problems_of_alignment(space: str, address: Value) -> list[Problem]:
    reason = abi.REASON_GLOBAL_ALIGNMENT if space == GLOBAL else abi.REASON_SHARED_ALIGNMENT
    return [(is_misaligned(address, chunks.SIZE), reason)]


def clear_shared(team: Team, reach: Reach, address: Value, size: Value) -> Value:
    """st.bulk"""
    is_odd = is_misaligned(u64(address) | size, I64.size)
    limited = size.min(1 << abi.RANK_SHIFT)
    is_sound = report([(is_odd, abi.REASON_CLEARING_ALIGNMENT), *reach.problems_of_source(address, limited)])
    with when(is_sound), team.share(u32(size), I64.size) as offset:
        store(SHARED, address + offset, u64(0))
    return u32(size)


class BulkCopy(NamedTuple):
    to_space: str
    from_space: str
    #: An operation and its element type, or None to overwrite.
    reduction: tuple[str, int] | None
    is_masked: bool

    def problems(self, reach: Reach, mbarrier: Value, to: Value, source: Value, size: Value) -> list[Problem]:
        """Those of a copy that is not empty."""
        problems = [*problems_of_alignment(self.to_space, to), *problems_of_alignment(self.from_space, source)]
        if self.from_space == SHARED:
            problems += reach.problems_of_source(source, size & SIZE_BITS)
        if self.to_space == SHARED:
            problems += reach.problems_of_target(to, size & SIZE_BITS, mbarrier)
            # A GPU does not fault here, but a thread that waits for the dropped bytes never ends.
            problems.append((_is_cut(size), abi.REASON_COPY_SIZE))
        return problems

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
        moved = variable(u32(0))
        with when(size.ne(0)), when(report(self.problems(reach, mbarrier, to, source, size))):
            with when(_is_cut(size)):
                warn(abi.REASON_COPY_SIZE)
            with team.share(size & SIZE_BITS, chunks.SIZE) as offset:
                chunk = chunks.load_chunk(self.from_space, source + offset.resize(source.type))
                self._write(to + offset.resize(to.type), chunk, byte_mask)
            put(moved, size)
        return get(moved)
