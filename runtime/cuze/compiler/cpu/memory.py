"""Loads, stores and atomics: picks the cheapest form that an address allows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from cuze.compiler.analysis.patterns import WARP, uniform
from cuze.compiler.cpu import lane_loops, spans
from cuze.compiler.cpu.assembly import ALL_LANES, Term, element_of, number, numbers, zero
from cuze.compiler.cpu.lanes import Lanes, Scalars
from cuze.compiler.ir.core import I32, LOCAL, PARAM, SHARED, Access, Value

if TYPE_CHECKING:
    from cuze.compiler.cpu.function import FunctionWriter

# Half a warp: one row of the common 16 x 16 block.
_RUN = 16


class Transfer:
    """One load, or with `values` one store."""

    def __init__(self, writer: FunctionWriter, operation: Value) -> None:
        self.writer, self.code, self.mask = writer, writer.code, writer.mask
        self.access: Access = operation.attr
        self.address = operation.args[0]
        self.values = [writer.vector(arg) for arg in operation.args[1:]]
        self.element, self.size = element_of(self.access.element), self.access.element.size

    def _pointer(self, address: Term) -> Term:
        if address.element == "i32":
            return self.code.offset(self.writer.bases[self.access.space], address)
        return self.code.cast("inttoptr", address, "ptr")

    def _by_spans(self, plan: Sequence[spans.Span], pointer_at: Callable[[int], Term]) -> list[Term]:
        if self.values:
            spans.store(self.code, self.access, plan, pointer_at, self.mask, self.values)
            return []
        return spans.load(self.code, self.access, plan, pointer_at, self.mask)

    def _scattered(self, pointers: Term, inline: bool = True) -> list[Term]:
        code, results = self.code, []
        # Elsewhere LLVM would write out a test and a branch for each lane.
        inline &= self.mask is ALL_LANES or ("avx512f" in code.module.features and self.size >= 4)
        for index in range(self.access.width):
            places, blank = code.offset(pointers, index * self.size) if index else pointers, zero(self.element, WARP)
            suffix = f"{blank.suffix}.{places.suffix}"
            if self.values and inline:
                code.call(f"llvm.masked.scatter.{suffix}", "void", 0, self.values[index], places, self.mask)
            elif self.values:
                lane_loops.scatter(code, places, self.values[index], self.mask)
            elif inline:
                results.append(code.call(f"llvm.masked.gather.{suffix}", self.element, WARP, places, self.mask, blank))
            else:
                results.append(lane_loops.gather(code, self.element, places, self.mask))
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

        def pointer_at(lane: int) -> Term:
            return code.offset(self._pointer(address.leaders[lane // pattern.group]), pattern.offsets[lane])

        def as_planned() -> list[Term]:
            if plan:
                return self._by_spans(plan, pointer_at)
            if pattern.group == WARP and max(map(abs, pattern.offsets)) < 1 << 31:
                return self._scattered(code.offset(pointer_at(0), numbers("i32", pattern.offsets)))
            return self._scattered(self._pointer(address.by_pattern(code)))

        def exactly() -> list[Term]:
            return self._scattered(self._pointer(self.writer.vector(self.address)), inline=False)

        return self._either(address.wrap.happened, exactly, as_planned, rarely=True) if address.wrap else as_planned()

    def _indexed(self) -> tuple[Term, Term, int]:
        """The address as a scalar pointer plus a vector of indices times a scale; gathers want narrow indices."""
        code, writer, rest = self.code, self.writer, self.address
        terms = []
        while rest.op == "add" and any(map(writer.schedule.is_uniform, rest.args)):
            common, rest = rest.args if writer.schedule.is_uniform(rest.args[0]) else rest.args[::-1]
            terms.append(writer.scalar(common))
        if rest.type is I32:
            return writer.bases[self.access.space], writer.vector(self.address), 1
        if not terms:
            return Term("ptr", 0, "null"), writer.vector(rest), 1
        base = self._pointer(terms.pop())
        for term in terms:
            base = code.offset(base, term)
        scale = 1
        if rest.op in ("shl", "mul") and 0 < (factor := rest.args[1].constant or 0) < 32:
            scale, rest = 1 << factor if rest.op == "shl" else factor, rest.args[0]
        return base, writer.vector(rest.args[0] if rest.op == "sext" and rest.args[0].type is I32 else rest), scale

    def _varying(self) -> list[Term]:
        """Tests whether each half of the warp is contiguous after all."""
        code, (base, indices, scale) = self.code, self._indexed()
        stride, unit = self.size * self.access.width, f"[{scale} x i8]"
        plan = self._plan(tuple(lane % _RUN * stride for lane in range(WARP)), _RUN)

        def scattered() -> list[Term]:
            return self._scattered(code.offset(base, indices, unit))

        if stride % scale or not plan or plan[0].length != _RUN * self.access.width:
            return scattered()
        firsts = code.shuffle(indices, [lane - lane % _RUN for lane in range(WARP)])
        expected = code.binary(
            "add", firsts, numbers(indices.element, [lane % _RUN * stride // scale for lane in range(WARP)])
        )
        wrong = code.binary("or", code.binary("icmp ne", indices, expected), code.binary("icmp slt", expected, firsts))

        def contiguous() -> list[Term]:
            return self._by_spans(plan, lambda lane: code.offset(base, code.lane(indices, lane), unit))

        return self._either(code.any(code.within(self.mask, wrong)), scattered, contiguous, rarely=False)

    def _at_one_place(self, pointer: Term) -> list[Lanes]:
        code = self.code
        places = [code.offset(pointer, index * self.size) for index in range(self.access.width)]
        if self.values:
            lane = code.intrinsic("cttz", code.mask_bits(self.mask), number("i1", 1))
            for place, value in zip(places, self.values):
                code.effect(f"store {code.lane(value, lane)}, {place}, align 1")
            return []
        tail = f"align {self.size}, !invariant.load !0" if self.access.space == PARAM else "align 1"
        loaded = (code.compute(self.element, 0, f"load {self.element}, {place}, {tail}") for place in places)
        return [Scalars(uniform(self.access.element), [term]) for term in loaded]

    def write(self) -> Sequence[Lanes]:
        if self.access.volatile:
            self.code.keep_order()
        address = self.writer.lanes(self.address)
        if not isinstance(address, Scalars):
            return self._varying()
        return (
            self._at_one_place(self._pointer(address.leaders[0]))
            if address.pattern.is_uniform
            else self._patterned(address)
        )

    def update(self) -> Term:
        code, writer, integer = self.code, self.writer, f"i{self.access.element.bits}"
        address = (
            writer.scalar(self.address) if writer.schedule.is_uniform(self.address) else writer.vector(self.address)
        )
        value, expected = (code.cast("bitcast", each, integer) for each in (self.values[0], self.values[-1]))
        is_private = self.access.space in (SHARED, LOCAL)
        old = lane_loops.atomic(
            code, self.access.update, is_private, self._pointer(address), value, expected, self.mask
        )
        return code.cast("bitcast", old, self.element)
