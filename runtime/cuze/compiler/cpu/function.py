"""Writes one function for a whole warp, following its schedule."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cuze.compiler.cpu import arithmetic, cooperation
from cuze.compiler.cpu.assembly import ALL_LANES, Code, Term, element_of, literal, number, type_name, zero
from cuze.compiler.cpu.cooperation import WARP_STATE
from cuze.compiler.cpu.lanes import Lanes, Scalars, Variable, vector_of
from cuze.compiler.cpu.memory import Transfer
from cuze.compiler.cpu.versions import versioned_blocks
from cuze.compiler.ir.core import GENERIC, GLOBAL, I32, LOCAL, PARAM, SHARED, TUPLE, Block, Edge, Function, Value
from cuze.compiler.ir.patterns import LANE, WARP, uniform
from cuze.compiler.passes.schedule import Schedule
from cuze.generated import abi

if TYPE_CHECKING:
    from cuze.compiler.cpu.program import ProgramWriter

_BLOCK_STATE = Term("ptr", 0, "%block")
# In a function of more operations, the time to compile the fastest code would seldom come back.
_LONG = 1500
_BLOCK_FIELDS = {
    "ctaid": abi.Block.id,
    "nctaid": abi.Block.grid,
    "processor": abi.Block.processor,
    "local_stride": abi.Block.local_stride,
}
_CHECKED_SPACES = {GLOBAL: abi.GLOBAL, GENERIC: abi.GENERIC, SHARED: abi.SHARED, LOCAL: abi.LOCAL}


def _result_type(function: Function) -> str:
    return "{" + ", ".join(type_name(element_of(type), WARP) for type in function.result_types) + "}"


class FunctionWriter:
    def __init__(self, program: ProgramWriter, schedule: Schedule) -> None:
        self.program, self.schedule, self.code = program, schedule, Code(program.module)
        self.block = schedule.function.entry
        self.mask = self._entry_mask = ALL_LANES
        #: The mask after the last warp operation, and that operation's members.
        self.last_meeting: tuple[Term, Value] | None = None
        self.is_long = sum(len(block.values) for block in schedule.order) > _LONG
        #: Whether the mask is known not to be full.
        self.is_partial = False
        self._versioned = {} if self.is_long or "avx512f" in program.module.features else versioned_blocks(schedule)
        #: What the versions of a block have computed for themselves.
        self.hidden: set[Value] = set()
        self._values: dict[Value, Lanes] = {}
        self._tuples: dict[Value, Sequence[Lanes]] = {}
        self._masks = {block: self.code.variable("i1", WARP) for block in schedule.order}
        self._params = {
            param: Variable(self.code, element_of(param.type), schedule.pattern(param))
            for block in schedule.order
            for param in block.params
        }
        size = f", !dereferenceable !{{i64 {program.argument_size}}}, !align !2, !noundef !0"
        self.bases = {
            PARAM: self._fixed(_BLOCK_STATE, abi.Block.arguments, "ptr", size),
            SHARED: self._fixed(_BLOCK_STATE, abi.Block.shared, "ptr"),
            LOCAL: self._fixed(WARP_STATE, abi.Warp.local, "ptr"),
        }
        self._warp_index = self.warp_field(abi.Warp.index)
        self._warp = self.code.read(self._warp_index)
        #: The block's x, where the kernel loops over it.
        self._column: Term | None = None

    def _fixed(self, state: Term, offset: int, element: str, facts: str = "") -> Term:
        return self.code.compute(
            element, 0, f"load {element}, {self.code.offset(state, offset)}, !invariant.load !0{facts}"
        )

    def warp_field(self, offset: int) -> Term:
        return Term("i32", 0, self.code.offset(WARP_STATE, offset).name)

    def lanes(self, value: Value) -> Lanes:
        pattern = self.schedule.pattern(value) if value.op == "const" else None
        return Scalars(pattern, [literal(value.type, value.attr)]) if pattern else self._values[value]

    def vector(self, value: Value) -> Term:
        return vector_of(self.code, self.lanes(value))

    def scalar(self, value: Value) -> Term:
        lanes = self.lanes(value)
        assert isinstance(lanes, Scalars)
        return lanes.leaders[0]

    def _first_lanes(self, count: Term) -> Term:
        return self.code.binary("icmp ult", Scalars.of_constant(LANE).by_pattern(self.code), self.code.splat(count))

    def _write_row(self) -> None:
        """The kernel's body, for each block in a row of them."""
        code, column, width = self.code, self.code.variable("i32"), self.program.width
        code.write(column, self._fixed(_BLOCK_STATE, abi.Block.id, "i32"))
        code.jump("next_block")
        code.label("next_block")
        self._column = code.read(column)
        left = code.binary("sub", self._fixed(_BLOCK_STATE, abi.Block.row_end, "i32"), self._column)
        if width < WARP:
            self._entry_mask = self._first_lanes(code.binary("mul", left, width))
        self._write_blocks()
        with code.when(code.binary("icmp ugt", left, WARP // width), then="next_block"):
            code.write(column, code.binary("add", self._column, WARP // width))

    def write_kernel(self) -> None:
        """Without fibers, the kernel loops over its block's warps itself."""
        code, threads, width = self.code, self.program.threads, self.program.width
        total = number("i32", threads) if threads else self._fixed(_BLOCK_STATE, abi.Block.threads, "i32")
        index = code.variable("i32")
        code.write(index, self._warp)
        code.jump("next_warp")
        code.label("next_warp")
        self._warp = code.read(index)
        left = code.binary("sub", total, code.binary("mul", self._warp, width))
        if not self.program.has_whole_warps:
            self._entry_mask = self._first_lanes(left)
        if self.program.runs_rows:
            self._write_row()
        else:
            self._write_blocks()
        if not self.program.uses_fibers:
            with code.when(code.binary("icmp ugt", left, width), then="next_warp"):
                code.write(index, code.binary("add", self._warp, 1))
                if len(self.program.names) > 1:
                    code.write(self._warp_index, code.read(index))
        code.effect("ret void")
        code.define(abi.ENTRY, "void", [_BLOCK_STATE, WARP_STATE], linkage="")

    def write_callee(self) -> None:
        code, function = self.code, self.schedule.function
        params = [Term(element_of(param.type), WARP, f"%a{index}") for index, param in enumerate(function.params)]
        for param, term in zip(function.params, params):
            self._params[param].assign(term)
        if not function.is_warp_wide:
            self._entry_mask = code.mask_from(Term("i32", 0, "%active"))
        self._write_blocks()
        result = zero(_result_type(function))
        for index, param in enumerate(self.schedule.final.params):
            result = code.compute(result.element, 0, f"insertvalue {result}, {self.vector(param)}, {index}")
        code.effect(f"ret {result}")
        code.define(
            self.program.names[function], result.element, [_BLOCK_STATE, WARP_STATE, Term("i32", 0, "%active"), *params]
        )

    def _label(self, block: Block) -> str:
        return f"b{self.schedule.position[block]}"

    def _prepare(self, waiting: set[Block]) -> str:
        """Empties the blocks that the next one takes for pending, though on this path no lane waits there."""
        following = self.schedule.first(waiting)
        for block in sorted(self.schedule.pending[following] - waiting, key=self.schedule.position.__getitem__):
            self.code.write(self._masks[block], zero("i1", WARP))
            for param in block.params:
                self._params[param].clear()
        return self._label(following)

    def _skip_if_empty(self) -> None:
        pending, code = self.schedule.pending[self.block], self.code
        with code.when(
            code.binary("icmp eq", code.mask_bits(self.mask), 0), then=self._label(self.schedule.first(pending))
        ):
            self._prepare(pending)

    def drop_lost_lanes(self) -> None:
        """After a fork, some lanes belong to another strand."""
        if self.schedule.forks:
            self.mask = self.code.within(
                self.mask, self.code.mask_from(self.code.read(self.warp_field(abi.Warp.owned)))
            )
            self._skip_if_empty()

    def _retire(self, mask: Term, *fields: int) -> None:
        code = self.code
        for field in map(self.warp_field, fields):
            code.write(field, code.binary("and", code.read(field), code.binary("xor", code.mask_bits(mask), -1)))

    def _send(self, edge: Edge, mask: Term) -> None:
        joins = edge.target in self.schedule.pending[self.block]
        for param, arg in zip(edge.target.params, edge.args):
            self._params[param].assign(self.lanes(arg), only=mask if joins else None)
        slot = self._masks[edge.target]
        self.code.write(slot, self.code.binary("or", self.code.read(slot), mask) if joins else mask)
        if edge.target is self.schedule.final and self.schedule.is_kernel and self.schedule.forks:
            self._retire(mask, abi.Warp.live)

    def _follow(self, edge: Edge) -> str:
        self._send(edge, self.mask)
        return self._prepare(self.schedule.pending[self.block] | {edge.target})

    def _write_ending(self, block: Block) -> None:
        code, pending = self.code, self.schedule.pending[block]
        if not block.edges:
            self._retire(self.mask, abi.Warp.live, abi.Warp.owned)
            code.jump(self._prepare(pending))
        elif block.condition and self.schedule.diverges(block):
            condition = self.vector(block.condition)
            for edge, wanted in zip(block.edges, (condition, code.binary("xor", condition, 1))):
                self._send(edge, code.within(self.mask, wanted))
            code.jump(self._prepare(pending | {edge.target for edge in block.edges}))
        else:
            if block.condition:
                following = self.schedule.first(pending | {block.edges[0].target})
                with code.when(self.scalar(block.condition), then=self._label(following)):
                    self._follow(block.edges[0])
            code.jump(self._follow(block.edges[-1]))

    def _write_values(self, block: Block) -> None:
        for value in block.values:
            self._write_value(value)
            self.code.cut_if_long()

    def _write_versions(self, block: Block) -> None:
        """Once for all lanes, and once under the mask."""
        code, mask, done = self.code, self.mask, self.code.fresh("merged")
        kept = {
            value: Variable(code, element_of(value.type), self.schedule.pattern(value))
            for value in self._versioned[block]
        }

        def write_under(chosen: Term) -> None:
            self.mask, self.is_partial = chosen, chosen is mask
            self._write_values(block)
            for value, variable in kept.items():
                variable.assign(self.lanes(value))

        with code.when(code.binary("icmp eq", code.mask_bits(mask), -1), then=done):
            write_under(ALL_LANES)
        write_under(mask)
        code.jump(done)
        code.label(done)
        self.is_partial = False
        self.hidden.update(set(block.values) - kept.keys())
        self._values.update({value: variable.value() for value, variable in kept.items()})

    def _write_blocks(self) -> None:
        code, schedule = self.code, self.schedule
        code.write(self._masks[self.block], self._entry_mask)
        code.jump(self._prepare({self.block}))
        for block in schedule.order:
            self.block = block
            code.label(self._label(block))
            self.last_meeting = None
            self.mask = code.read(self._masks[block]) if schedule.pending[block] else self._entry_mask
            if block in schedule.may_be_empty and schedule.pending[block]:
                if schedule.forks:
                    self.drop_lost_lanes()
                else:
                    self._skip_if_empty()
            self._values.update({param: self._params[param].value() for param in block.params})
            if self.mask is not ALL_LANES and block in self._versioned:
                self._write_versions(block)
            else:
                self._write_values(block)
            if block is not schedule.final:
                self._write_ending(block)

    def _call(self, value: Value) -> list[Term]:
        code, callee = self.code, value.attr
        args = [_BLOCK_STATE, WARP_STATE, code.mask_bits(self.mask), *map(self.vector, value.args)]
        result = code.call(self.program.names[callee], _result_type(callee), 0, *args)
        self.drop_lost_lanes()
        types = enumerate(callee.result_types)
        return [code.compute(element_of(type), WARP, f"extractvalue {result}, {index}") for index, type in types]

    def _special(self, value: Value) -> Lanes:
        name, _, axis = value.attr.partition(".")
        if value.attr == "ctaid.x" and self._column:
            return self._column
        if name == "lane":
            return Scalars.of_constant(LANE)
        return (
            self._warp
            if name == "warp"
            else self._fixed(_BLOCK_STATE, _BLOCK_FIELDS[name] + I32.size * "xyz".index(axis), "i32")
        )

    def _check(self, value: Value) -> None:
        code, what, active = self.code, value.attr, self.code.mask_bits(self.mask)
        addresses, operands = self.vector(value.args[0]), code.scratch("i64", 2 * WARP)
        if self.mask is not ALL_LANES:
            first = code.lane(addresses, code.intrinsic("cttz", active, number("i1", 1)))
            addresses = code.select(self.mask, addresses, code.splat(first))
        is_read = what.action in (abi.READ, abi.VOLATILE_READ)
        code.write(operands, addresses if is_read else code.concatenate([addresses, self.vector(value.args[1])]))
        space = _CHECKED_SPACES[what.space] << abi.CHECK_SPACE_SHIFT
        packed = number("i32", what.action | space | what.size << abi.CHECK_SIZE_SHIFT)
        place = Term("ptr", 0, operands.name)
        code.call("cuze_check", "void", 0, WARP_STATE, packed, number("i32", what.site), self._warp, active, place)

    def _effect(self, value: Value) -> None:
        if value.op == "store":
            Transfer(self, value).write()
        elif value.op == "spin":
            cooperation.spin(self, value)
        elif value.op == "check":
            self._check(value)
        elif value.op == "abort":
            self.code.call("cuze_abort", "void", 0, WARP_STATE, number("i32", abi.FAULT_TRAP))
        elif value.attr == "device":
            self.code.effect("fence seq_cst")
        else:
            self.code.keep_order()

    def _result(self, value: Value) -> Lanes:
        """A scalar term stands for a uniform value."""
        code, op = self.code, value.op
        match op:
            case "load":
                return Transfer(self, value).write()[0]
            case "atomic":
                return Transfer(self, value).update()
            case "extract":
                return self._tuples[value.args[0]][int(value.attr)]
            case "special":
                return self._special(value)
            case "window":
                return code.cast("ptrtoint", self.bases[value.attr], "i64")
            case "clock":
                return code.call("cuze_clock", "i64", 0)
            case "ballot" | "active_mask":
                return code.mask_bits(self.vector(value.args[0]) if value.args else self.mask)
            case "barrier":
                return cooperation.barrier(self, value)
            case "publish":
                return cooperation.publish(self, value)
            case "read_lane":
                return cooperation.read_lane(self, value)
        return arithmetic.compute(code, value, self.schedule.pattern(value), [self.lanes(arg) for arg in value.args])

    def _write_value(self, value: Value) -> None:
        if value.type is TUPLE:
            self._tuples[value] = self._call(value) if value.op == "call" else Transfer(self, value).write()
        elif not value.type.bits:
            self._effect(value)
        else:
            result = self._result(value)
            if isinstance(result, Term) and not result.length:
                result = Scalars(uniform(value.type), [result])
            self._values[value] = result
