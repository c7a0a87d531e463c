"""Writes loads and stores along their routes; see `warp/routes.py`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from functools import partial

from cuze.compiler.cpu import addressing, indivisible, scattered, spans
from cuze.compiler.cpu.addressing import Indexed
from cuze.compiler.cpu.assembly import ALL_LANES, Code, Term, element_of, number, numbers, poison
from cuze.compiler.cpu.lanes import Lanes, Scalars, Wrap, vector_of
from cuze.compiler.cpu.warp import Warp
from cuze.compiler.ir.core import GLOBAL, PARAM, Access, Value
from cuze.compiler.ir.patterns import WARP, Pattern, uniform
from cuze.compiler.warp import routes
from cuze.compiler.warp.spans import PAGE_SIZE, RUN, as_chunks, contiguous_runs, extent, plan

_CACHE_LINE, _PREFETCH_DISTANCE = 64, 1024
_FOR_SPANS = frozenset((routes.PLAIN, routes.MASKED, routes.BLENDED, routes.FULL))

Move = Callable[[], list[Term]]


def _prefetch(code: Code, start: Term, size: int) -> None:
    for line in range(0, size, _CACHE_LINE):
        code.call("llvm.prefetch.p0", "void", 0, code.offset(start, line), *(number("i32", n) for n in (0, 3, 1)))


def prefetch(warp: Warp, value: Value) -> None:
    address = warp.lanes(value.args[0])
    for leader in address.leaders if isinstance(address, Scalars) else ():
        _prefetch(warp.code, addressing.pointer(warp, GLOBAL, leader), value.attr)


class Transfer:
    """One load, or with `values` one store."""

    def __init__(self, warp: Warp, operation: Value) -> None:
        self.warp, self.code = warp, warp.code
        self.access: Access = operation.attr
        route = self.access.route
        end = route.index(routes.ELSE) if routes.ELSE in route else len(route)
        self.route, self._other_route = route[:end], route[end + 1 :]
        self.access = self.access._replace(route=self.route)
        self.address, *self._operands, mask = operation.args
        self.mask, self.values = warp.mask(mask), [warp.vector(arg) for arg in self._operands]
        self.element, self._pattern = element_of(self.access.element), warp.patterns[operation]

    def _either(self, condition: Term, first: Move, second: Move, rarely: bool = False) -> list[Term]:
        code, done = self.code, self.code.fresh("done")
        results = [code.variable(self.element, WARP) for _ in range(0 if self.values else self.access.width)]
        with code.when(condition, rarely, then=done):
            code.write_all(results, first())
        code.write_all(results, second())
        code.jump(done)
        code.label(done)
        return list(map(code.read, results))

    def _pointer(self, address: Term) -> Term:
        return addressing.pointer(self.warp, self.access.space, address)

    def _indexed(self) -> Indexed:
        return addressing.indexed(self.warp, self.access.space, self.address)

    def _scattered(self, places: Indexed, way: str) -> list[Term]:
        if self.values:
            scattered.store(self.code, self.access, way, places, self.mask, self.values)
            return []
        return scattered.load(self.code, self.access, way, places, self.mask)

    def _apart(self) -> list[Term]:
        """In little code, since it seldom runs."""
        if self._other_route:
            other = copy(self)
            other.route = self._other_route
            other.access = self.access._replace(route=other.route)
            return other._guessed_in_helper(self._indexed())
        return self._scattered(self._indexed(), routes.UNROLLED if routes.UNROLLED in self.route else routes.LOOP)

    def _spans(self, pattern: Pattern, pointer_at: Callable[[int], Term], mask: Term) -> list[Term]:
        ranges = plan(pattern, self.access, bool(self.values), self.code.module.features)
        assert ranges
        for span in ranges if routes.AHEAD in self.route else ():
            ahead = self.code.offset(pointer_at(span.first_lane), _PREFETCH_DISTANCE)
            _prefetch(self.code, ahead, span.length * self.access.element.size)
        if self.values:
            spans.store(self.code, self.access, ranges, pointer_at, mask, self.values)
            return []
        if routes.CHUNKS in self.route and mask is ALL_LANES:
            return spans.load_chunks(
                self.code, self.access, as_chunks(ranges, pattern, self.access) or [], pointer_at(0)
            )
        return spans.load(self.code, self.access, ranges, pointer_at, mask)

    def _needs_mask(self, pattern: Pattern, pointer_at: Callable[[int], Term]) -> Term:
        code = self.code
        is_partial = code.binary("xor", code.all(self.mask), 1)
        if routes.PAGE not in self.route:
            return is_partial
        touched = extent(pattern, self.access)
        start = code.cast("ptrtoint", code.offset(pointer_at(0), touched.start), "i32")
        in_page = code.binary("and", start, PAGE_SIZE - 1)
        return code.binary("and", is_partial, code.binary("icmp ugt", in_page, PAGE_SIZE - len(touched)))

    def _in_spans(
        self, pattern: Pattern, pointer_at: Callable[[int], Term], is_off: Term | None, otherwise: Move, rarely: bool
    ) -> list[Term]:
        """`is_off` says that the lanes do not lie as the pattern has it."""
        under, route = partial(self._spans, pattern, pointer_at), self.route
        as_planned: Move = partial(under, self.mask if routes.MASKED in route or routes.BLENDED in route else ALL_LANES)
        if routes.FULL in route and routes.MASKED in route:
            needs_mask = self._needs_mask(pattern, pointer_at)
            as_planned = partial(self._either, needs_mask, as_planned, partial(under, ALL_LANES))
        elif routes.FULL in route:
            needs_mask = self._needs_mask(pattern, pointer_at)
            is_off = self.code.binary("or", is_off, needs_mask) if is_off else needs_mask
        return self._either(is_off, otherwise, as_planned, rarely) if is_off else as_planned()

    def _patterned(self, address: Scalars) -> list[Term]:
        wrapped = address.wrap.happened if address.wrap else None
        pointer_at = partial(addressing.pointer_at, self.warp, self.access.space, address)
        if not _FOR_SPANS.isdisjoint(self.route):
            otherwise = self._piece_by_piece if routes.WHOLE in self.route else self._apart
            return self._in_spans(address.pattern, pointer_at, wrapped, otherwise, rarely=True)

        def as_planned() -> list[Term]:
            return self._scattered(addressing.by_pattern(self.warp, self.access.space, address), self.route[-1])

        return self._either(wrapped, self._apart, as_planned, rarely=True) if wrapped else as_planned()

    def _guessed(self, places: Indexed) -> list[Term]:
        code, pattern, indices = self.code, contiguous_runs(self.access), places.indices
        otherwise = partial(self._scattered, places, self.route[-1])
        if routes.GUESS not in self.route or pattern.offsets[1] % places.scale:
            return otherwise()
        firsts = code.shuffle(indices, [lane - lane % RUN for lane in range(WARP)])
        steps = numbers(indices.element, [offset // places.scale for offset in pattern.offsets])
        expected = code.binary("add", firsts, steps)
        wrong = code.binary("or", code.binary("icmp ne", indices, expected), code.binary("icmp slt", expected, firsts))
        is_off = code.any(code.within(self.mask, wrong))
        return self._in_spans(pattern, lambda lane: places.at(code, code.lane(indices, lane)), is_off, otherwise, False)

    def _perhaps_uniform(self, places: Indexed) -> list[Term]:
        code = self.code
        first = code.lane(places.indices, code.first_lane(self.mask))

        def at_one_place() -> list[Term]:
            return [vector_of(code, lanes) for lanes in self._at_one_place(places.at(code, first))]

        differs = code.any(code.within(self.mask, code.binary("icmp ne", places.indices, code.splat(first))))
        return self._either(differs, partial(self._guessed, places), at_one_place)

    def _guessed_in_helper(self, places: Indexed) -> list[Term]:
        def move(helper: Code, mask: Term, base: Term, indices: Term, *values: Term) -> Term | None:
            inner = copy(self)
            inner.code, inner.values = helper, list(values)
            inner.mask = ALL_LANES if self.mask is ALL_LANES else helper.mask_from(mask)
            test = inner._perhaps_uniform if routes.UNIFORM in self.route else inner._guessed
            results = test(Indexed(base, indices, places.scale))
            return helper.concatenate(results) if results else None

        code, kind = self.code, [self.element, self.access.width, places.scale, self.mask is ALL_LANES, *self.route]
        element, length = ("void", 0) if self.values else (self.element, WARP * self.access.width)
        args = [code.mask_bits(self.mask), places.base, places.indices, *self.values]
        return code.split(code.call_helper(".".join(map(str, ["move", *kind])), element, length, args, move), WARP)

    def _first_lanes_values(self) -> list[Term]:
        lane = self.code.first_lane(self.mask)
        return [self.code.lane(value, lane) for value in self.values]

    def _at_one_place(self, pointer: Term) -> list[Lanes]:
        code, access = self.code, self.access
        places = [code.offset(pointer, index * access.element.size) for index in range(access.width)]
        loaded = []
        if routes.WHOLE in self.route and self.values:
            indivisible.store(code, access, pointer, self._first_lanes_values())
        elif routes.WHOLE in self.route:
            loaded = indivisible.load(code, access, pointer)
        elif self.values:
            for place, value in zip(places, self._first_lanes_values()):
                code.effect(f"store {value}, {place}, align 1")
        else:
            tail = f"align {access.element.size}, !invariant.load !0" if access.space == PARAM else "align 1"
            loaded = [code.compute(self.element, 0, f"load {self.element}, {place}, {tail}") for place in places]
        return [Scalars(uniform(access.element), [term]) for term in loaded]

    def _piece_by_piece(self) -> list[Term]:
        pointers = self._pointer(self.warp.vector(self.address))
        if self.values:
            indivisible.scatter(self.code, self.access, pointers, self.values, self.mask)
            return []
        return indivisible.gather(self.code, self.access, pointers, self.mask)

    def _likely_at_one_place(self, pattern: Pattern, address: Scalars, wrap: Wrap) -> Scalars:
        code, done = self.code, self.code.fresh("done")
        first, amount = code.variable(self.element), code.variable(self.element, WARP)
        with code.when(wrap.happened, rarely=True, then=done):
            (vector,) = self._apart()
            leader = code.lane(vector, 0)
            code.write_all([first, amount], [leader, code.binary("sub", vector, code.splat(leader))])
        loaded = code.compute(self.element, 0, f"load {self.element}, {self._pointer(address.leaders[0])}, align 1")
        code.write_all([first, amount], [loaded, poison(self.element, WARP)])
        code.jump(done)
        code.label(done)
        return Scalars(pattern, [code.read(first)], Wrap.of_kept(code, wrap.happened, code.read(amount)))

    def write(self) -> Sequence[Lanes]:
        route, address = self.route, self.warp.lanes(self.address)
        if self.access.volatile:
            self.code.keep_order()
        if routes.SCALAR in route and self._pattern and isinstance(address, Scalars) and address.wrap:
            return [self._likely_at_one_place(self._pattern, address, address.wrap)]
        if routes.SCALAR in route:
            return self._at_one_place(self._pointer(self.warp.scalar(self.address)))
        if route == (routes.WHOLE, routes.LOOP):
            return self._piece_by_piece()
        if routes.VARYING not in route:
            assert isinstance(address, Scalars)
            return self._patterned(address)
        return (self._guessed_in_helper if routes.HELPER in route else self._guessed)(self._indexed())
