"""One function's body while it is lowered: its names, its labels and its frame."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import partial

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import get, header, leave, put, special, store, u32, when
from cuze.compiler.ir.core import CONST, GLOBAL, I1, I32, LOCAL, PARAM, SHARED, Block, Function, Value, Variable
from cuze.compiler.library.log import raise_fault
from cuze.compiler.ptx.checks import Checks
from cuze.compiler.ptx.names import Parameter, Place, Register, unpack_words, words_of
from cuze.compiler.ptx.program import Program, align_up, is_managed
from cuze.compiler.ptx.resources import Resources
from cuze.compiler.ptx.syntax import Declaration, Scope, Statement, parse_body, parse_declarations
from cuze.compiler.ptx.unit import ModuleVariable, Routine
from cuze.generated import abi

Named = Register | Place | Parameter | Routine
_STACK_ALIGNMENT = 16


def _register(declaration: Declaration) -> Register:
    count = declaration.vector * (2 if declaration.type.bits == 128 else 1)
    return Register([Variable(declaration.type.ir) for _ in range(count)])


class Body:
    def __init__(self, program: Program, resources: Resources, routine: Routine, function: Function) -> None:
        assert routine.body
        self.program, self.resources = program, resources
        self.routine, self.function = routine, function
        self.text = routine.unit.text[routine.body]
        self.statements = parse_body(self.text, routine.unit.line_at(routine.body.start))
        self.checks = Checks(routine, resources.sites, program.is_checked)
        self.carry = Variable(I1)
        #: The top of this thread's local memory, where a callee's frame starts.
        self.stack = Variable(I32)
        self._names: dict[Scope | None, dict[str, Named]] = defaultdict(dict)
        self._ranges: dict[Scope | None, dict[str, Declaration]] = defaultdict(dict)
        self.labels: dict[Statement, Block] = defaultdict(Block)
        self._frame = u32(0)
        self._frame_size = 0

    def enter(self) -> None:
        """Sets up the frame first: where callees' frames start depends on its size."""
        locals_ = [
            (statement.scope, declaration)
            for statement in self.statements
            if statement.opcode.startswith(".local")
            for declaration in parse_declarations(statement.text)
        ]
        alignment = max([_STACK_ALIGNMENT, *(declaration.align for _, declaration in locals_)])
        slack = alignment - _STACK_ALIGNMENT
        self.resources.frame_alignment = max(self.resources.frame_alignment, alignment)
        if self.routine.is_kernel:
            for name, offset in self.resources.parameter_offsets.items():
                self._names[None][name] = Place.at(PARAM, abi.LaunchHeader.SIZE + offset)
        else:
            callers_top = self.function.params[0]
            self._frame = (callers_top + slack) & -alignment if slack else callers_top
            self._receive_arguments()
        for scope, declaration in locals_:
            self._names[scope][declaration.name] = self._allocate(declaration)
        size = align_up(self._frame_size, _STACK_ALIGNMENT)
        self.resources.frame_sizes[self.function] = size + slack
        put(self.stack, self._frame + size)

    def _allocate(self, declaration: Declaration) -> Place:
        offset = align_up(self._frame_size, declaration.align)
        self._frame_size = offset + align_up(declaration.size, 8)
        return Place(LOCAL, lambda: self._frame + offset, declaration.element_size)

    def _receive_arguments(self) -> None:
        words = self.function.params[1:]
        for declaration in self.routine.results:
            self.declare(None, declaration)
        for declaration in self.routine.params:
            argument = Parameter(declaration.passed_size)
            argument.assign(words)
            words = words[len(argument.words) :]
            named: Named = argument
            if 0 in declaration.shape:
                named = Place(LOCAL, partial(get, argument.words[0]))
            elif declaration.space == "reg":
                named = _register(declaration)
                unpack_words(named, declaration.size, argument.values())
            elif re.search(rf",\s*{re.escape(declaration.name)}\s*[;+]", self.text):
                named = self._allocate(declaration)  # its address is taken
                for index, word in enumerate(argument.values()):
                    store(LOCAL, named.address() + index * word.type.size, word)
            self._names[None][declaration.name] = named

    def give_results(self) -> None:
        results = []
        for declaration in self.routine.results:
            results += words_of(self._names[None][declaration.name], declaration.size)
        leave(results)

    def push(self, words: list[Value]) -> Value:
        """Puts words on the stack, and returns their address. The caller takes them off again."""
        start = get(self.stack)
        size = align_up(sum(word.type.size for word in words), _STACK_ALIGNMENT)
        for index, word in enumerate(words):
            store(LOCAL, start + index * word.type.size, word)
        put(self.stack, start + size)
        self.resources.frame_sizes[self.function] += size
        return start

    def check_stack(self, top: Value) -> None:
        """Faults if memory taken at run time ends beyond the thread's stack."""
        self.resources.needs.add("stack")
        with when(top.gt(header(abi.LaunchHeader.stack_limit, I32))):
            raise_fault(abi.FAULT_ILLEGAL_ADDRESS)

    def declare(self, scope: Scope | None, declaration: Declaration) -> None:
        if declaration.count:
            self._ranges[scope][declaration.name] = declaration
        elif declaration.space == "reg":
            self._names[scope][declaration.name] = _register(declaration)
        elif declaration.space == "param":
            parameter = self._names[scope][declaration.name] = Parameter(declaration.size)
            parameter.clear()
        elif declaration.space == "shared":
            self._names[scope][declaration.name] = Place(
                SHARED, partial(self.shared_address, declaration), declaration.element_size
            )
        elif declaration.space != "local":
            raise CompileError(f"a .{declaration.space} variable belongs outside functions")

    def shared_address(self, declaration: Declaration) -> Value:
        offset = self.resources.shared_offset(declaration)
        return special("dynamic_shared") if offset is None else u32(offset)

    def find_label(self, scope: Scope | None, name: str) -> Statement:
        while scope and name not in scope.labels:
            scope = scope.parent
        if not scope:
            raise CompileError(f"there is no label {name}")
        return scope.labels[name]

    def block_at(self, scope: Scope, name: str) -> Block:
        return self.labels[self.find_label(scope, name)]

    def find(self, scope: Scope | None, name: str) -> Named | None:
        while True:
            named = self._names[scope].get(name)
            if named:
                return named
            for length in range(len(name.rstrip("0123456789")), len(name)):
                numbered = self._ranges[scope].get(name[:length])
                if numbered and int(name[length:]) < numbered.count:
                    return self._names[scope].setdefault(name, _register(numbered))
            if scope is None:
                definition = self.program.resolve(self.routine.unit, name)
                return self._place_of(definition) if isinstance(definition, ModuleVariable) else definition
            scope = scope.parent

    def _place_of(self, variable: ModuleVariable) -> Place:
        declaration = variable.declaration
        if declaration.space == "shared":
            return Place(SHARED, partial(self.shared_address, declaration), declaration.element_size)
        if "extern" in declaration.qualifiers or declaration.space not in ("global", "const"):
            raise CompileError(f"variable {declaration.name} is not defined in the linked PTX", "unresolved")
        if declaration.space == "const":
            return Place.at(CONST, variable.offset, declaration.element_size)
        segment = abi.LaunchHeader.managed if is_managed(variable) else abi.LaunchHeader.variables
        return Place(GLOBAL, lambda: header(segment) + variable.offset, declaration.element_size)
