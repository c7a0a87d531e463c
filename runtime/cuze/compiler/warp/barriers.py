"""Lowers the barriers of a kernel whose warps give way nowhere else, so that one round of turns is the barrier."""

from __future__ import annotations

from cuze.compiler.ir.build import u32
from cuze.compiler.ir.core import VOID, Function, Value


def _is_plain(barrier: Value, used: set[Value]) -> bool:
    return barrier.attr == "sync" and barrier.args[1].constant == 0 and barrier not in used


def needs_scheduler(functions: list[Function]) -> bool:
    """Whether warps wait in any way but at barriers of the whole block that count no votes."""
    values = [value for function in functions for value in function.values()]
    used = set().union(*(function.used_values() for function in functions))
    return any(
        value.op in ("spin", "retire", "lanes") or (value.op == "barrier" and not _is_plain(value, used))
        for value in values
    )


def stop_at_barriers(function: Function) -> bool:
    barriers = [value for value in function.values() if value.op == "barrier"]
    for barrier in barriers:
        barrier.op, barrier.type, barrier.args, barrier.attr = "stop", VOID, [u32(-1)], "barrier"
    return bool(barriers)


def switch_at_stops(function: Function) -> bool:
    """Each warp then needs a stack of its own, and turns are not worth a switch."""
    has_barriers = False
    for block in function.blocks():
        kept = [value for value in block.values if not (value.op == "stop" and value.attr == "turn")]
        block.values = [Value("switch_warps", VOID) if value.op == "stop" else value for value in kept]
        has_barriers |= block.values != kept
    return has_barriers


def drop_stops(function: Function) -> None:
    """For a block of one warp."""
    for block in function.blocks():
        block.values = [value for value in block.values if value.op != "stop"]
