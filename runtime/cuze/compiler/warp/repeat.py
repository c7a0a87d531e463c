"""Puts loops around a kernel, so that one call runs all warps of a block, or a row of blocks."""

from __future__ import annotations

from collections.abc import Callable

from cuze.compiler.ir.build import Builder, emit, special, u32
from cuze.compiler.ir.core import I32, VOID, Block, Edge, Function, Value
from cuze.compiler.ir.patterns import WARP, uniform
from cuze.compiler.ir.variables import resolve_operands
from cuze.compiler.target import Shape, volume


def warp_count(shape: Shape) -> Value:
    return (u32(volume(shape) or special("threads")) + (WARP - 1)) // WARP


def announce(unit: str, index: Value) -> None:
    emit("enter", VOID, index, attr=unit)


def _repeat(
    kernel: Function, name: str, bounds: Callable[[], tuple[Value, Value]], step: int, unit: str | None
) -> None:
    """Runs the kernel for each value of the special register of that name, and at least once."""
    blocks = kernel.blocks()
    entry, head, latch, done = (Block() for _ in range(4))
    index = head.add_param(I32, uniform(I32))
    for block in blocks:
        for value in [each for each in block.values if each.op == "special" and each.attr == name]:
            value.replacement = index
            block.values.remove(value)
        resolve_operands(block)
        if not block.edges:
            block.jump(latch)
    with Builder(entry):
        first, end = bounds()
    entry.jump(head, [first])
    with Builder(head):
        if unit:
            announce(unit, index)
    head.jump(kernel.entry)
    with Builder(latch):
        following = index + step
        latch.condition = following.lt(end)
    latch.edges, done.results = [Edge(head, [following]), Edge(done, [])], []
    kernel.entry = entry


def repeat_for_warps(kernel: Function, shape: Shape, must_announce: bool = False) -> bool:
    if 0 < volume(shape) <= WARP:
        return False
    _repeat(kernel, "warp", lambda: (u32(0), warp_count(shape)), 1, "warp" if must_announce else None)
    return True


def repeat_for_rows(kernel: Function, rows: int) -> None:
    _repeat(kernel, "row", lambda: (u32(0), u32(rows)), 1, None)


def repeat_for_blocks(kernel: Function, step: int = 1, must_announce: bool = False) -> None:
    _repeat(
        kernel, "ctaid.x", lambda: (special("ctaid.x"), special("row_end")), step, "block" if must_announce else None
    )
