"""What bulk and tensor copies have in common: their targets, their last operands, and how they complete."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cuze.compiler.ir.build import count, header, select, special, u32, when
from cuze.compiler.ir.core import I32, Value
from cuze.compiler.library import cluster
from cuze.compiler.library.boxes import LINE
from cuze.compiler.library.copy_faults import Reach
from cuze.compiler.library.reductions import REDUCTIONS
from cuze.compiler.library.teams import Team, Work, call_team
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.mbarriers import complete_bytes
from cuze.compiler.ptx.instructions.movement import skip_policy
from cuze.compiler.ptx.types import TYPES
from cuze.generated import abi


def reach_of(i: Instruction, is_sent: bool = False) -> Reach:
    """A GPU allocates shared memory in whole lines. On SPIR-V devices, what follows the program's own is in use."""
    blocks, rank = (cluster.size(), special("rank")) if i.body.context.knows_cluster else (u32(1), u32(0))
    size = special("dynamic_shared") + header(abi.LaunchHeader.dynamic_shared, I32)
    return Reach(blocks, rank, select(special("is_cpu").ne(0), size + (LINE - 1) & -LINE, size), u32(is_sent))


def call_with_reach(i: Instruction, name: str, work: Work, reach: Reach, *operands: Value) -> Value:
    def run(team: Team, *params: Value) -> Value:
        return work(team, Reach(*params[: len(reach)]), *params[len(reach) :])

    return call_team(i.body.resources.routines, name, run, *reach, *operands)


def reduction_of(i: Instruction) -> str | None:
    return i.one_of(*REDUCTIONS) if i.flag("reduce") else None


def read_mask(i: Instruction, index: int) -> Value:
    return u32(i.read(index, TYPES["b16"]))


class Flight(NamedTuple):
    """One copy, to one block or to global memory."""

    i: Instruction
    reach: Reach
    #: Without one, it belongs to a group.
    mbarrier: Value | None

    @property
    def mbarrier_address(self) -> Value:
        return self.mbarrier or u32(0)

    def touches(self, action: int, space: str, address: Value, size: Value) -> None:
        tracker = abi.MBARRIER if self.mbarrier else abi.BULK_GROUP
        self.i.checks.in_flight(action, space, address, size, tracker, self.mbarrier_address)

    def carry_out(self, name: str, work: Work, *operands: Value) -> None:
        """The work takes a team, the reach, the mbarrier's address and the operands. It gives the bytes it moved."""
        moved = call_with_reach(self.i, name, work, self.reach, self.mbarrier_address, *operands)
        if self.mbarrier:
            with when(moved.ne(0)):
                complete_bytes(self.i, self.mbarrier, moved)


def flight_to_global(i: Instruction) -> Flight:
    i.one_of("bulk_group")
    return Flight(i, reach_of(i), None)


@contextmanager
def each_target(
    i: Instruction, address: Value, mbarrier: Value, index: int, is_sent: bool = False
) -> Iterator[tuple[Value, Flight]]:
    """Of a copy to shared memory. A multicast's mask and a cache policy are the operands from `index` on.
    The mbarrier is always the one in the block that gets the data, whichever block its address names."""
    i.one_of("mbarrier::complete_tx::bytes")
    if not i.flag("multicast::cluster"):
        skip_policy(i, index)
        yield address, Flight(i, reach_of(i, is_sent), cluster.in_block(mbarrier, address >> abi.RANK_SHIFT))
        return
    blocks = read_mask(i, index)
    skip_policy(i, index + 1)
    with count(u32(abi.MOST_CLUSTER_BLOCKS)) as rank, when((blocks >> rank & 1).ne(0)):
        yield cluster.in_block(address, rank), Flight(i, reach_of(i, is_sent=True), cluster.in_block(mbarrier, rank))
