"""The shared walker: rebuilds each operation of a function, or lets a callback build something in its place."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from cuze.compiler.ir.build import Builder
from cuze.compiler.ir.core import Block, Function, Value
from cuze.compiler.ir.graph import Graph
from cuze.compiler.ir.variables import promote_variables, replace_final_operands, resolve_arguments

#: Returns None to keep the operation. For one with several results, or none, it returns a list.
Callback = Callable[[Value], "Value | list[Value] | None"]


def _refold(block: Block, build: Builder) -> None:
    """An operation that stays is not copied, so that its users mostly need no change either."""
    values, block.values = block.values, []
    for value in values:
        resolve_arguments(value)
        if (result := build.emit(value.op, value.type, value.args, value.attr, value)) is not value:
            value.replacement = result
    replace_final_operands(block, Value.resolved)


def _rebuild(block: Block, build: Builder, callback: Callback, tuples: dict[Value, list[Value]]) -> bool:
    values, block.values = block.values, []
    ending = Block()
    ending.take_ending(block)
    block.edges, block.condition, block.results = [], None, None
    changed = False
    for value in values:
        value.args = args = [arg if arg.replacement is None else arg.resolved() for arg in value.args]
        is_part = value.op == "extract" and args[0] in tuples
        result = tuples[args[0]][value.attr] if is_part else callback(value)
        changed |= result is not None
        if isinstance(result, list):
            tuples[value] = result
        else:
            value.replacement = result or build.emit(value.op, value.type, args, value.attr)
    build.block.take_ending(ending)
    replace_final_operands(build.block, Value.resolved)
    return changed


def rewrite(function: Function, callback: Callback | None = None) -> bool:
    """Folds and shares equal operations on the way. Says whether the callback replaced anything."""
    children = Graph(function).children
    changed = branched = False
    tuples: dict[Value, list[Value]] = {}
    known: dict[tuple[Any, ...], Value] = {}
    pending = [(function.entry, 0)]
    with Builder(function.entry) as build:
        while pending:
            block, inherited = pending.pop()
            while len(known) > inherited:
                known.popitem()
            build.block, build.known = block, known
            if callback:
                changed |= _rebuild(block, build, callback, tuples)
            else:
                _refold(block, build)
            branched |= build.block is not block
            pending += [(child, len(known)) for child in reversed(children[block])]
    if branched:
        promote_variables(function)
    return changed
