"""Logic, shifts and bit fields."""

from __future__ import annotations

from cuze.compiler.ir.build import choose, emit, get, put, select, u32, unary, variable
from cuze.compiler.ir.build import count as repeat
from cuze.compiler.ir.core import I32, Value
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.registry import BITS, INTEGER, lowers
from cuze.compiler.ptx.types import PRED, S32, U32

# The selectors that each of prmt's modes uses, for the four values of the third operand.
_PERMUTATIONS = {
    "f4e": (0x3210, 0x4321, 0x5432, 0x6543),
    "b4e": (0x5670, 0x6701, 0x7012, 0x0123),
    "rc8": (0x0000, 0x1111, 0x2222, 0x3333),
    "ecl": (0x3210, 0x3211, 0x3222, 0x3333),
    "ecr": (0x0000, 0x1110, 0x2210, 0x3210),
    "rc16": (0x1010, 0x3232, 0x1010, 0x3232),
}


def shift_left(value: Value, amount: Value) -> Value:
    return select(amount.lt(value.type.bits), value << amount, 0)


def shift_right(value: Value, amount: Value, signed: bool = False) -> Value:
    if signed:
        return value.ashr(amount.min(value.type.bits - 1))
    return select(amount.lt(value.type.bits), value >> amount, 0)


def _low_bits(like: Value, count: Value) -> Value:
    return ~shift_left(like.like(-1), count)


@lowers("and or xor", f"pred {BITS}")
def logic(i: Instruction) -> Value:
    return emit(i.name, i.type.ir, *i.sources(2))


@lowers("not", f"pred {BITS}")
def complement(i: Instruction) -> Value:
    return ~i.read(1)


@lowers("cnot", BITS)
def logical_not(i: Instruction) -> Value:
    return i.read(1).eq(0).resize(i.type.ir)


def _from_table(table: int, inputs: list[Value], zero: Value) -> Value:
    if not inputs:
        return zero.like(-(table & 1))
    half = 1 << len(inputs) - 1
    low, high = (_from_table(part, inputs[1:], zero) for part in (table & (1 << half) - 1, table >> half))
    return low ^ (low ^ high) & inputs[0]


@lowers("lop3", "b32")
def three_input_logic(i: Instruction) -> None:
    result = _from_table(i.number(4) & 0xFF, i.sources(3), u32(0))
    destination, flag = i.destinations()
    if combine := i.option("and", "or"):
        i.assign(flag, emit(combine, PRED.ir, result.ne(0), i.read(5, PRED)))
    i.assign(destination, result)


@lowers("shl", BITS)
def left_shift(i: Instruction) -> Value:
    return shift_left(i.read(1), i.read(2, U32))


@lowers("shr", f"{BITS} {INTEGER}")
def right_shift(i: Instruction) -> Value:
    return shift_right(i.read(1), i.read(2, U32), i.type.signed)


@lowers("shf", "b32")
def funnel_shift(i: Instruction) -> Value:
    low, high, amount = i.sources(3)
    amount = amount.min(32) if i.one_of("clamp", "wrap") == "clamp" else amount & 31
    if i.one_of("l", "r") == "l":
        return shift_left(high, amount) | shift_right(low, 32 - amount)
    return shift_right(low, amount) | shift_left(high, 32 - amount)


@lowers("popc clz", "b32 b64")
def count_bits(i: Instruction) -> Value:
    return u32(unary("popcount" if i.name == "popc" else "clz", i.read(1)))  # 32 bits wide even for a 64-bit operand


@lowers("bfind", "u32 u64 s32 s64")
def find_highest_bit(i: Instruction) -> Value:
    value, top = i.read(1), i.type.bits - 1
    if i.type.signed:
        value ^= value.ashr(top)
    zeros = u32(unary("clz", value))
    return select(value.eq(0), -1, zeros if i.flag("shiftamt") else top - zeros)


def reverse_bits(value: Value) -> Value:
    width = 1
    while width < value.type.bits:
        mask = value.type.mask // ((1 << width) + 1)
        value = (value & mask) << width | value >> width & mask
        width *= 2
    return value


@lowers("brev", "b32 b64")
def reverse(i: Instruction) -> Value:
    return reverse_bits(i.read(1))


@lowers("fns", "b32")
def find_nth_set(i: Instruction) -> Value:
    mask, base, offset = i.read(1), i.read(2), i.read(3, S32)
    downwards = offset.lt(0, signed=True)
    start = select(downwards, 31 - base, base)
    candidates = variable(select(downwards, reverse_bits(mask), mask) & shift_left(u32(-1), start))
    with repeat((abs(offset) - 1).min(32)):
        put(candidates, get(candidates) & get(candidates) - 1)
    position = unary("popcount", (get(candidates) & -get(candidates)) - 1)
    found = select(get(candidates).eq(0), -1, select(downwards, 31 - position, position))
    return select(offset.eq(0), select((shift_right(mask, base) & 1).ne(0), base, -1), found)


def _field(i: Instruction, first: int) -> tuple[Value, Value]:
    """Only the 32-bit forms cut a field's position and length to 8 bits."""
    position, length = (i.read(index, U32) for index in (first, first + 1))
    return (position & 0xFF, length & 0xFF) if i.type.bits == 32 else (position, length)


@lowers("bfe", "u32 u64 s32 s64")
def extract_field(i: Instruction) -> Value:
    value, (position, length) = i.read(1), _field(i, 2)
    shifted = shift_right(value, position, i.type.signed)
    if not i.type.signed:
        return shifted & _low_bits(value, length)
    spare = i.type.bits - length.min(i.type.bits)
    return select(length.eq(0), 0, (shifted << spare).ashr(spare))


@lowers("bfi", "b32 b64")
def insert_field(i: Instruction) -> Value:
    (field, base), (position, length) = i.sources(2), _field(i, 3)
    mask = shift_left(_low_bits(base, length), position)
    return base & ~mask | field << position & mask


@lowers("szext", "u32 s32")
def extend(i: Instruction) -> Value:
    value, width = i.read(1), i.read(2)
    width = width.min(32) if i.one_of("clamp", "wrap") == "clamp" else width & 31
    moved = value << 32 - width
    return select(width.eq(0), 0, moved.ashr(32 - width) if i.type.signed else moved >> 32 - width)


@lowers("bmsk", "b32")
def make_mask(i: Instruction) -> Value:
    position, width = i.sources(2)
    if i.one_of("clamp", "wrap") == "wrap":
        position, width = position & 31, width & 31
    return shift_left(_low_bits(width, width), position)


@lowers("prmt", "b32")
def permute(i: Instruction) -> Value:
    a, b, control = i.sources(3)
    if mode := i.option(*_PERMUTATIONS):
        control = choose(control & 3, [u32(selectors) for selectors in _PERMUTATIONS[mode]])
    return emit("pick_bytes", I32, a, b, control)
