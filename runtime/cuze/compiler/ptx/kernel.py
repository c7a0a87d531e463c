"""Lowers one kernel and all that it calls, and describes it."""

from __future__ import annotations

import math

from cuze.compiler import limits
from cuze.compiler.errors import CompileError
from cuze.compiler.interface import KernelInfo
from cuze.compiler.ir.build import u32
from cuze.compiler.ir.core import Function
from cuze.compiler.library.tuned import untuned_functions
from cuze.compiler.ptx.program import Program, align_up
from cuze.compiler.ptx.resources import NeedsCluster, Resources
from cuze.compiler.ptx.shelf import Shelf
from cuze.generated import abi

_MOST_LOCAL_BYTES = 512 << 10
_MOST_THREADS = 1024
# Kernels share the native code of library functions, so most of their cost is paid only once.
_LIBRARY_DISCOUNT = 3
#: The last of which cuze runs all instructions.
_NEWEST_TARGET = 90


def _in_three_dimensions(shape: tuple[int, ...] | None) -> tuple[int, ...]:
    return (*shape, 1, 1)[:3] if shape else ()


def _operations_of(function: Function) -> int:
    return len(function.values()) // (_LIBRARY_DISCOUNT if function.is_library else 1)


class Kernel:
    def __init__(self, program: Program, name: str, shelf: Shelf | None = None) -> None:
        self.program = program
        self.source = program.kernels[name]
        #: Functions that can call themselves.
        self.recursive: set[Function] = set()
        #: For each function that is reached, the local memory that a call of it takes.
        self._depths: dict[Function, int] = {}
        try:
            program.check_stands_in(self.source)
            self._lower(shelf or Shelf(program))
            self.local_size = self._measure_local_memory()
        except CompileError as error:
            is_too_new = self.source.unit.target > _NEWEST_TARGET and "unsupported" in str(error)
            remedy = f"; build it for compute_{_NEWEST_TARGET} or lower, or for that as well" if is_too_new else ""
            raise CompileError(f"kernel {name}: {error}{remedy}", error.kind) from None
        self.routines = self._resources.routines
        self.needs, self.refusals = self._resources.needs, self._resources.refusals
        if self.recursive:
            self.needs.add("stack")
        for function in self._resources.frame_sizes:
            self._place_dynamic_shared(function)

    @property
    def argument_size(self) -> int:
        return abi.LaunchHeader.SIZE + align_up(self._resources.parameter_size, 8)

    @property
    def image_flags(self) -> int:
        """Those that both tiers of the CPU device have."""
        chosen = {
            abi.IMAGE_RECURSIVE: "stack" in self.needs,
            abi.IMAGE_CHECKED: self.program.is_checked,
            abi.IMAGE_CLUSTERS: self._resources.knows_cluster,
        }
        return sum(flag for flag, is_set in chosen.items() if is_set)

    def _lower(self, shelf: Shelf) -> None:
        try:
            self._lower_functions(shelf, knows_cluster=False)
        except NeedsCluster:
            self._lower_functions(shelf, knows_cluster=True)

    def _lower_functions(self, shelf: Shelf, knows_cluster: bool) -> None:
        self.function = Function(self.source.name)
        self._resources = Resources(self.source, knows_cluster)
        pending, statements = self._resources.pending, 0
        pending.append((self.source, self.function))
        while pending:
            routine, function = pending.pop()
            statements += routine.statement_count
            limits.STATEMENTS.check(statements)
            shelf.fill(function, routine, self._resources)

    def _measure_local_memory(self) -> int:
        size = align_up(self._stack_depth(self.function, []), self._resources.frame_alignment)
        if size > _MOST_LOCAL_BYTES:
            raise CompileError(f"it needs {size} bytes of local memory, over CUDA's limit; use global memory")
        return size

    def _stack_depth(self, function: Function, path: list[Function]) -> int:
        if function in path:
            self.recursive.update(path[path.index(function) :])
            return 0
        if function not in self._depths:
            limits.CALL_DEPTH.check(len(path))
            deepest = max((self._stack_depth(each, [*path, function]) for each in function.callees()), default=0)
            self._depths[function] = self._resources.frame_sizes.get(function, 0) + deepest
        return self._depths[function]

    def _place_dynamic_shared(self, function: Function) -> None:
        """As a sum that the first pass folds, which spares a rewrite of the whole function."""
        for value in function.values():
            if value.op == "special" and value.attr == "dynamic_shared":
                value.op, value.args, value.attr = "add", (u32(self._resources.dynamic_shared), u32(0)), None

    def describe(self) -> KernelInfo:
        resources, tuning = self._resources, self.source.tuning
        largest_shape = tuning.get("maxntid", (_MOST_THREADS,))
        built = untuned_functions(self.function)
        return {
            "parameters": [(resources.parameter_offsets[each.name], each.size) for each in self.source.params],
            "parameter_size": resources.parameter_size,
            "static_shared": resources.static_shared,
            "dynamic_shared": resources.dynamic_shared,
            "local_size": self.local_size,
            "most_threads": min(math.prod(largest_shape), _MOST_THREADS),
            "required_shape": _in_three_dimensions(tuning.get("reqntid")),
            "required_cluster": _in_three_dimensions(tuning.get("reqnctapercluster")),
            "most_cluster_blocks": tuning.get("maxclusterrank", (0,))[0],
            "needs_explicit_cluster": "explicitcluster" in tuning,
            "counts_clusters": "blocksareclusters" in tuning,
            "target": self.source.unit.target,
            "operations": sum(map(_operations_of, built)),
            "blocks": max(len(function.blocks()) for function in built),
            "needs": sorted(self.needs),
            "sites": resources.sites,
        }
