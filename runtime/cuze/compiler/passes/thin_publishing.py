"""Lets a product take a fragment straight from the routine that has loaded it, for all the lanes of the warp."""

from __future__ import annotations

from collections.abc import Callable

from cuze.compiler.ir.core import Block, Function, Value
from cuze.compiler.ir.operations import PURE

Test = Callable[[Function], bool]


def _is_loaded(value: Value, is_load: Test) -> bool:
    while value.op in ("bitcast", "extract"):
        value = value.args[0]
    return value.op == "call" and is_load(value.attr)


def _keep_meetings(block: Block, needless: set[Value], products: list[Value]) -> None:
    """Lanes still wait for each other at a product, unless they have done nothing since they last met."""
    kept, have_met, idle = [], False, set(products)
    for value in block.values:
        if value in needless and have_met:
            continue
        if value in needless:
            value.args = [value.like(0), *value.args[1:]]
        kept.append(value)
        have_met = value in needless or (have_met and (value.op in PURE or value.op == "extract" or value in idle))
    block.values = kept


def thin_publishing(function: Function, is_load: Test, is_product: Test) -> bool:
    """What is published for a product serves nothing else."""
    changed = False
    for block in function.blocks():
        products = [value for value in block.values if value.op == "call" and is_product(value.attr)]
        published = {arg for call in products for arg in call.args if arg.op == "publish"}
        if needless := {each for each in published if _is_loaded(each.args[0], is_load)}:
            for call in products:
                call.args = [arg.args[0] if arg in needless else arg for arg in call.args]
            _keep_meetings(block, needless, products)
            changed = True
    return changed
