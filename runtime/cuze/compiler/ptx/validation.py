"""Finds bad syntax and undeclared names in all of a unit, many times faster than lowering it would.

Statements that differ only in their digits have their opcode and their names in the same places. So each such shape
is parsed once for each opcode, and for all further statements only the names are looked up.
"""

from __future__ import annotations

import re
import string
from dataclasses import dataclass, field
from functools import lru_cache

from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.grammar import forms_of
from cuze.compiler.ptx.headers import PRAGMA, parse_tuning
from cuze.compiler.ptx.instruction_set import SPECIAL_REGISTER
from cuze.compiler.ptx.operand_rules import check_call, check_operands
from cuze.compiler.ptx.statements import HEAD, LOCATION, MARK, TABLES, is_outer, parse_names
from cuze.compiler.ptx.syntax import (
    Declaration,
    Operand,
    parse_operands,
    parse_parameters,
    parse_variables,
    split_number,
)
from cuze.compiler.ptx.tokens import NAME, quote_statement, quoted
from cuze.compiler.ptx.unit import Definition, ModuleVariable, Routine, Unit

_SAME_DIGITS = str.maketrans("123456789", "0" * 9)
_LOCATION = re.compile(LOCATION, re.A)
_MARK = re.compile(rf"\s*(?:{MARK})", re.A)
_HEAD = re.compile(rf"\s*(?P<text>{HEAD})", re.X | re.A)
_USED_NAME = re.compile(rf"(?:(?=%)|(?<![\w$.]))(?!WARP_SZ\b){NAME}", re.A)
_PRAGMA = re.compile(PRAGMA)
_PROTOTYPE = re.compile(r"\s*(?:\(([^)]*)\)\s*)?_\s*(?:\(([^)]*)\))?(.*)", re.S)
_LABEL = None
_NAMES_PER_STATEMENT = 8

_variables = lru_cache(maxsize=1 << 12)(parse_variables)


@dataclass
class _Shape:
    """Where things are in the text between two semicolons."""

    #: The braces and labels before the statement.
    marks: list[slice]
    start: int
    opcode: slice
    guard: slice | None = None
    names: list[slice] = field(default_factory=list)
    is_directive: bool = False
    is_branch: bool = False
    #: The opcodes that it has been parsed with.
    opcodes: set[str] = field(default_factory=set)


@lru_cache(maxsize=64)
def _numbered(stem: str, count: int) -> list[str]:
    return [f"{stem}{number}" for number in range(count)]


@lru_cache(maxsize=1)
def _operands(opcode: str, text: str) -> tuple[Operand, ...]:
    return parse_operands(text, is_call=opcode.partition(".")[0].strip() == "call")


def _marks_of(text: str) -> tuple[list[slice], int]:
    marks, position = [], 0
    while mark := _MARK.match(text, position):
        marks += [slice(*mark.span("mark"))] if mark["mark"] else []
        position = mark.end()
    return marks, position


@dataclass
class _Scope:
    #: A label has no declaration.
    names: dict[str, Declaration | None] = field(default_factory=dict)
    ranges: dict[str, Declaration] = field(default_factory=dict)
    #: The lowest number of a variable such as `v1` for each stem, which a range must not reach.
    lowest: dict[str, int] = field(default_factory=dict)
    #: Names that have been found here.
    used: list[str] = field(default_factory=list)
    #: Labels that branches name, with the number of the first such statement.
    wanted: dict[str, int] = field(default_factory=dict)
    #: The labels that may be jumped to.
    targets: set[str] = field(default_factory=set)

    def range_of(self, name: str) -> Declaration | None:
        stem, number = split_number(name)
        numbered = self.ranges.get(stem)
        return numbered if numbered and number < (numbered.count or 0) else None

    def declare(self, declaration: Declaration) -> None:
        name = declaration.name
        if declaration.count is not None:
            is_taken = name in self.ranges or self.lowest.get(name, declaration.count) < declaration.count
            self.ranges[name] = declaration
        else:
            is_taken = name in self.names or bool(self.range_of(name))
            self.names[name] = declaration
            stem, number = split_number(name)
            self.lowest[stem] = min(number, self.lowest.get(stem, number))
        if is_taken:
            raise CompileError(f"{name} is declared twice")


