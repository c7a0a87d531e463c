"""Groups of asynchronous operations. Each operation is done at once, so only the checker counts them."""

from __future__ import annotations

from cuze.compiler.ir.build import FALSE, emit, u32
from cuze.compiler.ir.core import I32
from cuze.compiler.ptx.instruction import Instruction
from cuze.generated import abi


def commit_group(i: Instruction, tracker: int) -> None:
    i.checks.note(abi.COMMIT, size=tracker)


def wait_for_groups(i: Instruction, tracker: int, left: int) -> None:
    """For all but the newest `left`. A warpgroup's product ends only when each of its warps has done its share: one
    thread's word is then enough to have the operands overwritten."""
    if tracker == abi.PRODUCT_GROUP:
        emit("barrier", I32, u32(0), u32(0), FALSE, attr="warpgroup_end")
    i.checks.note(abi.AWAIT, value=left, size=tracker)
