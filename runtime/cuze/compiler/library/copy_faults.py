"""What can be wrong with a bulk or tensor copy, and the status that Hopper gives for it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from cuze.compiler.ir.build import emit, select, u32, u64, when
from cuze.compiler.ir.core import I64, VOID, Operand, Value
from cuze.compiler.library.cluster import OFFSET_BITS
from cuze.compiler.library.log import note_fault
from cuze.generated import abi

#: A condition, and the reason for a fault where it holds.
Problem = tuple[Value, int]

# All others are illegal instructions.
_STATUSES = {
    abi.REASON_GLOBAL_ALIGNMENT: abi.FAULT_MISALIGNED_ADDRESS,
    abi.REASON_SHARED_ALIGNMENT: abi.FAULT_MISALIGNED_ADDRESS,
    abi.REASON_MBARRIER_ALIGNMENT: abi.FAULT_MISALIGNED_ADDRESS,
    abi.REASON_CLEARING_ALIGNMENT: abi.FAULT_MISALIGNED_ADDRESS,
    abi.REASON_MAP_ALIGNMENT: abi.FAULT_MISALIGNED_ADDRESS,
    abi.REASON_TENSOR_ALIGNMENT: abi.FAULT_MISALIGNED_ADDRESS,
    abi.REASON_BOX_ALIGNMENT: abi.FAULT_MISALIGNED_ADDRESS,
    abi.REASON_BEYOND_SHARED: abi.FAULT_ILLEGAL_ADDRESS,
    abi.REASON_BEYOND_NEIGHBOUR: abi.FAULT_TRAP,
    abi.REASON_BEYOND_CLUSTER: abi.FAULT_TRAP,
}
_REASON_BITS = 8


def is_misaligned(number: Value, alignment: Operand) -> Value:
    return (number & number.like(alignment) - 1).ne(0)


class Reach(NamedTuple):
    """The shared memory that a copy can address."""

    blocks: Value
    own_rank: Value
    #: In each block.
    size: Value
    #: 1 if the data goes by way of the cluster even to the block's own memory.
    is_sent: Value

    def _ends_beyond(self, address: Value, size: Operand) -> Value:
        return (u64(address & OFFSET_BITS) + u64(size)).gt(u64(self.size))

    def _is_foreign(self, address: Value) -> Value:
        return (address >> abi.RANK_SHIFT).ne(self.own_rank)

    def problems_of_source(self, address: Value, size: Operand) -> list[Problem]:
        return [
            (self._is_foreign(address), abi.REASON_FOREIGN_SOURCE),
            (self._ends_beyond(address, size), abi.REASON_BEYOND_SHARED),
        ]

    def problems_of_target(self, address: Value, size: Operand, mbarrier: Value) -> list[Problem]:
        is_beyond = self._ends_beyond(address, size) | self._ends_beyond(mbarrier, I64.size)
        return [
            (is_misaligned(mbarrier, I64.size), abi.REASON_MBARRIER_ALIGNMENT),
            (self._is_foreign(address) & self.blocks.eq(1), abi.REASON_NO_CLUSTER),
            ((address >> abi.RANK_SHIFT).ge(self.blocks), abi.REASON_BEYOND_CLUSTER),
            (is_beyond & (self._is_foreign(address) | self.is_sent.ne(0)), abi.REASON_BEYOND_NEIGHBOUR),
            (is_beyond, abi.REASON_BEYOND_SHARED),
        ]


def first_of(problems: Iterable[Problem]) -> Value:
    """Its status above its reason, or zero if there is none."""
    found = u32(0)
    for condition, reason in reversed(list(problems)):
        status = _STATUSES.get(reason, abi.FAULT_ILLEGAL_INSTRUCTION)
        found = select(condition, status << _REASON_BITS | reason, found)
    return found


def report(problems: Iterable[Problem]) -> Value:
    """Says whether all is well. On a device that cannot stop a grid, the thread goes on in any case."""
    found = first_of(problems)
    with when(found.ne(0)):
        note_fault(found >> _REASON_BITS, found & (1 << _REASON_BITS) - 1)
        emit("abort", VOID)
    return found.eq(0)
