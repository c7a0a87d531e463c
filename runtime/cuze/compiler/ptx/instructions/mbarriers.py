"""Barriers in shared memory, which count arrivals and bytes."""

from __future__ import annotations

from collections.abc import Callable

from cuze.compiler.ir.build import fence, join, load, u32, u64, update_atomically
from cuze.compiler.ir.core import I64, SHARED, Value
from cuze.compiler.library import mbarrier
from cuze.compiler.library.log import outlives_fault
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.movement import memory_order
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.types import B64, U32
from cuze.generated import abi


def _change(i: Instruction, address: Value, change: Callable[[Value], Value]) -> Value:
    """Returns the state before."""

    def advance(state: Value) -> Value:
        return mbarrier.settled(change(state))

    i.checks.note(abi.UPDATE, address, 0, SHARED, I64.size)
    fence("block")
    before = update_atomically(SHARED, address, I64, advance)
    if i.checks.are_on:
        i.checks.note(abi.MBARRIER_CHANGE, address, mbarrier.parity(before ^ advance(before)), SHARED)
    return before


def complete_bytes(i: Instruction, address: Value, count: Value) -> None:
    """Tells the mbarrier at a shared address that an asynchronous operation has moved so many bytes."""
    _change(i, address, lambda state: mbarrier.with_bytes(state, -count))


def track_copies(i: Instruction) -> None:
    """cp.async.mbarrier.arrive. Without .noinc, the arrival only cancels its own increment."""
    address = i.shared_address(0, i.space())
    i.checks.note(abi.MBARRIER_TRACK, address, 0, SHARED)
    if i.flag("noinc"):
        _change(i, address, lambda state: mbarrier.with_arrivals(state, u32(1), are_last=False))


def _arrive(i: Instruction, address: Value, are_last: bool) -> Value:
    i.flag("noComplete")
    operand = i.read(2, U32) if i.has_operand(2) else u32(1)
    count, expected = (u32(1), operand) if i.flag("expect_tx") else (operand, u32(0))
    return _change(
        i, address, lambda state: mbarrier.with_arrivals(mbarrier.with_bytes(state, expected), count, are_last)
    )


def _test(i: Instruction, address: Value) -> Value:
    awaited = i.read(2, U32) & 1 if i.flag("parity") else mbarrier.parity(i.read(2, B64))
    i.ignore_operands()
    state = load(SHARED, address, I64, volatile=True)
    is_complete = mbarrier.parity(state).ne(awaited)
    if i.checks.are_on:
        outcome = join([u32(is_complete) | mbarrier.pending(state) << 1, mbarrier.pending_bytes(state)])
        i.checks.note(abi.MBARRIER_PASS, address, outcome, SHARED)
    fence("block")
    return is_complete | outlives_fault(is_asked=~is_complete)


@lowers("mbarrier", "b64", effects=True)
def memory_barrier(i: Instruction) -> Value | None:
    if i.flag("pending_count"):
        return mbarrier.pending(i.read(1))
    memory_order(i)
    space = i.space()
    if action := i.option("arrive", "arrive_drop"):
        return _arrive(i, i.shared_address(1, space), are_last=action == "arrive_drop")
    if i.option("test_wait", "try_wait"):
        return _test(i, i.shared_address(1, space))
    action, address = i.one_of("init", "inval", "expect_tx", "complete_tx"), i.shared_address(0, space)
    if action == "complete_tx":
        complete_bytes(i, address, i.read(1, U32))
    elif action == "expect_tx":
        _change(i, address, lambda state: mbarrier.with_bytes(state, i.read(1, U32)))
    else:
        i.store(SHARED, address, mbarrier.initial(i.read(1, U32)) if action == "init" else u64(0))
    return None
