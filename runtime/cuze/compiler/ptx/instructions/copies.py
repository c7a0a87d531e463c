"""Asynchronous copies. Each is done at once, so there is never anything to wait for."""

from __future__ import annotations

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import count, get, put, select, store, u32, u64, variable, when
from cuze.compiler.ir.core import GLOBAL, I8, I32, SHARED, Access
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.bulk_copies import copy_bulk, prefetch_bulk
from cuze.compiler.ptx.instructions.groups import commit_group, wait_for_groups
from cuze.compiler.ptx.instructions.mbarriers import track_copies
from cuze.compiler.ptx.instructions.movement import skip_cache_hints
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.instructions.tensor_copies import copy_tensor, prefetch_tensor
from cuze.compiler.ptx.types import PRED, U32
from cuze.generated import abi


def _copy_vector(i: Instruction) -> None:
    i.one_of("ca", "cg")
    (to_space, destination), (from_space, source) = i.address(0, i.space()), i.address(1, i.space())
    if (to_space, from_space) != (SHARED, GLOBAL):
        raise CompileError("cp.async copies from .global to .shared")
    size, extra = i.number(2), len(i.operands) - 3 - ("L2::cache_hint" in i.modifiers)
    skip_cache_hints(i, 3 + extra)
    access = Access(from_space, I32, {4: 1, 8: 2, 16: 4}[size])
    i.checks.in_flight(abi.ASYNC_WRITE, to_space, destination, size, abi.COPY_GROUP)
    if not extra:
        store(to_space, destination, *i.load(access, source))
        return
    try:
        present = i.read(3, U32)
    except CompileError:
        present = select(i.read(3, PRED), 0, size)
    words = [variable(u32(0)) for _ in range(access.width)]
    with when(present.ge(size)):
        for word, value in zip(words, i.load(access, source)):
            put(word, value)
    store(to_space, destination, *map(get, words))
    with when(present.lt(size)), count(present) as offset:
        store(to_space, destination + offset, *i.load(Access(from_space, I8), source + u64(offset)))


@lowers("cp", effects=True)
def asynchronous_copy(i: Instruction) -> None:
    i.one_of("async")
    is_bulk = i.flag("bulk")
    tracker = abi.BULK_GROUP if is_bulk else abi.COPY_GROUP
    if i.flag("commit_group"):
        commit_group(i, tracker)
    elif i.flag("wait_group"):
        i.flag("read")
        wait_for_groups(i, tracker, i.number(0))
    elif is_bulk and i.flag("prefetch"):
        (prefetch_tensor if i.flag("tensor") else prefetch_bulk)(i)
    elif is_bulk:
        (copy_tensor if i.flag("tensor") else copy_bulk)(i)
    elif i.flag("wait_all"):
        commit_group(i, abi.COPY_GROUP)
        wait_for_groups(i, abi.COPY_GROUP, 0)
    elif i.flag("mbarrier") and i.flag("arrive"):
        track_copies(i)
    else:
        _copy_vector(i)
