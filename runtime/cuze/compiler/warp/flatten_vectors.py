"""Leaves out the transposes where a thread loads vectors, does the same to each element, and stores them.

Which lane holds an element then makes no difference, so the values can hold the lanes' vectors one after another.
"""

from __future__ import annotations

from cuze.compiler.ir.core import Block, Function, Value
from cuze.compiler.ir.operations import OPERATIONS
from cuze.compiler.warp.known import Patterns
from cuze.compiler.warp.routes import FLAT

#: A value for each element of a thread's vector.
Bundle = tuple[Value, ...]


def _moves_vectors(operation: Value, patterns: Patterns) -> bool:
    return operation.attr.width in (2, 4) and not (operation.attr.volatile or patterns.is_uniform(operation.args[0]))


def _is_alike(bundle: Bundle) -> bool:
    """Whether one operation, which works lane by lane, makes each."""
    first = bundle[0]
    has_meaning = first.op in OPERATIONS and OPERATIONS[first.op].meaning
    return bool(has_meaning) and all(
        (each.op, each.type, each.attr) == (first.op, first.type, first.attr) for each in bundle
    )


def _made_for(store: Value, patterns: Patterns) -> set[Value] | None:
    """All that varies and goes into a store, with the loads at its start, if it is done alike for each element."""
    bundles: dict[Value, Bundle] = {}
    loads, pending = set[Value](), [tuple(store.args[1:-1])]
    while pending:
        bundle = pending.pop()
        if bundles.get(bundle[0]) == bundle or (len(set(bundle)) == 1 and patterns.is_uniform(bundle[0])):
            continue
        if len(set(bundle)) < len(bundle) or not bundles.keys().isdisjoint(bundle):
            return None
        bundles.update(dict.fromkeys(bundle, bundle))
        if _is_alike(bundle):
            pending += zip(*(each.args for each in bundle))
            continue
        load = bundle[0].args[0] if bundle[0].op == "extract" else None
        if not (load and load.op == "load" and load.args[-1] is store.args[-1] and _moves_vectors(load, patterns)):
            return None
        if [(each.op, *each.args, each.attr) for each in bundle] != [
            ("extract", load, n) for n in range(load.attr.width)
        ]:
            return None
        loads.add(load)
    return {*bundles, *loads}


def _flatten(block: Block, blocks: list[Block], patterns: Patterns) -> bool:
    stores = [value for value in block.values if value.op == "store" and _moves_vectors(value, patterns)]
    changed = False
    for store in stores:
        made = _made_for(store, patterns)
        if not made or not made.issubset(block.values) or not made.isdisjoint((store.args[0], store.args[-1])):
            continue
        others = (value for each in blocks for value in each.values if value not in made and value is not store)
        if all(made.isdisjoint(value.args) for value in others) and all(
            made.isdisjoint(each.final_operands()) for each in blocks
        ):
            for access in (store, *(value for value in made if value.op == "load")):
                access.attr, changed = access.attr._replace(route=(FLAT,)), True
    return changed


def flatten_vectors(function: Function) -> bool:
    blocks, patterns = function.blocks(), Patterns()
    return any([_flatten(block, blocks, patterns) for block in blocks])
