"""Turns what a thread does into what a warp does, following a schedule: branches become uniform, and masks appear."""

from __future__ import annotations

from cuze.compiler.ir.build import (
    TRUE,
    Builder,
    aside,
    builder,
    emit,
    get,
    jump,
    leave,
    put,
    seldom,
    select,
    special,
    u32,
)
from cuze.compiler.ir.core import I1, I32, PARAM, VOID, Block, Edge, Function, Value, Variable, const_bits
from cuze.compiler.ir.operations import MASKED
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.ir.variables import promote_variables, resolve_operands
from cuze.compiler.passes.schedule import Schedule
from cuze.compiler.passes.simplify import simplify
from cuze.compiler.target import WHOLE_ROWS, Shape, volume


def _zero(value: Value | Variable) -> Value:
    return const_bits(value.type, 0)


def _any(mask: Value) -> Value:
    return emit("any", I1, mask)


def _threads_that_exist(shape: Shape) -> Value:
    threads = volume(shape)
    if shape == WHOLE_ROWS or (threads and threads % WARP == 0):
        return TRUE
    first = u32(0) if 0 < threads < WARP else special("warp") << 5
    return (first + special("lane")).lt(threads or special("threads"))


class _Linearizer:
    def __init__(self, schedule: Schedule) -> None:
        self._schedule, self._function = schedule, schedule.function
        self._starts = {block: Block() for block in schedule.order}
        #: The lanes that wait at each block, and what they bring along.
        self._masks = {block: Variable(I1) for block in schedule.order}
        self._params = {
            param: Variable(param.type, schedule.pattern(param)) for block in schedule.order for param in block.params
        }
        self._block, self._mask = self._function.entry, TRUE
        #: The mask after the last warp operation, and that operation's members.
        self._last_meeting: tuple[Value, Value] | None = None

    @property
    def _pending(self) -> set[Block]:
        return self._schedule.pending[self._block]

    def _go_on(self, waiting: set[Block]) -> None:
        """Empties the blocks that the next one takes for pending, though on this path no lane waits there."""
        schedule = self._schedule
        following = schedule.first(waiting)
        for block in sorted(schedule.pending[following] - waiting, key=schedule.position.__getitem__):
            for name in (self._masks[block], *(self._params[param] for param in block.params)):
                put(name, _zero(name))
        jump(self._starts[following])

    def _skip_if_empty(self) -> None:
        with aside(~_any(self._mask)):
            self._go_on(self._pending)

    def _drop_lost_lanes(self) -> None:
        """After a fork, some lanes belong to another strand."""
        if self._schedule.forks:
            self._mask &= emit("lanes_in", I1, emit("lanes", I32, attr="owned"))
            self._skip_if_empty()

    def _send(self, edge: Edge, mask: Value) -> None:
        schedule, joins = self._schedule, edge.target in self._pending
        for param, arg in zip(edge.target.params, edge.args):
            name = self._params[param]
            put(name, select(mask, arg, get(name)) if joins else arg)
        waiting = self._masks[edge.target]
        put(waiting, get(waiting) | mask if joins else mask)
        if edge.target is schedule.final and schedule.is_kernel and schedule.forks:
            emit("retire", VOID, mask, attr="live")

    def _follow(self, edge: Edge) -> None:
        self._send(edge, self._mask)
        self._go_on(self._pending | {edge.target})

    def _stay_together(self, block: Block, condition: Value) -> None:
        """Where a loop counts, all lanes usually go on, and one scalar can tell so."""
        loop = self._schedule.graph.loop_of.get(block)
        if not (loop and condition.op in ("ult", "slt") and all(map(self._schedule.pattern, condition.args))):
            return
        stays = [edge.target in loop.blocks for edge in block.edges]
        if stays[0] != stays[1]:
            with aside(emit("all", I1, condition if stays[0] else ~condition, attr="surely")):
                self._follow(block.edges[stays.index(True)])

    def _end(self, block: Block) -> None:
        if block is self._schedule.final:
            leave(block.params)
        elif not block.edges:
            emit("retire", VOID, self._mask, attr="live")
            emit("retire", VOID, self._mask, attr="owned")
            self._go_on(self._pending)
        elif block.condition and self._schedule.diverges(block):
            self._stay_together(block, block.condition)
            for edge, wanted in zip(block.edges, (block.condition, ~block.condition)):
                self._send(edge, self._mask & wanted)
            self._go_on(self._pending | {edge.target for edge in block.edges})
        else:
            if block.condition:
                with aside(block.condition):
                    self._follow(block.edges[0])
            self._follow(block.edges[-1])

    def _misses_members(self, members: Value) -> Value:
        absent = emit("lanes", I32, attr="live") & ~emit("ballot", I32, self._mask)
        is_missing = (members & absent).ne(0)
        return is_missing if self._schedule.is_uniform(members) else _any(self._mask & is_missing)

    def _publish(self, own: Value, members: Value) -> Value:
        """Only a meeting with lanes that run elsewhere stays a `publish`."""
        present = select(self._mask, own, _zero(own))
        if not self._schedule.forks:
            return present
        # Lanes that have just met with these members are already a strand of their own, so none is lost this time.
        may_fork = self._last_meeting != (self._mask, members)
        result, remaining = Variable(own.type), Variable(I1)
        put(result, present)
        put(remaining, self._mask)
        with seldom(self._misses_members(members)):
            put(result, emit("publish", own.type, own, members, self._mask))
            if may_fork:
                self._drop_lost_lanes()
                put(remaining, self._mask)
        if may_fork:
            self._mask = get(remaining)
        if self._schedule.is_uniform(members):
            self._last_meeting = (self._mask, members)
        return get(result)

    def _operands_with_mask(self, value: Value) -> list[Value]:
        """That of a barrier or a spin has the lanes that wait there, which without a fork are all of them."""
        schedule, mask = self._schedule, self._mask
        if value.op == "barrier":
            number, count = (emit("first_lane", I32, arg, mask) if arg.op != "const" else arg for arg in value.args[:2])
            return [number, count, mask & value.args[2], mask if schedule.forks else TRUE]
        if value.op == "spin":
            return [mask if schedule.forks and schedule.may_wait_for_own_lanes(self._block, value) else TRUE]
        is_argument = value.op == "load" and value.attr.space == PARAM and value.args[0].op == "const"
        return [*value.args, TRUE if is_argument else mask]

    def _add(self, value: Value) -> None:
        if value.op == "publish":
            value.replacement = self._publish(*value.args)
        elif value.op == "active_mask":
            value.replacement = emit("ballot", I32, self._mask)
        else:
            if value.op in MASKED:
                value.args = self._operands_with_mask(value)
            builder().block.values.append(value)
            if value.op in ("call", "barrier", "spin"):
                self._drop_lost_lanes()

    def _add_block(self, block: Block, entry_mask: Value) -> None:
        self._block, self._last_meeting = block, None
        builder().move_to(self._starts[block])
        self._mask = get(self._masks[block]) if self._pending else entry_mask
        for param in block.params:
            param.replacement = get(self._params[param])
        if block in self._schedule.may_be_empty and self._pending:
            if self._schedule.forks:
                self._drop_lost_lanes()
            else:
                self._skip_if_empty()
        for value in block.values:
            if value.op in MASKED or value.op == "active_mask":
                self._add(value)
            else:
                builder().block.values.append(value)
        self._end(block)

    def run(self, shape: Shape) -> None:
        function, first, start = self._function, self._function.entry, Block()
        start.params, first.params = first.params, []
        with Builder(start):
            if self._schedule.is_kernel:
                entry_mask = _threads_that_exist(shape)
            else:
                entry_mask = TRUE if function.is_warp_wide else emit("entry_mask", I1)
            put(self._masks[first], entry_mask)
            self._go_on({first})
            for block in self._schedule.order:
                self._add_block(block, entry_mask)
        function.entry, function.is_linearized = start, True
        promote_variables(function)
        for block in function.blocks():
            resolve_operands(block)
        simplify(function)


def linearize(functions: list[Function], shape: Shape) -> None:
    """The kernel comes last. If lanes may wait for others of their warp anywhere, all functions allow for forks."""
    schedules = [Schedule(function, function is functions[-1]) for function in functions]
    forks = any(schedule.needs_forks() for schedule in schedules)
    for schedule in schedules:
        if forks and not schedule.function.is_library:
            schedule.allow_forks()
        _Linearizer(schedule).run(shape)
