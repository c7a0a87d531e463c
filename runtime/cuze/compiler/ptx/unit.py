"""Indexes one PTX text: finds its functions and variables, without parsing the functions' bodies."""

from __future__ import annotations

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from cuze.compiler import limits
from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.constants import parse_integer
from cuze.compiler.ptx.headers import PRAGMA, check_section, parse_tuning, read_module_header
from cuze.compiler.ptx.initializers import listed_count
from cuze.compiler.ptx.statements import is_outer, parse_body
from cuze.compiler.ptx.syntax import (
    ATTRIBUTE,
    Declaration,
    Scope,
    Statement,
    closing_brace,
    parse_parameters,
    parse_variables,
    split_number,
)
from cuze.compiler.ptx.tokens import INTEGER, NAME, quoted

_STRING = r'"(?:[^"\\\n]|\\.)*"'
#: Comments, strings, and the line markers that a C preprocessor leaves.
_SKIPPED = rf"//[^\n]*|/\*.*?(?:\*/|\Z)|{_STRING}?|#[ \t]*(?:line[ \t]*)?\d+[ \t]+{_STRING}[ \t\d]*"
_LINE_COMMENT, _ANY_STRING = re.compile(r"//[^\n]*"), re.compile(f"{_STRING}?", re.S)
_SLASHES_AFTER_QUOTE = re.compile(r'"[^\n"]*(?://|\\\n)')
_ITEM = re.compile(
    rf"""\s*(?: \.file\s+{INTEGER}\s*""(?:\s*,\s*{INTEGER}){{0,2}}
             | {PRAGMA}
             | @@DWARF[^\n]*
             | \.alias\s+(?P<alias>{NAME})\s*,\s*(?P<aliased>{NAME})\s*;
             | \.section\s*[\w.]+\s*\{{(?P<section>[^}}]*)\}}
             | (?:\.(?P<linkage>visible|extern|weak)\s*)?\.(?P<kind>entry|func)\b\s*
                 (?:{ATTRIBUTE}\s*)?(?:\((?P<results>[^)]*)\)\s*)?(?P<name>{NAME})
                 \s*(?:\((?P<params>[^)]*)\))?(?P<tuning>(?:{PRAGMA}|[^;{{])*)(?P<end>[;{{]|\Z)
             | (?P<variable>\.[^;]*);
             | \Z)""",
    re.X | re.A,
)
_FILE = re.compile(rf"\.file\s+({INTEGER})\s*({_STRING})")
#: Suggests that a body declares something which outlives it.
_LASTING = re.compile(r"\.(?<!\w\.)(?:global|const|func|entry|alias|extern|visible|weak)\b")
#: No PTX has this character.
SET_ASIDE = "\0"


class Outline(NamedTuple):
    """PTX in which a body may be only SET_ASIDE, its number and its line ends. It then declares nothing lasting."""

    text: str
    bodies: Sequence[memoryview] = ()


def _blanked(match: re.Match[str]) -> str:
    text = match[0]
    if text[0] == '"':
        return '""' if len(text) > 1 and text[-1] == '"' else '"'
    return "\n" * text.count("\n") or " "


def _without_comments(text: str) -> str:
    """What compilers write has only comments that run to the end of a line, and seldom after a string. Those can go
    first, and many times faster."""
    if "/*" in text or "#" in text or _SLASHES_AFTER_QUOTE.search(text):
        return re.sub(_SKIPPED, _blanked, text, flags=re.S)
    return _ANY_STRING.sub(_blanked, _LINE_COMMENT.sub(" ", text))


class Routine:
    """A kernel or device function, defined or only declared."""

    def __init__(self, unit: Unit, header: re.Match[str], body: slice | None) -> None:
        self.unit, self.header, self.body = unit, header, body
        #: The .global and .const variables that its body declares, in order.
        self.variables: list[ModuleVariable] = []

    @property
    def name(self) -> str:
        return self.header["name"]

    @property
    def linkage(self) -> str:
        return self.header["linkage"] or ""

    @property
    def is_kernel(self) -> bool:
        return self.header["kind"] == "entry"

    @property
    def title(self) -> str:
        return f"{'kernel' if self.is_kernel else 'function'} {self.name}"

    @property
    def text(self) -> str:
        """Of its body."""
        return self.unit.body_at(self.body) if self.body else ""

    @property
    def statement_count(self) -> int:
        """With labels."""
        return sum(map(self.text.count, ";:"))

    @cached_property
    def params(self) -> list[Declaration]:
        params = parse_parameters(self.header["params"] or "")
        if self.is_kernel and any(each.space != "param" or 0 in each.shape or each.vector > 1 for each in params):
            raise CompileError("a kernel's parameters must be .param scalars, or arrays of a stated size")
        return params

    @cached_property
    def results(self) -> list[Declaration]:
        if self.is_kernel and self.header["results"] is not None:
            raise CompileError("a kernel cannot have results")
        return parse_parameters(self.header["results"] or "")

    @property
    def signature(self) -> tuple[bool, list[int], list[int]]:
        """What a declaration and a definition must agree in."""
        return self.is_kernel, [each.size for each in self.results], [each.size for each in self.params]

    @cached_property
    def tuning(self) -> dict[str, tuple[int, ...]]:
        """The directives between its parameters and its body."""
        return parse_tuning(self.header["tuning"], self.is_kernel)

    def statements(self) -> list[Statement]:
        assert self.body
        return parse_body(self.text, self.unit.line_at(self.body.start))


