"""A warp while code is being written for it: its values, and where its memory is."""

from __future__ import annotations

from collections.abc import Sequence

from cuze.compiler.cpu.assembly import ALL_LANES, Code, Term, literal
from cuze.compiler.cpu.lanes import Lanes, Scalars, vector_of
from cuze.compiler.cpu.plan import Plan
from cuze.compiler.cpu.scalar_masks import is_plain, plain_bits, scalar_masks
from cuze.compiler.cpu.storage import Slot
from cuze.compiler.cpu.tuned_slots import TunedSlots
from cuze.compiler.ir.build import TRUE
from cuze.compiler.ir.core import LOCAL, PARAM, SHARED, Function, Value
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.warp.known import Patterns
from cuze.compiler.warp.routes import is_long
from cuze.generated import abi

#: The first two parameters of a kernel and of its callees: a cuze_block and a cuze_warp.
BLOCK_STATE = Term("ptr", 0, "%block")
WARP_STATE = Term("ptr", 0, "%warp")
#: A callee's third: a bit for each lane that calls it.
CALLERS = Term("i32", 0, "%active")


class Warp:
    def __init__(self, plan: Plan, function: Function, code: Code) -> None:
        self.plan, self.code, self.patterns = plan, code, Patterns()
        self.is_long = plan.is_sprawling or is_long(function)
        self.values: dict[Value, Lanes] = {}
        self.scalar_masks = set() if "avx512f" in code.module.features else scalar_masks(function, self.patterns)
        #: Of those masks.
        self.bits: dict[Value, Term] = {}
        self.tuples: dict[Value, Sequence[Lanes]] = {}
        #: Vectors that also lie on the stack.
        self.copies: dict[Value, Term] = {}
        self.slots: dict[int, Slot] = {}
        self.tuned = TunedSlots(function)
        if self.tuned.calls:
            self.tuned_slots = code.array("i32", WARP, self.tuned.count)
        readable = abi.LaunchHeader.SIZE if function.is_library else plan.argument_size
        size = f", !dereferenceable !{{i64 {readable}}}, !align !2, !noundef !0"
        self._bases = {
            PARAM: self._fixed(BLOCK_STATE, abi.Block.arguments, "ptr", size),
            SHARED: self._fixed(BLOCK_STATE, abi.Block.shared, "ptr"),
        }
        self._first_local = code.read(self.field(abi.Warp.local, "ptr"))
        self._local, self._index = code.variable("ptr"), code.variable("i32")
        code.write(self._local, self._first_local)
        code.write(self._index, code.read(self.field(abi.Warp.index)))

    def _fixed(self, state: Term, offset: int, element: str, facts: str = "") -> Term:
        place = self.code.offset(state, offset)
        return self.code.compute(element, 0, f"load {element}, {place}, !invariant.load !0{facts}")

    def block_word(self, offset: int) -> Term:
        """Reads a 32-bit field of the cuze_block. Only the block's x changes while a kernel runs."""
        if offset == abi.Block.id:
            return self.code.read(self.block_field(offset))
        return self._fixed(BLOCK_STATE, offset, "i32")

    def block_field(self, offset: int, element: str = "i32") -> Term:
        """A field of the cuze_block, as a slot."""
        return Term(element, 0, self.code.offset(BLOCK_STATE, offset).name)

    def field(self, offset: int, element: str = "i32") -> Term:
        """A field of the cuze_warp, as a slot."""
        return Term(element, 0, self.code.offset(WARP_STATE, offset).name)

    def base(self, space: str) -> Term:
        """Where the offsets of a window count from."""
        return self.code.read(self._local) if space == LOCAL else self._bases[space]

    @property
    def index(self) -> Term:
        return self.code.read(self._index)

    def enter_block(self, x: Term) -> None:
        self.code.write(self.block_field(abi.Block.id), x)

    def enter_warp(self, index: Term) -> None:
        """Warps that run to their end one after another can all use the first one's local memory."""
        code = self.code
        code.write_all([self._index, self.field(abi.Warp.index)], [index, index])
        if self.plan.flags & abi.IMAGE_SWEEPS:
            size = code.binary("shl", self.block_word(abi.Block.local_stride), 5)
            own = code.offset(self._first_local, code.binary("mul", index, size))
            code.write_all([self._local, self.field(abi.Warp.local, "ptr")], [own, own])

    def lanes(self, value: Value) -> Lanes:
        if value in self.bits:
            return self.code.mask_from(self.bits[value])
        pattern = self.patterns[value] if value.op == "const" else None
        return Scalars(pattern, [literal(value.type, value.attr)]) if pattern else self.values[value]

    def vector(self, value: Value) -> Term:
        return vector_of(self.code, self.lanes(value))

    def mask(self, value: Value) -> Term:
        return ALL_LANES if value is TRUE else self.vector(value)

    def mask_bits(self, value: Value) -> Term:
        if value in self.bits:
            return self.bits[value]
        lanes = self.lanes(value)
        if isinstance(lanes, Scalars) and is_plain(lanes.pattern):
            return plain_bits(self.code, lanes)
        return self.code.mask_bits(vector_of(self.code, lanes))

    def scalar(self, value: Value) -> Term:
        """The value in lane 0."""
        lanes = self.lanes(value)
        return lanes.leaders[0] if isinstance(lanes, Scalars) else self.code.lane(lanes, 0)
