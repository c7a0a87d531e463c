"""Lowers one kernel and all that it calls, and lays out its parameters and shared memory."""

from __future__ import annotations

import math

from cuze.compiler import limits
from cuze.compiler.errors import CompileError
from cuze.compiler.interface import KernelInfo
from cuze.compiler.ir.build import u32
from cuze.compiler.ir.core import I32, Function, Value
from cuze.compiler.library.routines import Routines
from cuze.compiler.passes.rewrite import rewrite
from cuze.compiler.ptx.body import BodyLowering
from cuze.compiler.ptx.names import word_types
from cuze.compiler.ptx.program import Program, align_up
from cuze.compiler.ptx.syntax import Declaration
from cuze.compiler.ptx.unit import Routine
from cuze.generated import abi

_MOST_PARAMETER_BYTES = 32764
_MOST_LOCAL_BYTES = 512 << 10


class Kernel:
    def __init__(self, program: Program, name: str) -> None:
        self.program = program
        self.source = program.kernels[name]
        self.routines = Routines()
        self.needs: set[str] = set()
        self.sites: list[tuple[str, ...]] = []
        self.function = Function(name)
        self.parameter_offsets: dict[str, int] = {}
        self.frame_sizes: dict[Function, int] = {}
        self.frame_alignment = 16
        #: Functions that can call themselves.
        self.recursive: set[Function] = set()
        self._shared_offsets: dict[Declaration, int] = {}
        self._static_shared, self._dynamic_alignment = 0, 16
        self._functions: dict[Routine, Function] = {}
        self._pending = [(self.source, self.function)]
        statements = 0
        try:
            self.parameter_size = self._lay_out_parameters()
            while self._pending:
                routine, function = self._pending.pop()
                limits.STATEMENTS.check(statements := statements + routine.statement_count)
                BodyLowering(self, routine, function).lower()
            self.local_size = align_up(self._stack_depth(self.function, [], {}), self.frame_alignment)
            if self.local_size > _MOST_LOCAL_BYTES:
                raise CompileError(f"it needs {self.local_size} bytes of local memory, over CUDA's limit")
        except CompileError as error:
            raise CompileError(f"kernel {name}: {error}", error.kind) from None
        if self.recursive:
            self.needs.add("stack")
        for function in self.frame_sizes:
            rewrite(function, self._place_dynamic_shared)

    @property
    def argument_size(self) -> int:
        return abi.LaunchHeader.SIZE + align_up(self.parameter_size, 8)

    def _lay_out_parameters(self) -> int:
        size = 0
        for parameter in self.source.params:
            size = align_up(size, parameter.align)
            self.parameter_offsets[parameter.name] = abi.LaunchHeader.SIZE + size
            size += parameter.size
        if size > _MOST_PARAMETER_BYTES:
            raise CompileError(f"its parameters take {size} bytes, over CUDA's limit")
        return size

    def device_function(self, routine: Routine) -> Function:
        """A device function takes the top of the local stack, then its parameters as words."""
        if routine not in self._functions:
            params = [type for each in routine.params for type in word_types(each.passed_size)]
            results = [type for each in routine.results for type in word_types(each.size)]
            self._functions[routine] = Function(routine.name, [I32, *params], results)
            self._pending.append((routine, self._functions[routine]))
        return self._functions[routine]

    def shared_offset(self, declaration: Declaration) -> int | None:
        """None for dynamic shared memory, whose place is known only when all static variables have theirs."""
        if "extern" in declaration.qualifiers:
            self._dynamic_alignment = max(self._dynamic_alignment, declaration.align)
            return None
        if declaration not in self._shared_offsets:
            self._shared_offsets[declaration] = align_up(self._static_shared, declaration.align)
            self._static_shared = self._shared_offsets[declaration] + declaration.size
        return self._shared_offsets[declaration]

    def _place_dynamic_shared(self, value: Value) -> Value | None:
        is_start = value.op == "special" and value.attr == "dynamic_shared"
        return u32(align_up(self._static_shared, self._dynamic_alignment)) if is_start else None

    def _stack_depth(self, function: Function, path: list[Function], known: dict[Function, int]) -> int:
        if function in path:
            self.recursive.update(path[path.index(function) :])
            return 0
        if function not in known:
            limits.CALL_DEPTH.check(len(path))
            deepest = max((self._stack_depth(each, [*path, function], known) for each in function.callees()), default=0)
            known[function] = self.frame_sizes.get(function, 0) + deepest
        return known[function]

    def describe(self) -> KernelInfo:
        required = self.source.tuning("reqntid")
        offsets = self.parameter_offsets
        return {
            "parameters": [(offsets[each.name] - abi.LaunchHeader.SIZE, each.size) for each in self.source.params],
            "parameter_size": self.parameter_size,
            "static_shared": self._static_shared,
            "dynamic_shared": align_up(self._static_shared, self._dynamic_alignment),
            "local_size": self.local_size,
            "most_threads": min(math.prod(required or self.source.tuning("maxntid") or (1024,)), 1024),
            "required_shape": (*required, 1, 1)[:3] if required else (),
            "target": self.source.unit.target,
            "needs": sorted(self.needs),
            "sites": self.sites,
        }
