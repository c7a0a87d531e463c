"""Asks for global memory before a warp needs it."""

from __future__ import annotations

from cuze.compiler.ir.build import Builder, emit
from cuze.compiler.ir.core import GLOBAL, VOID, Function, Value
from cuze.compiler.warp import spans
from cuze.compiler.warp.known import Patterns

_LEAST_DISTANCE, _MOST_BYTES = 256, 2048


def _is_global(value: Value) -> bool:
    return value.op in ("load", "store") and value.attr.space == GLOBAL


def prefetch(function: Function) -> bool:
    """Fetches what later warps are likely to want."""
    patterns, changed = Patterns(function), False
    for block in function.blocks():
        values, block.values = block.values, []
        with Builder(block):
            for value in values:
                address = patterns[value.args[0]] if _is_global(value) else None
                if (
                    address
                    and any(address.offsets)
                    and len(touched := spans.extent(address, value.attr)) <= _MOST_BYTES
                ):
                    ahead = touched.start + max(2 * len(touched), _LEAST_DISTANCE)
                    emit("prefetch", VOID, value.args[0] + ahead, attr=len(touched))
                    changed = True
                block.values.append(value)
    return changed
