"""Loads and stores whose lanes may lie anywhere."""

from __future__ import annotations

from collections.abc import Sequence

from cuze.compiler.cpu.addressing import Indexed
from cuze.compiler.cpu.assembly import ALL_LANES, Code, Term, address_of, element_of, type_name, zero
from cuze.compiler.cpu.lane_loops import cell_of, each_lane, entry_of, spill
from cuze.compiler.cpu.spans import components, interleaved
from cuze.compiler.ir.core import Access
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.warp.routes import FLAT, GATHER, NEAR, UNROLLED
from cuze.compiler.warp.spans import PAGE_SIZE, RUN, solid

_WORD = 4


def _part(code: Code, access: Access, places: Indexed, index: int) -> Indexed:
    """Where that element of each lane's vector lies."""
    return places._replace(base=code.offset(places.base, index * access.element.size)) if index else places


def _gather(code: Code, element: str, places: Indexed, mask: Term) -> Term:
    blank, pointers = zero(element, WARP), places.at(code, places.indices)
    return code.call(f"llvm.masked.gather.{blank.suffix}.{pointers.suffix}", element, WARP, pointers, mask, blank)


def _all_valid(code: Code, vector: Term, bits: Term) -> Term:
    """A lane that is not active does what the first active one does."""
    active = code.mask_from(bits)
    return code.select(active, vector, code.splat(code.lane(vector, code.first_lane(active))))


def _permuted(code: Code, pointer: Term, picks: Term) -> Term:
    """From twice as many words as a register holds."""
    length = picks.length
    places = (pointer, code.offset(pointer, _WORD * length))
    low, high = (code.compute("i32", length, f"load <{length} x i32>, {place}, align 1") for place in places)
    if length == RUN:
        return code.call("llvm.x86.avx512.vpermi2var.d.512", "i32", length, low, picks, high)
    halves = (code.call("llvm.x86.avx2.permd", "i32", length, half, picks) for half in (low, high))
    return code.select(code.binary("icmp ult", picks, length), *halves)


def _register_length(code: Code) -> int:
    return RUN if "avx512f" in code.module.features else RUN // 2


def _firsts(code: Code, indices: Term) -> Term:
    """For each lane, that of the first one in its register."""
    return code.shuffle(indices, [lane - lane % _register_length(code) for lane in range(WARP)])


def _is_beyond(code: Code, places: Indexed) -> Term:
    """For each lane, whether it lies outside the two registers' worth of words that start at its register's first."""
    reach = (2 * _register_length(code) - 1) * _WORD // places.scale
    return code.binary("icmp ugt", code.binary("sub", places.indices, _firsts(code, places.indices)), reach)


def _load_far(code: Code, element: str, places: Indexed, mask: Term) -> Term:
    if _register_length(code) == RUN:
        return _gather(code, element, places, mask)
    return _load_unrolled(code, element, 1, places, mask)[0]


def _load_by_permutes(code: Code, element: str, places: Indexed, mask: Term) -> Term:
    """It makes sure itself that the lanes lie close."""
    length = _register_length(code)
    window = 2 * length * _WORD

    def body(code: Code, bits: Term, base: Term, indices: Term) -> Term:
        inner = Indexed(base, indices if mask is ALL_LANES else _all_valid(code, indices, bits), places.scale)
        firsts = _firsts(code, inner.indices)
        is_beyond = code.binary("or", _is_beyond(code, inner), code.binary("icmp slt", inner.indices, firsts))
        narrow = [
            each if each.element == "i32" else code.cast("trunc", each, "i32") for each in (inner.indices, firsts)
        ]
        distances = code.binary("mul", code.binary("sub", *narrow), inner.scale)
        is_far = code.any(
            code.binary("or", is_beyond, code.binary("icmp ne", code.binary("and", distances, _WORD - 1), 0))
        )
        starts = [inner.at(code, code.lane(inner.indices, lane)) for lane in range(0, WARP, length)]
        for start in starts:  # the next page may not exist
            in_page = code.binary("and", code.cast("ptrtoint", start, "i32"), PAGE_SIZE - 1)
            is_far = code.binary("or", is_far, code.binary("icmp ugt", in_page, PAGE_SIZE - window))
        result, done = code.variable(element, WARP), code.fresh("done")
        with code.when(is_far, then=done):
            code.write(result, _load_far(code, element, inner, ALL_LANES))
        pieces = zip(starts, code.split(code.binary("lshr", distances, 2), length))
        code.write(
            result, code.cast("bitcast", code.concatenate([_permuted(code, *piece) for piece in pieces]), element)
        )
        code.jump(done)
        code.label(done)
        return code.read(result)

    name = f"near.{element}.{places.scale}.{mask is ALL_LANES}"
    return code.call_helper(name, element, WARP, [code.mask_bits(mask), places.base, places.indices], body)


