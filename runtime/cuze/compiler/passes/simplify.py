"""Cleans a function up: folds, shares, straightens control flow and drops what is unused."""

from __future__ import annotations

from cuze.compiler.ir.build import Builder, select
from cuze.compiler.ir.core import F32, F64, Block, Function, Value
from cuze.compiler.ir.graph import Graph
from cuze.compiler.ir.operations import ESSENTIAL
from cuze.compiler.passes.rewrite import rewrite


def _decide_branches(function: Function) -> bool:
    changed = False
    for block in function.blocks():
        for edge in block.edges:
            passed = set()
            while not (edge.target.values or edge.target.params) and len(edge.target.edges) == 1:
                if edge.target in passed:
                    break
                passed.add(edge.target)
                edge.target, edge.args = edge.target.edges[0].target, list(edge.target.edges[0].args)
        condition = block.condition
        if condition is None:
            continue
        taken, other = block.edges
        if condition.op == "const":
            edge = taken if condition.attr else other
            block.jump(edge.target, edge.args)
            changed = True
        elif taken.target is other.target:
            with Builder(block):
                block.jump(taken.target, [select(condition, a, b) for a, b in zip(taken.args, other.args)])
        elif condition.op == "xor" and condition.args[1].constant == 1:
            block.condition, block.edges = condition.args[0], [other, taken]
    return changed


def _keep_params(graph: Graph, block: Block, kept: list[int]) -> None:
    if len(kept) < len(block.params):
        block.params = [block.params[index] for index in kept]
        for _, edge in graph.incoming[block]:
            edge.args = [edge.args[index] for index in kept]


def _drop_constant_params(graph: Graph) -> bool:
    changed = False
    for block in graph.blocks[1:]:
        for index, param in enumerate(block.params):
            sources = {edge.args[index].resolved() for _, edge in graph.incoming[block]} - {param}
            if len(sources) == 1:
                param.replacement = sources.pop()
                changed = True
        _keep_params(graph, block, [index for index, param in enumerate(block.params) if not param.replacement])
    return changed


def _merge_chains(graph: Graph) -> None:
    merged = set()
    for block in graph.blocks:
        while block not in merged and len(block.edges) == 1 and len(graph.incoming[block.edges[0].target]) == 1:
            follower = block.edges[0].target
            merged.add(follower)
            block.values += follower.values
            block.take_ending(follower)


def _retype_float_params(graph: Graph) -> bool:
    """PTX keeps floats in untyped registers, which would hide float loops behind casts."""
    changed = False
    for block in graph.blocks[1:]:
        for index, param in enumerate(block.params):
            args = [edge.args[index].resolved() for _, edge in graph.incoming[block]]
            if param.type.is_float or param.attr or not any(arg.op == "bitcast" for arg in args):
                continue
            type = F32 if param.type.bits == 32 else F64
            for source, edge in graph.incoming[block]:
                edge.args[index] = Value("bitcast", type, [edge.args[index]])
                source.values.append(edge.args[index])
            block.params[index] = Value("param", type)
            param.replacement = Value("bitcast", param.type, [block.params[index]])
            block.values.insert(0, param.replacement)
            changed = True
    return changed


def remove_unused(function: Function) -> None:
    graph = Graph(function)
    sources: dict[Value, list[Value]] = {}
    pending = []
    for block in graph.blocks:
        for index, param in enumerate(block.params):
            sources[param] = [edge.args[index] for _, edge in graph.incoming[block]]
        pending += [value for value in block.values if value.op in ESSENTIAL] + (block.results or [])
        if block.condition:
            pending.append(block.condition)
    used = set()
    while pending:
        value = pending.pop()
        if value not in used:
            used.add(value)
            pending += sources.get(value, value.args)
    for block in graph.blocks:
        block.values = [value for value in block.values if value in used]
        if block is not function.entry:
            _keep_params(graph, block, [index for index, param in enumerate(block.params) if param in used])


def simplify(function: Function) -> None:
    for _ in range(6):
        _decide_branches(function)
        graph = Graph(function)
        while _drop_constant_params(graph):
            pass
        retyped = _retype_float_params(graph)
        _merge_chains(graph)
        rewrite(function)
        remove_unused(function)
        if not (_decide_branches(function) or retyped):
            break
