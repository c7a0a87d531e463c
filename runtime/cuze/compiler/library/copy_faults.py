"""What can be wrong with a bulk or tensor copy, and the status that an H100 gives for it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cuze.compiler.ir.build import emit, select, u32, u64, when
from cuze.compiler.ir.core import I64, VOID, Operand, Value
from cuze.compiler.library.cluster import OFFSET_BITS
from cuze.compiler.library.log import note_fault
from cuze.generated import abi

#: A condition, and the reason for a fault where it holds.
Problem = tuple[Value, int]
#: In place of the number of bytes that a copy has moved.
FAILED = -1

_STATUSES = {
    abi.REASON_GLOBAL_ALIGNMENT: abi.FAULT_MISALIGNED_ADDRESS,
    abi.REASON_SHARED_ALIGNMENT: abi.FAULT_MISALIGNED_ADDRESS,
    abi.REASON_MBARRIER_ALIGNMENT: abi.FAULT_MISALIGNED_ADDRESS,
    abi.REASON_MAP_ALIGNMENT: abi.FAULT_MISALIGNED_ADDRESS,
    abi.REASON_BOX_ALIGNMENT: abi.FAULT_MISALIGNED_ADDRESS,
    abi.REASON_BEYOND_SHARED: abi.FAULT_ILLEGAL_ADDRESS,
    abi.REASON_BEYOND_NEIGHBOUR: abi.FAULT_TRAP,
    abi.REASON_BEYOND_CLUSTER: abi.FAULT_TRAP,
}
_REASON_BITS = 8


def is_misaligned(number: Value, alignment: Operand) -> Value:
    return (number & number.like(alignment) - 1).ne(0)


class Reach(NamedTuple):
    """The shared memory that a kernel can address."""

    blocks: Value
    own_rank: Value
    size: Value

    def problems(self, address: Value, size: Operand) -> list[Problem]:
        rank, is_beyond = address >> abi.RANK_SHIFT, (u64(address & OFFSET_BITS) + u64(size)).gt(u64(self.size))
        return [
            (rank.ge(self.blocks), abi.REASON_BEYOND_CLUSTER),
            (is_beyond & rank.ne(self.own_rank), abi.REASON_BEYOND_NEIGHBOUR),
            (is_beyond, abi.REASON_BEYOND_SHARED),
        ]

    def problems_of_mbarrier(self, address: Value) -> list[Problem]:
        return [(is_misaligned(address, I64.size), abi.REASON_MBARRIER_ALIGNMENT), *self.problems(address, I64.size)]


def first_of(problems: Iterable[Problem]) -> Value:
    """Its status above its reason, or zero if there is none."""
    found = u32(0)
    for condition, reason in reversed(list(problems)):
        status = _STATUSES.get(reason, abi.FAULT_ILLEGAL_INSTRUCTION)
        found = select(condition, status << _REASON_BITS | reason, found)
    return found


@contextmanager
def unless_faulty(problems: Iterable[Problem]) -> Iterator[None]:
    """On a device that cannot stop a grid, the thread goes on after the block."""
    found = first_of(problems)
    with when(found.ne(0)):
        note_fault(found >> _REASON_BITS, found & (1 << _REASON_BITS) - 1)
        emit("abort", VOID)
    with when(found.eq(0)):
        yield