def _load_near(code: Code, element: str, places: Indexed, mask: Term) -> Term:
    """Lanes at random places are spared the call, which would add half to their time."""
    result, done = code.variable(element, WARP), code.fresh("done")
    with code.when(code.any(code.within(mask, _is_beyond(code, places))), then=done):
        code.write(result, _load_far(code, element, places, mask))
    code.write(result, _load_by_permutes(code, element, places, mask))
    code.jump(done)
    code.label(done)
    return code.read(result)


def _load_unrolled(
    code: Code, element: str, width: int, places: Indexed, mask: Term, is_flat: bool = False
) -> list[Term]:
    def body(code: Code, bits: Term, base: Term, indices: Term) -> Term:
        table = spill(code, indices if mask is ALL_LANES else _all_valid(code, indices, bits))
        inner = places._replace(base=base)
        pointers = (inner.at(code, entry_of(code, table, lane)) for lane in range(WARP))
        records = [code.compute(element, width, f"load {type_name(element, width)}, {at}, align 1") for at in pointers]
        if is_flat:
            return code.concatenate(records)
        span = solid(RUN, width)
        halves = [components(code, code.concatenate(records[at : at + RUN]), span, width) for at in (0, RUN)]
        return code.concatenate([half for pair in zip(*halves) for half in pair])

    name = f"unrolled.{element}.{width}.{places.scale}.{mask is ALL_LANES}.{is_flat}"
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
        return _load_unrolled(code, element_of(access.element), access.width, places, mask, FLAT in access.route)
    move, element = {GATHER: _gather, NEAR: _load_near}.get(way, _load_in_loop), element_of(access.element)
    loaded = [move(code, element, _part(code, access, places, index), mask) for index in range(access.width)]
    return code.split(interleaved(code, loaded, solid(WARP, access.width)), WARP) if FLAT in access.route else loaded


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


def _store_unrolled(code: Code, places: Indexed, mask: Term, values: Term) -> None:
    def body(code: Code, bits: Term, base: Term, *vectors: Term) -> None:
        table, array = (spill(code, each if mask is ALL_LANES else _all_valid(code, each, bits)) for each in vectors)
        for lane in reversed(range(WARP)):
            pointer = places._replace(base=base).at(code, entry_of(code, table, lane))
            code.effect(f"store {entry_of(code, array, lane)}, {pointer}, align 1")

    args = [code.mask_bits(mask), places.base, places.indices, values]
    code.call_helper(f"scatter.unrolled.{places.scale}.{mask is ALL_LANES}", "void", 0, args, body)


def _store_flat(code: Code, places: Indexed, mask: Term, values: Sequence[Term]) -> None:
    def body(code: Code, bits: Term, base: Term, indices: Term, *values: Term) -> None:
        table, vectors = spill(code, indices), spill(code, code.concatenate(values))
        own = type_name(vectors.element, len(values))
        with each_lane(code, bits, downwards=True) as lane:
            source = code.offset(address_of(vectors), lane, own)
            vector = code.compute(vectors.element, len(values), f"load {own}, {source}, align 1")
            pointer = places._replace(base=base).at(code, code.read(cell_of(code, table, lane)))
            code.effect(f"store {vector}, {pointer}, align 1")

    args = [code.mask_bits(mask), places.base, places.indices, *values]
    code.call_helper(f"scatter.flat.{places.scale}", "void", 0, args, body)


def store(code: Code, access: Access, way: str, places: Indexed, mask: Term, values: Sequence[Term]) -> None:
    if FLAT in access.route:
        _store_flat(code, places, mask, values)
    elif way == GATHER:
        for index, vector in enumerate(values):
            _scatter(code, _part(code, access, places, index), mask, vector)
    elif way == UNROLLED:
        _store_unrolled(code, places, mask, *values)
    else:
        _store_in_loop(code, access, places, mask, values)
