"""Prints IR as text that `parser` reads back. docs/ir.md describes the form."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from cuze.compiler.ir.core import TUPLE, VOID, Access, Block, Function, Value, Variable
from cuze.compiler.ir.pattern_text import format_pattern
from cuze.compiler.ir.patterns import Pattern

Derived = Mapping[Value, "Pattern | None"]

#: A function's name that needs no quotes.
PLAIN_NAME = r"[A-Za-z_][A-Za-z0-9_.$]*"


def _function_names(functions: Sequence[Function]) -> dict[Function, str]:
    """Two units may each have a function of some name; the second one gets `~2`."""
    names, uses = {}, Counter[str]()
    callees = (callee for function in functions for callee in function.callees())
    for function in dict.fromkeys([*functions, *callees]):
        name = function.name if re.fullmatch(PLAIN_NAME, function.name) else json.dumps(function.name)
        uses[name] += 1
        names[function] = name if uses[name] == 1 else f"{name}~{uses[name]}"
    return names


def _access_words(access: Access) -> Iterator[object]:
    yield access.space
    yield access.element
    if access.width != 1:
        yield f"v{access.width}"
    if access.update:
        yield access.update
    elif access.volatile:
        yield "uncached" if access.is_weak else "volatile"
    if access.route:
        yield "_".join(("by", *access.route))


class _FunctionPrinter:
    def __init__(self, function: Function, function_names: dict[Function, str], derived: Derived) -> None:
        self._function, self._function_names, self._derived = function, function_names, derived
        self._labels = {block: f"b{index}" for index, block in enumerate(function.blocks())}
        self._values: dict[Value, str] = {}
        self._variables: dict[Variable, str] = {}

    def _operand(self, value: Value) -> str:
        if value.op == "const":
            return f"{value.attr:#x}:{value.type}"
        return self._values.setdefault(value, f"%{len(self._values)}")

    def _operands(self, values: Iterable[Value]) -> str:
        return ", ".join(map(self._operand, values))

    def _definition(self, value: Value) -> str:
        pattern = value.attr if isinstance(value.attr, Pattern) else self._derived.get(value)
        note = f" {format_pattern(pattern)}" if pattern and value.type is not TUPLE else ""
        return f"{self._operand(value)}: {value.type}{note}"

    def _variable(self, variable: Variable) -> str:
        return self._variables.setdefault(variable, f"${len(self._variables)}")

    def _attribute_words(self, attribute: object) -> Iterable[object]:
        if isinstance(attribute, Function):
            return [self._function_names[attribute]]
        if isinstance(attribute, Access):
            return _access_words(attribute)
        if isinstance(attribute, tuple):
            return attribute
        return [] if attribute is None or isinstance(attribute, Pattern) else [attribute]

    def _operation(self, value: Value) -> str:
        result = "" if value.type is VOID else f"{self._definition(value)} = "
        opcode = ".".join(map(str, [value.op, *self._attribute_words(value.attr)]))
        return f"{result}{opcode} {self._operands(value.args)}"

    def _ending(self, block: Block) -> str:
        if not block.edges:
            return "exit" if block.results is None else f"return {self._operands(block.results)}"
        start = f"if {self._operand(block.condition)}" if block.condition else "jump"
        targets = [f"{self._labels[edge.target]}({self._operands(edge.args)})" for edge in block.edges]
        return f"{start} {' else '.join(targets)}"

    def _statements(self, block: Block) -> Iterator[str]:
        for variable, value in block.reads.items():
            yield f"{self._definition(value)} = read {self._variable(variable)}"
        yield from map(self._operation, block.values)
        for variable, value in block.assigned.items():
            yield f"assign {self._variable(variable)}, {self._operand(value)}"
        yield self._ending(block)

    def _heading(self) -> str:
        function = self._function
        words = ["function", self._function_names[function]]
        if function.is_library:
            words.append("library")
        if function.is_warp_wide:
            words.append("warp_wide")
        if function.is_linearized:
            words.append("linearized")
        if function.result_types:
            words += ["->", ", ".join(type.name for type in function.result_types)]
        return " ".join(words)

    def text(self) -> str:
        lines = [self._heading()]
        for block, label in self._labels.items():
            lines.append(f"{label}({', '.join(map(self._definition, block.params))}):")
            lines += [f"    {statement}".rstrip() for statement in self._statements(block)]
        return "\n".join(lines) + "\n"


def format_functions(functions: Sequence[Function], derived: Derived | None = None) -> str:
    """The text can be read back if it has all the functions that these call. It shows the patterns that values
    declare, and those that are given."""
    names = _function_names(functions)
    return "\n".join(_FunctionPrinter(function, names, derived or {}).text() for function in functions)
