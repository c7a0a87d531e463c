"""Barriers, fences, mbarrier objects and asynchronous copies."""

from __future__ import annotations

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import FALSE, emit, fence, load, publish, select, store, u32, u64, update_atomically
from cuze.compiler.ir.core import I32, I64, VOID, Value
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.movement import copy_asynchronously, memory_order
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.types import B32, B64, PRED, U32
from cuze.generated import abi

# An mbarrier's bits are opaque. Ours: arrivals still pending, then arrivals expected in each phase, then the phase.
_COUNT, _EXPECTED, _PHASE = (1 << 20) - 1, 20, 63
_BARRIERS = 16


def _meet(i: Instruction, kind: str, number: Value, threads: Value, vote: Value) -> Value:
    """All threads must come to an aligned barrier through the same instruction."""
    if (number.constant or 0) >= _BARRIERS:
        raise CompileError(f"a barrier's number must be below {_BARRIERS}")
    is_aligned = i.flag("aligned") or i.name == "bar"
    i.checks.note(abi.ARRIVE_ALIGNED if is_aligned else abi.ARRIVE, number, threads)
    votes = emit("barrier", I32, number, threads, vote, attr=kind)
    if kind == "sync":
        i.checks.note(abi.DEPART, number, threads)
    return votes


@lowers("bar barrier", effects=True)
def barrier(i: Instruction) -> Value | None:
    i.ignore("cta")
    if i.flag("warp"):
        i.one_of("sync")
        i.checks.note(abi.WARP_SYNC, value=i.read(0, B32))
        publish(FALSE, i.read(0, B32))
        fence("block")
        return None
    if "cluster" in i.modifiers:
        raise CompileError("unsupported instruction barrier.cluster")
    kind = i.one_of("sync", "arrive", "red")
    if kind != "red":
        _meet(i, kind, i.read(0, U32), i.read(1, U32) if i.has_operand(1) else u32(0), FALSE)
        return None
    mode, vote = i.one_of("popc", "and", "or"), i.read(len(i.operands) - 1, PRED)
    threads = i.read(2, U32) if i.has_operand(3) else u32(0)
    votes = _meet(i, "sync", i.read(1, U32), threads, ~vote if mode == "and" else vote)
    return votes if mode == "popc" else votes.eq(0) if mode == "and" else votes.ne(0)


@lowers("membar fence", effects=True)
def memory_fence(i: Instruction) -> None:
    i.ignore("gl", "proxy", "alias", "async", "global", "shared")
    i.fence(memory_order(i)[1])


@lowers("nanosleep", "u32", effects=True)
def sleep(i: Instruction) -> None:
    """The manual allows any duration down to zero."""
    i.read(0)
    emit("spin", VOID)


def _arrive(i: Instruction, space: str, address: Value, count: Value, drops: bool) -> Value:
    def advance(state: Value) -> Value:
        state -= u64(count) + (u64(count) << _EXPECTED if drops else u64(0))
        return select((state & _COUNT).eq(0), (state ^ 1 << _PHASE) | state >> _EXPECTED & _COUNT, state)

    i.checks.note(abi.UPDATE, address, 0, space, 8)
    i.fence("block")
    return update_atomically(space, address, I64, advance)


@lowers("mbarrier", "b64", effects=True)
def memory_barrier(i: Instruction) -> Value | None:
    action = i.one_of("init", "inval", "arrive", "arrive_drop", "test_wait", "try_wait", "pending_count")
    if action == "pending_count":
        return u32(i.read(1) & _COUNT)
    memory_order(i)
    space, address = i.address(0 if action in ("init", "inval") else 1, i.space())
    if action in ("init", "inval"):
        store(space, address, u64(i.read(1, U32)) * (1 + (1 << _EXPECTED)) if action == "init" else u64(0))
        return None
    if action.startswith("arrive"):
        i.flag("noComplete")
        return _arrive(i, space, address, i.read(2, U32) if i.has_operand(2) else u32(1), action == "arrive_drop")
    awaited = u64(i.read(2, U32) & 1) if i.flag("parity") else i.read(2, B64) >> _PHASE
    i.ignore_operands()
    complete = (load(space, address, I64, volatile=True) >> _PHASE).ne(awaited)
    i.fence("block")
    return complete


@lowers("cp", effects=True)
def asynchronous_copy(i: Instruction) -> None:
    if "bulk" in i.modifiers or not i.flag("async"):
        raise CompileError("unsupported instruction cp.async.bulk")
    if i.option("commit_group", "wait_group", "wait_all"):
        i.ignore_operands()
    elif i.flag("mbarrier") and i.flag("arrive"):
        space, address = i.address(0, i.space())
        i.checks.note(abi.FENCE)
        if i.flag("noinc"):  # otherwise the arrival only cancels its own increment
            _arrive(i, space, address, u32(1), drops=False)
    else:
        copy_asynchronously(i)
