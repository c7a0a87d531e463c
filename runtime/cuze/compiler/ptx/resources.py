"""What the functions of one kernel claim while they are lowered: parameters, shared memory, frames and services."""

from __future__ import annotations

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.core import I32, Function
from cuze.compiler.library.routines import Routines
from cuze.compiler.ptx.names import word_types
from cuze.compiler.ptx.program import align_up
from cuze.compiler.ptx.syntax import Declaration
from cuze.compiler.ptx.unit import Routine

_MOST_PARAMETER_BYTES = 32764


class NeedsKernel(Exception):
    """What a function does depends on the kernel that calls it."""


class NeedsCluster(Exception):
    """The kernel knows of its cluster, and so must be lowered again, with other addresses for shared memory."""


class Resources:
    def __init__(self, kernel: Routine | None, knows_cluster: bool = False) -> None:
        """Without a kernel, they are those of one function on its own."""
        self._kernel = kernel
        self.knows_cluster = knows_cluster
        self.routines = Routines()
        #: See `KernelInfo`.
        self.needs: set[str] = set()
        self.sites: list[tuple[str, ...]] = []
        #: From the first parameter.
        self.parameter_offsets: dict[str, int] = {}
        self._parameter_size = self._lay_out_parameters(kernel) if kernel else 0
        self.frame_sizes: dict[Function, int] = {}
        self.frame_alignment = 16
        self.static_shared = 0
        #: Functions that are called, and have no body yet.
        self.pending: list[tuple[Routine, Function]] = []
        #: Where bodies are only skimmed: the opcode of each statement that cannot be lowered, and the reason.
        self.refusals: list[tuple[str, str]] = []
        self._shared_offsets: dict[Declaration, int] = {}
        self._dynamic_alignment = 16
        self._functions: dict[Routine, Function] = {}

    def _require_kernel(self) -> None:
        if not self._kernel:
            raise NeedsKernel

    @property
    def parameter_size(self) -> int:
        self._require_kernel()
        return self._parameter_size

    def _lay_out_parameters(self, kernel: Routine) -> int:
        size = 0
        for parameter in kernel.params:
            size = align_up(size, parameter.align)
            self.parameter_offsets[parameter.name] = size
            size += parameter.size
        if size > _MOST_PARAMETER_BYTES:
            raise CompileError(f"its parameters take {size} bytes, over CUDA's limit; pass a pointer")
        return size

    def device_function(self, routine: Routine) -> Function:
        """A device function takes the top of the local stack, then its parameters as words."""
        if routine not in self._functions:
            params = [type for each in routine.params for type in word_types(each.passed_size)]
            results = [type for each in routine.results for type in word_types(each.size)]
            self._functions[routine] = Function(routine.name, [I32, *params], results)
            self.pending.append((routine, self._functions[routine]))
        return self._functions[routine]

    def shared_offset(self, declaration: Declaration) -> int | None:
        """None for dynamic shared memory, whose place is known only when all static variables have theirs."""
        self._require_kernel()
        if declaration.linkage == "extern":
            self._dynamic_alignment = max(self._dynamic_alignment, declaration.align)
            return None
        if declaration not in self._shared_offsets:
            self._shared_offsets[declaration] = align_up(self.static_shared, declaration.align)
            self.static_shared = self._shared_offsets[declaration] + declaration.size
        return self._shared_offsets[declaration]

    @property
    def dynamic_shared(self) -> int:
        """Where dynamic shared memory starts, once all functions are lowered."""
        return align_up(self.static_shared, self._dynamic_alignment)
