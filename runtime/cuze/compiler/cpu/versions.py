"""Picks the blocks that get a second version for a full mask. Without AVX-512, masks make each access slower."""

from __future__ import annotations

from cuze.compiler.ir.core import GLOBAL, TUPLE, Block, Value
from cuze.compiler.ir.operations import PURE
from cuze.compiler.passes.schedule import Schedule

_ACCESSES = ("load", "store")
_LEAST_ACCESSES = 2


def _gains(block: Block, schedule: Schedule) -> bool:
    accesses = [value for value in block.values if value.op in _ACCESSES and not schedule.is_uniform(value.args[0])]
    moved = sum(value.attr.width for value in accesses if value.attr.space == GLOBAL)
    return moved >= _LEAST_ACCESSES and all(value.op in PURE or value.op in _ACCESSES for value in block.values)


def versioned_blocks(schedule: Schedule) -> dict[Block, list[Value]]:
    """For each, the values that outlive it."""
    homes = {value: block for block in schedule.order for value in block.values}
    lasting = {arg for value, block in homes.items() for arg in value.args if homes.get(arg) is not block}
    lasting.update(*(block.final_operands() for block in schedule.order))

    def can_merge(value: Value) -> bool:
        pattern = schedule.pattern(value)
        return value.type is not TUPLE and (pattern is None or pattern.exact)

    chosen = {block: [value for value in block.values if value in lasting] for block in schedule.order}
    return {block: kept for block, kept in chosen.items() if _gains(block, schedule) and all(map(can_merge, kept))}
