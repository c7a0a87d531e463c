"""Bulk copies, and what tensor copies have in common with them: their targets, and how they complete."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import count, header, select, special, u32, u64, when
from cuze.compiler.ir.core import GLOBAL, I32, I64, SHARED, Access, Value
from cuze.compiler.library import chunks, cluster
from cuze.compiler.library.boxes import LINE
from cuze.compiler.library.bulk import SIZE_BITS, BulkCopy, clear_shared, problems_of_alignment
from cuze.compiler.library.copy_faults import Reach, first_of, report
from cuze.compiler.library.reductions import REDUCTIONS
from cuze.compiler.library.teams import Team, Work, call_team
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.mbarriers import complete_bytes
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.types import B64, TYPES, U32
from cuze.generated import abi

_ELEMENTS = {
    "b32": abi.MAP_U32,
    "u32": abi.MAP_U32,
    "s32": abi.MAP_S32,
    "b64": abi.MAP_U64,
    "u64": abi.MAP_U64,
    "s64": abi.MAP_S64,
    "f16": abi.MAP_F16,
    "bf16": abi.MAP_BF16,
    "f32": abi.MAP_F32,  # the manual says that it flushes subnormal numbers, but the hardware keeps them
    "f64": abi.MAP_F64,
}


def _reach(i: Instruction, is_sent: bool = False) -> Reach:
    """A GPU allocates shared memory in whole lines. On SPIR-V devices, what follows the program's own is in use."""
    blocks, rank = (cluster.size(), special("rank")) if i.body.context.knows_cluster else (u32(1), u32(0))
    size = special("dynamic_shared") + header(abi.LaunchHeader.dynamic_shared, I32)
    return Reach(blocks, rank, select(special("is_cpu").ne(0), size + (LINE - 1) & -LINE, size), u32(is_sent))


def _call(i: Instruction, name: str, work: Work, reach: Reach, *operands: Value) -> Value:
    def run(team: Team, *params: Value) -> Value:
        return work(team, Reach(*params[: len(reach)]), *params[len(reach) :])

    return call_team(i.body.resources.routines, name, run, *reach, *operands)


def reduction_of(i: Instruction) -> str | None:
    return i.one_of(*REDUCTIONS) if i.flag("reduce") else None


def read_mask(i: Instruction, index: int) -> Value:
    return u32(i.read(index, TYPES["b16"]))


def skip_policy(i: Instruction, index: int) -> int:
    """Returns the index of the next operand."""
    if not i.flag("L2::cache_hint"):
        return index
    i.read(index, B64)
    return index + 1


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
        moved = _call(self.i, name, work, self.reach, self.mbarrier_address, *operands)
        if self.mbarrier:
            with when(moved.ne(0)):
                complete_bytes(self.i, self.mbarrier, moved)


def flight_to_global(i: Instruction) -> Flight:
    i.one_of("bulk_group")
    return Flight(i, _reach(i), None)


@contextmanager
def each_target(
    i: Instruction, address: Value, mbarrier: Value, index: int, is_sent: bool = False
) -> Iterator[tuple[Value, Flight]]:
    """Of a copy to shared memory. A multicast's mask and a cache policy are the operands from `index` on.
    The mbarrier is always the one in the block that gets the data, whichever block its address names."""
    i.one_of("mbarrier::complete_tx::bytes")
    if not i.flag("multicast::cluster"):
        skip_policy(i, index)
        yield address, Flight(i, _reach(i, is_sent), cluster.in_block(mbarrier, address >> abi.RANK_SHIFT))
        return
    blocks = read_mask(i, index)
    skip_policy(i, index + 1)
    with count(u32(abi.MOST_CLUSTER_BLOCKS)) as rank, when((blocks >> rank & 1).ne(0)):
        yield cluster.in_block(address, rank), Flight(i, _reach(i, is_sent=True), cluster.in_block(mbarrier, rank))


def _describe(flight: Flight, copy: BulkCopy, to: Value, source: Value, size: Value, byte_mask: Value) -> None:
    """Tells the checker."""
    action = abi.ASYNC_UPDATE if copy.reduction else abi.ASYNC_WRITE
    problems = copy.problems(flight.reach, flight.mbarrier_address, to, source, size)
    size &= SIZE_BITS
    with when(first_of(problems).eq(0) & size.ne(0)):
        flight.touches(abi.ASYNC_READ, copy.from_space, source, size)
        if not copy.is_masked:
            flight.touches(action, copy.to_space, to, size)
            return
        with count(size) as offset, when((byte_mask >> offset % chunks.SIZE & 1).ne(0)):
            flight.touches(action, copy.to_space, to + offset.resize(to.type), u32(1))


def _issue(flight: Flight, copy: BulkCopy, *operands: Value) -> None:
    if flight.i.checks.are_on:
        _describe(flight, copy, *operands)
    flight.carry_out(f"bulk.{'.'.join(map(str, copy))}", copy.run, *operands)


def copy_bulk(i: Instruction) -> None:
    (to_space, to), (from_space, source) = i.address(0, i.space()), i.address(1, i.space())
    if (to_space, from_space) not in ((SHARED, GLOBAL), (SHARED, SHARED), (GLOBAL, SHARED)):
        raise CompileError("a bulk copy goes to or from shared memory")
    size, operation = i.read(2, U32), reduction_of(i)
    i.flag("noftz")
    reduction = (operation, _ELEMENTS[i.type.name]) if operation else None
    copy = BulkCopy(to_space, from_space, reduction, is_masked=i.flag("cp_mask"))
    if to_space == SHARED:
        with each_target(i, to, i.shared_address(3, SHARED), 4, is_sent=from_space == SHARED) as (address, flight):
            _issue(flight, copy, address, source, size, u32(0))
    else:
        last = skip_policy(i, 3)
        _issue(flight_to_global(i), copy, to, source, size, read_mask(i, last) if copy.is_masked else u32(0))


def prefetch_bulk(i: Instruction) -> None:
    i.one_of("L2")
    space, address = i.address(0, i.space())
    size = i.read(1, U32)
    skip_policy(i, 2)
    with when(size.ne(0)):
        report(problems_of_alignment(space, address))


@lowers("st.bulk", effects=True)
def clear_shared_memory(i: Instruction) -> None:
    i.flag("weak")
    address = i.shared_address(0, i.space())
    try:
        size = i.read(1, B64)
    except CompileError:
        size = u64(i.read(1, U32))
    if i.number(2):
        raise CompileError("st.bulk can only write zeros")
    if i.checks.are_on:
        with count(u32(size.min(cluster.OFFSET_BITS)), I64.size) as offset:
            i.checks.write(Access(SHARED, I64), address + offset, u64(0))
    _call(i, "clear_shared", clear_shared, _reach(i), address, size)
