"""Guesses from which arguments a kernel's loops take their lengths. A wrong guess only costs time."""

from __future__ import annotations

from collections import Counter, defaultdict

from cuze.compiler.interface import LoopBound
from cuze.compiler.ir.core import PARAM, Function, Value
from cuze.compiler.ir.graph import Graph, Loop
from cuze.generated import abi

_COMPARISONS = ("eq", "ult", "slt")
#: What a counter or its limit is usually made with. Others, such as a product, may hold any large number.
_COUNTING = frozenset(("add", "sub", "and", "zext", "sext", "trunc", "smax", "umax", "udiv", "sdiv", "lshr", "ashr"))
_MOST_TERMS = 64
#: What a turn may skip is taken to run in one of so many.
_ODDS_OF_A_BRANCH = 4

#: What each parameter of a loop may be given.
Sources = dict[Value, list[Value]]


def _divisor_in(value: Value) -> int:
    if value.op in ("lshr", "ashr"):
        return 1 << (value.args[1].constant or 0) % value.type.bits
    return (value.args[1].constant or 1) if value.op in ("udiv", "sdiv") else 1


def _origins(starts: list[Value], sources: Sources, also_through: tuple[str, ...] = ()) -> dict[Value, int]:
    """Each with what it is divided by on the shortest way."""
    found, reached = dict.fromkeys(starts, 1), list(starts)
    for value in reached:
        for operand in value.args if value.op in _COUNTING or value.op in also_through else sources.get(value, ()):
            if operand not in found:
                found[operand] = found[value] * _divisor_in(value)
                reached.append(operand)
    return found


def _steps_to(following: Value, counter: Value) -> list[Value]:
    """What is added to a counter in one turn, which in an unrolled loop is several things."""
    terms, pending = list[Value](), [following]
    while pending and len(terms) < _MOST_TERMS:
        value = pending.pop()
        if value.op in ("add", "sub"):
            pending += value.args
        else:
            terms.append(value)
    return [term for term in terms if term is not counter] if counter in terms else []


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
    counted = [test for test in tests if sources.keys() & _origins(list(test.args), {})]
    compared = [arg for test in counted for arg in test.args]
    origins = _origins(compared, sources)
    counters = [param for param in sources if param in origins]
    starts = [arg for counter in counters for arg in sources[counter]]
    numbers = [abs(each.type.signed(each.attr)) for each in (*compared, *starts) if each.op == "const"]
    steps = [step for counter in counters for arg in sources[counter] for step in _steps_to(arg, counter)]
    specials = {each.attr.partition(".")[0] for each in _origins(steps, {}, ("mul", "shl")) if each.op == "special"}
    return LoopBound(
        arguments=sorted((*place, divisor) for each, divisor in origins.items() if (place := _argument_of(each))),
        constant=max(numbers, default=0),
        step=max((abs(each.type.signed(each.attr)) for each in steps if each.op == "const"), default=1),
        strides="grid" if "nctaid" in specials else "block" if any(each.op != "const" for each in steps) else "",
        operations=operations,
        inner=[],
    )


def loop_bounds(graph: Graph, sizes: dict[Function, int]) -> list[LoopBound]:
    """Those of the outermost loops. `sizes` are the callees' operations."""
    operations, latches = Counter[Loop](), defaultdict(list)
    for block, edge in graph.retreating_edges:
        latches[edge.target].append(block)
    for block, loop in graph.loop_of.items():
        size = sum(sizes[value.attr] if value.op == "call" else 1 for value in block.values)
        is_certain = all(graph.dominates(block, latch) for latch in latches[loop.header])
        operations[loop] += size if is_certain else size // _ODDS_OF_A_BRANCH
    bounds = {loop: _bound_of(loop, graph, operations[loop]) for loop in graph.loops}
    for loop in graph.loops:
        if loop.parent:
            bounds[loop.parent]["inner"].append(bounds[loop])
    return [bounds[loop] for loop in graph.loops if not loop.parent]
