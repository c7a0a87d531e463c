"""Copies of a range of bytes to or from shared memory, and its clearing."""

from __future__ import annotations

from typing import NamedTuple

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import count, u32, u64, when
from cuze.compiler.ir.core import GLOBAL, I64, SHARED, Access, Value
from cuze.compiler.library import chunks, cluster
from cuze.compiler.library.bulk import SIZE_BITS, BulkCopy, clear_shared, problems_of_alignment
from cuze.compiler.library.copy_faults import first_of, report
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.flights import (
    Flight,
    call_with_reach,
    each_target,
    flight_to_global,
    reach_of,
    read_mask,
    reduction_of,
)
from cuze.compiler.ptx.instructions.movement import skip_policy
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.types import B64, U32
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


class _Margins(NamedTuple):
    """Up to 15 bytes at each end of a source, whose copies are undefined. They share a page with the rest."""

    left: Value
    right: Value


def _describe(flight: Flight, copy: BulkCopy, margins: _Margins | None, *operands: Value) -> None:
    """Tells the checker."""
    to, source, size, byte_mask = operands
    action = abi.ASYNC_UPDATE if copy.reduction else abi.ASYNC_WRITE
    problems = copy.problems(flight.reach, flight.mbarrier_address, to, source, size)
    size &= SIZE_BITS
    with when(first_of(problems).eq(0) & size.ne(0)):
        left, right = margins or (u32(0), u32(0))
        with when(size.gt(left + right)):
            flight.touches(abi.ASYNC_READ, copy.from_space, source + left.resize(source.type), size - left - right)
        if not copy.is_masked:
            flight.touches(action, copy.to_space, to, size)
            return
        with count(size) as offset, when((byte_mask >> offset % chunks.SIZE & 1).ne(0)):
            flight.touches(action, copy.to_space, to + offset.resize(to.type), u32(1))


def _issue(flight: Flight, copy: BulkCopy, *operands: Value, margins: _Margins | None = None) -> None:
    if flight.i.checks.are_on:
        _describe(flight, copy, margins, *operands)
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
        margins = _Margins(i.read(3, U32), i.read(4, U32)) if i.flag("ignore_oob") else None
        index = 5 if margins else 3
        with each_target(i, to, i.shared_address(index, SHARED), index + 1, from_space == SHARED) as (address, flight):
            _issue(flight, copy, address, source, size, u32(0), margins=margins)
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
    call_with_reach(i, "clear_shared", clear_shared, reach_of(i), address, size)
