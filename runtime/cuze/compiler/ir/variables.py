"""Turns variables into SSA values and block parameters, and back."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable

from cuze.compiler.ir.core import Block, Function, Value, Variable, const_bits
from cuze.compiler.ir.graph import Graph


def replace_operands(block: Block, replace: Callable[[Value], Value]) -> None:
    for value in block.values:
        value.args = [replace(arg) for arg in value.args]
    replace_final_operands(block, replace)


def resolve_arguments(value: Value) -> None:
    """Follows their replacements. Most have none."""
    for arg in value.args:
        if arg.replacement is not None:
            value.args = list(map(Value.resolved, value.args))
            return


def resolve_operands(block: Block) -> None:
    for value in block.values:
        resolve_arguments(value)
    replace_final_operands(block, Value.resolved)


def replace_final_operands(block: Block, replace: Callable[[Value], Value]) -> None:
    for edge in block.edges:
        edge.args = list(map(replace, edge.args))
    if block.condition:
        block.condition = replace(block.condition)
    if block.results:
        block.results = [replace(result) for result in block.results]


class _Promotion:
    """Finds one variable's value at the start of blocks, adding parameters only where they are read."""

    def __init__(self, graph: Graph, variable: Variable, writers: list[Block]) -> None:
        self.graph, self.variable = graph, variable
        self.joins: set[Block] = set()
        pending = list(writers)
        while pending:
            added = graph.frontier[pending.pop()] - self.joins
            self.joins |= added
            pending += added
        self.at_start: dict[Block, Value] = {graph.blocks[0]: const_bits(variable.type, 0)}
        self.unfilled: list[Block] = []

    def value_at_start(self, block: Block) -> Value:
        passed = []
        while (value := self.at_start.get(block)) is None:
            passed.append(block)
            if block in self.joins:
                value = block.add_param(self.variable.type, self.variable.pattern)
                self.unfilled.append(block)
                break
            block = self.graph.dominator[block]
            if value := block.assigned.get(self.variable):
                break
        self.at_start.update(dict.fromkeys(passed, value))
        return value

    def fill_edges(self) -> None:
        while self.unfilled:
            for source, edge in self.graph.incoming[self.unfilled.pop()]:
                edge.args.append(source.assigned.get(self.variable) or self.value_at_start(source))


def promote_variables(function: Function) -> None:
    graph = Graph(function)
    writers: dict[Variable, list[Block]] = defaultdict(list)
    readers: dict[Variable, list[Block]] = defaultdict(list)
    for block in graph.blocks:
        for variable in block.assigned:
            writers[variable].append(block)
        for variable in block.reads:
            readers[variable].append(block)
    for variable, blocks in readers.items():
        written = writers[variable]
        if len(written) == 1 and graph.strictly_dominates_all(written[0], blocks):
            for block in blocks:
                block.reads[variable].replacement = written[0].assigned[variable]
            continue
        promotion = _Promotion(graph, variable, written)
        for block in blocks:
            block.reads[variable].replacement = promotion.value_at_start(block)
        promotion.fill_edges()
    for block in graph.blocks:
        block.assigned, block.reads = {}, {}
        if readers:
            resolve_operands(block)


def read_at_start(block: Block, variable: Variable) -> Value:
    return block.reads.setdefault(variable, Value("read", variable.type))


def demote_values(function: Function) -> None:
    """Passes all values between blocks through variables, so that edges can be changed freely."""
    blocks = function.blocks()
    home = {value: block for block in blocks for value in (*block.params, *block.values)}
    variables: dict[Value, Variable] = {}
    for block in blocks:

        def through_variable(value: Value, block: Block = block) -> Value:
            if home.get(value, block) is block:
                return value
            variable = variables.setdefault(value, Variable(value.type))
            home[value].assigned[variable] = value
            return read_at_start(block, variable)

        replace_operands(block, through_variable)
    incoming = {block: [Variable(param.type) for param in block.params] for block in blocks[1:]}
    for block in blocks:
        for edge in block.edges:
            block.assigned.update(zip(incoming[edge.target], edge.args))
            edge.args = []
    for block, arrivals in incoming.items():
        for param, variable in zip(block.params, arrivals):
            param.replacement = read_at_start(block, variable)
        block.params = []
    for block in blocks:
        resolve_operands(block)
        block.assigned = {variable: value.resolved() for variable, value in block.assigned.items()}
