"""Cuts an access whose lanes lie at known distances into a few ranges of memory."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from cuze.compiler.ir.core import Access
from cuze.compiler.ir.patterns import WARP, Pattern, make

# LLVM takes minutes over the shuffles of a longer span.
_LONGEST_BYTES, _MOST_ELEMENTS = 1024, 256
# For each size of register, in bytes.
_GATHER_COST = {64: 40, 32: 80}
_SHORTEST_CHUNK, _LONGEST_CHUNK = 16, 64
PAGE_SIZE = 4096
#: Half a warp: one row of the common 16 x 16 block.
RUN = 16


class Span(NamedTuple):
    """Neighbouring lanes, and where each one's first element lies in a range of memory."""

    first_lane: int
    #: Bytes from the first lane's address to the range.
    start: int
    length: int
    positions: tuple[int, ...]


def solid(lanes: int, width: int) -> Span:
    """In which so many lanes' vectors lie side by side."""
    return Span(0, 0, lanes * width, tuple(range(0, lanes * width, width)))


def _cost(span: Span, size: int, width: int, register: int) -> float:
    if not any(span.positions):
        return width
    registers = span.length * size / register
    if span.positions == tuple(range(span.length)):
        return math.ceil(registers)
    if registers <= 1 and not is_solid([span], width):
        return 1 + registers * width
    return 2 * math.ceil(registers) * width + 1


@lru_cache(maxsize=1 << 12)
def _plan(
    offsets: tuple[int, ...], group: int, size: int, width: int, is_store: bool, register: int
) -> tuple[Span, ...] | None:
    best, best_cost = None, float(_GATHER_COST[register] * width)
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
            cost = sum(_cost(span, size, width, register) for span in spans)
            if cost < best_cost:
                best, best_cost = tuple(spans), cost
        group //= 2
    return best


def plan(address: Pattern, access: Access, is_store: bool, features: frozenset[str]) -> Sequence[Span] | None:
    """The cheapest way to cut the warp into spans, unless a gather is cheaper."""
    if address.step == access.element.size * access.width <= _LONGEST_BYTES // WARP:
        return [solid(WARP, access.width)]
    register = 64 if "avx512f" in features else 32
    return _plan(address.offsets, address.group, access.element.size, access.width, is_store, register)


def as_chunks(spans: Sequence[Span], address: Pattern, access: Access) -> list[Span] | None:
    """Short spans, each made as long as a register or a part of one. They reach no further than the lanes do together,
    so a load by all lanes may read them. Their starts count from lane 0."""
    size, whole = access.element.size, extent(address, access)
    chunk = max(_SHORTEST_CHUNK, 1 << (max(span.length for span in spans) * size - 1).bit_length())
    if (
        address.group < WARP
        or len(spans) < 4
        or chunk > min(_LONGEST_CHUNK, len(whole) - size)
        or len(whole) > PAGE_SIZE
    ):
        return None
    chunks = []
    for span in spans:
        start = address.offsets[span.first_lane] + span.start
        back = max(-(-(start + chunk - whole.stop) // size), 0)
        chunks.append(
            Span(span.first_lane, start - back * size, chunk // size, tuple(at + back for at in span.positions))
        )
    return chunks


def contiguous_runs(access: Access) -> Pattern:
    """What an address is tested for when nothing is known of it."""
    return make(64, RUN, 0, [lane % RUN * access.element.size * access.width for lane in range(WARP)])


def is_solid(spans: Sequence[Span], width: int) -> bool:
    """Whether a store by all lanes leaves no gap."""
    return all(span.length == len(span.positions) * width for span in spans)


def extent(address: Pattern, access: Access) -> range:
    """The bytes that a group of lanes touches, counted from its first lane's address."""
    return range(min(address.offsets), max(address.offsets) + access.element.size * access.width)
