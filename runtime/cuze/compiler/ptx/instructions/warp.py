"""Operations across the lanes of a warp."""

from __future__ import annotations

from cuze.compiler.ir.build import TRUE, ballot, emit, is_nan, publish, read_lane, select, special, u32, unary
from cuze.compiler.ir.core import F32, I32, Value
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.types import B32, PRED
from cuze.generated import abi

_NEUTRAL = {"and": -1, "umin": -1, "smin": 0x7FFFFFFF, "smax": 0x80000000}


def _members(i: Instruction, index: int) -> Value:
    """The forms from before Volta involve whichever lanes run together."""
    members = i.read(index, B32) if i.flag("sync") else emit("active_mask", I32)
    i.checks.note(abi.WARP_SYNC, value=members)
    return members


@lowers("activemask", "b32", effects=True)
def active_mask(i: Instruction) -> Value:
    return emit("active_mask", I32)


@lowers("shfl", "b32", effects=True)
def shuffle(i: Instruction) -> None:
    (value, operand, control), lane = i.sources(3), special("lane")
    mode, segment = i.one_of("up", "down", "bfly", "idx"), control >> 8 & 31
    operand &= 31
    first = lane & segment
    bound = first | control & 31 & ~segment
    source = {"up": lane - operand, "down": lane + operand, "bfly": lane ^ operand, "idx": first | operand & ~segment}[
        mode
    ]
    valid = source.ge(bound, signed=True) if mode == "up" else source.le(bound)
    destination, flag = i.destinations()
    result = read_lane(publish(value, _members(i, 4)), select(valid, source, lane))
    i.assign(destination, result)
    i.assign(flag, valid)


@lowers("vote", "pred b32", effects=True)
def vote(i: Instruction) -> Value:
    predicate, members, mode = i.read(1, PRED), _members(i, 2), i.one_of("all", "any", "uni", "ballot")
    votes = ballot(~predicate if mode == "all" else predicate, members)
    if mode == "uni":
        return votes.eq(0) | ballot(~predicate, members).eq(0)
    return votes if mode == "ballot" else votes.eq(0) if mode == "all" else votes.ne(0)


@lowers("elect", effects=True)
def elect(i: Instruction) -> None:
    """The lowest of the members that have not exited."""
    present = ballot(TRUE, _members(i, 1))
    leader = unary("popcount", ~present & present - 1)
    lane, is_leader = i.destinations()
    i.assign(lane, leader)
    i.assign(is_leader, special("lane").eq(leader))


@lowers("match", "b32 b64", effects=True)
def match(i: Instruction) -> None:
    value, members = i.read(1), _members(i, 2)
    present, shared = ballot(TRUE, members), publish(value, members)
    destination, flag = i.destinations()
    if i.one_of("any", "all") == "all":
        agree = ballot(read_lane(shared, 31 - unary("clz", present)).ne(value), members).eq(0)
        i.assign(destination, select(agree, present, 0))
        i.assign(flag, agree)
        return
    equal = u32(0)
    for lane in range(32):
        equal |= select(read_lane(shared, lane).eq(value), 1 << lane, 0)
    i.assign(destination, equal & present)


def _total(op: str, value: Value, members: Value) -> Value:
    neutral = _NEUTRAL.get(op, 0)
    shared, total = publish(value, members), u32(neutral)
    present = ballot(TRUE, members)
    for lane in range(32):
        total = emit(op, I32, total, select((present >> lane & 1).ne(0), read_lane(shared, lane), neutral))
    return total


@lowers("redux", "u32 s32 b32", effects=True)
def reduce(i: Instruction) -> Value:
    name, members = i.one_of("add", "min", "max", "and", "or", "xor"), _members(i, 2)
    return _total(i.type.kind + name if name in ("min", "max") else name, i.read(1), members)


def _in_order(bits: Value) -> Value:
    """Turns a float's bits into a signed integer that sorts as it does, and back."""
    return bits ^ bits.ashr(31) >> 1


@lowers("redux", "f32", effects=True)
def reduce_floats(i: Instruction) -> Value:
    """Both ends of the integers' range stand for NaNs: one loses to all numbers, and the other wins."""
    op, members = "s" + i.one_of("min", "max"), _members(i, 2)
    value = abs(i.read(1)) if i.flag("abs") else i.read(1)
    for_nan = ~_NEUTRAL[op] if i.flag("NaN") else _NEUTRAL[op]
    total = _total(op, select(is_nan(value), for_nan, _in_order(value.bits())), members)
    return unary("canonical", _in_order(total).bitcast(F32))
