"""cvt, between all pairs of types."""

from __future__ import annotations

from cuze.compiler.ir.build import emit, is_nan, join, select, u32, unary
from cuze.compiler.ir.core import F32, F64, I32, I64, Value, const
from cuze.compiler.library import narrow, softfloat
from cuze.compiler.library.formats import DOUBLE, FORMAT_OF, HALF, SINGLE, TENSOR_FLOAT, Format
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.floating import format_of, rectify, rounding_of, saturate, unpack
from cuze.compiler.ptx.instructions.integer import clamp, limits_of
from cuze.compiler.ptx.instructions.quantization import dequantize, is_tiny, quantize
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.types import B32, S32, PtxType

_TO_INTEGER = {"rni": None, "rzi": "rz", "rmi": "rm", "rpi": "rp"}


def _between_integers(i: Instruction, to: PtxType, source: PtxType) -> Value:
    value = i.read(1)
    if i.flag("sat"):
        (low, high), (least, most) = limits_of(to), limits_of(source)
        value = value.max(low, signed=True) if low > least else value
        value = value.min(high, source.signed) if high < most else value
    return value.resize(to.ir, source.signed)


def _float_to_integer(i: Instruction, to: PtxType, source: PtxType) -> Value:
    (value,), rounding = (
        unpack(source, i.read(1), i.flag("ftz") and source.name == "f32"),
        _TO_INTEGER[i.one_of(*_TO_INTEGER)],
    )
    i.flag("sat")
    value = value if rounding == "rz" else unary("round", value, rounding)
    low, high = limits_of(to)
    wide = emit("fptosi" if to.signed or to.bits < 32 else "fptoui", I64 if to.bits == 64 else I32, value)
    result = select(value.ge(float(high + 1)), high, select(value.le(float(low)), low, wide.resize(to.ir)))
    return select(is_nan(value), 1 << to.bits - 1 if 64 in (to.bits, source.bits) else 0, result)


def _integer_to_float(i: Instruction, to: PtxType, source: PtxType) -> Value:
    value, rounding, format, saturates = i.read(1), rounding_of(i), format_of(to), i.flag("sat")
    i.flag("ftz")
    if saturates:
        return select(value.gt(0, source.signed), const(format.type, format.one), 0)
    exact = source.bits <= (format if to.ir.is_float else SINGLE).fraction_bits
    op, value = "sitofp" if source.signed else "uitofp", value.resize(I64 if source.bits == 64 else I32, source.signed)
    if to.ir.is_float and (exact or not rounding):
        return emit(op, to.ir, value)
    # Whatever single precision cannot hold exactly is beyond the range of half precision.
    if not rounding and (exact or format is HALF):
        return narrow.narrow(format, emit(op, F32, value))
    return softfloat.from_integer(format, value, source.signed, rounding)


def _to_tensor_float(i: Instruction) -> Value:
    value, mode, rectifies, finite = i.read(1), i.one_of("rna", "rn", "rz"), i.flag("relu"), i.flag("satfinite")
    bits = (rectify(value) if rectifies else value).bits()
    if mode == "rna":
        rounded = select(SINGLE.magnitude(bits).lt(SINGLE.infinity), bits + 0x1000, bits) & -0x2000
    else:
        rounded = softfloat.convert(SINGLE, TENSOR_FLOAT, bits, "rz" if mode == "rz" else None) << 13
        rounded = select(is_nan(value), 0x7FFFE000, rounded)
    if not finite:
        return rounded
    is_too_large = SINGLE.magnitude(rounded).ge(SINGLE.infinity) if mode == "rna" else SINGLE.is_infinite(rounded)
    return select(is_too_large, rounded - 0x2000, rounded)


def _to_narrow(format: Format, value: Value, rounding: str | None, finite: bool) -> Value:
    if value.type is F64:
        return softfloat.convert(DOUBLE, format, value.bits(), rounding)
    bits = narrow.narrow(format, value, rounding)
    return narrow.keep_finite(format, bits) if finite else bits


def _between_floats(i: Instruction, to: PtxType, source: PtxType) -> Value:
    flush, saturates, rectifies, finite = i.flag("ftz"), i.flag("sat"), i.flag("relu"), i.flag("satfinite")
    whole, rounding = i.option(*_TO_INTEGER), rounding_of(i)
    if to is source and to.ir.is_float and not (flush or saturates or whole):
        return i.read(1)
    results = []
    for index in (2, 1) if to.packed else (1,):
        (value,) = unpack(source, i.read(index), flush and source.ir is F32 and to.name != "f16")
        value = unary("canonical", value) if flush and source.ir is F32 else value
        value = unary("round", value, _TO_INTEGER[whole]) if whole else value
        value = saturate(value) if saturates else rectify(value) if rectifies else value
        if not to.ir.is_float:
            results.append(_to_narrow(format_of(to), value, rounding, finite))
            continue
        if value.type is not to.ir and rounding:
            value = softfloat.convert(FORMAT_OF[value.type], FORMAT_OF[to.ir], value.bits(), rounding).bitcast(to.ir)
        elif value.type is not to.ir:
            value = emit("fconvert", to.ir, value)
        value = unary("flush", value) if flush and to.ir is F32 else value
        keeps_payload = source.name == "f64" or (source.name == "bf16" and not flush)
        return value if keeps_payload or to.ir is F64 else unary("canonical", value)
    return join(results)


def _pack(i: Instruction) -> Value:
    to = i.types[0]
    i.one_of("sat")
    high, low = (clamp(i.read(index, S32), *limits_of(to)) & (1 << to.bits) - 1 for index in (1, 2))
    return high << to.bits | low | (i.read(3, B32) << 2 * to.bits if to.bits < 16 else u32(0))


@lowers("cvt")
def convert(i: Instruction) -> None:
    if i.flag("pack"):
        i.assign(i.operand(0), _pack(i))
        return
    to, source = i.types
    if to.kind != "f":
        result = (_float_to_integer if source.kind == "f" else _between_integers)(i, to, source)
    elif source.kind != "f":
        result = _integer_to_float(i, to, source)
    elif to.name == "tf32":
        result = _to_tensor_float(i)
    elif is_tiny(to) or "rs" in i.modifiers:
        result = quantize(i, to, source)
    else:
        result = (dequantize if is_tiny(source) else _between_floats)(i, to, source)
    i.assign(i.operand(0), result, to.signed)
