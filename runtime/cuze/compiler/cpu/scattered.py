"""Loads and stores whose lanes may lie anywhere."""

from __future__ import annotations

from collections.abc import Sequence

from cuze.compiler.cpu.addressing import Indexed
from cuze.compiler.cpu.assembly import ALL_LANES, Code, Term, element_of, type_name, zero
from cuze.compiler.cpu.lane_loops import cell_of, each_lane, entry_of, spill
from cuze.compiler.cpu.spans import components
from cuze.compiler.ir.core import Access
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.warp.routes import GATHER, UNROLLED
from cuze.compiler.warp.spans import RUN, Span


def _part(code: Code, access: Access, places: Indexed, index: int) -> Indexed:
    """Where that element of each lane's vector lies."""
    return places._replace(base=code.offset(places.base, index * access.element.size)) if index else places


def _gather(code: Code, element: str, places: Indexed, mask: Term) -> Term:
    blank, pointers = zero(element, WARP), places.at(code, places.indices)
    return code.call(f"llvm.masked.gather.{blank.suffix}.{pointers.suffix}", element, WARP, pointers, mask, blank)


def _load_unrolled(code: Code, access: Access, places: Indexed, mask: Term) -> list[Term]:
    """A lane that is not active reads what the first active one does."""
    element, width = element_of(access.element), access.width

    def body(code: Code, bits: Term, base: Term, indices: Term) -> Term:
        if mask is not ALL_LANES:
            active = code.mask_from(bits)
            indices = code.select(active, indices, code.splat(code.lane(indices, code.first_lane(active))))
        table, inner = spill(code, indices), places._replace(base=base)
        pointers = (inner.at(code, entry_of(code, table, lane)) for lane in range(WARP))
        records = [code.compute(element, width, f"load {type_name(element, width)}, {at}, align 1") for at in pointers]
        span = Span(0, 0, RUN * width, tuple(range(0, RUN * width, width)))
        halves = [components(code, code.concatenate(records[at : at + RUN]), span, width) for at in (0, RUN)]
        return code.concatenate([half for pair in zip(*halves) for half in pair])

    name = f"unrolled.{element}.{width}.{places.scale}.{mask is ALL_LANES}"
    result = code.call_helper(name, element, WARP * width, [code.mask_bits(mask), places.base, places.indices], body)
    return code.split(result, WARP)


def _load_in_loop(code: Code, element: str, places: Indexed, mask: Term) -> Term:
    def body(code: Code, bits: Term, base: Term, indices: Term) -> Term:
        table, results = spill(code, indices), spill(code, zero(element, WARP))
        with each_lane(code, bits) as lane:
            pointer = places._replace(base=base).at(code, code.read(cell_of(code, table, lane)))
            code.write(cell_of(code, results, lane), code.compute(element, 0, f"load {element}, {pointer}, align 1"))
        return code.read(results)

    args = [code.mask_bits(mask), places.base, places.indices]
    return code.call_helper(f"gather.{element}.{places.scale}", element, WARP, args, body)


def load(code: Code, access: Access, way: str, places: Indexed, mask: Term) -> list[Term]:
    if way == UNROLLED:
        return _load_unrolled(code, access, places, mask)
    move, element = _gather if way == GATHER else _load_in_loop, element_of(access.element)
    return [move(code, element, _part(code, access, places, index), mask) for index in range(access.width)]


def _reversed(code: Code, vector: Term) -> Term:
    return vector if vector is ALL_LANES else code.shuffle(vector, range(WARP - 1, -1, -1))


def _scatter(code: Code, places: Indexed, mask: Term, values: Term) -> None:
    """A scatter lets the last lane win, and a GPU the first."""
    pointers = places.at(code, _reversed(code, places.indices))
    name = f"llvm.masked.scatter.{values.suffix}.{pointers.suffix}"
    code.call(name, "void", 0, _reversed(code, values), pointers, _reversed(code, mask))


def _store_in_loop(code: Code, access: Access, places: Indexed, mask: Term, values: Sequence[Term]) -> None:
    def body(code: Code, bits: Term, base: Term, indices: Term, *values: Term) -> None:
        table, *arrays = (spill(code, vector) for vector in (indices, *values))
        with each_lane(code, bits, downwards=True) as lane:
            pointer = places._replace(base=base).at(code, code.read(cell_of(code, table, lane)))
            for index, array in enumerate(arrays):
                place = code.offset(pointer, index * access.element.size)
                code.effect(f"store {code.read(cell_of(code, array, lane))}, {place}, align 1")

    args = [code.mask_bits(mask), places.base, places.indices, *values]
    code.call_helper(f"scatter.{places.scale}", "void", 0, args, body)


def store(code: Code, access: Access, way: str, places: Indexed, mask: Term, values: Sequence[Term]) -> None:
    if way != GATHER:
        _store_in_loop(code, access, places, mask, values)
        return
    for index, vector in enumerate(values):
        _scatter(code, _part(code, access, places, index), mask, vector)
