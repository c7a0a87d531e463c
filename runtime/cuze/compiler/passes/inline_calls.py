"""Replaces calls by the callee's body, so that analyses see through them."""

from __future__ import annotations

from collections import Counter

from cuze.compiler import limits
from cuze.compiler.ir.build import builder
from cuze.compiler.ir.core import Block, Edge, Function, Value
from cuze.compiler.passes.rewrite import rewrite
from cuze.compiler.passes.simplify import simplify

# Copies of one function may add this many operations before it stays a call.
_GROWTH_LIMIT = 1500
_COOPERATIVE = ("barrier", "publish", "active_mask", "spin", "atomic")


def _must_inline(function: Function) -> bool:
    """Scheduling is decided within one function, so all that involves other threads belongs in the kernel."""
    exits = any(not block.edges and block.results is None for block in function.blocks())
    return exits or any(
        value.op in _COOPERATIVE or (value.op == "load" and value.attr.volatile) for value in function.values()
    )


def _copy_body(callee: Function, args: list[Value]) -> list[Value]:
    blocks = callee.blocks()
    copies = {block: Block() for block in blocks}
    after = Block()
    values: dict[Value, Value] = {}
    for block, copy in copies.items():
        values.update({param: copy.add_param(param.type) for param in block.params})

    def copied(originals: list[Value]) -> list[Value]:
        return [values.get(original, original) for original in originals]

    for block, copy in copies.items():
        for value in block.values:
            values[value] = Value(value.op, value.type, copied(list(value.args)), value.attr)
            copy.values.append(values[value])
        copy.edges = [Edge(copies[edge.target], copied(edge.args)) for edge in block.edges]
        copy.condition = block.condition and values.get(block.condition, block.condition)
        if not block.edges and block.results is not None:
            copy.jump(after, copied(block.results))
    builder().block.jump(copies[callee.entry], args)
    builder().move_to(after)
    return [after.add_param(type) for type in callee.result_types]


def recursive_functions(kernel: Function) -> set[Function]:
    functions = kernel.with_callees()
    callees = {function: set(function.callees()) for function in functions}
    position = {function: index for index, function in enumerate(functions)}
    # Callees come first, so each cycle has a call to a later function; marking its target breaks the cycle.
    return {callee for function in functions for callee in callees[function] if position[callee] >= position[function]}


def check_inlined_size(kernel: Function) -> None:
    """Calls that must be inlined can double a kernel at each level."""
    forced: dict[Function, int] = {}
    for function in kernel.with_callees():
        copies = [forced[callee] for callee in function.callees() if callee in forced]
        if function is kernel or (not function.is_library and (copies or _must_inline(function))):
            forced[function] = sum(len(block.values) + 1 for block in function.blocks()) + sum(copies)
            limits.OPERATIONS.check(forced[function])


def inline_calls(kernel: Function) -> None:
    check_inlined_size(kernel)
    functions = kernel.with_callees()
    recursive = recursive_functions(kernel)
    sites = Counter(callee for function in functions for callee in function.callees())
    inlined: set[Function] = set()

    def inline(value: Value) -> list[Value] | None:
        return _copy_body(value.attr, list(value.args)) if value.op == "call" and value.attr in inlined else None

    for function in functions:
        if inlined.intersection(function.callees()):
            rewrite(function, inline)
        simplify(function)
        if function is kernel or function.is_library or function in recursive:
            continue
        size = sum(1 for _ in function.values())
        if size < 40 or size * (sites[function] - 1) <= _GROWTH_LIMIT or _must_inline(function):
            inlined.add(function)
