"""Floating-point arithmetic, in all widths."""

from __future__ import annotations

from collections.abc import Callable

from cuze.compiler.ir.build import emit, is_nan, join, select, sign_of, split, unary
from cuze.compiler.ir.core import F32, F64, Value, const_bits
from cuze.compiler.library import elementary, narrow
from cuze.compiler.library.formats import BFLOAT, DOUBLE, FORMAT_OF, HALF, Format
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.registry import FLOATS, HALVES, lowers
from cuze.compiler.ptx.types import PtxType

_ALL = f"{FLOATS} {HALVES}"
_ARITHMETIC = {"add": "fadd", "sub": "fsub", "mul": "fmul", "fma": "fma", "mad": "fma"}
_ELEMENTARY: dict[str, Callable[[Value], Value]] = {
    "ex2": elementary.exp2,
    "lg2": elementary.log2,
    "sin": elementary.sine,
    "cos": lambda x: elementary.sine(x, quarter_turns=1),
    "tanh": elementary.tanh,
}


def format_of(type: PtxType) -> Format:
    return FORMAT_OF[type.ir] if type.ir.is_float else BFLOAT if type.name.startswith("bf") else HALF


def rounding_of(i: Instruction) -> str | None:
    mode = i.option("rn", "rz", "rm", "rp")
    return None if mode == "rn" else mode


def saturate(value: Value) -> Value:
    return select(value.gt(0.0), select(value.lt(1.0), value, 1.0), 0.0)


def rectify(value: Value) -> Value:
    return select(value.le(0.0), 0.0, value)


def unpack(type: PtxType, value: Value, flush: bool) -> list[Value]:
    """An operand's one or two numbers, as f32 or f64."""
    if type.ir.is_float:
        return [unary("flush", value) if flush else value]
    format = format_of(type)
    return [
        narrow.widen(format, narrow.flush(format, part) if flush else part) for part in split(value, type.bits // 16)
    ]


def _apply(i: Instruction, count: int, operation: Callable[..., Value]) -> Value:
    """Runs an operation on each element, with the rules for subnormals, saturation and NaNs around it."""
    flush, saturates, rectifies, format = i.flag("ftz"), i.flag("sat"), i.flag("relu"), format_of(i.type)
    results = []
    for operands in zip(*(unpack(i.type, source, flush) for source in i.sources(count))):
        result = operation(*operands)
        result = saturate(result) if saturates else rectify(result) if rectifies else result
        if i.type.ir.is_float:
            result = unary("flush", result) if flush else result
            return unary("canonical", result) if result.type is F32 and not saturates else result
        bits = narrow.narrow(format, result)
        results.append(narrow.flush(format, bits) if flush else bits)
    return join(results)


@lowers("add sub mul fma mad", _ALL)
def arithmetic(i: Instruction) -> Value:
    op, rounding = _ARITHMETIC[i.name], rounding_of(i)
    if op == "fma" and not i.type.ir.is_float:
        return _apply(i, 3, lambda a, b, c: narrow.fma_rounded_to_odd(format_of(i.type), a, b, c))

    def compute(*args: Value) -> Value:
        result = emit(op, args[0].type, *args, attr=rounding)
        return emit("prefer_nan", F64, result, args[1]) if result.type is F64 else result

    return _apply(i, 3 if op == "fma" else 2, compute)


def _approximate_quotient(a: Value, b: Value) -> Value:
    """The reciprocal of a huge divisor counts as zero."""
    return a / select(abs(b).gt(2.0**126), b * float("inf"), b)


@lowers("div", FLOATS)
def divide(i: Instruction) -> Value:
    if i.option("approx", "full") == "approx":
        return _apply(i, 2, _approximate_quotient)
    rounding = rounding_of(i)
    return _apply(i, 2, lambda a, b: emit("fdiv", a.type, a, b, attr=rounding))


@lowers("rcp sqrt rsqrt", FLOATS)
def reciprocal_or_root(i: Instruction) -> Value:
    coarse = i.flag("approx") and i.type.ir is F64 and "ftz" in i.modifiers
    rounding = rounding_of(i)
    if i.type.ir is F64 and not coarse:
        i.flag("ftz")  # accepted, and without effect

    def compute(x: Value) -> Value:
        # The coarse forms look at the upper word only, and fill only that.
        x = (x.bits() & -1 << 32).bitcast(F64) if coarse else x
        x = x if i.name == "rcp" else unary("sqrt", x, rounding)
        x = x if i.name == "sqrt" else emit("fdiv", x.type, x.like(1.0), x, attr=rounding)
        return (select(is_nan(x), DOUBLE.nan, x.bits()) & -1 << 32).bitcast(F64) if coarse else x

    return _apply(i, 1, compute)


@lowers("sin cos lg2", "f32")
@lowers("ex2 tanh", f"f32 {HALVES}")
def approximate(i: Instruction) -> Value:
    i.one_of("approx")
    return _apply(i, 1, _ELEMENTARY[i.name])


@lowers("abs neg", _ALL)
def change_sign(i: Instruction) -> Value:
    if i.type.ir is F64:
        value = i.read(1)
        return select(is_nan(value), _quieted(value), abs(value) if i.name == "abs" else -value)
    return _apply(i, 1, abs if i.name == "abs" else Value.__neg__)


def _quieted(value: Value) -> Value:
    return (value.bits() | DOUBLE.quiet).bitcast(F64)


@lowers("min max", _ALL)
def extreme(i: Instruction) -> Value:
    propagates, by_size = i.flag("NaN"), i.flag("xorsign") and i.flag("abs")

    def pick(a: Value, b: Value) -> Value:
        result = emit("f" + i.name, a.type, *((abs(a), abs(b)) if by_size else (a, b)))
        if by_size:
            result = select(sign_of(a) ^ sign_of(b), -result, result)
        if a.type is F64:
            return select(is_nan(result), _quieted(b), result)
        return select(is_nan(a) | is_nan(b), const_bits(F32, 0x7FFFFFFF), result) if propagates else result

    return _apply(i, 2, pick)


@lowers("copysign", FLOATS)
def copy_sign(i: Instruction) -> Value:
    (sign, magnitude), format = i.sources(2), format_of(i.type)
    return sign.bits() & format.sign | format.magnitude(magnitude.bits())


@lowers("testp", FLOATS)
def classify(i: Instruction) -> Value:
    bits, format = i.read(1).bits(), format_of(i.type)
    finite, subnormal = format.magnitude(bits).lt(format.infinity), format.is_tiny(bits) & ~format.is_zero(bits)
    classes = {
        "finite": finite,
        "infinite": format.is_infinite(bits),
        "number": ~format.is_nan(bits),
        "notanumber": format.is_nan(bits),
        "normal": finite & ~subnormal,
        "subnormal": subnormal,
    }
    return classes[i.one_of(*classes)]
