"""A warp at the point where code is being written for it: its block, its active lanes and its values."""

from __future__ import annotations

from collections.abc import Sequence

from cuze.compiler.cpu.assembly import ALL_LANES, Code, Term, element_of, literal, zero
from cuze.compiler.cpu.lanes import Lanes, Scalars, Variable, vector_of
from cuze.compiler.cpu.plan import Plan
from cuze.compiler.ir.core import LOCAL, PARAM, SHARED, Block, Value
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.passes.schedule import Schedule
from cuze.generated import abi

#: The first two parameters of a kernel and of its callees: a cuze_block and a cuze_warp.
BLOCK_STATE = Term("ptr", 0, "%block")
WARP_STATE = Term("ptr", 0, "%warp")
# In a function of more operations, the time to compile the fastest code would seldom come back.
_LONG = 1500


class Warp:
    def __init__(self, plan: Plan, schedule: Schedule, code: Code) -> None:
        self.plan, self.schedule, self.code = plan, schedule, code
        self.block = schedule.function.entry
        self.mask = ALL_LANES
        #: The mask after the last warp operation, and that operation's members.
        self.last_meeting: tuple[Term, Value] | None = None
        self.is_long = plan.is_sprawling or sum(len(block.values) for block in schedule.order) > _LONG
        #: Whether the mask is known not to be full.
        self.is_partial = False
        #: What the versions of a block have computed for themselves.
        self.hidden: set[Value] = set()
        self.values: dict[Value, Lanes] = {}
        self.tuples: dict[Value, Sequence[Lanes]] = {}
        #: The lanes that wait at each block, and what they bring along.
        self.masks = {block: code.variable("i1", WARP) for block in schedule.order}
        self.params = {
            param: Variable(code, element_of(param.type), schedule.pattern(param))
            for block in schedule.order
            for param in block.params
        }
        readable = abi.LaunchHeader.SIZE if schedule.function.is_library else plan.argument_size
        size = f", !dereferenceable !{{i64 {readable}}}, !align !2, !noundef !0"
        self.bases = {
            PARAM: self._fixed(BLOCK_STATE, abi.Block.arguments, "ptr", size),
            SHARED: self._fixed(BLOCK_STATE, abi.Block.shared, "ptr"),
            LOCAL: self._fixed(WARP_STATE, abi.Warp.local, "ptr"),
        }
        self.index_field = self.field(abi.Warp.index)
        self.index = code.read(self.index_field)
        #: The block's x, where the kernel loops over it.
        self.column: Term | None = None

    def _fixed(self, state: Term, offset: int, element: str, facts: str = "") -> Term:
        place = self.code.offset(state, offset)
        return self.code.compute(element, 0, f"load {element}, {place}, !invariant.load !0{facts}")

    def block_word(self, offset: int) -> Term:
        """Reads a 32-bit field of the cuze_block."""
        return self._fixed(BLOCK_STATE, offset, "i32")

    def field(self, offset: int) -> Term:
        """A 32-bit field of the cuze_warp, as a slot."""
        return Term("i32", 0, self.code.offset(WARP_STATE, offset).name)

    def lanes(self, value: Value) -> Lanes:
        pattern = self.schedule.pattern(value) if value.op == "const" else None
        return Scalars(pattern, [literal(value.type, value.attr)]) if pattern else self.values[value]

    def vector(self, value: Value) -> Term:
        return vector_of(self.code, self.lanes(value))

    def scalar(self, value: Value) -> Term:
        lanes = self.lanes(value)
        assert isinstance(lanes, Scalars)
        return lanes.leaders[0]

    def label(self, block: Block) -> str:
        return f"b{self.schedule.position[block]}"

    def prepare(self, waiting: set[Block]) -> str:
        """Empties the blocks that the next one takes for pending, though on this path no lane waits there.
        Returns the next one's label."""
        following = self.schedule.first(waiting)
        for block in sorted(self.schedule.pending[following] - waiting, key=self.schedule.position.__getitem__):
            self.code.write(self.masks[block], zero("i1", WARP))
            for param in block.params:
                self.params[param].clear()
        return self.label(following)

    def skip_if_empty(self) -> None:
        pending, code = self.schedule.pending[self.block], self.code
        is_empty = code.binary("icmp eq", code.mask_bits(self.mask), 0)
        with code.when(is_empty, then=self.label(self.schedule.first(pending))):
            self.prepare(pending)

    def drop_lost_lanes(self) -> None:
        """After a fork, some lanes belong to another strand."""
        if self.schedule.forks:
            owned = self.code.mask_from(self.code.read(self.field(abi.Warp.owned)))
            self.mask = self.code.within(self.mask, owned)
            self.skip_if_empty()
