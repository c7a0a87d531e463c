"""Loads, stores and atomics: picks the cheapest form that an address allows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from functools import partial

from cuze.compiler.cpu import counters, indivisible, lane_loops, spans
from cuze.compiler.cpu.assembly import ALL_LANES, Code, Term, element_of, number, numbers, zero
from cuze.compiler.cpu.lanes import Lanes, Scalars, vector_of
from cuze.compiler.cpu.warp import Warp
from cuze.compiler.ir.core import I32, LOCAL, PARAM, SHARED, Access, Value
from cuze.compiler.ir.patterns import WARP, uniform

# Half a warp: one row of the common 16 x 16 block.
_RUN = 16
_NULL = Term("ptr", 0, "null")


def _may_wrap_around(address: Scalars) -> bool:
    """A 32-bit address is taken as signed, and its lanes' offsets are then added in 64 bits. An active lane's address
    is small, so the two agree unless the first lane's is nearly half the range away."""
    return address.pattern.bits == 32 and max(map(abs, address.pattern.offsets)) >= 1 << 30


def _reversed(code: Code, vector: Term) -> Term:
    return vector if vector is ALL_LANES else code.shuffle(vector, range(WARP - 1, -1, -1))


class Transfer:
    """One load, or with `values` one store."""

    def __init__(self, warp: Warp, operation: Value) -> None:
        self.warp, self.code, self.mask = warp, warp.code, warp.mask
        self.access: Access = operation.attr
        self.address, *self._operands = operation.args
        self.values = [warp.vector(arg) for arg in self._operands]
        self.element, self.size = element_of(self.access.element), self.access.element.size
        self._is_partial = warp.is_partial
        #: In a helper, its parameters stand for the address.
        self._given: tuple[Term, Term, int] | None = None

    def _pointer(self, address: Term) -> Term:
        if address.element == "i32":
            return self.code.offset(self.warp.bases[self.access.space], address)
        return self.code.cast("inttoptr", address, "ptr")

    def _pointer_at(self, address: Scalars, lane: int) -> Term:
        leader = address.leaders[lane // address.pattern.group]
        return self.code.offset(self._pointer(leader), address.pattern.offsets[lane])

    def _move_spans(self, plan: Sequence[spans.Span], pointer_at: Callable[[int], Term], mask: Term) -> list[Term]:
        if self.values:
            spans.store(self.code, self.access, plan, pointer_at, mask, self.values)
            return []
        return spans.load(self.code, self.access, plan, pointer_at, mask)

    def _by_spans(self, plan: Sequence[spans.Span], pointer_at: Callable[[int], Term]) -> list[Term]:
        """Masked moves are missing on some processors, and masked stores slow on others. Most masks are full."""
        code, is_native = self.code, spans.has_masked_moves(self.code, self.size)
        is_whole = not self.values or spans.is_solid(plan, self.access.width)
        under = partial(self._move_spans, plan, pointer_at)

        def partly() -> list[Term]:
            return under(self.mask) if is_native else self._one_by_one()

        is_cheap = is_native and (not self.values or "avx512f" in code.module.features)
        if is_cheap or spans.has_slack(self.access, plan) or (is_whole and self.mask is ALL_LANES):
            return under(self.mask)
        if not is_whole or self._is_partial:
            return partly()
        is_full = code.binary("icmp eq", code.mask_bits(self.mask), -1)
        return self._either(is_full, lambda: under(ALL_LANES), partly, rarely=False)

    def _one_by_one(self) -> list[Term]:
        return self._scattered(*self._indexed(), inline=False)

    def _scattered(self, base: Term, indices: Term, scale: int, inline: bool = True) -> list[Term]:
        code, results, blank = self.code, [], zero(self.element, WARP)
        # Elsewhere LLVM would write out a test and a branch for each lane.
        inline &= self.size >= 4 and (self.mask is ALL_LANES or "avx512f" in code.module.features)
        mask, values = self.mask, self.values
        if values and inline:  # a scatter lets the last lane win, and a GPU the first
            indices, mask, *values = (_reversed(code, each) for each in (indices, mask, *values))
        for index in range(self.access.width):
            start = code.offset(base, index * self.size) if index else base
            if inline:
                places = code.offset(start, indices, f"[{scale} x i8]")
                suffix = f"{blank.suffix}.{places.suffix}"
            if self.values and inline:
                code.call(f"llvm.masked.scatter.{suffix}", "void", 0, values[index], places, mask)
            elif self.values:
                lane_loops.scatter(code, start, indices, scale, self.values[index], self.mask)
            elif inline:
                results.append(code.call(f"llvm.masked.gather.{suffix}", self.element, WARP, places, self.mask, blank))
            else:
                results.append(lane_loops.gather(code, self.element, start, indices, scale, self.mask))
        return results

    def _either(
        self, condition: Term, first: Callable[[], list[Term]], second: Callable[[], list[Term]], rarely: bool
    ) -> list[Term]:
        code, done = self.code, self.code.fresh("done")
        results = [code.variable(self.element, WARP) for _ in range(0 if self.values else self.access.width)]
        with code.when(condition, rarely, then=done):
            code.write_all(results, first())
        code.write_all(results, second())
        code.jump(done)
        code.label(done)
        return list(map(code.read, results))

    def _plan(self, offsets: tuple[int, ...], group: int) -> Sequence[spans.Span] | None:
        return spans.plan(offsets, group, self.size, self.access.width, bool(self.values))

    def _patterned(self, address: Scalars) -> list[Term]:
        code, pattern = self.code, address.pattern
        plan = self._plan(pattern.offsets, pattern.group)
        pointer_at = partial(self._pointer_at, address)

        def as_planned() -> list[Term]:
            if plan:
                return self._by_spans(plan, pointer_at)
            if pattern.group == WARP and max(map(abs, pattern.offsets)) < 1 << 31:
                return self._scattered(pointer_at(0), numbers("i32", pattern.offsets), 1)
            return self._scattered(self.warp.bases.get(self.access.space, _NULL), address.by_pattern(code), 1)

        if address.wrap:
            return self._either(address.wrap.happened, self._one_by_one, as_planned, rarely=True)
        return as_planned()

    def _indexed(self) -> tuple[Term, Term, int]:
        """The address as a scalar pointer plus a vector of indices times a scale; gathers want narrow indices."""
        if self._given:
            return self._given
        code, warp, rest = self.code, self.warp, self.address
        terms = []

        def is_made_by(*ops: str) -> bool:
            return rest.op in ops and warp.hidden.isdisjoint(rest.args)

        while is_made_by("add") and any(map(warp.schedule.is_uniform, rest.args)):
            common, rest = rest.args if warp.schedule.is_uniform(rest.args[0]) else rest.args[::-1]
            terms.append(warp.scalar(common))
        if rest.type is I32:
            return warp.bases[self.access.space], warp.vector(self.address), 1
        if not terms:
            return _NULL, warp.vector(rest), 1
        base = self._pointer(terms.pop())
        for term in terms:
            base = code.offset(base, term)
        scale = 1
        if is_made_by("shl", "mul") and 0 < (factor := rest.args[1].constant or 0) < 32:
            scale = 1 << factor if rest.op == "shl" else factor
            rest = rest.args[0]
        if is_made_by("sext") and rest.args[0].type is I32:
            rest = rest.args[0]
        elif is_made_by("zext") and rest.args[0].type is I32:  # counted from the middle of its range, it is signed
            return code.offset(base, scale << 31), code.binary("xor", warp.vector(rest.args[0]), 1 << 31), scale
        return base, warp.vector(rest), scale

    def _varying(self) -> list[Term]:
        """Tests whether each half of the warp is contiguous after all."""
        code, (base, indices, scale) = self.code, self._indexed()
        stride, unit = self.size * self.access.width, f"[{scale} x i8]"
        plan = self._plan(tuple(lane % _RUN * stride for lane in range(WARP)), _RUN)

        def scattered() -> list[Term]:
            return self._scattered(base, indices, scale)

        if stride % scale or not plan or plan[0].length != _RUN * self.access.width:
            return scattered()
        firsts = code.shuffle(indices, [lane - lane % _RUN for lane in range(WARP)])
        steps = numbers(indices.element, [lane % _RUN * stride // scale for lane in range(WARP)])
        expected = code.binary("add", firsts, steps)
        wrong = code.binary("or", code.binary("icmp ne", indices, expected), code.binary("icmp slt", expected, firsts))

        def contiguous() -> list[Term]:
            return self._by_spans(plan, lambda lane: code.offset(base, code.lane(indices, lane), unit))

        return self._either(code.any(code.within(self.mask, wrong)), scattered, contiguous, rarely=False)

    def _perhaps_uniform(self) -> list[Term]:
        """Nothing is known of what a callee is passed, though it is often the same for all lanes."""
        code, (base, indices, scale) = self.code, self._indexed()
        first = code.lane(indices, self._first_lane())

        def at_one_place() -> list[Term]:
            return [vector_of(code, lanes) for lanes in self._at_one_place(code.offset(base, first, f"[{scale} x i8]"))]

        differs = code.any(code.within(self.mask, code.binary("icmp ne", indices, code.splat(first))))
        return self._either(differs, self._varying, at_one_place, rarely=False)

    def _varying_in_helper(self) -> list[Term]:
        """One copy of that code serves all accesses of a kind, and so a long kernel compiles much sooner."""
        code, (base, indices, scale) = self.code, self._indexed()

        def move(helper: Code, mask: Term, base: Term, indices: Term, *values: Term) -> Term | None:
            inner = copy(self)
            inner.code, inner._is_partial = helper, False
            inner.mask, inner.values = helper.mask_from(mask), list(values)
            inner._given = (base, indices, scale)
            results = inner._perhaps_uniform() if self.warp.plan.is_sprawling else inner._varying()
            return helper.concatenate(results) if results else None

        name = f"move.{self.access.space}.{self.element}.{self.access.width}.{scale}"
        element, length = ("void", 0) if self.values else (self.element, WARP * self.access.width)
        args = [code.mask_bits(self.mask), base, indices, *self.values]
        result = code.call_helper(name, element, length, args, move)
        return code.split(result, WARP)

    def _first_lane(self) -> Term:
        return self.code.intrinsic("cttz", self.code.mask_bits(self.mask), number("i1", 1))

    def _first_lanes_values(self) -> list[Term]:
        lane = self._first_lane()
        return [self.code.lane(value, lane) for value in self.values]

    def _at_one_place(self, pointer: Term) -> list[Lanes]:
        code = self.code
        places = [code.offset(pointer, index * self.size) for index in range(self.access.width)]
        if self.values:
            for place, value in zip(places, self._first_lanes_values()):
                code.effect(f"store {value}, {place}, align 1")
            return []
        tail = f"align {self.size}, !invariant.load !0" if self.access.space == PARAM else "align 1"
        loaded = (code.compute(self.element, 0, f"load {self.element}, {place}, {tail}") for place in places)
        return [Scalars(uniform(self.access.element), [term]) for term in loaded]

    def _piece_by_piece(self) -> list[Term]:
        pointers = self._pointer(self.warp.vector(self.address))
        if self.values:
            indivisible.scatter(self.code, self.access, pointers, self.values, self.mask)
            return []
        return indivisible.gather(self.code, self.access, pointers, self.mask)

    def _in_one_piece(self) -> Sequence[Lanes]:
        """A processor may split a wider move, but not within the aligned pieces of 16 bytes or fewer that it holds."""
        code, access, warp = self.code, self.access, self.warp
        if warp.schedule.is_uniform(self.address):
            pointer = self._pointer(warp.scalar(self.address))
            if self.values:
                indivisible.store(code, access, pointer, self._first_lanes_values())
                return []
            return [Scalars(uniform(access.element), [term]) for term in indivisible.load(code, access, pointer)]
        address = warp.lanes(self.address)
        plan = self._plan(address.pattern.offsets, address.pattern.group) if isinstance(address, Scalars) else None
        if not (isinstance(address, Scalars) and plan and spans.is_solid(plan, access.width)):
            return self._piece_by_piece()
        is_broken = code.binary("icmp ne", code.mask_bits(self.mask), -1)
        if address.wrap:
            is_broken = code.binary("or", is_broken, address.wrap.happened)

        def all_at_once() -> list[Term]:
            return self._move_spans(plan, partial(self._pointer_at, address), ALL_LANES)

        return self._either(is_broken, self._piece_by_piece, all_at_once, rarely=False)

    def write(self) -> Sequence[Lanes]:
        if self.access.volatile:
            self.code.keep_order()
        if indivisible.applies_to(self.access):
            return self._in_one_piece()
        address = self.warp.lanes(self.address)
        if not isinstance(address, Scalars) or _may_wrap_around(address):
            return self._varying_in_helper() if self.warp.is_long else self._varying()
        if address.pattern.is_uniform:
            return self._at_one_place(self._pointer(address.leaders[0]))
        return self._patterned(address)

    def update(self) -> Term:
        code, warp, integer = self.code, self.warp, f"i{self.access.element.bits}"
        address = warp.scalar(self.address) if warp.schedule.is_uniform(self.address) else warp.vector(self.address)
        is_private = self.access.space in (SHARED, LOCAL)
        if self.access.update == "add" and not address.length and warp.schedule.is_uniform(self._operands[0]):
            return counters.add(code, is_private, self._pointer(address), warp.scalar(self._operands[0]), self.mask)
        value, expected = (code.cast("bitcast", each, integer) for each in (self.values[0], self.values[-1]))
        old = lane_loops.atomic(
            code, self.access.update, is_private, self._pointer(address), value, expected, self.mask
        )
        return code.cast("bitcast", old, self.element)

    def swap_pair(self) -> list[Term]:
        pointers = self._pointer(self.warp.vector(self.address))
        return indivisible.swap(self.code, self.access, pointers, self.values, self.mask)
