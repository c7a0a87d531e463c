"""Drops a meeting of a warpgroup if its warps have only read since their last one, as between `wgmma` along K."""

from __future__ import annotations

from cuze.compiler.ir.core import Function, Value
from cuze.compiler.ir.effects import Readers


def _is_meeting(value: Value) -> bool:
    return value.op == "barrier" and value.attr == "warpgroup_start"


def thin_meetings(function: Function) -> bool:
    readers, changed = Readers(), False
    for block in function.blocks():
        kept, have_met = [], False
        for value in block.values:
            if not (have_met and _is_meeting(value)):
                kept.append(value)
                have_met = _is_meeting(value) or (have_met and readers.only_reads(value))
        changed |= len(kept) < len(block.values)
        block.values = kept
    return changed
