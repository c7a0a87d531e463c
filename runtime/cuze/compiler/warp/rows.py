"""Blocks of several rows touch memory in tiles. Where order is free, a row goes on into the next blocks instead."""

from __future__ import annotations

from cuze.compiler.ir.build import Builder, special
from cuze.compiler.ir.core import GLOBAL, PARAM, Block, Edge, Function, Value
from cuze.compiler.ir.graph import Graph
from cuze.compiler.ir.operations import PURE
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.passes.rewrite import rewrite
from cuze.compiler.passes.schedule import Schedule

#: Narrower rows would leave too many lanes idle in a narrow grid.
JOINED_WIDTHS = (8, 16)


def _works_alone(value: Value) -> bool:
    if value.op in ("load", "store"):
        return value.attr.space in (GLOBAL, PARAM)
    return value.op in PURE and value.op != "window"


def streams(kernel: Function) -> bool:
    """Whether each thread works alone, in regular steps through global memory, with no reuse in a block to lose."""
    if Graph(kernel).loops or not all(map(_works_alone, kernel.values())):
        return False
    schedule = Schedule(kernel, is_kernel=True)
    return all(schedule.pattern(value.args[0]) for value in kernel.values() if value.op in ("load", "store"))


def join_rows(kernel: Function, width: int) -> None:
    """Makes a vector hold the same row of neighbouring blocks, in place of a warp."""
    shift = width.bit_length() - 1

    def own_block() -> Value:
        return special("ctaid.x") + (special("lane") >> shift)

    def renumber(value: Value) -> Value | None:
        if value.op != "special" or value.attr not in ("lane", "warp", "ctaid.x"):
            return None
        if value.attr == "ctaid.x":
            return own_block()
        thread = (special("row") << shift) + (special("lane") & width - 1)
        return thread & WARP - 1 if value.attr == "lane" else thread >> 5

    rewrite(kernel, renumber)
    entry, beyond = Block(), Block()
    with Builder(entry):
        entry.condition = own_block().lt(special("row_end"))
    entry.edges, kernel.entry = [Edge(kernel.entry, []), Edge(beyond, [])], entry
