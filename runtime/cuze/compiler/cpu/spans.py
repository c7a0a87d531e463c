"""Loads and stores whose lanes lie at known distances: done as a few vector accesses and shuffles."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from cuze.compiler.cpu import indivisible
from cuze.compiler.cpu.assembly import ALL_LANES, Code, Term, element_of, number, zero
from cuze.compiler.cpu.warp import BLOCK_STATE
from cuze.compiler.ir.core import GLOBAL, SHARED, Access
from cuze.compiler.ir.patterns import WARP

# LLVM takes minutes over the shuffles of a longer span.
_LONGEST_BYTES, _MOST_ELEMENTS = 1024, 256
_GATHER_COST = 40
_CACHE_LINE, _PREFETCH_DISTANCE = 64, 256


class Span(NamedTuple):
    """Neighbouring lanes, and where each one's first element lies in a range of memory."""

    first_lane: int
    #: Bytes from the first lane's address to the range.
    start: int
    length: int
    positions: tuple[int, ...]


def _cost(span: Span, size: int, width: int) -> int:
    if not any(span.positions):
        return width
    vectors = -(-span.length * size // 64)
    return vectors if span.positions == tuple(range(span.length)) else 2 * vectors * width + 1


@lru_cache(maxsize=1 << 12)
def plan(offsets: tuple[int, ...], group: int, size: int, width: int, is_store: bool) -> tuple[Span, ...] | None:
    """The cheapest way to cut the warp into spans, unless a gather is cheaper."""
    best, best_cost = None, _GATHER_COST * width
    while group >= 4:
        spans = []
        for first in range(0, WARP, group):
            own = offsets[first : first + group]
            positions = tuple((offset - min(own)) // size for offset in own)
            ordered = sorted(positions)
            overlaps = any(b - a < width for a, b in pairwise(ordered))
            if any((offset - own[0]) % size for offset in own) or (is_store and overlaps):
                break
            if ordered[-1] + width > min(_LONGEST_BYTES // size, _MOST_ELEMENTS if size >= 4 else 4 * group * width):
                break
            spans.append(Span(first, min(own) - own[0], ordered[-1] + width, positions))
        else:
            cost = sum(_cost(span, size, width) for span in spans)
            if cost < best_cost:
                best, best_cost = tuple(spans), cost
        group //= 2
    return best


def _element_mask(code: Code, span: Span, width: int, mask: Term) -> Term:
    """Which elements of the range an active lane touches."""
    users = defaultdict(list)
    for lane, position in enumerate(span.positions, span.first_lane):
        for element in range(position, position + width):
            users[element].append(lane)
    result = zero("i1", span.length)
    for rank in range(max(map(len, users.values()))):
        picked = code.shuffle(mask, [(users[element][rank:] or [WARP])[0] for element in range(span.length)])
        result = code.binary("or", result, picked) if rank else picked
    return result


def has_masked_moves(code: Code, size: int) -> bool:
    """Without them, LLVM writes out a test and a branch for each element."""
    return ("avx2" if size >= 4 else "avx512f") in code.module.features


def is_solid(spans: Sequence[Span], width: int) -> bool:
    """Whether a store by all lanes leaves no gap."""
    return all(span.length == len(span.positions) * width for span in spans)


def has_slack(access: Access, spans: Sequence[Span]) -> bool:
    """Shared memory has room to spare at both ends, and no other thread uses it meanwhile. So a range near an active
    lane can always be read, and written back."""
    return access.space == SHARED and len(spans) == 1


def _manner(access: Access) -> str:
    """LLVM would be free to move the elements one by one."""
    return "volatile " if indivisible.applies_to(access) else ""


def _masked(code: Code, action: str, data: Term, *args: Term) -> Term:
    element, length = (data.element, data.length) if action == "load" else ("void", 0)
    return code.call(f"llvm.masked.{action}.{data.suffix}.p0", element, length, *args)


def _prefetch(code: Code, access: Access, span: Span, pointer: Term) -> None:
    """Fetches what later warps are likely to want. A warp runs through a strided loop on its own, in an order that
    the processor's prefetcher cannot follow."""
    size = span.length * access.element.size
    if access.space == GLOBAL and any(span.positions):
        for line in range(0, size, _CACHE_LINE):
            place = code.offset(pointer, max(2 * size, _PREFETCH_DISTANCE) + line)
            code.call("llvm.prefetch.p0", "void", 0, place, *(number("i32", each) for each in (0, 3, 1)))


def _is_quads(data: Term, span: Span, width: int) -> bool:
    return width == 4 and data.element in ("i32", "float") and span.positions == tuple(range(0, span.length, 4))


def _transposed(code: Code, rows: Sequence[Term]) -> list[Term]:
    """Transposes each 4 x 4 square. These are the cheap shuffles, which LLVM does not find by itself."""
    length = rows[0].length

    def mixed(a: Term, b: Term, picks: Sequence[int]) -> Term:
        return code.shuffle(a, [start + pick for start in range(0, length, 4) for pick in picks], b)

    pairs = [[mixed(rows[at], rows[at + 1], (n, length + n, n + 1, length + n + 1)) for at in (0, 2)] for n in (0, 2)]
    return [mixed(a, b, (n, n + 1, length + n, length + n + 1)) for a, b in pairs for n in (0, 2)]


def _components(code: Code, data: Term, span: Span, width: int) -> list[Term]:
    """Each lane's first element, then each one's second, and so on."""
    if not _is_quads(data, span, width):
        return [code.shuffle(data, [position + index for position in span.positions]) for index in range(width)]
    rows = ([start + index for start in span.positions[row::4] for index in range(4)] for row in range(4))
    return _transposed(code, [code.shuffle(data, row) for row in rows])


def _interleaved(code: Code, values: Sequence[Term], span: Span) -> Term:
    """The reverse."""
    count = len(span.positions)
    own = [code.shuffle(value, range(span.first_lane, span.first_lane + count)) for value in values]
    if _is_quads(values[0], span, len(values)):
        sources = [lane % 4 * count + lane // 4 * 4 + index for lane in range(count) for index in range(4)]
        return code.shuffle(code.concatenate(_transposed(code, own)), sources)
    sources = [0] * span.length
    for lane, position in enumerate(span.positions):
        sources[position : position + len(values)] = range(lane, count * len(values), count)
    return code.shuffle(code.concatenate(own), sources)


def load(
    code: Code, access: Access, spans: Sequence[Span], pointer_at: Callable[[int], Term], mask: Term
) -> list[Term]:
    element = element_of(access.element)
    is_safe = mask is ALL_LANES or has_slack(access, spans)
    pieces: list[list[Term]] = [[] for _ in range(access.width)]
    for span in spans:
        pointer, blank = code.offset(pointer_at(span.first_lane), span.start), zero(element, span.length)
        _prefetch(code, access, span, pointer)
        if not is_safe and not any(span.positions):
            wanted = code.any(code.shuffle(mask, range(span.first_lane, span.first_lane + len(span.positions))))
            pointer = code.select(wanted, pointer, BLOCK_STATE)
        if is_safe or not any(span.positions):
            data = code.compute(element, span.length, f"load {_manner(access)}{blank.type}, {pointer}, align 1")
        else:
            data = _masked(code, "load", blank, pointer, _element_mask(code, span, access.width, mask), blank)
        for parts, part in zip(pieces, _components(code, data, span, access.width)):
            parts.append(part)
    return [code.concatenate(parts) for parts in pieces]


def store(
    code: Code,
    access: Access,
    spans: Sequence[Span],
    pointer_at: Callable[[int], Term],
    mask: Term,
    values: Sequence[Term],
) -> None:
    for span in reversed(spans):  # so the lowest lane wins, should they overlap
        data, pointer = _interleaved(code, values, span), code.offset(pointer_at(span.first_lane), span.start)
        _prefetch(code, access, span, pointer)
        if mask is ALL_LANES and is_solid([span], len(values)):
            code.effect(f"store {_manner(access)}{data}, {pointer}, align 1")
        elif has_slack(access, spans) and "avx512f" not in code.module.features:
            old = code.compute(data.element, data.length, f"load {data.type}, {pointer}, align 1")
            blend = code.select(_element_mask(code, span, len(values), mask), data, old)
            code.effect(f"store {blend}, {pointer}, align 1")
        else:
            _masked(code, "store", data, data, pointer, _element_mask(code, span, len(values), mask))