class _BodyCheck:
    def __init__(self, routine: Routine, shapes: dict[str, _Shape], knows_instructions: bool) -> None:
        assert routine.body
        self._knows_instructions = knows_instructions
        self._routine, self._unit, self._shapes = routine, routine.unit, shapes
        self._start, self._text = routine.body.start, routine.text
        if ".loc" in self._text:
            self._text = _LOCATION.sub(lambda match: "\n" * match[0].count("\n") or " ", self._text)
        self._pieces = self._text.split(";")
        self._scopes = [_Scope()]
        self._known: set[str] = set()
        #: Bounds the work on ranges that are far larger than the body could use.
        self._spare_names = _NAMES_PER_STATEMENT * len(self._pieces)
        self._number = 0
        self._references: set[str] = set()

    def run(self) -> set[str]:
        """Returns the module's names that the body uses."""
        try:
            for parameter in (*self._routine.results, *self._routine.params):
                self._scopes[0].declare(parameter)
        except CompileError as error:
            raise self._unit.located(error, self._routine.header.start()) from None
        try:
            self._check_statements()
            self._check_end()
        except CompileError as error:
            raise self._located(error) from None
        return self._references.union(*map(_initial_names, self._routine.variables))

    def _located(self, error: CompileError) -> CompileError:
        piece = self._pieces[self._number]
        statement = piece[_marks_of(piece)[1] :].lstrip(string.whitespace)
        lines = sum(each.count("\n") for each in self._pieces[: self._number + 1]) - statement.count("\n")
        shown = f": {quote_statement(statement)}" if statement else ""
        return CompileError(f"PTX line {self._unit.line_at(self._start) + lines}: {error}{shown}", error.kind)

    def _check_statements(self) -> None:
        shapes, known = self._shapes, self._known
        keys = self._text.translate(_SAME_DIGITS).split(";")[:-1]
        for number, (piece, key) in enumerate(zip(self._pieces, keys)):
            self._number = number
            shape = shapes.get(key) or shapes.setdefault(key, self._shape_of(piece))
            if shape.marks:
                self._pass_marks(piece, shape.marks)
            if shape.is_directive:
                self._check_directive(piece, shape)
                continue
            for place in shape.names:
                if piece[place] not in known:
                    self._look_up(piece[place])
            if piece[shape.opcode] not in shape.opcodes:
                self._check_instruction(piece, shape)
            if shape.is_branch:
                self._scopes[-1].wanted.setdefault(piece[shape.opcode.stop :].strip(), self._number)

    def _check_end(self) -> None:
        self._number = len(self._pieces) - 1
        marks, end = _marks_of(self._pieces[-1])
        self._pass_marks(self._pieces[-1], marks)
        if self._pieces[-1][end:].strip():
            raise CompileError("this is not a statement, or it lacks its `;`")
        for label, number in self._scopes[0].wanted.items():
            if label not in self._scopes[0].targets:
                self._number = number
                raise CompileError(f"there is no label {label}")

    def _shape_of(self, piece: str) -> _Shape:
        marks, start = _marks_of(piece)
        head = _HEAD.match(piece, start)
        if not head:
            raise CompileError("this is not a statement" if piece[start:].strip() else "a `;` has no statement")
        shape = _Shape(marks, head.start("text"), slice(*head.span("opcode")))
        shape.is_directive = head["opcode"].startswith(".")
        shape.is_branch = head["opcode"].partition(".")[0].strip() == "bra"
        if head["guard"]:
            shape.guard = slice(*head.span("guard"))
            shape.names.append(shape.guard)
        if not shape.is_directive:
            _operands(head["opcode"], piece[head.end() :])  # bad syntax is the likelier cause of an unknown name
        if not (shape.is_directive or shape.is_branch):
            shape.names += [slice(*name.span()) for name in _USED_NAME.finditer(piece, head.end())]
        return shape

    def _pass_marks(self, piece: str, marks: list[slice]) -> None:
        for place in marks:
            mark, scope = piece[place], self._scopes[-1]
            if mark == "{":
                self._scopes.append(_Scope())
            elif mark == "}":
                self._leave_scope()
            elif mark in scope.names:
                raise CompileError(f"{mark} is declared twice")
            else:
                scope.names[mark] = _LABEL
                scope.targets.add(mark)

    def _leave_scope(self) -> None:
        if len(self._scopes) == 1:
            raise CompileError("a `}` closes no scope")
        scope = self._scopes.pop()
        self._known.difference_update(scope.used)
        for label, number in scope.wanted.items():
            if label not in scope.targets:
                self._scopes[-1].wanted.setdefault(label, number)

    def _look_up(self, name: str) -> None:
        for scope in reversed(self._scopes):
            if scope.range_of(name) or name in scope.names:
                if name in scope.targets and not scope.range_of(name):
                    raise CompileError(f"{name} is a label, which only a branch can name")
                scope.used.append(name)
                break
        else:
            self._look_outside(name)
        self._known.add(name)

    def _look_outside(self, name: str) -> None:
        own_name = self._unit.own_name(name)
        if self._unit.introduced.get(own_name, self._start) < self._start:
            self._references.add(own_name)
        elif not (SPECIAL_REGISTER.fullmatch(name) or (self._unit.header.is_newer and name[0] == "%" and "_" in name)):
            raise CompileError(f"{name} is not declared{' until later' * (own_name in self._unit.introduced)}")

    def _declaration_of(self, name: str) -> Declaration | None:
        for scope in reversed(self._scopes):
            if found := scope.names.get(name) or scope.range_of(name):
                return found
        outer = self._outer(name)
        return outer.declaration if isinstance(outer, ModuleVariable) else None

    def _outer(self, name: str) -> Definition | None:
        name = self._unit.own_name(name)
        return self._unit.defined.get(name) or self._unit.declared.get(name)

    def _function_of(self, name: str) -> Routine | None:
        found = None if self._declaration_of(name) else self._outer(name)
        return found if isinstance(found, Routine) else None

    def _check_instruction(self, piece: str, shape: _Shape) -> None:
        opcode = "".join(piece[shape.opcode].split())
        operands = _operands(piece[shape.opcode], piece[shape.opcode.stop :])
        guard = self._declaration_of(piece[shape.guard]) if shape.guard else None
        if guard and guard.type.kind != "p":
            raise CompileError("a guard must be a predicate")
        if self._knows_instructions and (forms := forms_of(opcode)):
            check_operands(operands, forms, self._declaration_of)
            if forms.name == "call":
                check_call(operands, self._function_of)
        shape.opcodes.add(piece[shape.opcode])

    def _check_directive(self, piece: str, shape: _Shape) -> None:
        text, directive = piece[shape.start :], piece[shape.opcode]
        if directive in TABLES:
            label = piece[shape.marks[-1]] if shape.marks else "{"
            if label in ("{", "}"):
                raise CompileError(f"{directive} needs a label before it")
            self._scopes[-1].targets.remove(label)
            self._check_table(directive, piece[shape.opcode.stop :])
        elif directive == ".pragma":
            if not _PRAGMA.fullmatch(text + ";"):
                raise CompileError("a .pragma takes a list of strings")
        elif not is_outer(text):
            for declaration in _variables(text):
                if declaration.linkage or declaration.is_opaque:
                    raise CompileError("this declaration belongs outside functions")
                self._scopes[-1].declare(declaration)
                self._make_known(declaration)

    def _make_known(self, declaration: Declaration) -> None:
        """Entering a whole range at once is many times quicker than looking its members up."""
        if declaration.count is None:
            names = [declaration.name]
        elif declaration.count <= self._spare_names and not declaration.name[-1].isdigit():
            self._spare_names -= declaration.count
            names = _numbered(declaration.name, 1 << declaration.count.bit_length())[: declaration.count]
        else:
            return
        self._known.update(names)
        self._scopes[-1].used += names

    def _check_table(self, directive: str, text: str) -> None:
        if directive == ".branchtargets":
            self._scopes[-1].wanted.update(dict.fromkeys(parse_names(text), self._number))
        elif directive == ".calltargets":
            for name in parse_names(text):
                self._look_up(name)
        elif prototype := _PROTOTYPE.fullmatch(text):
            parse_parameters(prototype[1] or "")
            parse_parameters(prototype[2] or "")
            parse_tuning(prototype[3], is_kernel=False)
        else:
            raise CompileError(f"{quoted(text)} is not a prototype, which has `_` for a name")


