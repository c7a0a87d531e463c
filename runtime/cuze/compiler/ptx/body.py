"""One function's body while it is lowered: its names, its labels and its frame."""

from __future__ import annotations

import re
from collections import defaultdict, deque
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from cuze.compiler import limits
from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import get, header, leave, load, put, special, store, u32, when
from cuze.compiler.ir.core import CONST, GLOBAL, I1, I32, LOCAL, PARAM, SHARED, Block, Function, Value, Variable
from cuze.compiler.library import cluster
from cuze.compiler.library.log import raise_fault
from cuze.compiler.ptx.checks import NO_CHECKS, Checks
from cuze.compiler.ptx.headers import ModuleHeader
from cuze.compiler.ptx.names import Parameter, Place, Register, unpack_words, word_types, words_of
from cuze.compiler.ptx.program import Program, align_up
from cuze.compiler.ptx.resources import NeedsCluster, Resources
from cuze.compiler.ptx.statements import is_outer
from cuze.compiler.ptx.syntax import Declaration, Scope, Statement, parse_declarations, split_number
from cuze.compiler.ptx.unit import ModuleVariable, Routine
from cuze.generated import abi

Named = Register | Place | Parameter | Routine
_STACK_ALIGNMENT = 16


def _register(declaration: Declaration) -> Register:
    count = declaration.vector * (2 if declaration.type.bits == 128 else 1)
    type = declaration.type.ir
    return Register([Variable(type)] if count == 1 else [Variable(type) for _ in range(count)])


def _stride(declaration: Declaration) -> int:
    return align_up(declaration.size, declaration.align)


class Context(NamedTuple):
    """What an instruction's meaning may depend on, beside its text and its names."""

    header: ModuleHeader
    is_kernel: bool
    is_checked: bool
    #: Whether NVIDIA's driver would assemble this PTX, and no toolkit has.
    is_alone: bool
    has_module_registers: bool
    knows_cluster: bool


