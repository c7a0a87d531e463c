"""Barriers and fences."""

from __future__ import annotations

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import FALSE, emit, fence, plain_barrier, publish, u32
from cuze.compiler.ir.core import I32, VOID, Value
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.movement import memory_order
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.types import B32, PRED, U32
from cuze.generated import abi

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


def _meet_cluster(i: Instruction) -> None:
    i.body.require_cluster()
    i.ignore("aligned", "release", "relaxed", "acquire")
    if i.one_of("arrive", "wait") == "arrive":
        i.checks.note(abi.CLUSTER_ARRIVE)
        plain_barrier("cluster_arrive")
    else:
        plain_barrier("cluster_wait")
        i.checks.note(abi.CLUSTER_DEPART)


@lowers("bar barrier", effects=True)
def barrier(i: Instruction) -> Value | None:
    i.ignore("cta")
    if i.flag("warp"):
        i.one_of("sync")
        i.checks.note(abi.WARP_SYNC, value=i.read(0, B32))
        publish(FALSE, i.read(0, B32))
        fence("block")
        return None
    if i.flag("cluster"):
        _meet_cluster(i)
        return None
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
    """All proxies see the same memory here, so a fence between them orders nothing among threads."""
    if i.flag("proxy") or i.flag("mbarrier_init"):
        i.ignore("")
        i.ignore_operands()
        fence("block")
        return
    i.ignore("gl", "sync_restrict")
    i.fence(memory_order(i)[1])


@lowers("nanosleep", "u32", effects=True)
def sleep(i: Instruction) -> None:
    """The manual allows any duration down to zero."""
    i.read(0)
    emit("spin", VOID)
