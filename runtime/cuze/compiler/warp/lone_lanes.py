"""Makes a scalar access of one that a single lane makes, as under `if (threadIdx.x == 0)`."""

from __future__ import annotations

from cuze.compiler.ir.core import Function, Value
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.warp.known import Patterns


def _has_one_lane(mask: Value, patterns: Patterns) -> bool:
    if (pattern := patterns[mask]) and pattern.is_constant:
        return sum(pattern.low) == 1
    if mask.op == "and":
        return any(_has_one_lane(part, patterns) for part in mask.args)
    varying = [patterns[arg] for arg in mask.args if not patterns.is_uniform(arg)] if mask.op == "eq" else []
    if len(varying) != 1 or not (pattern := varying[0]):
        return False
    return pattern.exact and pattern.group == WARP and len(set(pattern.offsets)) == WARP


def lone_lanes(function: Function) -> bool:
    patterns, changed = Patterns(), False
    for block in function.blocks():
        values, block.values = block.values, []
        for value in values:
            if value.op in ("load", "store", "atomic") and not patterns.is_uniform(value.args[0]):
                address, *operands, mask = value.args
                if _has_one_lane(mask, patterns):
                    block.values.append(Value("first_lane", address.type, [address, mask]))
                    value.args, changed = [block.values[-1], *operands, mask], True
            block.values.append(value)
    return changed
