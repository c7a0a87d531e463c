"""Finds and computes the masks that need no vector, which are kept as the bits of one integer.

Without AVX-512 there are no mask registers, and a mask takes a long chain of shuffles to get from four vectors of
comparisons to a branch. Most masks only compare a thread's index with a bound, which a table can answer.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial

from cuze.compiler.cpu.assembly import Code, Term, address_of, number, numbers
from cuze.compiler.cpu.lanes import Scalars
from cuze.compiler.ir.core import I1, Function, Value
from cuze.compiler.ir.patterns import WARP, Pattern
from cuze.compiler.warp.known import Patterns

COMPARISONS, LOGIC = ("eq", "ult", "slt"), ("and", "or", "xor", "select")
_MADE_FROM_BITS = ("restore", "lanes_in", "entry_mask")
# A table has an entry for each value from the lanes' least to their greatest.
_WIDEST_SPREAD = 256


def _fits_a_table(left: Pattern | None, right: Pattern | None) -> bool:
    if not (left and right and (left.is_uniform or right.is_uniform)):
        return False
    varying = right if left.is_uniform else left
    spread = max(varying.offsets) - min(varying.offsets)
    return varying.exact and varying.group == WARP and varying.bits >= 32 and spread <= _WIDEST_SPREAD


def scalar_masks(function: Function, patterns: Patterns) -> set[Value]:
    """Of those that have no pattern, only other comparisons and their combinations stay vectors."""
    found: set[Value] = set()

    def is_scalar(mask: Value) -> bool:
        if mask.op in COMPARISONS:
            return _fits_a_table(*(patterns[arg] for arg in mask.args))
        return not found.isdisjoint(mask.args) if mask.op in LOGIC else mask.op in ("param", *_MADE_FROM_BITS)

    for block in function.blocks():
        for value in block.values if block is function.entry else (*block.params, *block.values):
            if value.type is I1 and not patterns[value] and is_scalar(value):
                found.add(value)
    return found


def is_plain(mask: Pattern | None) -> bool:
    return mask is not None and (mask.is_uniform or mask.is_constant)


def plain_bits(code: Code, mask: Scalars) -> Term:
    if mask.pattern.is_constant:
        return number("i32", sum(is_set << lane for lane, is_set in enumerate(mask.pattern.low)))
    return code.cast("sext", mask.leaders[0], "i32")


def combine(code: Code, op: str, masks: Sequence[Term]) -> Term:
    if op != "select":
        return code.binary(op, *masks)
    condition, chosen, other = masks
    return code.binary("xor", other, code.binary("and", condition, code.binary("xor", chosen, other)))


@lru_cache(maxsize=1 << 8)
def _table(op: str, distances: tuple[int, ...]) -> Term:
    """Entry n has the lanes whose distance is n, or less than n. The last one stands for all that would follow."""
    holds = int.__eq__ if op == "eq" else int.__lt__
    entries = range(max(distances) + 2)
    return numbers("i32", [sum(holds(each, n) << lane for lane, each in enumerate(distances)) for n in entries])


def _look_up(code: Code, op: str, distances: tuple[int, ...], index: Term) -> Term:
    table = code.table(_table(op, distances))
    within = code.intrinsic("umin", index, number(index.element, table.length - 1))
    return code.pure("i32", 0, f"load i32, {code.offset(address_of(table), within, 'i32')}")


def _less_than(code: Code, least: Term, distances: tuple[int, ...], bound: Term, may_wrap: bool) -> Term:
    """The lanes for which `least + distance` is below the bound, without signs."""
    nearer_than = partial(_look_up, code, "ult", distances)
    lanes = nearer_than(code.intrinsic("usub.sat", bound, least))
    if not may_wrap:
        return lanes
    result = code.variable("i32")
    code.write(result, lanes)
    with code.when(code.binary("icmp ugt", least, -1 - max(distances)), rarely=True):
        to_zero = code.binary("sub", number(least.element, 0), least)
        wrapped = code.binary("xor", nearer_than(code.intrinsic("uadd.sat", to_zero, bound)), nearer_than(to_zero))
        code.write(result, code.binary("or", lanes, wrapped))
    return code.read(result)


def compare(code: Code, op: str, left: Scalars, right: Scalars) -> Term:
    varying, common = (right, left) if left.pattern.is_uniform else (left, right)
    pattern, leader, bound = varying.pattern, varying.leaders[0], common.leaders[0]
    # A flipped sign bit gives signed numbers the order of unsigned ones, and all flipped bits reverse the order.
    flips = (1 << pattern.bits - 1 if op == "slt" else 0) ^ (-1 if varying is right else 0)
    offsets = [-each if varying is right else each for each in pattern.offsets]
    least = code.binary("add", code.binary("xor", leader, flips), lowest := min(offsets))
    distances, bound = tuple(each - lowest for each in offsets), code.binary("xor", bound, flips)
    if op == "eq":
        return _look_up(code, op, distances, code.binary("sub", bound, least))
    return _less_than(code, least, distances, bound, pattern.may_pass_an_end)
