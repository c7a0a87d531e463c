"""The model of a library: its symbols, and what implements each."""

from __future__ import annotations

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from codegen.headers import Header, Prototype
from codegen.record import ROOT, Record, own_sources


@dataclass(frozen=True)
class Symbol:
    index: int
    prototype: Prototype
    #: "module.function" in the library's folder under api/, or empty.
    handler: str
    in_c: bool
    returns_status: bool

    @property
    def name(self) -> str:
        return self.prototype.name

    def table_row(self) -> str:
        """The symbol as one string, which loads faster than nested tuples."""
        result = "" if self.returns_status else self.prototype.result.python_type
        parameters = (f"{each.kind},{each.python_type},{each.name}" for each in self.prototype.parameters)
        row = "|".join((self.name, self.handler, result, *parameters))
        return re.sub(r"\bconst\b ?", "", row)


def read_header(record: Record, toolkit: str, compiler: Sequence[str]) -> Header:
    include = record.include_folder(toolkit)
    return Header([include / name for name in record.headers], compiler, record.defines, [include])


def _read_handlers(sources: Sequence[Path], record: Record) -> dict[str, str]:
    return {
        node.name: f"{path.stem}.{node.name}"
        for path in sources
        for node in ast.parse(path.read_text()).body
        if isinstance(node, ast.FunctionDef) and (re.match(record.prefix, node.name) or node.name in record.hooks)
    }


def _defined_in(sources: Sequence[Path]) -> set[str]:
    """A definition starts in the first column, and a call does not."""
    return {name for path in sources for name in re.findall(r"^\w[\w *]*?\b(\w+)\(", path.read_text(), re.M)}


class Library:
    def __init__(self, name: str, record: Record, toolkit: str, compiler: Sequence[str]) -> None:
        self.name, self.record, self.statuses = name, record, record.statuses
        self.header = read_header(record, toolkit, compiler)
        self.exports = record.read_exports(record.include_folder(toolkit))
        folder = ROOT / "runtime/cuze/api" / name
        modules = sorted(folder.glob("*.py"))
        self.inputs = [folder, *modules, *own_sources(name)]
        self._handlers = _read_handlers(modules, record)
        self._in_c = _defined_in(own_sources(name))
        self._prototypes = {prototype.name: prototype for prototype in self.header.prototypes()}

        exported = sorted({*self._prototypes, *self.exports.symbols})
        self.entries = [self._symbol(index, name) for index, name in enumerate([*exported, *record.hooks])]
        self.symbols = self.entries[: len(exported)]
        self.hooks = self.entries[len(exported) :]
        if unused := set(self._handlers.values()) - {entry.handler for entry in self.entries}:
            raise SystemExit(f"api/{name} defines functions that serve no symbol: {', '.join(sorted(unused))}")

    def _symbol(self, index: int, name: str) -> Symbol:
        prototype = self._prototypes.get(name) or Prototype.without_parameters(name, self.statuses.type)
        is_undeclared = self.record.is_maths and name not in self._prototypes
        candidates = () if is_undeclared or name in self.exports.unserved else self.record.served_by(name)
        handler = next((self._handlers[each] for each in candidates if each in self._handlers), "")
        return Symbol(index, prototype, handler, name in self._in_c, prototype.result.declaration == self.statuses.type)

    def called_from_c(self) -> list[Symbol]:
        return [symbol for symbol in self.symbols if symbol.in_c and symbol.handler] + self.hooks

    def status_names(self) -> list[str]:
        return self.header.enums[self.statuses.type]
