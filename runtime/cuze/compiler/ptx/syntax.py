"""Parses PTX's operands and declarations."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from cuze.compiler import limits
from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.constants import Constant, parse_integer, read_constant, read_offset
from cuze.compiler.ptx.tokens import INTEGER, NAME, Tokens, is_name, quoted
from cuze.compiler.ptx.types import TYPES, PtxType


class Symbol(NamedTuple):
    """A register or other name, perhaps negated, perhaps with an offset or a selector such as `.x`."""

    name: str
    offset: int = 0
    prefix: str = ""
    selector: str = ""


class Group(NamedTuple):
    """Operands in brackets of some kind, a pair `a|b`, or an array and an "index"."""

    kind: str
    items: tuple[Operand, ...]


Operand = Symbol | Group | Constant

#: The selectors of a vector's elements.
COMPONENTS = {letter: index % 4 for index, letter in enumerate("xyzwrgba")}
_ONE_NAME = re.compile(rf"\s*({NAME})\s*", re.A)


def _sequence(tokens: Tokens, read: Callable[[Tokens], Operand], closer: str) -> tuple[Operand, ...]:
    items = [] if tokens.peek() == closer else [read(tokens)]
    while items and tokens.accept(","):
        items.append(read(tokens))
    if not tokens.accept(closer):
        raise CompileError(f"expected `,` or `{closer}` before {quoted(tokens.peek())}")
    return tuple(items)


def _selected(tokens: Tokens, prefix: str = "") -> Symbol:
    name = tokens.take()
    return Symbol(name, 0, prefix, tokens.take()[1:] if tokens.peek()[0] == "." and tokens.peek()[1:] else "")


def _argument(tokens: Tokens) -> Operand:
    return Symbol(tokens.take()) if is_name(tokens.peek()) or tokens.peek() == "_" else read_constant(tokens)


def _element(tokens: Tokens) -> Operand:
    return _selected(tokens) if is_name(tokens.peek()) else _argument(tokens)


def _address(tokens: Tokens) -> Operand:
    """All that follows a plus sign is the offset, whatever the precedence of its operators."""
    if not is_name(tokens.peek()):
        return read_offset(tokens)
    return Symbol(tokens.take(), read_offset(tokens) if tokens.accept("+") else 0)


def _address_or_vector(tokens: Tokens) -> Operand:
    return Group("{", _sequence(tokens, _element, "}")) if tokens.accept("{") else _address(tokens)


def _unpaired(tokens: Tokens) -> Operand:
    token, following = tokens.peek(), tokens.peek(1)
    if is_name(token):
        if following == "[":
            array = Symbol(tokens.take())
            tokens.take()
            index = _address(tokens)
            tokens.expect("]")
            return Group("index", (array, index))
        return _address(tokens) if following == "+" else _selected(tokens)
    if token in ("!", "-") and is_name(following):
        return _selected(tokens, prefix=tokens.take())
    if token not in ("{", "["):
        return _argument(tokens)
    tokens.take()
    items = _sequence(tokens, _element, "}") if token == "{" else _sequence(tokens, _address_or_vector, "]")
    if not items:
        raise CompileError("an operand is missing")
    if token == "[":
        tokens.accept(".unified")  # says only that the variable has one address on all devices
    return Group(token, items)


def _operand(tokens: Tokens) -> Operand:
    first = _unpaired(tokens)
    return Group("|", (first, _argument(tokens))) if tokens.accept("|") else first


def _call_operand(tokens: Tokens) -> Operand:
    return Group("(", _sequence(tokens, _argument, ")")) if tokens.accept("(") else Symbol(tokens.name())


def parse_operands(text: str, is_call: bool = False) -> tuple[Operand, ...]:
    if (alone := _ONE_NAME.fullmatch(text)) and is_name(alone[1]):  # as in each branch
        return (Symbol(alone[1]),)
    return _sequence(Tokens(text), _call_operand if is_call else _operand, ";")


class Declaration:
    def __init__(
        self,
        name: str,
        space: str,
        type: PtxType,
        align: int,
        vector: int = 1,
        shape: tuple[int, ...] = (),
        count: int | None = None,
        linkage: str = "",
        is_managed: bool = False,
        initializer: str = "",
    ) -> None:
        self.name, self.space, self.type, self.align, self.vector = name, space, type, align, vector
        #: Array dimensions; 0 where none is given.
        self.shape = shape
        #: `%r<n>` declares n names.
        self.count = count
        #: "visible", "extern", "weak", "common", or "" for a name that is private to its unit.
        self.linkage = linkage
        self.is_managed, self.initializer = is_managed, initializer

    def changed(self, **changes: Any) -> Declaration:
        return Declaration(**vars(self) | changes)

    @property
    def element_size(self) -> int:
        """What an index counts, even in an array of vectors."""
        return max(self.type.bits // 8, 1)

    @property
    def passed_size(self) -> int:
        """As a parameter. Variadic arguments are an array of no stated size, which is passed by its local address."""
        return 4 if 0 in self.shape else self.size

    @property
    def size(self) -> int:
        return self.element_size * self.vector * math.prod(self.shape)

    @property
    def is_opaque(self) -> bool:
        return self.type.name.endswith("ref")


def split_number(name: str) -> tuple[str, int]:
    """The range `stem<n>` that a name would belong to, and its place in it. Leading zeros do not count."""
    stem = name.rstrip("0123456789")
    digits = name[len(stem) :]
    return (stem, int(digits)) if 0 < len(digits) < 20 else ("", 0)


_UNIFIED = rf"\.unified\s*\(\s*{INTEGER}\s*,\s*{INTEGER}\s*\)"
ATTRIBUTE = rf"\.attribute\s*\(\s*(?:\.managed|{_UNIFIED})\s*(?:,\s*(?:\.managed|{_UNIFIED})\s*)?\)"
_ALIGN = rf"\.align\s+{INTEGER}"
_QUALIFIERS = re.compile(
    rf"""\s*(?:\.(?P<linkage>visible|extern|weak|common)\s*)?
        (?P<before>(?:(?:{_ALIGN}|{ATTRIBUTE})\s*)*)
        \.(?P<space>reg|param|local|shared|global|const)\s*
        (?P<after>(?:(?:{_ALIGN}|{ATTRIBUTE})\s*)*)
        (?:\.v(?P<vector>[24])\s*)?
        \.(?P<type>[bus](?:8|16|32|64)|b128|f16|f16x2|f32|f64|pred|texref|surfref|samplerref)\b\s*
        (?P<pointee>(?:\.ptr\s*(?:\.(?:global|const|local|shared)\s*)?)?(?:{_ALIGN}\s*)?)""",
    re.X | re.A,
)
_DECLARATOR = re.compile(
    rf"""\s*(?P<name>{NAME}|_)\s*
        (?: <\s*(?P<count>{INTEGER})\s*>\s*
          | (?P<shape>(?:\[\s*\]\s*)?(?:\[\s*{INTEGER}\s*\]\s*)*)(?P<equals>=\s*)?)""",
    re.X | re.A,
)
_ALIGNMENT = re.compile(r"\.align\s+(\w+)")
_EXTENT = re.compile(r"\[\s*(\w*)")
_MOST_VECTOR_BITS = 128
_MOST_ELEMENTS = 1 << 40


def closing_brace(text: str, start: int) -> int | None:
    """Where the brace is closed that was opened just before `start`."""
    depth = 1
    while True:
        end = text.find("}", start)
        depth += text.count("{", start, end if end >= 0 else None)
        limits.NESTING.check(depth)
        if end < 0 or depth == 1:
            return end if end >= 0 else None
        depth, start = depth - 1, end + 1


def _initializer_end(text: str, start: int) -> int:
    """Initial values may take megabytes, and are parsed only when they are needed."""
    is_list = text.startswith("{", start)
    comma = text.find(",", closing_brace(text, start + 1) or len(text) if is_list else start)
    return comma if comma >= 0 else len(text)


def _alignment(qualifiers: re.Match[str]) -> int:
    """One that follows the type is that of what a parameter points to."""
    stated = [parse_integer(each) for each in _ALIGNMENT.findall(qualifiers["before"] + qualifiers["after"])]
    if any(each.bit_count() != 1 for each in stated):
        raise CompileError("an alignment must be a power of two")
    natural = max(TYPES[qualifiers["type"]].bits // 8, 1) * int(qualifiers["vector"] or 1)
    return int(max([natural, *stated]))


def _broken_rule(declaration: Declaration) -> str:
    space, type = declaration.space, declaration.type
    if type.kind == "p" and (space != "reg" or declaration.vector > 1):
        return "a predicate must be a scalar register"
    if type.bits * declaration.vector > _MOST_VECTOR_BITS:
        return f"a vector has at most {_MOST_VECTOR_BITS} bits"
    if space == "reg" and declaration.shape:
        return "a register cannot be an array"
    if 0 in declaration.shape[1:] or max(declaration.shape, default=0) >= _MOST_ELEMENTS:
        return "an array's size is zero or too large"
    if declaration.is_opaque and space not in ("global", "param"):
        return f"a .{type.name} must be .global, or a kernel's parameter"
    if space != "global" and (declaration.is_managed or declaration.linkage == "common"):
        return "only a .global variable can be .managed or .common"
    if declaration.initializer and (space not in ("global", "const") or declaration.linkage == "extern"):
        return "only the definition of a .global or .const variable can have an initial value"
    return ""


def _declaration(qualifiers: re.Match[str], declarator: re.Match[str], initializer: str) -> Declaration:
    declaration = Declaration(
        declarator["name"],
        qualifiers["space"],
        TYPES[qualifiers["type"]],
        _alignment(qualifiers),
        int(qualifiers["vector"] or 1),
        tuple(int(parse_integer(extent or "0")) for extent in _EXTENT.findall(declarator["shape"] or "")),
        int(parse_integer(declarator["count"])) if declarator["count"] else None,
        qualifiers["linkage"] or "",
        "managed" in qualifiers["before"] + qualifiers["after"],
        initializer,
    )
    if declarator["equals"] and not initializer:
        raise CompileError("an initial value is missing")
    if rule := _broken_rule(declaration):
        raise CompileError(rule)
    limits.REGISTERS.check(declaration.count or 0)
    limits.NESTING.check(len(declaration.shape))
    if declaration.space == "param":
        limits.CALL_PARAMETER.check(declaration.size)
    return declaration


def parse_declarations(text: str, is_parameter: bool = True) -> list[Declaration]:
    qualifiers = _QUALIFIERS.match(text)
    if not qualifiers or (qualifiers["pointee"] and not is_parameter):
        raise CompileError(f"{quoted(text)} is neither a known directive nor a declaration, with a space and a type")
    declarations: list[Declaration] = []
    position = qualifiers.end()
    while declarations or position < len(text):
        declarator = _DECLARATOR.match(text, position)
        if not declarator or declarator["name"] in ("WARP_SZ", "" if is_parameter else "_"):
            raise CompileError(f"a declaration needs a name before {quoted(text[position:] or ';')}")
        position = _initializer_end(text, declarator.end()) if declarator["equals"] else declarator.end()
        declarations.append(_declaration(qualifiers, declarator, text[declarator.end() : position].rstrip()))
        if position == len(text):
            break
        if text[position] != ",":
            raise CompileError(f"expected `,` or `;` before {quoted(text[position:])}")
        position += 1
    return declarations


def parse_variables(text: str) -> list[Declaration]:
    """A declaration that is a statement of its own."""
    declarations = parse_declarations(text, is_parameter=False)
    for each in declarations:
        if 0 in each.shape and not (each.initializer or each.linkage == "extern"):
            raise CompileError(f"the array {each.name} needs a size")
    return declarations


def parse_parameters(text: str) -> list[Declaration]:
    parameters = []
    for part in text.split(",") if text.strip() else ():
        found = parse_declarations(part)
        if not found or found[0].space not in ("reg", "param") or found[0].count is not None or found[0].linkage:
            raise CompileError(f"{quoted(part)} is not a parameter")
        parameters += found
    return parameters


class Scope:
    def __init__(self, parent: Scope | None) -> None:
        self.parent = parent
        self.labels: dict[str, Statement] = {}


class Statement:
    """A label, a directive (whose opcode starts with a dot) or an instruction."""

    __slots__ = ("guard", "label", "line", "opcode", "operands", "scope", "text")

    def __init__(
        self,
        line: int,
        scope: Scope,
        text: str,
        label: str = "",
        guard: Symbol | None = None,
        opcode: str = "",
        operands: str = "",
    ) -> None:
        self.line, self.scope, self.text = line, scope, text
        self.label, self.guard = label, guard
        self.opcode, self.operands = opcode, operands
