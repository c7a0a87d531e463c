"""How a value differs between the lanes of a warp.

A value with a pattern needs only one scalar for each group of lanes: the rest are known offsets from it. Uniform
values, contiguous addresses and the rows of a 16 x 16 block are all patterns. None stands for any other value.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from cuze.compiler.ir.core import I1, I32, I64, Type, Value
from cuze.compiler.ir.operations import OPERATIONS, PURE, ROUNDED

WARP = 32
_SMALLEST_GROUP = 8
#: A widened pattern fails where a 32-bit value wraps between two lanes, and a likely one where a quotient changes.
EXACT, WIDENED, LIKELY = range(3)
DIVISIONS = ("udiv", "urem", "sdiv")
# These act on the high and the low bits of their operands separately.
_SEPARABLE = ("and", "or", "xor", "lshr", "ashr", "zext", "sext", "eq", "ult", "slt")
_OF_THE_STATE = ("special", "literal", "window", "clock", "active_mask", "barrier", "lanes", "held_sums")
_ALWAYS_UNIFORM = frozenset((*_OF_THE_STATE, "ballot", "first_lane", "leader", "any", "all"))
#: The operand that decides whether all lanes get the same.
_SOURCES = {"load": 0, "extract": 0, "read_lane": 1}


def _common_zeros(numbers: Sequence[int], at_most: int) -> int:
    """How many low bits are zero in all the numbers."""
    lowest_bits = (number & -number for number in numbers if number)
    return min([at_most, *(bit.bit_length() - 1 for bit in lowest_bits)])


class Pattern:
    """Lane n holds `high * 2 ** known + low[n]`, where `high` is the same within each group.

    An inexact pattern holds for the first lane of each group, and nearly always for the others; code tests for that.
    Equal patterns are one object.
    """

    def __init__(self, bits: int, group: int, known: int, low: tuple[int, ...], doubt: int) -> None:
        self.bits, self.group, self.known, self.low, self.doubt = bits, group, known, low, doubt
        self.exact = doubt == EXACT
        self.offsets = tuple(value - low[lane - lane % group] for lane, value in enumerate(low))
        self.is_constant = known >= bits
        self.is_uniform = self.exact and group == WARP and not any(self.offsets)

    @property
    def leaders(self) -> range:
        return range(0, WARP, self.group)

    @property
    def step(self) -> int | None:
        """From each lane to the next, if that is the same throughout the warp."""
        is_even = self.group == WARP and self.offsets == tuple(lane * self.offsets[1] for lane in range(WARP))
        return self.offsets[1] if is_even else None

    @property
    def carries(self) -> bool:
        return not all(0 <= value < 1 << self.known for value in self.low)

    @property
    def may_pass_an_end(self) -> bool:
        """Whether an end of the signed or the unsigned range may lie between two lanes."""
        return self.carries or bool(max(self.low) >> self.bits - 1)

    @property
    def zeros(self) -> int:
        """How many low bits are zero in all lanes."""
        return _common_zeros(self.low, at_most=self.known)

    def is_flat(self, group: int) -> bool:
        return self.exact and group <= self.group and all(self.low[n] == self.low[n - n % group] for n in range(WARP))

    def weakened(self, group: int, known: int) -> Pattern:
        return make(self.bits, min(group, self.group), min(known, self.known), self.low, self.doubt)


_intern = cache(Pattern)


def make(bits: int, group: int, known: int, low: Sequence[int], doubt: int = EXACT) -> Pattern:
    size = 1 << bits
    if known >= bits and doubt == EXACT:
        return _intern(bits, WARP, bits, tuple(value % size for value in low), EXACT)
    known = min(known, bits - 1)
    normal = []
    for lane, value in enumerate(low):
        leader = low[lane - lane % group]
        signed_offset = (value - leader + size // 2) % size - size // 2
        normal.append(leader % (1 << known) + signed_offset)
    return _intern(bits, group, known, tuple(normal), doubt)


@cache
def uniform(type: Type) -> Pattern:
    return make(max(type.bits, 1), WARP, 0, [0] * WARP)


@lru_cache(maxsize=1 << 14)
def constant(type: Type, bits: int) -> Pattern:
    return uniform(type) if type.is_float else make(type.bits, WARP, type.bits, [bits] * WARP)


LANE = make(32, WARP, 32, range(WARP))


@lru_cache(maxsize=1 << 14)
def meet(a: Pattern | None, b: Pattern | None) -> Pattern | None:
    """The most that is known of a value that may have either pattern."""
    if a is b or a is None or b is None:
        return a if a is b else None
    size = 1 << a.bits
    differences = [(x - y) % size for x, y in zip(a.low, b.low)]
    group = min(a.group, b.group)
    while any(differences[lane] != differences[lane - lane % group] for lane in range(WARP)):
        group //= 2
    if group < (_SMALLEST_GROUP if a.bits > 1 else WARP):
        return None
    known = _common_zeros(differences, at_most=min(a.known, b.known))
    return make(a.bits, group, known, a.low, max(a.doubt, b.doubt))


def _linear(op: str, type: Type, args: Sequence[Pattern]) -> Pattern | None:
    a, b = args[0], args[-1]
    if op == "trunc":
        return make(type.bits, a.group, a.known, a.low, LIKELY if a.doubt == LIKELY else EXACT)
    if op in ("add", "sub"):
        low = [x + y if op == "add" else x - y for x, y in zip(a.low, b.low)]
        return make(type.bits, min(a.group, b.group), min(a.known, b.known), low, max(a.doubt, b.doubt))
    if op in ("mul", "shl") and b.is_constant and b.is_uniform:
        factor = b.low[0] if op == "mul" else 1 << b.low[0] % type.bits
        gained = _common_zeros([factor], at_most=type.bits)
        return make(type.bits, a.group, a.known + gained, [x * factor for x in a.low], a.doubt)
    return None


def _separate(op: str, type: Type, source: Type, args: Sequence[Pattern]) -> Pattern | None:
    a, b = args[0], args[-1]
    if op == "and" and b.is_constant and max(b.low) < 1 << a.known and a.exact:
        return make(type.bits, WARP, type.bits, [x & y for x, y in zip(a.low, b.low)])
    is_shift = op in ("lshr", "ashr")
    group, known = min(a.group, b.group), min(a.known, b.known)
    if is_shift and not (b.is_constant and b.is_uniform):
        return None
    parts = [each.weakened(group, known) for each in (args[:1] if is_shift else args)]
    if any(each.carries or not each.exact for each in parts):
        return None
    if is_shift:
        amount = b.low[0] % type.bits
        return make(type.bits, group, max(known - amount, 0), [x >> amount for x in parts[0].low])
    evaluate = OPERATIONS[{"slt": "ult", "sext": "zext"}.get(op, op)].evaluate
    assert evaluate
    low = [int(evaluate(source, *lane)) for lane in zip(*(each.low for each in parts))]
    if type is I1 and source is not I1:
        return uniform(I1) if group == WARP and len(set(low)) == 1 else None
    if op == "and" and not any(low):
        known = max(known, a.zeros, b.zeros)
    return make(type.bits, group, known, low)


def _is_likely_in_one_row(dividend: Pattern, divisor: Pattern) -> bool:
    """As when neighbouring threads divide their numbers by the length of a row."""
    is_near = dividend.group == WARP and min(dividend.offsets) == 0 < max(dividend.offsets) < WARP
    return is_near and dividend.bits >= 32 and divisor.is_uniform and not divisor.is_constant


@lru_cache(maxsize=1 << 16)
def derive(op: str, type: Type, source: Type, args: tuple[Pattern, ...]) -> Pattern | None:
    """The pattern of a pure operation's result. Its group's scalar is the operation on the group's first lane."""
    if op in DIVISIONS and _is_likely_in_one_row(*args):
        return make(type.bits, WARP, 0, args[0].offsets if op == "urem" else [0] * WARP, LIKELY)
    if all(each.doubt < LIKELY for each in args):
        return _derive_for_sure(op, type, source, args)
    found = _derive_for_sure(op, type, source, tuple(make(a.bits, a.group, a.known, a.low) for a in args))
    return make(type.bits, found.group, found.known, found.low, LIKELY) if found and type in (I32, I64) else None


