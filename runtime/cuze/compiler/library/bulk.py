"""Bulk copies: a range of bytes to or from shared memory."""

from __future__ import annotations

from typing import NamedTuple

from cuze.compiler.ir.build import get, put, store, u32, u64, variable
from cuze.compiler.ir.core import GLOBAL, Value
from cuze.compiler.library import chunks
from cuze.compiler.library.copy_faults import FAILED, Problem, Reach, is_misaligned, unless_faulty
from cuze.compiler.library.reductions import reduce_chunk
from cuze.compiler.library.teams import Team
from cuze.generated import abi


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
        return [
            (is_misaligned(size, chunks.SIZE), abi.REASON_COPY_SIZE),
            *_problems_of(reach, self.to_space, to, size),
            *_problems_of(reach, self.from_space, source, size),
            *([] if self.to_space == GLOBAL else reach.problems_of_mbarrier(mbarrier)),
        ]

    def _write(self, address: Value, chunk: chunks.Chunk, byte_mask: Value) -> None:
        if self.reduction:
            operation, element = self.reduction
            reduce_chunk(operation, u32(element), self.to_space, address, chunk, [u64(-1)] * len(chunk))
        elif self.is_masked:
            chunks.store_bytes(self.to_space, address, chunk, byte_mask)
        else:
            store(self.to_space, address, *chunk)

    def run(self, team: Team, blocks: Value, shared_size: Value, mbarrier: Value, *operands: Value) -> Value:
        to, source, size, byte_mask = operands
        moved = variable(u32(FAILED))
        with unless_faulty(self.problems(Reach(blocks, shared_size), mbarrier, to, source, size)):
            with team.share(size, chunks.SIZE) as offset:
                chunk = chunks.load_chunk(self.from_space, source + offset.resize(source.type))
                self._write(to + offset.resize(to.type), chunk, byte_mask)
            put(moved, size)
        return get(moved)
