"""Long work that one thread asks for. Where a warp is a vector, all its lanes share that, idle or not."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from cuze.compiler.ir.build import (
    call,
    count,
    emit,
    get,
    loop,
    put,
    read_lane,
    select,
    special,
    u32,
    unary,
    variable,
    when,
)
from cuze.compiler.ir.core import I32, Value
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.library.routines import Routines

#: Takes a team and the caller's arguments, and gives a 32-bit result, which all members must agree on.
Work = Callable[..., Value]


class Team(NamedTuple):
    member: Value
    size: int

    @contextmanager
    def share(self, end: Value, step: int = 1) -> Iterator[Value]:
        """A loop in which each index goes to one member."""
        with count(end, step * self.size) as first:
            index = first + self.member * step
            with when(index.lt(end)):
                yield index


ALONE = Team(u32(0), 1)


def _for_each_caller(work: Work, callers: Value, *args: Value) -> list[Value]:
    left, result = variable(read_lane(callers, 0)), variable(u32(0))
    with loop() as turns:
        turns.leave_if(get(left).eq(0))
        lowest = get(left) & -get(left)
        caller = unary("popcount", lowest - 1)
        put(left, get(left) ^ lowest)
        own = work(Team(special("lane"), WARP), *(read_lane(arg, caller) for arg in args))
        put(result, select(special("lane").eq(caller), own, get(result)))
    return [get(result)]


def call_team(routines: Routines, name: str, work: Work, *args: Value) -> Value:
    """The name must decide all that the work builds. The pass `resolve_device` keeps one of the two calls."""
    types, is_cpu, result = [arg.type for arg in args], special("is_cpu").ne(0), variable(u32(0))
    with when(is_cpu):
        together = routines.get(f"{name}.together", [I32, *types], partial(_for_each_caller, work), is_warp_wide=True)
        put(result, call(together, emit("active_mask", I32), *args)[0])
    with when(~is_cpu):
        alone = routines.get(f"{name}.alone", types, lambda *params: [work(ALONE, *params)])
        put(result, call(alone, *args)[0])
    return get(result)
