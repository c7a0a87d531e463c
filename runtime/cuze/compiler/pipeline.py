"""The passes that both back ends want, in order."""

from __future__ import annotations

from cuze.compiler.ir.core import Function
from cuze.compiler.passes.check_joins import check_joins
from cuze.compiler.passes.defer_nan_rules import defer_nan_rules, drop_nan_preferences
from cuze.compiler.passes.emulate_floats import emulate_floats
from cuze.compiler.passes.expand_float_helpers import expand_float_helpers
from cuze.compiler.passes.inline_calls import inline_calls, sprawls
from cuze.compiler.passes.make_reducible import make_reducible
from cuze.compiler.passes.mark_spin_loops import mark_spin_loops
from cuze.compiler.passes.resolve_address_spaces import trace_address_spaces
from cuze.compiler.passes.resolve_thread_ids import resolve_thread_ids
from cuze.compiler.passes.separate_reductions import separate_reductions
from cuze.compiler.passes.simplify import remove_unused, simplify
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.target import Shape, Target


def optimize(kernel: Kernel, target: Target, shape: Shape) -> list[Function]:
    """Returns the functions that remain, callees first."""
    inline_calls(kernel.function, sparingly=target.format == "cpu" and sprawls(kernel.function))
    for function in kernel.function.with_callees():
        resolve_thread_ids(function, shape)
        trace_address_spaces(function)
        drop_nan_preferences(function)
        defer_nan_rules(function)
        remove_unused(function)
        expand_float_helpers(function)
        emulate_floats(function, target, kernel.routines)
        simplify(function)
        make_reducible(function)
        mark_spin_loops(function)
    if kernel.program.is_checked:
        check_joins(kernel.function)
    separate_reductions(kernel.function)
    return kernel.function.with_callees()