def _check_header(routine: Routine) -> None:
    unit = routine.unit
    try:
        signature, definition = routine.signature, unit.defined.get(routine.name)
        if isinstance(definition, Routine) and definition.signature != signature:
            raise CompileError(f"the declaration of {routine.name} does not match its definition")
        if not unit.header.is_newer:
            parse_tuning(routine.header["tuning"], routine.is_kernel)
    except CompileError as error:
        raise unit.located(error, routine.header.start() if routine.body else unit.introduced[routine.name]) from None


def _initial_names(variable: ModuleVariable) -> set[str]:
    unit, declaration = variable.unit, variable.declaration
    text = "" if declaration.is_opaque else re.sub(r"generic\s*\(", "(", declaration.initializer)
    names = {unit.own_name(name) for name in _USED_NAME.findall(text) if name not in variable.nearby}
    for name in names:
        if unit.introduced.get(name, len(unit.text)) > variable.position:
            error = CompileError(f"variable {declaration.name}: {name} is not declared before it")
            raise unit.located(error, variable.position)
    return names


def validate(unit: Unit) -> set[str]:
    """Returns the names of the module that its functions and variables use."""
    used: set[str] = set()
    shapes: dict[str, _Shape] = {}
    unit.check_sections()
    for routine in unit.routines:
        try:
            _check_header(routine)
            used |= _BodyCheck(routine, shapes, unit.header.has_known_grammar).run()
        except CompileError as error:
            raise CompileError(f"{routine.title}: {error}", error.kind) from None
    for each in (*unit.declared.values(), *unit.defined.values()):
        if isinstance(each, ModuleVariable):
            used |= _initial_names(each)
    for prototype in unit.prototypes:
        _check_header(prototype)
    return used


class References:
    """Tells which names of its module a valid function or variable uses."""

    def __init__(self) -> None:
        self._shapes: dict[str, _Shape] = {}

    def of(self, user: Definition) -> set[str]:
        if isinstance(user, ModuleVariable):
            return _initial_names(user)
        return _BodyCheck(user, self._shapes, knows_instructions=False).run() if user.body else set()
