"""The passes from a kernel's IR to the warp IR from which native code is written, in order."""

from __future__ import annotations

from cuze.compiler.ir.core import Function
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.passes.simplify import remove_unused, simplify
from cuze.compiler.target import WHOLE_ROWS, Shape, volume
from cuze.compiler.warp import rows
from cuze.compiler.warp.barriers import drop_stops, needs_scheduler, stop_at_barriers, switch_at_stops
from cuze.compiler.warp.compare_leaders import compare_leaders
from cuze.compiler.warp.defer_sums import defer_sums
from cuze.compiler.warp.drop_float_fixes import drop_float_fixes
from cuze.compiler.warp.flatten_vectors import flatten_vectors
from cuze.compiler.warp.keep_values import keep_values
from cuze.compiler.warp.linearize import linearize
from cuze.compiler.warp.lone_lanes import lone_lanes
from cuze.compiler.warp.merge_accesses import merge_accesses
from cuze.compiler.warp.prefetch import prefetch
from cuze.compiler.warp.repeat import repeat_for_blocks, repeat_for_rows, repeat_for_warps
from cuze.compiler.warp.routes import choose_routes
from cuze.compiler.warp.single_lanes import single_lanes
from cuze.compiler.warp.skip_idle_warps import skip_idle_warps
from cuze.compiler.warp.spread_reductions import spread_reductions
from cuze.compiler.warp.sweep_warps import sweep_warps
from cuze.compiler.warp.take_turns import take_turns
from cuze.compiler.warp.unify_trip_counts import unify_trip_counts
from cuze.generated import abi

# Each stop adds edges to many others.
_MOST_STOPS = 100


def _has(functions: list[Function], *ops: str) -> bool:
    return any(value.op in ops for function in functions for value in function.values())


def _must_announce(functions: list[Function]) -> bool:
    """Whether callees, the checker or local memory need to know where the kernel's loops are."""
    values = [value for function in functions for value in function.values()]
    has_local = any("local" in (value.attr, getattr(value.attr, "space", None)) for value in values)
    return len(functions) > 1 or has_local or _has(functions, "check")


def _run_rows(kernel: Function, shape: Shape, is_joined: bool) -> int:
    """Each row of a block goes on through the following blocks."""
    repeat_for_blocks(kernel, WARP // shape[0] if is_joined else 1)
    if is_joined:
        repeat_for_rows(kernel, volume(shape) // shape[0])
    else:
        repeat_for_warps(kernel, shape)
    return abi.IMAGE_ROWS


def _run_warps(functions: list[Function], shape: Shape, is_sprawling: bool) -> int:
    """Returns the flags by which the driver knows how to call the kernel."""
    *callees, kernel = functions
    if needs_scheduler(functions):
        return abi.IMAGE_FIBERS | abi.IMAGE_WAITS * _has(functions, "spin")
    for function in functions:
        stop_at_barriers(function)
    if 0 < volume(shape) <= WARP:
        for function in functions:
            drop_stops(function)
        return 0
    stop_count = sum(value.op == "stop" for value in kernel.values())
    if not (is_sprawling or _has(callees, "stop") or stop_count > _MOST_STOPS):
        stop_count += take_turns(kernel)
        if stop_count and keep_values(kernel):
            skip_idle_warps(kernel)
            sweep_warps(kernel, shape, _must_announce(functions))
            simplify(kernel)
            return abi.IMAGE_SWEEPS
    if any([switch_at_stops(function) for function in functions]):
        return abi.IMAGE_FIBERS
    repeat_for_warps(kernel, shape, _must_announce(functions))
    return 0


def lower_to_warps(
    functions: list[Function], shape: Shape, features: frozenset[str], is_sprawling: bool, is_checked: bool
) -> int:
    """The kernel comes last. Returns flags for its image."""
    kernel = functions[-1]
    runs_rows = volume(shape) > max(shape[0], WARP) and rows.streams(kernel)
    is_joined = runs_rows and shape[0] in rows.JOINED_WIDTHS
    if is_joined:
        rows.join_rows(kernel, shape[0])
    if not is_sprawling:
        single_lanes(kernel)
        unify_trip_counts(kernel)
    linearize(functions, WHOLE_ROWS if is_joined else shape)
    for function in () if is_sprawling else functions:
        drop_float_fixes(function)
        lone_lanes(function)
        merge_accesses(function)
        spread_reductions(function)
        compare_leaders(function)
        prefetch(function, shape)
        remove_unused(function)
        flatten_vectors(function)
    if not (is_sprawling or needs_scheduler(functions)):
        defer_sums(kernel)
    flags = _run_rows(kernel, shape, is_joined) if runs_rows else _run_warps(functions, shape, is_sprawling)
    if not (runs_rows or is_checked or flags & abi.IMAGE_FIBERS):
        repeat_for_blocks(kernel, must_announce=len(functions) > 1)
        flags |= abi.IMAGE_ROWS
    for function in functions:
        choose_routes(function, features, is_sprawling)
    return flags
