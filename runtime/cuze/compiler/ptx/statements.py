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

#: The last group takes all from the first mistake on.
_STATEMENT = re.compile(rf"(\s*(?:{MARK}|({HEAD}([^;]*));|\Z))|(.+)", re.X | re.A | re.S)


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


def _not_a_statement(text: str, line: int) -> CompileError:
    rest = text.lstrip(string.whitespace)
    line += text.count("\n", 0, len(text) - len(rest))
    return CompileError(f"PTX line {line}: {quoted(rest)} is not a statement")


def parse_body(text: str, line: int) -> list[Statement]:
    """A table is left as the opcode and operands of its label."""
    statements: list[Statement] = []
    scope = Scope(None)
    for whole, mark, _, own, negated, guard, opcode, operands, rest in _STATEMENT.findall(text):
        if rest:
            raise _not_a_statement(rest, line)
        line += whole.count("\n")
        if opcode in TABLES and statements and statements[-1].label:
            statements[-1].opcode = opcode
            statements[-1].operands = operands if opcode == ".callprototype" else ",".join(parse_names(operands))
        elif opcode:
            condition = Symbol(guard, 0, negated[:1]) if guard else None
            start = line - own.count("\n")
            statements.append(Statement(start, scope, own, "", condition, "".join(opcode.split()), operands))
        elif mark in ("{", "}"):
            scope = Scope(scope) if mark == "{" else scope.parent or scope
        elif mark:
            scope.labels[mark] = Statement(line, scope, mark, label=mark)
            statements.append(scope.labels[mark])
    return statements
