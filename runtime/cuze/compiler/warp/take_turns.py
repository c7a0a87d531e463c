"""Lets a block's warps take turns in a loop whose turns lie far apart in memory, as one that strides by the grid.

Neighbouring warps then touch neighbouring memory one after the other, which caches and prefetchers follow well.
"""

from __future__ import annotations

from collections import Counter

from cuze.compiler.ir.build import u32
from cuze.compiler.ir.core import GENERIC, GLOBAL, VOID, Block, Function, Value
from cuze.compiler.ir.fold import possible_bits
from cuze.compiler.ir.graph import Graph, Loop
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.warp.addresses import Base, Step, Steps, Sums
from cuze.compiler.warp.known import Patterns

# nvcc leaves fewer turns than this to the loop beside an unrolled one.
_REMAINDER = 8
# In a longer turn, the time goes to arithmetic.
_LONGEST_TURN = 400


def _is_remainder(steps: Steps) -> bool:
    """Whether a counter runs from a small number down to zero, or from its negative up."""
    sizes = [start for param, start in steps.starts.items() if steps[param] == Step(-1)]
    rising = [start for param, start in steps.starts.items() if steps[param] == Step(1)]
    sizes += [start.args[1] for start in rising if start.op == "sub" and start.args[0].constant == 0]
    return any(possible_bits(size) < _REMAINDER for size in sizes)


def _leaves_gaps(loop: Loop, graph: Graph, patterns: Patterns) -> bool:
    """Whether a warp passes over memory that it does not touch itself."""
    steps, sums = Steps(loop, graph), Sums(patterns.__getitem__)
    if (
        len(steps.operations) > _LONGEST_TURN
        or _is_remainder(steps)
        or any(value.op == "stop" for value in steps.operations)
    ):
        return False
    touched: Counter[tuple[Base, Step]] = Counter()
    for value in (value for block in loop.blocks if graph.loop_of[block] is loop for value in block.values):
        if value.op in ("load", "store") and value.attr.space in (GLOBAL, GENERIC):
            address = value.args[0]
            if (step := steps[address]) and not patterns.is_uniform(address):
                touched[sums.of(address).base, step] += WARP * value.attr.element.size * value.attr.width
    return any(step.has_unknown_part or abs(step.constant) > size for (_, step), size in touched.items())


def take_turns(kernel: Function) -> bool:
    graph = Graph(kernel)
    if not graph.loops:
        return False
    patterns, changed = Patterns(), False
    for loop in [each for each in graph.loops if _leaves_gaps(each, graph, patterns)]:
        for edge in (edge for source, edge in graph.incoming[loop.header] if source in loop.blocks):
            turn = Block()
            turn.values.append(Value("stop", VOID, [u32(-1)], "turn"))
            turn.jump(loop.header, edge.args)
            edge.target, edge.args, changed = turn, [], True
    return changed
