"""Parses PTX statements, operands and declarations."""

from __future__ import annotations

import math
import operator
import re
import struct
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from cuze.compiler import limits
from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.types import TYPES, PtxType


class Symbol(NamedTuple):
    """A register or other name, perhaps negated, perhaps with an offset or a selector such as `.x`."""

    name: str
    offset: int = 0
    prefix: str = ""
    selector: str = ""


class FloatBits(NamedTuple):
    bits: int
    width: int

    def as_float(self) -> float:
        return float(
            struct.unpack("<f" if self.width == 32 else "<d", self.bits.to_bytes(self.width // 8, "little"))[0]
        )


class Group(NamedTuple):
    """Operands in brackets of some kind, a pair `a|b`, or an initialiser's `generic(x)` or `0xFF00(x)`."""

    kind: str
    items: tuple[Operand, ...]


Operand = Symbol | FloatBits | Group | int | float

_TOKEN = re.compile(r"(?:\d+(?:\.\d*)?|\.\d+)[eE][-+]?\d+\b|[\w$%.]+|<<|>>|&&|\|\||[<>=!]=|\S")
_NAME = re.compile(r"([A-Za-z_$%][\w$]*)(?:\.(\w+))?$")
_CLOSERS = {"{": "}", "[": "]", "(": ")"}


def _quotient(a: int, b: int) -> float:
    return a / b if isinstance(a + b, float) else abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def _wrapped(number: float) -> float:
    """Integers have 64 bits, however they are multiplied."""
    return number if isinstance(number, float) or abs(number) < 1 << 64 else number % (1 << 64)


_LEVELS: list[dict[str, Callable[..., float]]] = [
    {"||": lambda a, b: bool(a or b)},
    {"&&": lambda a, b: bool(a and b)},
    {"|": operator.or_},
    {"^": operator.xor},
    {"&": operator.and_},
    {"==": operator.eq, "!=": operator.ne},
    {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge},
    {"<<": lambda a, b: a << b % 64, ">>": lambda a, b: a >> b % 64},
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": _quotient, "%": operator.mod},
]
_BINARY = {token: (level, apply) for level, row in enumerate(_LEVELS) for token, apply in row.items()}


@lru_cache(maxsize=1 << 16)
def _atom(token: str) -> Operand:
    if token == "WARP_SZ":
        return 32
    if name := _NAME.match(token):
        return Symbol(name[1], selector=name[2] or "")
    if re.fullmatch(r"0[fF][\da-fA-F]{8}|0[dD][\da-fA-F]{16}", token):
        return FloatBits(int(token[2:], 16), 4 * (len(token) - 2))
    limits.DIGITS.check(len(token))
    digits = token.rstrip("uU")
    try:
        return int(digits, 8 if digits.isdigit() and digits[0] == "0" else 0)
    except ValueError:
        try:
            return float(token)
        except ValueError:
            raise CompileError(f"`{token}` is not an operand") from None


class _Operands:
    def __init__(self, text: str) -> None:
        self.tokens = ["", *reversed(_TOKEN.findall(text))]
        self.depth = 0

    def accept(self, token: str) -> bool:
        found = self.tokens[-1] == token
        if found and token:
            self.tokens.pop()
        return found

    def sequence(self, closer: str) -> tuple[Operand, ...]:
        items: list[Operand] = []
        while not self.accept(closer):
            if items and not self.accept(","):
                raise CompileError(f"expected `,` or `{closer or ';'}` before `{self.tokens[-1] or ';'}`")
            items.append(self.expression())
        return tuple(items)

    def expression(self, least: int = 0) -> Operand:
        self.depth += 1
        limits.NESTING.check(self.depth)
        left, outer = self.term(), self.depth - 1
        while (token := self.tokens[-1]) in _BINARY and _BINARY[token][0] >= least:
            level, apply = _BINARY[self.tokens.pop()]
            right = self.expression(level + 1)
            if isinstance(left, int | float) and isinstance(right, int | float):
                left = _wrapped(apply(left, right)) + 0
            elif isinstance(left, Symbol) and isinstance(right, int) and token in "+-":
                left = left._replace(offset=int(apply(left.offset, right)))
            elif token == "|" or (token == "+" and isinstance(left, Group)):
                left, self.depth = Group(token, (left, right)), self.depth + 1
            else:
                raise CompileError(f"`{token}` needs constant operands")
        if least == 0 and self.accept("?"):
            chosen, _, other = self.expression(), self.accept(":"), self.expression()
            left = chosen if left else other
        self.depth = outer
        return left

    def term(self) -> Operand:
        if not self.tokens[-1]:
            raise CompileError("an operand is missing")
        token = self.tokens.pop()
        if token in _CLOSERS:
            items = self.sequence(_CLOSERS[token])
            is_arithmetic = token == "(" and len(items) == 1 and isinstance(items[0], int | float)
            return items[0] if is_arithmetic else Group(token, items)
        if token in ("-", "!", "~", "+"):
            return _prefixed(token, self.expression(len(_LEVELS)))
        atom = _atom(token)
        if self.accept("("):
            return (
                Group("generic", self.sequence(")"))
                if token == "generic"
                else Group("mask", (atom, *self.sequence(")")))
            )
        return Group("index", (atom, *self.sequence("]"))) if self.accept("[") else atom


def _prefixed(prefix: str, operand: Operand) -> Operand:
    if prefix == "+":
        return operand
    if isinstance(operand, Symbol) and prefix != "~":
        return operand._replace(prefix=prefix)
    if isinstance(operand, FloatBits) and prefix == "-":
        return operand._replace(bits=operand.bits ^ 1 << operand.width - 1)
    if isinstance(operand, int) or (isinstance(operand, float) and prefix == "-"):
        return -operand if prefix == "-" else ~int(operand) if prefix == "~" else int(not operand)
    raise CompileError(f"`{prefix}` does not apply to what follows it")


def parse_operands(text: str) -> tuple[Operand, ...]:
    try:
        return _Operands(text).sequence("")
    except (ArithmeticError, TypeError, ValueError):
        raise CompileError("a constant expression has no value") from None


@dataclass(eq=False)
class Declaration:
    name: str
    space: str
    type: PtxType
    align: int
    vector: int = 1
    #: Array dimensions; 0 where none is given.
    shape: tuple[int, ...] = ()
    #: `%r<n>` declares n registers.
    count: int = 0
    qualifiers: frozenset[str] = frozenset()
    initializer: str = ""

    @property
    def element_size(self) -> int:
        return max(self.type.bits // 8, 1) * self.vector

    @property
    def passed_size(self) -> int:
        """As a parameter. Variadic arguments are an array of no stated size, which is passed by its local address."""
        return 4 if 0 in self.shape else self.size

    @property
    def size(self) -> int:
        return self.element_size * math.prod(self.shape)


_SPACES = ("reg", "param", "local", "shared", "global", "const")
_QUALIFIER = re.compile(r"\s*\.(align\s+(\w+)|attribute\s*\((.*?)\)\)?|[\w:]+)", re.S)
_DECLARATOR = re.compile(r"\s*([\w$%]+)\s*(?:<\s*(\d+)\s*>\s*)?((?:\[[^\]]*\]\s*)*)(?:=(.*)$|,|$)", re.S)


def _extent(text: str) -> int:
    extent, *more = parse_operands(text) or (0,)
    if more or not isinstance(extent, int) or not 0 <= extent < 1 << 40:
        raise CompileError(f"`{text}` is not a size")
    return extent


def parse_declarations(text: str) -> list[Declaration]:
    words: list[str] = []
    align = position = 0
    while match := _QUALIFIER.match(text, position):
        position = match.end()
        if match[2] and "ptr" not in words:  # after .ptr, the alignment is that of what is pointed to
            align = _extent(match[2])
        words += re.findall(r"\w+", match[3] or match[1])[:1]
    space = next((word for word in words if word in _SPACES), None)
    type = next((TYPES[word] for word in words if word in TYPES), None)
    if not space or not type or align & align - 1:
        raise CompileError("a declaration needs a state space, a type and a power-of-two alignment")
    vector = next((int(word[1]) for word in words if word in ("v2", "v4", "v8")), 1)
    declarations: list[Declaration] = []
    while position < len(text) or not declarations:
        match = _DECLARATOR.match(text, position)
        if not match:
            raise CompileError("a declaration needs a name")
        position = match.end()
        shape = tuple(_extent(extent) for extent in re.findall(r"\[([^\]]*)\]", match[3]))
        natural = max(type.bits // 8, 1) * vector
        limits.REGISTERS.check(count := int((match[2] or "0")[:20]))
        limits.NESTING.check(len(shape))
        if match[4] is not None and not match[4].strip():
            raise CompileError("an initial value is missing")
        declarations.append(
            Declaration(
                match[1],
                space,
                type,
                align or natural,
                vector,
                shape,
                count,
                frozenset(words),
                (match[4] or "").strip(),
            )
        )
    if space == "param":
        limits.CALL_PARAMETER.check(max(each.size for each in declarations))
    return declarations


@dataclass(eq=False)
class Scope:
    parent: Scope | None
    labels: dict[str, Statement] = field(default_factory=dict)


@dataclass(eq=False)
class Statement:
    """A label, a directive (whose opcode starts with a dot) or an instruction."""

    line: int
    scope: Scope
    text: str
    label: str = ""
    guard: Symbol | None = None
    opcode: str = ""
    operands: str = ""


_STATEMENT = re.compile(
    r"""\s*(?: (?P<brace>[{}])
             | \.loc\s+\d+\s+\d+\s+\d+(?:\s*,\s*function_name[^,]*,\s*inlined_at\s+\d+\s+\d+\s+\d+)?
             | (?P<label>[\w$%]+)\s*:(?!:)
             | (?P<text>(?:@\s*(?P<negated>!\s*)?(?P<guard>[\w$%]+)\s+)?
                 (?P<opcode>[\w.:]+)(?![\w.:])(?P<operands>[^;]*));
             | ; | $)""",
    re.X,
)


def parse_body(text: str, line: int) -> list[Statement]:
    statements, scope, position = [], Scope(None), 0
    while position < len(text):
        match = _STATEMENT.match(text, position)
        if not match:
            rest = text[position:].lstrip()
            line += text.count("\n", position, len(text) - len(rest))
            raise CompileError(f"line {line}: `{rest[:60].splitlines()[0]}` is not a statement")
        line += text.count("\n", position, match.end())
        position = match.end()
        if match["brace"]:
            scope = Scope(scope) if match["brace"] == "{" else scope.parent or scope
        elif match["label"]:
            scope.labels[match["label"]] = Statement(line, scope, match["label"], label=match["label"])
            statements.append(scope.labels[match["label"]])
        elif whole := match["text"]:
            guard = Symbol(match["guard"], prefix="!" * bool(match["negated"])) if match["guard"] else None
            statements.append(
                Statement(line - whole.count("\n"), scope, whole, "", guard, match["opcode"], match["operands"])
            )
            if whole[0] == "." and len(statements) > 1 and statements[-2].label:
                statements[-2].operands = match["operands"]  # a label names the .branchtargets list after it
    return statements
