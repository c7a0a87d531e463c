"""Gives each loop one way in and one latch, passes what leaves it as parameters, and leaves one final block."""

from __future__ import annotations

from collections import defaultdict

from cuze.compiler.ir.core import TUPLE, Block, Edge, Function, Value, Variable
from cuze.compiler.ir.graph import Graph, Loop
from cuze.compiler.ir.variables import promote_variables, read_at_start, replace_operands


def _funnel(edges: list[Edge]) -> Block:
    """Puts a new block on edges that share a target."""
    target, block = edges[0].target, Block()
    block.jump(target, [block.add_param(param.type) for param in target.params])
    for edge in edges:
        edge.target = block
    return block


def merge_endings(function: Function, is_kernel: bool) -> Block:
    """Returns an empty block that all returns, and in a kernel all exits, now lead to."""
    final = Block()
    final.results = [final.add_param(type) for type in function.result_types]
    endings = {block for block in function.blocks() if not block.edges and (is_kernel or block.results is not None)}
    for block in endings:
        block.jump(final, block.results or [])
    for block in function.blocks():
        for edge in block.edges:
            if edge.target in endings and not (edge.target.values or final.params):
                edge.target, edge.args = final, []
    return final


def _close(function: Function, graph: Graph, loops: list[Loop], exits: dict[Loop, list[Block]]) -> None:
    """Lanes leave a loop in different turns, so a value that is used outside must be caught on the way out."""
    home = {value: (loop, block) for loop in loops for block in loop.blocks for value in (*block.params, *block.values)}
    variables: dict[Value, Variable] = {}
    for block in graph.blocks:

        def from_outside(value: Value, block: Block = block) -> Value:
            if value not in home or block in home[value][0].blocks:
                return value
            assert value.type is not TUPLE
            return read_at_start(block, variables.setdefault(value, Variable(value.type)))

        replace_operands(block, from_outside)
    for value, variable in variables.items():
        loop, definer = home[value]
        for block in exits[loop]:
            source, edge = graph.incoming[block][0]
            if graph.dominates(definer, source):
                edge.args.append(value)
                block.assigned[variable] = block.add_param(value.type)
                if variable in block.reads:
                    block.reads.pop(variable).replacement = block.assigned[variable]
    if variables:
        promote_variables(function)
        for block in graph.blocks:
            replace_operands(block, Value.resolved)


def normalize_loops(function: Function, final: Block) -> None:
    graph = Graph(function)
    for loop in graph.loops:
        for inside in (False, True):
            _funnel([edge for source, edge in graph.incoming[loop.header] if (source in loop.blocks) == inside])
    graph = Graph(function)
    exits: dict[Loop, list[Block]] = defaultdict(list)
    for block, innermost in graph.loop_of.items():
        for edge in block.edges:
            left = [loop for loop in innermost.outwards() if edge.target not in loop.blocks]
            if left and (edge.target is not final or edge.args):
                landing = _funnel([edge])
                for loop in left:
                    exits[loop].append(landing)
    landings = {loop.header: blocks for loop, blocks in exits.items()}
    graph = Graph(function)
    by_depth = defaultdict(list)
    for loop in graph.loops:
        by_depth[sum(1 for _ in loop.outwards())].append(loop)
    exits = {loop: graph.in_order(set(landings.get(loop.header, ()))) for loop in graph.loops}
    for depth in sorted(by_depth, reverse=True):
        _close(function, graph, by_depth[depth], exits)
