"""Lowers each device function of a program once, however many kernels call it."""

from __future__ import annotations

from collections.abc import Callable

from cuze.compiler.ir.copying import copy_body
from cuze.compiler.ir.core import Function
from cuze.compiler.ptx.body import Body
from cuze.compiler.ptx.lowering import lower_body
from cuze.compiler.ptx.program import Program
from cuze.compiler.ptx.resources import NeedsKernel, Resources
from cuze.compiler.ptx.unit import Routine


class Shelf:
    def __init__(self, program: Program, lower: Callable[[Body], None] = lower_body) -> None:
        self._program, self._lower = program, lower
        #: What each claims for itself, or None if it depends on its kernel.
        self._lowered: dict[Routine, Resources | None] = {}

    def _lower_alone(self, routine: Routine) -> Resources | None:
        resources = Resources(None)
        try:
            self._lower(Body(self._program, resources, routine, resources.device_function(routine)))
        except NeedsKernel:
            return None
        return resources

    def fill(self, function: Function, routine: Routine, resources: Resources) -> None:
        """Gives a function of some kernel its body. Checks are numbered within a kernel."""
        is_common = not (routine.is_kernel or self._program.is_checked or resources.knows_cluster)
        if is_common and routine not in self._lowered:
            self._lowered[routine] = self._lower_alone(routine)
        if not (own := self._lowered[routine] if is_common else None):
            self._lower(Body(self._program, resources, routine, function))
            return
        original = own.device_function(routine)
        callees = {callee: resources.device_function(each) for each, callee in own.pending}
        copy_body(original, function, lambda callee: callees.get(callee) or resources.routines.named(callee.name))
        resources.frame_sizes[function] = own.frame_sizes[original]
        resources.frame_alignment = max(resources.frame_alignment, own.frame_alignment)
        resources.needs |= own.needs
        resources.refusals += own.refusals
