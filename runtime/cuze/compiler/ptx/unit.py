"""Indexes one PTX text: finds its functions and variables, without reading the functions' bodies."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property

from cuze.compiler import limits
from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.syntax import Declaration, parse_declarations

#: Newer versions run if their instructions are known, up to a number that is plausible at all.
_NEWEST_MAJOR = 12

_COMMENT_OR_STRING = re.compile(r'//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:[^"\\\n]|\\.)*"?', re.S)
_ITEM = re.compile(
    r"""\s*(?: \.version\s+(?P<major>\d{1,9})\.(?P<minor>\d+)
             | \.target\s+(?P<target>\w+(?:\s*,\s*\w+)*)
             | \.address_size\s+(?P<address_size>\d+)
             | \.file\s+\d+(?:\s*,\s*\w+)*
             | \.pragma[\s,]*;
             | \.alias\s+(?P<alias>[\w$%]+)\s*,\s*(?P<aliased>[\w$%]+)\s*;
             | (?P<section>(?:@@DWARF[^\n]*|\.section\s+[\w.]+\s*\{[^}]*\}))
             | (?P<function>(?P<linkage>(?:\.(?:visible|extern|weak)\s+)*)\.(?P<kind>entry|func)\b
                 \s*(?:\.attribute\s*\([^)]*\)\)\s*)?(?:\((?P<results>[^)]*)\)\s*)?(?P<name>[\w$%]+)
                 \s*(?:\((?P<params>[^)]*)\))?(?P<tuning>(?:\.pragma[\s,]*;|[^;{])*)(?P<end>[;{]|\Z))
             | (?P<variable>\.[^;]*);
             | ; | $)""",
    re.X,
)
_FILE = re.compile(r'\.file\s+(\d{1,9})\s+"((?:[^"\\\n]|\\.)*)"')
_BRACE = re.compile(r"[{}]")


def _parameters(text: str) -> list[Declaration]:
    return [declaration for part in text.split(",") if part.strip() for declaration in parse_declarations(part)]


@dataclass(eq=False)
class Routine:
    """A kernel or device function, defined or only declared."""

    unit: Unit
    header: re.Match[str]
    body: slice | None

    @property
    def name(self) -> str:
        return self.header["name"]

    @property
    def is_kernel(self) -> bool:
        return self.header["kind"] == "entry"

    @property
    def statement_count(self) -> int:
        """With labels."""
        return sum(self.unit.text.count(end, self.body.start, self.body.stop) for end in ";:") if self.body else 0

    @cached_property
    def params(self) -> list[Declaration]:
        return _parameters(self.header["params"] or "")

    @cached_property
    def results(self) -> list[Declaration]:
        return _parameters(self.header["results"] or "")

    def tuning(self, directive: str) -> tuple[int, ...]:
        found = re.search(rf"\.{directive}\s+([\d\s,]+)", self.header["tuning"])
        return tuple(int(number) for number in re.findall(r"\d{1,9}", found[1])) if found else ()


@dataclass(eq=False)
class ModuleVariable:
    unit: Unit
    declaration: Declaration
    offset: int = 0


Definition = Routine | ModuleVariable


class Unit:
    def __init__(self, text: str) -> None:
        text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
        self.text = _COMMENT_OR_STRING.sub(lambda match: "\n" * match[0].count("\n") or " ", text.lstrip("\ufeff"))
        self.files = {int(number): path for number, path in _FILE.findall(text)}
        self.target = 0
        self.defined: dict[str, Definition] = {}
        self.declared: dict[str, Definition] = {}
        #: Names that other units may use, and whether another definition may override each.
        self.exported: dict[str, bool] = {}
        self._aliases: dict[str, str] = {}
        self._has_version = False
        position = 0
        try:
            while position < len(self.text):
                position = self._read_item(position)
        except CompileError as error:
            start = len(self.text) - len(self.text[position:].lstrip())
            raise CompileError(f"PTX line {self.line_at(start)}: {error}", error.kind) from None
        if not self.target:
            raise CompileError("the PTX has no .version and .target; it may be cut short, or not PTX at all")
        self.defined.update(
            {alias: self.defined[name] for alias, name in self._aliases.items() if name in self.defined}
        )

    def line_at(self, position: int) -> int:
        return self.text.count("\n", 0, position) + 1

    def _read_item(self, position: int) -> int:
        item = _ITEM.match(self.text, position)
        if not item or not (self._has_version or item["major"] or item.end() == len(self.text)):
            shown = self.text[position:].lstrip()[:40].splitlines()[0]
            if not self._has_version:
                raise CompileError(f"this is neither PTX, which starts with .version, nor a fatbin: {shown!a}", "image")
            raise CompileError(f"expected a directive at {shown!a}")
        if item["major"]:
            self._has_version = True
            if int(item["major"]) > _NEWEST_MAJOR:
                raise CompileError(f"unsupported .version {item['major']}.{item['minor']}", "version")
        elif item["target"]:
            architecture = re.search(r"(?:sm|compute)_(\d{1,9})", item["target"])
            self.target = int(architecture[1]) if architecture and self._has_version else 0
        elif item["address_size"] and item["address_size"] != "64":
            raise CompileError("only .address_size 64 is supported")
        elif item["alias"]:
            self._aliases[item["alias"]] = item["aliased"]
        elif item["function"]:
            if not item["end"]:
                raise CompileError("a function has no body; the PTX may be cut short")
            end = self._body_end(item.end()) if item["end"] == "{" else None
            self._add(
                item["name"],
                Routine(self, item, slice(item.end(), end) if end else None),
                item["linkage"],
                end is not None,
            )
            return end + 1 if end else item.end()
        elif item["variable"]:
            for each in parse_declarations(item["variable"]):
                self._add(
                    each.name, ModuleVariable(self, each), " ".join(each.qualifiers), "extern" not in each.qualifiers
                )
        return item.end()

    def _body_end(self, start: int) -> int:
        depth = 1
        for brace in _BRACE.finditer(self.text, start):
            depth += 1 if brace[0] == "{" else -1
            limits.NESTING.check(depth)
            if depth == 0:
                return brace.start()
        raise CompileError("a function's body is never closed; the PTX may be cut short")

    def _add(self, name: str, definition: Definition, linkage: str, is_defined: bool) -> None:
        if is_defined and name in self.defined:
            raise CompileError(f"{name} is defined twice")
        (self.defined if is_defined else self.declared)[name] = definition
        if "extern" not in linkage and any(word in linkage for word in ("visible", "weak", "common")):
            self.exported[name] = "visible" not in linkage
