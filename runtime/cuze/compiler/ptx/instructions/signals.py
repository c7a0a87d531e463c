"""Small writes to a cluster's shared memory, which an mbarrier there is told of."""

from __future__ import annotations

from cuze.compiler.ir.build import count, split, store, u32, u64
from cuze.compiler.ir.core import SHARED, Value
from cuze.compiler.library import cluster
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.atomics import apply_update, atomic_update
from cuze.compiler.ptx.instructions.mbarriers import complete_bytes
from cuze.compiler.ptx.instructions.movement import elements_of, memory_order, store_to_memory, vector_length
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.types import B64
from cuze.generated import abi

_COMPLETION = "mbarrier::complete_tx::bytes"


def _places(i: Instruction, mbarrier_index: int) -> tuple[Value, Value]:
    i.body.require_cluster()
    space = i.space()
    return i.shared_address(0, space), i.shared_address(mbarrier_index, space)


def _deliver(i: Instruction, address: Value, mbarrier: Value, values: list[Value]) -> None:
    size = values[0].type.size * len(values)
    i.checks.in_flight(abi.ASYNC_WRITE, SHARED, address, size, abi.MBARRIER, mbarrier)
    store(SHARED, address, *values)
    complete_bytes(i, mbarrier, u32(size))


@lowers("st.async", effects=True)
def store_and_signal(i: Instruction) -> None:
    """Without an mbarrier, it is a store to global memory that the thread does not wait for."""
    if not i.flag(_COMPLETION):
        i.name = "st"
        store_to_memory(i)
        return
    memory_order(i)
    _deliver(i, *_places(i, 2), i.vector(1, *elements_of(i)))


@lowers("red.async", "b32 u32 s32 u64 s64", effects=True)
def reduce_and_signal(i: Instruction) -> None:
    if not i.flag(_COMPLETION):
        i.name = "red"
        atomic_update(i)
        return
    memory_order(i)
    (address, mbarrier), size = _places(i, 2), i.type.ir.size
    update = i.one_of("add", "and", "or", "xor", "min", "max", "inc", "dec")
    i.checks.in_flight(abi.ASYNC_UPDATE, SHARED, address, size, abi.MBARRIER, mbarrier)
    apply_update(update, i.type, SHARED, address, i.read(1))
    complete_bytes(i, mbarrier, u32(size))


def _refuse_to_cancel(i: Instruction) -> None:
    """A request may always fail. Every cluster of the grid then runs, which here costs nothing more."""
    i.one_of("async")
    i.one_of(_COMPLETION)
    (address, mbarrier), refusal = _places(i, 1), [u64(0), u64(0)]
    if not i.flag("multicast::cluster::all"):
        _deliver(i, address, mbarrier, refusal)
        return
    with count(cluster.size()) as rank:
        _deliver(i, cluster.in_block(address, rank), cluster.in_block(mbarrier, rank), refusal)


@lowers("clusterlaunchcontrol", "b128", effects=True)
def steal_work(i: Instruction) -> Value | None:
    """A response holds the three coordinates of a cluster's first block, and whether that was cancelled."""
    if i.one_of("try_cancel", "query_cancel") == "try_cancel":
        _refuse_to_cancel(i)
        return None
    words = [word for half in i.vector(1, B64, 2) for word in split(half, 2)]
    if i.flag("is_canceled"):
        return words[3].ne(0)
    if i.flag("get_first_ctaid") and vector_length(i) == len(words):
        i.write_vector(words)
        return None
    return words["xyz".index(i.one_of(*(f"get_first_ctaid::{axis}" for axis in "xyz"))[-1])]
