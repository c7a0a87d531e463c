"""Copies a function's blocks."""

from __future__ import annotations

from collections.abc import Callable

from cuze.compiler.ir.core import Block, Edge, Function, Value


def copied_blocks(original: Function, callee_for: Callable[[Function], Function] | None = None) -> list[Block]:
    """The entry comes first. `callee_for` says what each call of the copy leads to."""
    copies = {block: Block() for block in original.blocks()}
    values = {param: copy.add_param(param.type) for block, copy in copies.items() for param in block.params}
    for block, copy in copies.items():
        for value in block.values:
            attr = callee_for(value.attr) if callee_for and value.op == "call" else value.attr
            values[value] = Value(value.op, value.type, [values.get(arg, arg) for arg in value.args], attr)
            copy.values.append(values[value])
        copy.edges = [Edge(copies[edge.target], [values.get(arg, arg) for arg in edge.args]) for edge in block.edges]
        copy.condition = block.condition and values.get(block.condition, block.condition)
        copy.results = block.results and [values.get(result, result) for result in block.results]
    return list(copies.values())


def copy_body(original: Function, copy: Function, callee_for: Callable[[Function], Function]) -> None:
    copy.entry = copied_blocks(original, callee_for)[0]
    copy.params = list(copy.entry.params)
