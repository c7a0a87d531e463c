"""Splits a function's body into labels, directives and instructions."""

from __future__ import annotations

import re
import string

from cuze.compiler import limits
from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.constants import parse_integer
from cuze.compiler.ptx.syntax import Scope, Statement, Symbol
from cuze.compiler.ptx.tokens import INTEGER, NAME, Tokens, quoted

#: Directives that the label before them gives a name to.
TABLES = (".branchtargets", ".calltargets", ".callprototype")
#: Directives that mean the same in a body as outside.
_OUTER = re.compile(r"(?:\.(?:extern|visible|weak)\s*)?\.(?:func|entry|alias)\b")

_PLACE = rf"{INTEGER}\s+{INTEGER}\s+{INTEGER}"
LOCATION = rf"\.loc\s+{_PLACE}(?:\s*,\s*function_name\s+[\w$%.]+(?:\s*\+\s*{INTEGER})?\s*,\s*inlined_at\s+{_PLACE})?"
TARGET = r"\.target\s+(?P<target>\w+(?:\s*,\s*\w+)*)"
#: What needs no semicolon.
MARK = rf"(?P<mark>[{{}}]|{NAME}(?=\s*:))(?:(?<![{{}}])\s*:)?|{LOCATION}|{TARGET}"
#: A statement up to its operands. Modifiers may stand apart.
HEAD = rf"""(?:@\s*(?P<negated>!\s*)?(?P<guard>{NAME})\s*(?![\s.]))?
    (?P<opcode>\.\w+|{NAME}(?:\s*\.\w+(?:::\w+)*)*)(?![\w$:])"""

_STATEMENT = re.compile(rf"\s*(?:{MARK}|(?P<text>{HEAD}(?P<operands>[^;]*));|\Z)", re.X | re.A)


def is_outer(text: str) -> bool:
    return bool(_OUTER.match(text))


def parse_names(text: str) -> list[str]:
    """The list of a .branchtargets or .calltargets, in which `L<3>` stands for L0, L1, L2."""
    tokens = Tokens(text)
    names: list[str] = []
    while True:
        name = tokens.name()
        if tokens.accept("<"):
            count = parse_integer(tokens.take())
            tokens.expect(">")
            limits.NUMBERED_NAMES.check(len(names) + count)
            names += [f"{name}{number}" for number in range(count)]
        else:
            names.append(name)
        if not tokens.accept(","):
            tokens.expect(";")
            return names


def _statement(match: re.Match[str], line: int, scope: Scope) -> Statement:
    guard = Symbol(match["guard"], prefix="!" * bool(match["negated"])) if match["guard"] else None
    return Statement(line, scope, match["text"], "", guard, "".join(match["opcode"].split()), match["operands"])


def parse_body(text: str, line: int) -> list[Statement]:
    """A table is left as the opcode and operands of its label."""
    statements: list[Statement] = []
    scope, position = Scope(None), 0
    while position < len(text):
        match = _STATEMENT.match(text, position)
        if not match:
            rest = text[position:].lstrip(string.whitespace)
            line += text.count("\n", position, len(text) - len(rest))
            raise CompileError(f"PTX line {line}: {quoted(rest)} is not a statement")
        line += text.count("\n", position, match.end())
        position, mark = match.end(), match["mark"]
        if mark in ("{", "}"):
            scope = Scope(scope) if mark == "{" else scope.parent or scope
        elif mark:
            scope.labels[mark] = Statement(line, scope, mark, label=mark)
            statements.append(scope.labels[mark])
        elif match["opcode"] in TABLES and statements and statements[-1].label:
            is_list = match["opcode"] != ".callprototype"
            statements[-1].opcode = match["opcode"]
            statements[-1].operands = ",".join(parse_names(match["operands"])) if is_list else match["operands"]
        elif match["text"]:
            statements.append(_statement(match, line - match["text"].count("\n"), scope))
    return statements
