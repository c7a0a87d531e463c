"""Prints IR, and checks that it is well formed."""

from __future__ import annotations

from cuze.compiler.ir.core import I1, I32, I64, VOID, Block, Function, Type, Value
from cuze.compiler.ir.graph import Graph
from cuze.compiler.ir.operations import OPERATIONS

_FIXED_TYPES = {"p": I1, "w": I32, "q": I64, "-": VOID}


def format_function(function: Function) -> str:
    labels = {block: f"b{index}" for index, block in enumerate(function.blocks())}
    names: dict[Value, str] = {}

    def name(value: Value) -> str:
        return f"{value.attr:#x}:{value.type}" if value.op == "const" else names.setdefault(value, f"%{len(names)}")

    def listed(values: list[Value]) -> str:
        return ", ".join(map(name, values))

    lines = [f"function {function.name}"]
    for block, label in labels.items():
        lines.append(f"{label}({', '.join(f'{name(param)}: {param.type}' for param in block.params)}):")
        for value in block.values:
            result = "" if value.type is VOID else f"{name(value)}: {value.type} = "
            shown = [part for part in value.attr if part] if isinstance(value.attr, tuple) else [value.attr]
            attribute = "".join(f".{part}" for part in shown if part is not None)
            lines.append(f"    {result}{value.op}{attribute} {listed(list(value.args))}".rstrip())
        targets = " else ".join(f"{labels[edge.target]}({listed(edge.args)})" for edge in block.edges)
        if block.edges:
            lines.append(f"    if {name(block.condition)} {targets}" if block.condition else f"    jump {targets}")
        else:
            lines.append("    exit" if block.results is None else f"    return {listed(block.results)}".rstrip())
    return "\n".join(lines) + "\n"


def _fits_signature(value: Value) -> bool:
    operands, result = OPERATIONS[value.op].signature.split(":")
    if operands != "*" and len(operands) != len(value.args):
        return False
    bound: dict[str, Type] = dict(_FIXED_TYPES)
    for letter, type in [*zip(operands, (arg.type for arg in value.args)), (result, value.type)]:
        wrong_kind = letter in "ijfg" and type.is_float != (letter in "fg")
        if letter != "*" and (wrong_kind or bound.setdefault(letter, type) is not type):
            return False
    return True


def verify(function: Function) -> None:
    """Raises ValueError unless types agree and every value is defined before it is used."""
    graph = Graph(function)
    defined: dict[Value, Block] = {}

    def require(condition: bool, problem: str) -> None:
        if not condition:
            raise ValueError(f"{problem} in\n{format_function(function)}")

    def require_available(operands: list[Value], block: Block) -> None:
        for operand in operands:
            available = operand.op == "const" or (operand in defined and graph.dominates(defined[operand], block))
            require(available, f"a {operand.op} is used where it is not defined")

    for block in graph.blocks:
        defined.update(dict.fromkeys(block.params, block))
        for value in block.values:
            require_available(list(value.args), block)
            require(_fits_signature(value), f"{value.op} cannot take {[arg.type for arg in value.args]}")
            defined[value] = block
        require_available(block.final_operands(), block)
        for edge in block.edges:
            require(
                [arg.type for arg in edge.args] == [param.type for param in edge.target.params],
                "an edge's types differ",
            )
        if not block.edges and block.results is not None:
            require([result.type for result in block.results] == function.result_types, "a result's type differs")