class Body:
    def __init__(self, program: Program, resources: Resources, routine: Routine, function: Function) -> None:
        assert routine.body
        self.program, self.resources = program, resources
        self.routine, self.function = routine, function
        self.context = Context(
            routine.unit.header,
            routine.is_kernel,
            program.is_checked,
            program.is_alone,
            program.has_registers,
            resources.knows_cluster,
        )
        self.text = routine.text
        self.statements = [each for each in routine.statements() if each.text[0] != "." or not is_outer(each.text)]
        self.checks = Checks(routine, resources.sites) if program.is_checked else NO_CHECKS
        self.carry = Variable(I1)
        #: The top of this thread's local memory, where a callee's frame starts.
        self.stack = Variable(I32)
        #: A name is entered at its declaration, and until then means what it means further out.
        self._names: dict[Scope | None, dict[str, Named]] = defaultdict(dict)
        #: For `v<8>`: its count, and what a number stands for.
        self._ranges: dict[Scope | None, dict[str, tuple[int, Callable[[int], Named]]]] = defaultdict(dict)
        self._plain: dict[Scope | None, dict[str, Variable]] = defaultdict(dict)
        self._module_registers: dict[ModuleVariable, Register] = {}
        self.labels: dict[Statement, Block] = defaultdict(Block)
        self._frame = u32(0)
        self._frame_size = program.thread_size if routine.is_kernel else 0
        #: Where the variables are that have not been declared yet.
        self._local_offsets: deque[int] = deque()
        self._lasting = deque(routine.variables)

    def enter(self) -> None:
        """Sets up the frame first: where callees' frames start depends on its size."""
        locals_ = [
            declaration
            for statement in self.statements
            if statement.text[0] == "." and ".local" in statement.text
            for declaration in parse_declarations(statement.text)
        ]
        formals = [] if self.routine.is_kernel else [*self.routine.results, *self.routine.params]
        alignment = max([_STACK_ALIGNMENT, *(declaration.align for declaration in (*locals_, *formals))])
        slack = alignment - _STACK_ALIGNMENT
        self.resources.frame_alignment = max(self.resources.frame_alignment, alignment, self.program.thread_alignment)
        if self.routine.is_kernel:
            for each in self.routine.params:
                offset = abi.LaunchHeader.SIZE + self.resources.parameter_offsets[each.name]
                self._names[None][each.name] = Place.at(PARAM, offset, each.element_size)
        else:
            callers_top = self.function.params[0]
            self._frame = (callers_top + slack) & -alignment if slack else callers_top
            self._receive_arguments()
        self._local_offsets.extend(map(self._allocate, locals_))
        size = align_up(self._frame_size, _STACK_ALIGNMENT)
        self.resources.frame_sizes[self.function] = size + slack
        put(self.stack, self._frame + size)

    def _allocate(self, declaration: Declaration) -> int:
        offset = align_up(self._frame_size, declaration.align)
        size = declaration.size if declaration.count is None else declaration.count * _stride(declaration)
        self._frame_size = offset + align_up(size, 8)
        return offset

    def _in_frame(self, declaration: Declaration, offset: int) -> Place:
        return Place(LOCAL, lambda: self._frame + offset, declaration.element_size)

    def _needs_address(self, formal: Declaration) -> bool:
        """Whether a parameter or result is a source operand, or is indexed."""
        name = re.escape(formal.name)
        return formal.space == "param" and bool(re.search(rf",\s*{name}\s*[;+\[]", self.text))

    def _receive_arguments(self) -> None:
        words = self.function.params[1:]
        for declaration in self.routine.results:
            if self._needs_address(declaration):
                self._names[None][declaration.name] = self._in_frame(declaration, self._allocate(declaration))
            else:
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
            elif self._needs_address(declaration):
                named = self._in_frame(declaration, self._allocate(declaration))
                for index, word in enumerate(argument.values()):
                    store(LOCAL, named.address() + index * word.type.size, word)
            self._names[None][declaration.name] = named

    def give_results(self) -> None:
        results = []
        for declaration in self.routine.results:
            named, types = self._names[None][declaration.name], word_types(declaration.size)
            if isinstance(named, Place):
                results += [load(LOCAL, named.address() + index * type.size, type) for index, type in enumerate(types)]
            else:
                results += words_of(named, declaration.size)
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
        member = self._members(declaration)
        self._plain.pop(scope, None)
        if declaration.count is None:
            self._names[scope][declaration.name] = member(0)
        else:
            self._ranges[scope][declaration.name] = (declaration.count, cache(member))

    def _members(self, declaration: Declaration) -> Callable[[int], Named]:
        """Makes what a declaration declares, by its number in the range."""
        count = 1 if declaration.count is None else declaration.count
        if declaration.space == "reg":
            return lambda _: _register(declaration)
        if declaration.space == "shared":
            return lambda _: self._in_shared(declaration.changed(count=None))
        if declaration.space == "local":
            offset = self._local_offsets.popleft()
            return lambda number: self._in_frame(declaration, offset + number * _stride(declaration))
        if declaration.space != "param":
            return [self._place_of(self._lasting.popleft()) for _ in range(count)].__getitem__
        limits.CALL_PARAMETER.check(count * declaration.size)
        parameters = [Parameter(declaration.size, declaration.element_size) for _ in range(count)]
        for parameter in parameters:
            parameter.clear()
        return parameters.__getitem__

    def _in_shared(self, declaration: Declaration) -> Place:
        return Place(SHARED, partial(self.shared_address, declaration), declaration.element_size)

    def shared_address(self, declaration: Declaration) -> Value:
        offset = self.resources.shared_offset(declaration)
        return self.own_shared() + (special("dynamic_shared") if offset is None else offset)

    def own_shared(self) -> Value:
        """Where this block's shared memory starts."""
        return cluster.own_shared() if self.context.knows_cluster else u32(0)

    def require_cluster(self) -> None:
        if not self.context.knows_cluster:
            raise NeedsCluster

    def find_label(self, scope: Scope | None, name: str) -> Statement:
        while scope and name not in scope.labels:
            scope = scope.parent
        if not scope:
            raise CompileError(f"there is no label {name}")
        return scope.labels[name]

    def block_at(self, scope: Scope, name: str) -> Block:
        return self.labels[self.find_label(scope, name)]

    def find(self, scope: Scope | None, name: str) -> Named | None:
        if name == "_":
            return Register([])
        stem, number = split_number(name)
        while True:
            if named := self._names[scope].get(name):
                return named
            numbered = self._ranges[scope].get(stem)
            if numbered and number < numbered[0]:
                return self._names[scope].setdefault(name, numbered[1](number))
            if scope is None:
                definition = self.program.resolve(self.routine.unit, name)
                return self._outer(definition) if isinstance(definition, ModuleVariable) else definition
            scope = scope.parent

    def plain_registers(self, scope: Scope, names: list[str]) -> list[Variable] | None:
        """None unless each name is a register that holds one value, and is declared in this function."""
        known, variables = self._plain[scope], []
        for name in names:
            if name not in known:
                named = self.find(scope, name)
                if not isinstance(named, Register) or len(named.parts) != 1 or named.home:
                    return None
                known[name] = named.parts[0]
            variables.append(known[name])
        return variables

    def _outer(self, variable: ModuleVariable) -> Named:
        declaration = variable.declaration
        if declaration.space != "reg":
            return self._place_of(variable)
        if variable not in self._module_registers:
            self._module_registers[variable] = Register(
                _register(declaration).parts, (variable.offset, declaration.size)
            )
        return self._module_registers[variable]

    def _place_of(self, variable: ModuleVariable) -> Place:
        declaration = variable.declaration
        if declaration.space == "shared":
            return self._in_shared(declaration)
        if variable.problem:
            raise CompileError(variable.problem)
        if declaration.linkage == "extern":
            raise CompileError(f"variable {declaration.name} is not defined in the linked PTX", "unresolved")
        if declaration.space != "global":
            return Place.at(CONST if declaration.space == "const" else LOCAL, variable.offset, declaration.element_size)
        segment = abi.LaunchHeader.managed if declaration.is_managed else abi.LaunchHeader.variables
        return Place(GLOBAL, lambda: header(segment) + variable.offset, declaration.element_size)
