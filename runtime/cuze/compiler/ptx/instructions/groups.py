"""Groups of asynchronous operations. Each operation is done at once, so only the checker counts them."""

from __future__ import annotations

from cuze.compiler.ir.build import plain_barrier
from cuze.compiler.ptx.instruction import Instruction
from cuze.generated import abi


def commit_group(i: Instruction, tracker: int) -> None:
    i.checks.note(abi.COMMIT, size=tracker)


def wait_for_groups(i: Instruction, tracker: int, left: int) -> None:
    """For all but the newest `left`. A warpgroup's product ends only when each of its warps has done its share: one
    thread's word is then enough to have the operands overwritten."""
    if tracker == abi.PRODUCT_GROUP:
        plain_barrier("warpgroup_end")
    i.checks.note(abi.AWAIT, value=left, size=tracker)
