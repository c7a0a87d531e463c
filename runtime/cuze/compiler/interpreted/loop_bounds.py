"""Guesses from which arguments a kernel's loops take their lengths. A wrong guess only costs time."""

from __future__ import annotations

from collections import Counter

from cuze.compiler.interface import LoopBound
from cuze.compiler.ir.core import PARAM, Function, Value
from cuze.compiler.ir.graph import Graph, Loop
from cuze.generated import abi

_COMPARISONS = ("eq", "ult", "slt")
#: What a counter or its limit is usually made with. Others, such as a product, may hold any large number.
_COUNTING = frozenset(("add", "sub", "and", "zext", "sext", "trunc", "smax", "umax", "udiv", "sdiv", "lshr", "ashr"))


def _origins(starts: list[Value], sources: dict[Value, list[Value]], also_through: tuple[str, ...] = ()) -> set[Value]:
    found, pending = set(starts), list(starts)
    while pending:
        value = pending.pop()
        operands = value.args if value.op in _COUNTING or value.op in also_through else sources.get(value, ())
        unseen = set(operands) - found
        found |= unseen
        pending += unseen
    return found


def _argument_of(value: Value) -> tuple[int, int] | None:
    is_argument = value.op == "load" and value.attr.space == PARAM and not value.type.is_float
    offset = value.args[0].constant if is_argument else None
    return (offset - abi.LaunchHeader.SIZE, value.type.size) if offset and offset >= abi.LaunchHeader.SIZE else None


def _bound_of(loop: Loop, graph: Graph, operations: int) -> LoopBound:
    leaving = (block for block in loop.blocks if any(edge.target not in loop.blocks for edge in block.edges))
    tests = [block.condition for block in leaving if block.condition and block.condition.op in _COMPARISONS]
    sources = {
        param: [edge.args[index] for _, edge in graph.incoming[loop.header]]
        for index, param in enumerate(loop.header.params)
    }
    # Only a test of a counter says anything: one of a value from memory may hold any number.
    counted = [test for test in tests if not sources.keys().isdisjoint(_origins(list(test.args), {}))]
    compared = [arg for test in counted for arg in test.args]
    origins = _origins(compared, sources)
    starts = [arg for param in origins.intersection(sources) for arg in sources[param]]
    numbers = [abs(each.type.signed(each.attr)) for each in (*compared, *starts) if each.op == "const"]
    steps = [each.args[1] for each in starts if each.op == "add" and each.args[0] in sources]
    specials = {each.attr.partition(".")[0] for each in _origins(steps, {}, ("mul", "shl")) if each.op == "special"}
    return LoopBound(
        arguments=sorted(filter(None, map(_argument_of, origins))),
        constant=max(numbers, default=0),
        step=max((abs(each.type.signed(each.attr)) for each in steps if each.op == "const"), default=1),
        strides="grid" if "nctaid" in specials else "block" if any(each.op != "const" for each in steps) else "",
        operations=operations,
        inner=[],
    )


def loop_bounds(graph: Graph, sizes: dict[Function, int]) -> list[LoopBound]:
    """Those of the outermost loops. `sizes` are the callees' operations."""
    operations = Counter[Loop]()
    for block, loop in graph.loop_of.items():
        operations[loop] += sum(sizes[value.attr] if value.op == "call" else 1 for value in block.values)
    bounds = {loop: _bound_of(loop, graph, operations[loop]) for loop in graph.loops}
    for loop in graph.loops:
        if loop.parent:
            bounds[loop.parent]["inner"].append(bounds[loop])
    return [bounds[loop] for loop in graph.loops if not loop.parent]