class ModuleVariable:
    def __init__(
        self, unit: Unit, declaration: Declaration, position: int, nearby: Mapping[str, ModuleVariable] | None = None
    ) -> None:
        self.unit, self.declaration = unit, declaration
        #: Where it is declared in the unit's text.
        self.position = position
        #: If a body declares it: the variables of that body which its initial values may name.
        self.nearby = nearby or {}
        self.offset = 0
        #: Why no kernel can use it.
        self.problem = ""

    @property
    def linkage(self) -> str:
        return self.declaration.linkage


Definition = Routine | ModuleVariable


def _sized(declaration: Declaration) -> Declaration:
    """An array such as `a[]` takes its size from its initial values."""
    if declaration.shape[:1] == (0,) and declaration.initializer:
        declaration.shape = (listed_count(declaration.initializer), *declaration.shape[1:])
        if not declaration.size:
            raise CompileError(f"the array {declaration.name} needs a size")
    return declaration


class Unit:
    def __init__(self, source: str | Outline) -> None:
        text, self._bodies = Outline(source) if isinstance(source, str) else source
        text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
        self.text = _without_comments(text.lstrip("\ufeff"))
        self.files = {int(parse_integer(number)): path[1:-1] for number, path in _FILE.findall(text)}
        self.defined: dict[str, Definition] = {}
        self.declared: dict[str, Definition] = {}
        #: Where each name is first declared or defined.
        self.introduced: dict[str, int] = {}
        #: Those with a body, and those without.
        self.routines: list[Routine] = []
        self.prototypes: list[Routine] = []
        self._numbered: set[str] = set()
        self._member_count = 0
        self._aliases: list[tuple[str, str, int]] = []
        self._sections: list[tuple[str, int]] = []
        self._last_line = (0, 1)
        self.header, position = read_module_header(self.text)
        self.target = self.header.target
        try:
            while position < len(self.text):
                position = self._read_item(position)
            for alias, name, position in self._aliases:  # noqa: B007
                self._define_alias(alias, name)
        except CompileError as error:
            raise self.located(error, position) from None

    def body_at(self, place: slice) -> str:
        text = self.text[place]
        if self._bodies and text.startswith(SET_ASIDE):
            return _without_comments(str(self._bodies[int(text[1:].rstrip())], errors="replace"))
        return text

    def line_at(self, position: int) -> int:
        """Counts on from the last answer, so that a walk through a large text is not quadratic."""
        start, line = self._last_line if self._last_line[0] <= position else (0, 1)
        self._last_line = (position, line + self.text.count("\n", start, position))
        return self._last_line[1]

    def located(self, error: CompileError, position: int) -> CompileError:
        """The error, with the line of what follows a position."""
        if str(error).startswith("PTX line"):
            return error
        start = len(self.text) - len(self.text[position:].lstrip())
        return CompileError(f"PTX line {self.line_at(start)}: {error}", error.kind)

    @property
    def has_ranges(self) -> bool:
        return bool(self._numbered)

    def own_name(self, name: str) -> str:
        """The member of a range `v<2>` that v01 stands for. Any other name is itself."""
        stem, number = split_number(name) if self._numbered else ("", 0)
        return f"{stem}{number}" if stem in self._numbered else name

    def check_sections(self) -> None:
        for content, position in self._sections:
            try:
                check_section(content)
            except CompileError as error:
                raise self.located(error, position) from None

    def _read_item(self, position: int) -> int:
        item = _ITEM.match(self.text, position)
        if not item:
            shown = quoted(self.text[position:])
            remedy = "; run the text through a C preprocessor first" if shown.startswith("`#") else ""
            raise CompileError(f"expected a directive at {shown}{remedy}")
        if item["end"] == "{":
            return self._read_definition(item)
        self._note(item, position)
        return item.end()

    def _note(self, item: re.Match[str], position: int) -> None:
        if item["alias"]:
            self._aliases.append((item["alias"], item["aliased"], position))
        elif item["section"]:
            self._sections.append((item["section"], position))
        elif item["kind"]:
            if not item["end"]:
                raise CompileError("a function has no body; the PTX may be cut short")
            self.prototypes.append(Routine(self, item, None))
            self._add(item["name"], self.prototypes[-1], position, is_defined=False)
        elif item["variable"]:
            for declaration in parse_variables(item["variable"]):
                self._add_variables(declaration, position)

    def _read_definition(self, item: re.Match[str]) -> int:
        end = closing_brace(self.text, item.end())
        if end is None:
            raise CompileError("a function's body is never closed; the PTX may be cut short")
        routine = Routine(self, item, slice(item.end(), end))
        if routine.linkage == "extern":
            raise CompileError(f"{routine.title} is .extern, and so cannot have a body")
        self._add(routine.name, routine, item.start(), is_defined=True)
        self.routines.append(routine)
        if _LASTING.search(self.text, item.end(), end):
            self._read_inner_declarations(routine)
        return end + 1

    def _read_inner_declarations(self, routine: Routine) -> None:
        visible: dict[Scope | None, ChainMap[str, ModuleVariable]] = {None: ChainMap()}

        def visible_in(scope: Scope | None) -> ChainMap[str, ModuleVariable]:
            if scope and scope not in visible:
                visible[scope] = visible_in(scope.parent).new_child()
            return visible[scope]

        position = routine.header.start()
        for statement in routine.statements():
            try:
                if is_outer(statement.text) and (item := _ITEM.fullmatch(statement.text + ";")):
                    self._note(item, position)
                elif statement.text[0] == "." and not statement.label and _LASTING.search(statement.text):
                    routine.variables += self._inner_variables(statement.text, position, visible_in(statement.scope))
            except CompileError as error:
                raise CompileError(f"PTX line {statement.line}: {error}", error.kind) from None

    def _members(self, declaration: Declaration) -> list[Declaration]:
        if declaration.count is None:
            return [_sized(declaration)]
        self._member_count += declaration.count
        limits.NUMBERED_NAMES.check(self._member_count)
        return [declaration.changed(name=f"{declaration.name}{n}", count=None) for n in range(declaration.count)]

    def _inner_variables(
        self, text: str, position: int, visible: ChainMap[str, ModuleVariable]
    ) -> Iterator[ModuleVariable]:
        for declaration in parse_variables(text):
            for each in self._members(declaration) if declaration.space in ("global", "const") else ():
                nearby = {name: visible[name] for name in re.findall(NAME, each.initializer) if name in visible}
                visible[each.name] = ModuleVariable(self, each, position, nearby)
                yield visible[each.name]

    def _add_variables(self, declaration: Declaration, position: int) -> None:
        if declaration.space == "param":
            raise CompileError("a .param variable belongs in a function")
        if declaration.count is not None:
            self._numbered.add(declaration.name)
        for each in self._members(declaration):
            variable = ModuleVariable(self, each, position)
            if each.is_opaque and each.initializer:
                variable.problem = f"unsupported initial values for the .{each.type.name} {each.name}"
            self._add(each.name, variable, position, each.linkage != "extern")

    def _add(self, name: str, definition: Definition, position: int, is_defined: bool) -> None:
        earlier = self.defined.get(name) or self.declared.get(name)
        if (is_defined and name in self.defined) or (earlier and type(earlier) is not type(definition)):
            raise CompileError(f"{name} is defined twice")
        (self.defined if is_defined else self.declared)[name] = definition
        self.introduced.setdefault(name, position)

    def _define_alias(self, alias: str, name: str) -> None:
        if alias in self.defined or not isinstance(self.declared.get(alias), Routine):
            raise CompileError(f"the alias {alias} must be declared as a function, without a body")
        if not isinstance(self.defined.get(name), Routine):
            raise CompileError(f"{name} is not a function of this module, and so cannot have an alias")
        self.defined[alias] = self.defined[name]

    def define_sized_externs(self, spaces: tuple[str, ...]) -> None:
        """Without a linker, ptxas takes an .extern variable of known size for a definition."""
        for name, each in self.declared.items():
            if isinstance(each, ModuleVariable) and each.declaration.space in spaces and each.declaration.size:
                self.defined.setdefault(name, ModuleVariable(self, each.declaration.changed(linkage=""), each.position))

    def linkage_of(self, name: str) -> str:
        """Of a name that is defined here. An alias has its own, and a function may have it from its declaration."""
        definition, declared = self.defined[name], self.declared.get(name)
        stated = declared.linkage if declared and declared.linkage != "extern" else ""
        return stated if isinstance(definition, Routine) and definition.name != name else definition.linkage or stated
