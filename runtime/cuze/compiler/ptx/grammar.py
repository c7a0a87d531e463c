"""Matches an opcode against the instruction set's table of forms."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.instruction_set import BEYOND, NEWER_ROWS, ROWS, WORDS
from cuze.compiler.ptx.types import TYPES, PtxType

_SHAPE = re.compile(r"m\d+n\d+(?:k\d+)?")


class Choice(NamedTuple):
    words: frozenset[str]
    is_optional: bool


class Row(NamedTuple):
    modifiers: tuple[Choice, ...]
    types: tuple[Choice, ...]
    operands: tuple[str, ...]

    def takes(self, modifiers: list[str], types: list[str]) -> bool:
        left = list(modifiers)
        for choice in self.modifiers:
            if found := next((each for each in left if each in choice.words), None):
                left.remove(found)
            elif not choice.is_optional:
                return False
        has_types = len(types) == len(self.types) and all(
            type in choice.words for type, choice in zip(types, self.types)
        )
        return has_types and not left

    def operands_with(self, modifiers: list[str]) -> tuple[str, ...]:
        parts = (rule.partition(":") for rule in self.operands)
        return tuple(rule for rule, _, word in parts if not word or set(WORDS[word].split("|")) & set(modifiers))


class Forms(NamedTuple):
    """What one opcode, with its modifiers, may be followed by."""

    name: str
    types: tuple[PtxType, ...]
    #: As in .v4, or else 1.
    length: int
    operands: tuple[tuple[str, ...], ...]


def _choice(part: str) -> Choice:
    spelled_out = "|".join(WORDS.get(word, word) for word in part.rstrip("?").split("|"))
    return Choice(frozenset(spelled_out.split("|")), is_optional=part.endswith("?"))


def _choices(column: str) -> tuple[Choice, ...]:
    return tuple(map(_choice, column.split()))


@cache
def _lines(is_newer: bool) -> dict[str, list[list[str]]]:
    lines = defaultdict(list)
    table = ROWS + NEWER_ROWS if is_newer else ROWS
    for names, *columns in (line.split(";") for line in table.splitlines() if line):
        for name in names.split():
            lines[name].append(columns)
    return dict(lines)


@cache
def _rows(name: str, is_newer: bool) -> list[Row]:
    lines = _lines(is_newer)[name]
    return [Row(_choices(modifiers), _choices(types), tuple(rest.split())) for modifiers, types, rest in lines]


def modifiers_in(suffixes: list[str]) -> list[str]:
    """ptxas lets a modifier be said again. Only the layouts of two matrices count twice."""
    return [
        suffix
        for index, suffix in enumerate(suffixes)
        if suffix not in TYPES and (suffix in ("row", "col") or suffix not in suffixes[:index])
    ]


@lru_cache(maxsize=1 << 12)
def forms_of(opcode: str, is_newer: bool = False) -> Forms | None:
    """None for a valid instruction of which nothing more is known."""
    if BEYOND.match(opcode):
        return None
    name, *suffixes = opcode.split(".")
    if name not in _lines(is_newer):
        raise CompileError(f"unsupported instruction {name}")
    rows = _rows(name, is_newer)
    types = [suffix for suffix in suffixes if suffix in TYPES]
    modifiers = ["SHAPE" if _SHAPE.fullmatch(suffix) else suffix for suffix in modifiers_in(suffixes)]
    if operands := tuple(row.operands_with(modifiers) for row in rows if row.takes(modifiers, types)):
        length = next((int(each[1]) for each in modifiers if each in ("v2", "v4", "v8")), 1)
        return Forms(name, tuple(TYPES[type] for type in types), length, operands)
    for suffix in suffixes:
        word = "SHAPE" if _SHAPE.fullmatch(suffix) else suffix
        if not any(word in choice.words for row in rows for choice in (*row.modifiers, *row.types)):
            raise CompileError(f"unsupported {'type' if suffix in TYPES else 'modifier'} .{suffix} for {name}")
    raise CompileError(f"unsupported form of {name}: a type or a modifier is missing, or they do not go together")
