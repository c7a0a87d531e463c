"""Writes functions for a whole warp, following their schedules."""

from __future__ import annotations

from cuze.compiler.cpu.assembly import ALL_LANES, Code, Module, Term, element_of, number, zero
from cuze.compiler.cpu.lanes import Scalars, Variable
from cuze.compiler.cpu.operations import result_type, write_value
from cuze.compiler.cpu.plan import Plan
from cuze.compiler.cpu.versions import versioned_blocks
from cuze.compiler.cpu.warp import BLOCK_STATE, WARP_STATE, Warp
from cuze.compiler.ir.core import Block, Edge
from cuze.compiler.ir.patterns import LANE, WARP
from cuze.compiler.passes.schedule import Schedule
from cuze.generated import abi

_ACTIVE = Term("i32", 0, "%active")


class _FunctionWriter:
    def __init__(self, plan: Plan, schedule: Schedule, module: Module) -> None:
        self.plan, self.schedule, self.code = plan, schedule, Code(module)
        self.warp = Warp(plan, schedule, self.code)
        self._entry_mask = ALL_LANES
        self._versioned = {} if self.warp.is_long or "avx512f" in module.features else versioned_blocks(schedule)

    def _first_lanes(self, count: Term) -> Term:
        return self.code.binary("icmp ult", Scalars.of_constant(LANE).by_pattern(self.code), self.code.splat(count))

    def _write_row(self) -> None:
        """The kernel's body, for each block in a row of them."""
        code, warp, width = self.code, self.warp, self.plan.width
        column = code.variable("i32")
        code.write(column, warp.block_word(abi.Block.id))
        code.jump("next_block")
        code.label("next_block")
        warp.column = code.read(column)
        left = code.binary("sub", warp.block_word(abi.Block.row_end), warp.column)
        if width < WARP:
            self._entry_mask = self._first_lanes(code.binary("mul", left, width))
        self._write_blocks()
        with code.when(code.binary("icmp ugt", left, WARP // width), then="next_block"):
            code.write(column, code.binary("add", warp.column, WARP // width))

    def write_kernel(self) -> None:
        """Without fibers, the kernel loops over its block's warps itself."""
        code, warp = self.code, self.warp
        threads, width = self.plan.threads, self.plan.width
        total = number("i32", threads) if threads else warp.block_word(abi.Block.threads)
        index = code.variable("i32")
        code.write(index, warp.index)
        code.jump("next_warp")
        code.label("next_warp")
        warp.index = code.read(index)
        left = code.binary("sub", total, code.binary("mul", warp.index, width))
        if not self.plan.has_whole_warps:
            self._entry_mask = self._first_lanes(left)
        if self.plan.runs_rows:
            self._write_row()
        else:
            self._write_blocks()
        if not self.plan.uses_fibers:
            with code.when(code.binary("icmp ugt", left, width), then="next_warp"):
                code.write(index, code.binary("add", warp.index, 1))
                if len(self.plan.names) > 1:
                    code.write(warp.index_field, code.read(index))
        code.effect("ret void")
        code.define(abi.ENTRY, "void", [BLOCK_STATE, WARP_STATE], linkage="")

    def write_callee(self) -> None:
        code, function = self.code, self.schedule.function
        params = [Term(element_of(param.type), WARP, f"%a{index}") for index, param in enumerate(function.params)]
        for param, term in zip(function.params, params):
            self.warp.params[param].assign(term)
        if not function.is_warp_wide:
            self._entry_mask = code.mask_from(_ACTIVE)
        self._write_blocks()
        result = zero(result_type(function))
        for index, param in enumerate(self.schedule.final.params):
            result = code.compute(result.element, 0, f"insertvalue {result}, {self.warp.vector(param)}, {index}")
        code.effect(f"ret {result}")
        linkage = "hidden" if function.is_library else "internal"
        code.define(self.plan.names[function], result.element, [BLOCK_STATE, WARP_STATE, _ACTIVE, *params], linkage)

    def _retire(self, mask: Term, *fields: int) -> None:
        code = self.code
        for field in map(self.warp.field, fields):
            code.write(field, code.binary("and", code.read(field), code.binary("xor", code.mask_bits(mask), -1)))

    def _send(self, edge: Edge, mask: Term) -> None:
        warp = self.warp
        joins = edge.target in self.schedule.pending[warp.block]
        for param, arg in zip(edge.target.params, edge.args):
            warp.params[param].assign(warp.lanes(arg), only=mask if joins else None)
        slot = warp.masks[edge.target]
        self.code.write(slot, self.code.binary("or", self.code.read(slot), mask) if joins else mask)
        if edge.target is self.schedule.final and self.schedule.is_kernel and self.schedule.forks:
            self._retire(mask, abi.Warp.live)

    def _follow(self, edge: Edge) -> str:
        warp = self.warp
        self._send(edge, warp.mask)
        return warp.prepare(self.schedule.pending[warp.block] | {edge.target})

    def _write_ending(self, block: Block) -> None:
        code, warp = self.code, self.warp
        pending = self.schedule.pending[block]
        if not block.edges:
            self._retire(warp.mask, abi.Warp.live, abi.Warp.owned)
            code.jump(warp.prepare(pending))
        elif block.condition and self.schedule.diverges(block):
            condition = warp.vector(block.condition)
            for edge, wanted in zip(block.edges, (condition, code.binary("xor", condition, 1))):
                self._send(edge, code.within(warp.mask, wanted))
            code.jump(warp.prepare(pending | {edge.target for edge in block.edges}))
        else:
            if block.condition:
                following = self.schedule.first(pending | {block.edges[0].target})
                with code.when(warp.scalar(block.condition), then=warp.label(following)):
                    self._follow(block.edges[0])
            code.jump(self._follow(block.edges[-1]))

    def _write_values(self, block: Block) -> None:
        for value in block.values:
            write_value(self.warp, value)
            self.code.cut_if_long()

    def _write_versions(self, block: Block) -> None:
        """Once for all lanes, and once under the mask."""
        code, warp = self.code, self.warp
        mask, done = warp.mask, code.fresh("merged")
        kept = {
            value: Variable(code, element_of(value.type), self.schedule.pattern(value))
            for value in self._versioned[block]
        }

        def write_under(chosen: Term) -> None:
            warp.mask, warp.is_partial = chosen, chosen is mask
            self._write_values(block)
            for value, variable in kept.items():
                variable.assign(warp.lanes(value))

        with code.when(code.binary("icmp eq", code.mask_bits(mask), -1), then=done):
            write_under(ALL_LANES)
        write_under(mask)
        code.jump(done)
        code.label(done)
        warp.is_partial = False
        warp.hidden.update(set(block.values) - kept.keys())
        warp.values.update({value: variable.value() for value, variable in kept.items()})

    def _write_blocks(self) -> None:
        code, warp, schedule = self.code, self.warp, self.schedule
        code.write(warp.masks[warp.block], self._entry_mask)
        code.jump(warp.prepare({warp.block}))
        for block in schedule.order:
            warp.block = block
            code.label(warp.label(block))
            warp.last_meeting = None
            warp.mask = code.read(warp.masks[block]) if schedule.pending[block] else self._entry_mask
            if block in schedule.may_be_empty and schedule.pending[block]:
                if schedule.forks:
                    warp.drop_lost_lanes()
                else:
                    warp.skip_if_empty()
            warp.values.update({param: warp.params[param].value() for param in block.params})
            if warp.mask is not ALL_LANES and block in self._versioned:
                self._write_versions(block)
            else:
                self._write_values(block)
            if block is not schedule.final:
                self._write_ending(block)


def write_module(plan: Plan, schedules: list[Schedule], features: frozenset[str]) -> str:
    """Some of a plan's functions, as LLVM assembly."""
    module = Module(features)
    for schedule in schedules:
        writer = _FunctionWriter(plan, schedule, module)
        if schedule.is_kernel:
            writer.write_kernel()
        else:
            writer.write_callee()
    return module.text()
