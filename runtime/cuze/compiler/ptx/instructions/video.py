"""The video instructions, scalar and SIMD."""

from __future__ import annotations

from collections.abc import Callable

from cuze.compiler.ir.build import join, split, u32
from cuze.compiler.ir.core import I32, I64, Type, Value
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.comparison import compare_integers
from cuze.compiler.ptx.instructions.integer import clamp
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.syntax import Symbol
from cuze.compiler.ptx.types import B32

_OPERATIONS: dict[str, Callable[[Value, Value], Value]] = {
    "add": Value.__add__,
    "sub": Value.__sub__,
    "absdiff": lambda a, b: abs(a - b),
    "min": lambda a, b: a.min(b, signed=True),
    "max": lambda a, b: a.max(b, signed=True),
    "avrg": lambda a, b: (a + b + (a + b).ge(0, signed=True).resize(a.type)).ashr(1),
    "shl": Value.__lshift__,
    "shr": Value.ashr,
}
#: The signed width of a shift's result, before it is saturated.
_SHIFTED_BITS = 34


def _word(i: Instruction, index: int) -> tuple[Value, str]:
    """An operand's whole register, and its selector."""
    operand = i.operand(index)
    if isinstance(operand, Symbol):
        prefix = "" if i.name == "vmad" else operand.prefix
        return i.value(Symbol(operand.name, operand.offset, prefix), B32), operand.selector
    return i.value(operand, B32), ""


def _is_negated(i: Instruction, index: int) -> bool:
    operand = i.operand(index)
    return isinstance(operand, Symbol) and operand.prefix == "-"


def _part(i: Instruction, index: int, signed: bool, type: Type = I64) -> Value:
    word, selector = _word(i, index)
    return (split(word, {"b": 4, "h": 2}[selector[0]])[int(selector[1])] if selector else word).resize(type, signed)


def _saturate(value: Value, bits: int, signed: bool) -> Value:
    return clamp(value, -1 << bits - 1, (1 << bits - 1) - 1) if signed else clamp(value, 0, (1 << bits) - 1)


def _operation(i: Instruction) -> Callable[[Value, Value], Value]:
    name = i.name[1:].rstrip("24")
    if name != "set":
        return _OPERATIONS[name]
    compare = compare_integers(i)
    return lambda a, b: compare(a, b, True).resize(a.type)


def _as_signed_word(value: Value) -> Value:
    return u32(value).resize(I64, signed=True)


def _saturate_scalar(name: str, result: Value, width: int, signed: bool) -> Value:
    """As NVIDIA's GPUs do it, which is far from what the manual says."""
    if name in ("vshl", "vshr"):
        unused = I64.bits - _SHIFTED_BITS
        return _as_signed_word(_saturate((result << unused).ashr(unused), 32, signed))
    if width < 32:  # a negative result counts as huge
        return result.min((1 << width - signed) - 1)
    return _saturate(result, 32, signed) if signed else result.max(0, signed=True)


@lowers("vadd vsub vabsdiff vmin vmax vshl vshr vset", "u32 s32")
def scalar(i: Instruction) -> None:
    destination = i.symbol(i.operand(0))
    signed, width = i.types[0].signed, {"": 32, "b": 8, "h": 16}[destination.selector[:1]]
    a, b = _part(i, 1, i.types[-2].signed), _part(i, 2, i.types[-1].signed)
    if i.name in ("vshl", "vshr"):
        b = b.min(32) if i.one_of("clamp", "wrap") == "clamp" else b & 31
    result = _operation(i)(a, b)
    result = _saturate_scalar(i.name, result, width, signed) if i.flag("sat") else result
    if second := i.option("add", "min", "max"):
        result = _as_signed_word(result) if i.name in ("vadd", "vsub") else result
        other = i.read(3, B32).resize(I64, signed)
        result = result + other if second == "add" else getattr(result, second)(other, signed)
    elif destination.selector:
        parts = split(i.read(3, B32), 32 // width)
        parts[int(destination.selector[1])] = (result >> 16 if destination.selector == "h1" else result).resize(
            parts[0].type
        )
        result = join(parts)
    i.assign(destination._replace(selector=""), u32(result))


@lowers("vmad", "u32 s32")
def multiply_add(i: Instruction) -> Value:
    _, a_type, b_type = i.types
    negates, subtracts = _is_negated(i, 1) != _is_negated(i, 2), _is_negated(i, 3)
    signed = a_type.signed or b_type.signed or negates or subtracts
    # NVIDIA's GPUs take a whole word as signed, whatever its type.
    a, b = (_part(i, index, type.signed, I32).resize(I64, signed=True) for index, type in ((1, a_type), (2, b_type)))
    product, addend = a * b, _part(i, 3, True)
    total = (-product if negates else product) + (-addend if subtracts else addend) + i.flag("po")
    shift = int((i.option("shr7", "shr15") or "shr0")[3:])
    total = total.ashr(shift) if signed else total >> shift
    if i.flag("sat"):
        total = _saturate(total, 32, signed)
    return u32(total)


@lowers(
    " ".join(f"v{name}{lanes}" for name in ("add", "sub", "avrg", "absdiff", "min", "max", "set") for lanes in "24"),
    "u32 s32",
)
def simd(i: Instruction) -> None:
    count, destination, operation = int(i.name[-1]), i.symbol(i.operand(0)), _operation(i)
    (a, a_selector), (b, b_selector), c = _word(i, 1), _word(i, 2), i.read(3, B32)
    pool, kept = split(a, count) + split(b, count), split(c, count)
    a_picks = [int(digit) for digit in a_selector[:0:-1]] or range(count)
    b_picks = [int(digit) for digit in b_selector[:0:-1]] or range(count, 2 * count)
    saturates, accumulates = i.flag("sat"), i.flag("add")
    for lane in [int(digit) for digit in destination.selector[1:]] or range(count):
        result = operation(
            pool[a_picks[lane]].resize(I32, i.types[-2].signed), pool[b_picks[lane]].resize(I32, i.types[-1].signed)
        )
        result = _saturate(result, 32 // count, i.types[0].signed) if saturates else result
        c, kept[lane] = c + result, result.resize(kept[lane].type)
    i.assign(destination._replace(selector=""), c if accumulates else join(kept))
