"""Blocks of several rows touch memory in tiles. Where order is free, a row goes on into the next blocks instead."""

from __future__ import annotations

from cuze.compiler.ir.build import special
from cuze.compiler.ir.core import GLOBAL, PARAM, Function, Value
from cuze.compiler.ir.operations import PURE
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.passes.rewrite import rewrite
from cuze.compiler.passes.schedule import Schedule

#: Narrower rows would leave too many lanes idle in a narrow grid.
JOINED_WIDTHS = (8, 16)


def streams(kernel: Schedule) -> bool:
    """Whether each thread works alone, in regular steps through global memory, with no reuse in a block to lose."""
    return not kernel.graph.loops and all(
        value.attr.space in (GLOBAL, PARAM) and kernel.pattern(value.args[0]) is not None
        if value.op in ("load", "store")
        else value.op in PURE and value.op != "window"
        for block in kernel.order
        for value in block.values
    )


def join_rows(kernel: Function, width: int) -> None:
    """Makes a vector hold the same row of neighbouring blocks, in place of a warp. `warp` then counts rows."""

    def renumber(value: Value) -> Value | None:
        if value.op != "special" or value.attr not in ("lane", "warp", "ctaid.x"):
            return None
        shift = width.bit_length() - 1
        thread = (special("warp") << shift) + (special("lane") & width - 1)
        if value.attr == "ctaid.x":
            return special("ctaid.x") + (special("lane") >> shift)
        return thread & WARP - 1 if value.attr == "lane" else thread >> 5

    rewrite(kernel, renumber)
