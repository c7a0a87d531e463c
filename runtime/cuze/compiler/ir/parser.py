"""Reads IR from text, as `printer` writes it or as a person does. docs/ir.md describes the form."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from cuze.compiler.ir import pattern_text
from cuze.compiler.ir.core import (
    F32,
    F64,
    INTEGERS,
    TUPLE,
    VOID,
    Access,
    Block,
    Check,
    Edge,
    Function,
    Type,
    Value,
    Variable,
    const,
    const_bits,
)
from cuze.compiler.ir.operations import OPERATIONS
from cuze.compiler.ir.printer import PLAIN_NAME
from cuze.compiler.ir.verifier import InvalidIr, Place, verify

_TYPES = {type.name: type for type in (*INTEGERS.values(), F32, F64, TUPLE)}
_FUNCTION_NAME = rf'({PLAIN_NAME}|"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{{4}})*")(?:~\d+)?'
_LABEL = r"[A-Za-z_]\w*"
_VALUE_NAME = r"%\w+"
_VARIABLE_NAME = r"\$\w+"
_COUNT = r"\d{1,9}(?!\d)"
_CONSTANT = r"(?P<bits>0x[0-9a-fA-F]{1,16}):|(?P<number>-?\d{1,20}(?P<fraction>\.\d+)?):"
_ACCESS = r"\.(?P<space>\w+)\.(?P<element>\w+)(?:\.v(?P<width>\d{1,2})\b)?(?:\.(?!by_)(?P<manner>\w+))?"
_ROUTE = r"\.by_([a-z]+(?:_[a-z]+)*)"
_CHECK = rf"\.({_COUNT})\.({_COUNT})\.(\w+)\.({_COUNT})"
_END_OF_LINE = r"(?://.*)?$"

Item = TypeVar("Item")


class ParseError(Exception):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(f"line {line}: {problem}")
        self.line = line


class _Line:
    """What is left of one line."""

    def __init__(self, number: int, text: str) -> None:
        self.number, self._rest = number, text.strip()

    def error(self, problem: str) -> ParseError:
        return ParseError(self.number, problem)

    def sees(self, pattern: str) -> re.Match[str] | None:
        return re.match(pattern, self._rest)

    def take(self, pattern: str) -> re.Match[str] | None:
        found = self.sees(pattern)
        if found:
            self._rest = self._rest[found.end() :].lstrip()
        return found

    def expect(self, pattern: str, what: str) -> re.Match[str]:
        found = self.take(pattern)
        if not found:
            raise self.error(f"expected {what}, found {repr(self._rest[:40]) if self._rest else 'nothing'}")
        return found

    def symbol(self, text: str) -> None:
        self.expect(re.escape(text), repr(text))

    def finish(self) -> None:
        self.expect(_END_OF_LINE, "the end of the line")

    def listed(self, read: Callable[[_Line], Item], until: str = _END_OF_LINE) -> list[Item]:
        items = [] if self.sees(until) else [read(self)]
        while self.take(","):
            items.append(read(self))
        return items

    def in_brackets(self, read: Callable[[_Line], Item]) -> list[Item]:
        self.symbol("(")
        items = self.listed(read, until=r"\)")
        self.symbol(")")
        return items


def _type_named(name: str, line: _Line) -> Type:
    if name not in _TYPES:
        raise line.error(f"there is no type {name}")
    return _TYPES[name]


def _type(line: _Line) -> Type:
    return _type_named(line.expect(r"\w+", "a type")[0], line)


def _constant(line: _Line) -> Value:
    """Hexadecimal gives the bits, and decimal the number."""
    found = line.expect(_CONSTANT, "a value such as %1 or 0x1:i32")
    type = _type(line)
    if type.is_float and found["number"]:
        return const(type, float(found["number"]))
    if type.bits and not found["fraction"]:
        number = int(found["bits"], 16) if found["bits"] else int(found["number"])
        least = -(1 << (type.bits - 1))
        if least <= number <= type.mask:
            return const_bits(type, number)
    raise line.error(f"{found['bits'] or found['number']} is not a constant of type {type}")


def _access(line: _Line, op: str) -> Access:
    access, route = _access_without_route(line, op), line.take(_ROUTE)
    return access._replace(route=tuple(route[1].split("_"))) if route else access


def _access_without_route(line: _Line, op: str) -> Access:
    found = line.expect(_ACCESS, "a space and a type, such as .global.f32")
    element, width = _type_named(found["element"], line), int(found["width"] or 1)
    if op == "atomic":
        return Access(found["space"], element, width, volatile=True, update=found["manner"] or "")
    if found["manner"] == "uncached" and op == "load":
        return Access(found["space"], element, width, volatile=True, is_weak=True)
    if found["manner"] not in (None, "volatile"):
        raise line.error(f"a {op} cannot be .{found['manner']}")
    return Access(found["space"], element, width, volatile=bool(found["manner"]))


class _Source(NamedTuple):
    function: Function
    heading: _Line
    body: list[_Line]


class _FunctionParser:
    """A value or a block may be used before the line that defines it, so each exists from its first mention."""

    def __init__(self, source: _Source, functions: dict[str, _Source]) -> None:
        self._source, self._functions = source, functions
        self._values: dict[str, Value] = defaultdict(lambda: Value("", VOID))
        self._blocks: dict[str, Block] = defaultdict(Block)
        self._variables: dict[str, Variable] = {}
        #: They wait until all values have their types.
        self._assignments: dict[Block, dict[str, Value]] = defaultdict(dict)
        self._defined: set[str] = set()
        self._first_uses: dict[str, _Line] = {}
        self._lines: dict[Place, _Line] = {}

    def _use(self, name: str, line: _Line) -> str:
        self._first_uses.setdefault(name, line)
        return name

    def _define(self, name: str, line: _Line) -> str:
        if name in self._defined:
            raise line.error(f"{name} is defined twice")
        self._defined.add(name)
        return name

    def _operand(self, line: _Line) -> Value:
        name = line.take(_VALUE_NAME)
        return self._values[self._use(name[0], line)] if name else _constant(line)

    def _definition(self, line: _Line) -> Value:
        value = self._values[self._define(line.expect(_VALUE_NAME, "a name such as %1")[0], line)]
        line.symbol(":")
        value.type = _type(line)
        if line.sees(r"\{"):
            value.attr = pattern_text.parse_pattern(line.expect(pattern_text.TEXT, "a pattern"), value.type)
        return value

    def _variable(self, name: str, value: Value) -> Variable:
        return self._variables.setdefault(name, Variable(value.type))

    def _callee(self, line: _Line) -> Function:
        line.symbol(".")
        name = line.expect(_FUNCTION_NAME, "a function's name")[0]
        if name not in self._functions:
            raise line.error(f"function {name} is not defined")
        return self._functions[name].function

    def _attribute(self, line: _Line, op: str) -> object:
        kind = OPERATIONS[op].attribute
        if kind is Function:
            return self._callee(line)
        if kind is Access:
            return _access(line, op)
        if kind is Check:
            action, site, space, size = line.expect(_CHECK, "an action, a site, a space and a size").groups()
            return Check(int(action), int(site), space, int(size))
        if kind is int:
            return int(line.expect(rf"\.({_COUNT})", "an index such as .0")[1])
        words = line.take(r"\.([\w.]+)")
        return words and words[1]

    def _read(self, line: _Line, block: Block, value: Value) -> None:
        name = line.expect(_VARIABLE_NAME, "a variable such as $1")[0]
        variable = self._variable(name, value)
        if block.values or block in self._assignments or variable in block.reads:
            raise line.error(f"{name} can be read only once in a block, at its start")
        block.reads[variable] = value

    def _assign(self, line: _Line, block: Block) -> None:
        name = line.expect(_VARIABLE_NAME, "a variable such as $1")[0]
        line.symbol(",")
        self._assignments[block][name] = self._operand(line)

    def _operation(self, line: _Line, block: Block) -> None:
        has_result = line.sees("%")
        value = self._definition(line) if has_result else Value("", VOID)
        if has_result:
            line.symbol("=")
        value.op = line.expect(r"\w+", "an operation")[0]
        if value.op == "read" and has_result:
            value.attr = None
            self._read(line, block, value)
            return
        if value.op not in OPERATIONS:
            raise line.error(f"there is no operation {value.op}")
        if not OPERATIONS[value.op].declares:
            value.attr = self._attribute(line, value.op)
        value.args = line.listed(self._operand)
        block.values.append(value)
        self._lines[value] = line

    def _edge(self, line: _Line) -> Edge:
        label = self._use(line.expect(_LABEL, "a label")[0], line)
        return Edge(self._blocks[label], line.in_brackets(self._operand))

    def _ending(self, line: _Line, block: Block, keyword: str) -> None:
        if keyword == "return":
            block.results = line.listed(self._operand)
        elif keyword == "jump":
            block.edges = [self._edge(line)]
        elif keyword == "if":
            block.condition = self._operand(line)
            taken = self._edge(line)
            line.expect(r"else\b", "'else'")
            block.edges = [taken, self._edge(line)]
        self._lines[block] = line

    def _start_block(self, line: _Line) -> Block:
        label = line.expect(rf"{_LABEL}(?=\()", "the start of a block, such as b0():")[0]
        block = self._blocks[self._define(label, line)]
        block.params = line.in_brackets(self._definition)
        line.symbol(":")
        for param in block.params:
            param.op = "param"
        return block

    def read(self) -> None:
        function, heading, body = self._source
        if not body:
            raise heading.error("the function has no block")
        block: Block | None = None
        for line in body:
            if block is None:
                block = self._start_block(line)
                if line is body[0]:
                    function.entry, function.params = block, list(block.params)
            elif line.sees(rf"{_LABEL}\("):
                raise line.error("the block before this one has no ending")
            elif keyword := line.take(r"(jump|if|return|exit)\b"):
                self._ending(line, block, keyword[0])
                block = None
            elif line.take(r"assign\b"):
                self._assign(line, block)
            else:
                self._operation(line, block)
            line.finish()
        if block:
            raise body[-1].error("the last block has no ending")
        for name, line in self._first_uses.items():
            if name not in self._defined:
                raise line.error(f"{name} is not defined")
        for block, assignments in self._assignments.items():
            block.assigned = {self._variable(name, value): value for name, value in assignments.items()}

    def verify(self) -> None:
        try:
            verify(self._source.function)
        except InvalidIr as error:
            raise self._lines[error.place].error(error.problem) from None


def _heading(line: _Line) -> tuple[str, Function]:
    """The name as calls spell it, and a function without a body."""
    found = line.expect(_FUNCTION_NAME, "a function's name")
    name = found[1]
    function = Function(json.loads(name) if name.startswith('"') else name)
    function.is_library = bool(line.take(r"library\b"))
    function.is_warp_wide = bool(line.take(r"warp_wide\b"))
    function.is_linearized = bool(line.take(r"linearized\b"))
    if line.take("->"):
        function.result_types = line.listed(_type)
    line.finish()
    return found[0], function


def _split_into_functions(text: str) -> dict[str, _Source]:
    sources: dict[str, _Source] = {}
    body: list[_Line] | None = None
    for number, content in enumerate(text.split("\n"), 1):
        line = _Line(number, content)
        if line.sees(_END_OF_LINE):
            continue
        if body is not None and not line.sees(r"function\s"):
            body.append(line)
            continue
        line.expect(r"function\s", "'function' and a name")
        name, function = _heading(line)
        if name in sources:
            raise line.error(f"function {name} is defined twice")
        body = []
        sources[name] = _Source(function, line, body)
    return sources


def parse_functions(text: str) -> list[Function]:
    """In the order of the text, and verified. Nothing is folded. Raises ParseError."""
    sources = _split_into_functions(text)
    parsers = [_FunctionParser(source, sources) for source in sources.values()]
    for parser in parsers:
        parser.read()
    # A call can be verified only once its callee's parameters are known.
    for parser in parsers:
        parser.verify()
    return [source.function for source in sources.values()]