def _derive_for_sure(op: str, type: Type, source: Type, args: tuple[Pattern, ...]) -> Pattern | None:
    evaluate = OPERATIONS[op].evaluate
    if evaluate and not (type.is_float or source.is_float):
        if all(each.is_constant for each in args):
            lanes = zip(*(each.low for each in args))
            return make(type.bits, WARP, type.bits, [evaluate(source, *lane) for lane in lanes])
        found = _linear(op, type, args) if type is not I1 else None
        if not found and op in _SEPARABLE:
            found = _separate(op, type, source, args)
        if not found and op == "select" and args[0].is_uniform and args[1].exact and args[2].exact:
            found = meet(args[1], args[2])
        if found:
            return found
        if op in ("zext", "sext") and source is I32 and type is I64 and any(args[0].offsets):
            return make(64, args[0].group, args[0].known, args[0].weakened(WARP, 31).low, WIDENED)
    # In the layouts of tensor cores, four lanes share a row.
    least = 4 if op == "mul" and any(each.is_uniform for each in args) else _SMALLEST_GROUP
    group = WARP
    while not all(each.is_flat(group) for each in args):
        group //= 2
        if group < least or type.is_float or type is I1:
            return None
    return make(type.bits, group, args[0].zeros + args[1].zeros if op == "mul" else 0, [0] * WARP)


def pattern_of(value: Value, of_operand: Callable[[Value], Pattern | None]) -> Pattern | None:
    """That of an operation's result."""
    op = value.op
    if op in _ALWAYS_UNIFORM:
        return LANE if value.attr == "lane" else uniform(value.type)
    if op in _SOURCES:
        source = of_operand(value.args[_SOURCES[op]])
        if source and source.is_uniform:
            return uniform(value.type)
        is_index = op == "load" and value.type in (I32, I64) and not value.attr.volatile
        is_likely_uniform = source and source.doubt == LIKELY and source.step == 0
        return make(value.type.bits, WARP, 0, [0] * WARP, LIKELY) if is_index and is_likely_uniform else None
    if OPERATIONS[op].declares:
        declared: Pattern | None = value.attr
        return declared
    if op not in PURE or op in ("entry_mask", "lanes_in") or (op in ROUNDED and value.attr):
        return None
    known = tuple(pattern for arg in value.args if (pattern := of_operand(arg)))
    return derive(op, value.type, value.args[0].type, known) if len(known) == len(value.args) else None
