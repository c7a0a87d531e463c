"""Replaces calls by the callee's body, so that analyses see through them."""

from __future__ import annotations

from collections import Counter

from cuze.compiler import limits
from cuze.compiler.ir.build import builder
from cuze.compiler.ir.copying import copied_blocks
from cuze.compiler.ir.core import Block, Function, Value
from cuze.compiler.passes.rewrite import rewrite
from cuze.compiler.passes.simplify import simplify

# Below these many operations, a copy of a function takes less code than a call, and about as much.
_TINY, _SMALL = 5, 40
# Copies of one function may add this many operations before it stays a call.
_GROWTH_LIMIT = 1500
# And copies of all that involve other threads this many together.
_FORCED_GROWTH_LIMIT = 10_000
_COOPERATIVE = ("barrier", "publish", "active_mask", "spin", "atomic")


def _involves_others(function: Function) -> bool:
    exits = any(not block.edges and block.results is None for block in function.blocks())
    return exits or any(
        value.op in _COOPERATIVE or (value.op == "load" and value.attr.volatile) for value in function.values()
    )


def _size_of(function: Function) -> int:
    return sum(len(block.values) + 1 for block in function.blocks())


def _copy_body(callee: Function, args: list[Value]) -> list[Value]:
    copies, after = copied_blocks(callee), Block()
    for copy in copies:
        if copy.results is not None and not copy.edges:
            copy.jump(after, copy.results)
    builder().block.jump(copies[0], args)
    builder().move_to(after)
    return [after.add_param(type) for type in callee.result_types]


def _recursive_functions(callees: dict[Function, list[Function]]) -> set[Function]:
    position = {function: index for index, function in enumerate(callees)}
    # Callees come first, so each cycle has a call to a later function; marking its target breaks the cycle.
    return {callee for function in callees for callee in callees[function] if position[callee] >= position[function]}


def _forced_sizes(functions: list[Function]) -> dict[Function, int]:
    """The kernel and the callees that involve other threads, each with its size once all of those are inlined.
    That can double at each level of calls."""
    sizes: dict[Function, int] = {}
    for function in functions:
        copies = [sizes[callee] for callee in function.callees() if callee in sizes]
        if function is functions[-1] or (not function.is_library and (copies or _involves_others(function))):
            sizes[function] = _size_of(function) + sum(copies)
    return sizes


def check_inlined_size(kernel: Function) -> None:
    limits.OPERATIONS.check(_forced_sizes(kernel.with_callees())[kernel])


def sprawls(kernel: Function) -> bool:
    """Whether inlining all that involves other threads would make the kernel grow out of proportion. It then has
    a whole library linked in, and runs little of that often."""
    functions = kernel.with_callees()
    if len(functions) == 1:
        return False
    forced = _forced_sizes(functions)
    return forced[kernel] - sum(map(_size_of, forced)) > _FORCED_GROWTH_LIMIT


def inline_calls(kernel: Function, sparingly: bool = False) -> None:
    """Scheduling is decided within one function, so all that involves other threads belongs in the kernel. The CPU
    device can do without that, more slowly; `sparingly` is for there, and copies next to nothing."""
    functions = kernel.with_callees()
    callees = {function: function.callees() for function in functions}
    recursive = _recursive_functions(callees)
    sites = Counter(callee for called in callees.values() for callee in called)
    inlined: set[Function] = set()

    def inline(value: Value) -> list[Value] | None:
        return _copy_body(value.attr, list(value.args)) if value.op == "call" and value.attr in inlined else None

    for function in functions:
        if inlined.intersection(callees[function]):
            rewrite(function, inline)
        simplify(function)
        if function is kernel or function.is_library or function in recursive:
            continue
        size = len(function.values())
        growth = size * (sites[function] - 1)
        if sparingly:
            is_worthwhile = size < _TINY or growth < _SMALL
        else:
            is_worthwhile = size < _SMALL or growth <= _GROWTH_LIMIT or _involves_others(function)
        if is_worthwhile:
            inlined.add(function)
