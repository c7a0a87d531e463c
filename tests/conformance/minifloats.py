"""The conversions of sm_100 and later, each with a model of it: a search in a table of the format's numbers."""

import itertools
from functools import partial

import ml_dtypes
import numpy as np

from conformance.forms import Form

# Each format's type, and the bits that a code takes.
_FORMATS = {
    "e4m3": (ml_dtypes.float8_e4m3fn, 8),
    "e5m2": (ml_dtypes.float8_e5m2, 8),
    "e2m3": (ml_dtypes.float6_e2m3fn, 8),
    "e3m2": (ml_dtypes.float6_e3m2fn, 8),
    "e2m1": (ml_dtypes.float4_e2m1fn, 4),
    "f16": (np.float16, 16),
    "bf16": (ml_dtypes.bfloat16, 16),
    "f32": (np.float32, 32),
    "ue8m0": (ml_dtypes.float8_e8m0fnu, 8),
}
_MINIFLOATS = list(_FORMATS)[:5]
_RELU, _FINITE, _SCALED = ("", ".relu"), ("", ".satfinite"), ("", ".scaled::n2::ue8m0")


def _fields(words, width, count):
    return [words >> width * index & (1 << width) - 1 for index in range(count)]


def _packed(codes, width):
    return sum(code.astype(np.uint64) << width * index for index, code in enumerate(codes))


def _numbers(name, codes):
    type = np.dtype(_FORMATS[name][0])
    codes = codes & (1 << ml_dtypes.finfo(type).bits) - 1
    return codes.astype(f"u{type.itemsize}").view(type).astype(np.float64)


def _sources(source, operands, count=2):
    """Lowest first."""
    if source == "f32":
        return [_numbers("f32", words) for words in operands[count - 1 :: -1]]
    name = source.removesuffix("x2")
    return [_numbers(name, codes) for codes in _fields(operands[0], _FORMATS[name][1], 2)]


def _rectified(values, opcode):
    return np.where(values <= 0, 0.0, values) if ".relu" in opcode else values


def _encoded(name, values, opcode, chance=None):
    """With a `chance` from 0 to 1, a number goes outwards if that and its share of the step make up a whole."""
    sign, values = 1 << ml_dtypes.finfo(_FORMATS[name][0]).bits - 1, _rectified(values, opcode)
    table = _numbers(name, np.arange(sign))
    table = table[np.isfinite(table)]
    largest = len(table) - 1
    table = np.append(table, 2 * table[-1] - table[-2])
    below = np.minimum(np.searchsorted(table, abs(values), "right") - 1, largest)
    share = (abs(values) - table[below]) / (table[below + 1] - table[below])
    goes_out = (share > 0.5) | (share == 0.5) & (below % 2 == 1) if chance is None else share >= 1 - chance
    codes = np.minimum(below + goes_out, largest + (".satfinite" not in opcode))
    return np.where(np.isnan(values), sign - 1, codes + sign * np.signbit(values))


def _to_nearest(name, source, opcode, operands):
    return _packed([_encoded(name, values, opcode) for values in _sources(source, operands)], _FORMATS[name][1])


def _chances(name, words):
    bits = [words >> at & 1 for at in range(32)]
    if name in ("f16", "bf16"):
        width = 13 if name == "f16" else 16
        picks = [bits[:width], bits[16 : 16 + width]]
    else:
        low, high = (bits[:8] + bits[16:24], bits[8:16] + bits[24:]) if name == "e2m1" else (bits[:16], bits[16:])
        picks = [low, low[::-1], high, high[::-1]]
    return [_packed(pick, 1) / 2 ** len(pick) for pick in picks]


def _stochastic(name, opcode, operands):
    chances = _chances(name, operands[-1])
    pairs = zip(_sources("f32", operands, len(chances)), chances, strict=True)
    return _packed([_encoded(name, values, opcode, chance) for values, chance in pairs], _FORMATS[name][1])


def _to_scales(source, opcode, operands):
    table, codes = _numbers("ue8m0", np.arange(255)), []
    for values in _sources(source, operands):
        above, below = np.searchsorted(table, abs(values)), np.searchsorted(table, abs(values), "right") - 1
        code = np.where(np.isinf(values), 255, above if ".rp" in opcode else np.maximum(below, 0))
        codes.append(np.where(np.isnan(values), 255, np.minimum(code, 255 - (".satfinite" in opcode))))
    return _packed(codes, 8)


def _scales(opcode, operands):
    return _sources("ue8m0x2", operands[-1:]) if ".scaled" in opcode else (1, 1)


def _to_fixed_point(source, opcode, operands):
    quotients = [values / scale for values, scale in zip(_sources(source, operands), _scales(opcode, operands))]
    units = [np.nan_to_num(np.rint(64 * _rectified(each, opcode)), nan=127).clip(-128, 127) for each in quotients]
    return _packed([each.astype(np.int8).view(np.uint8) for each in units], 8)


def _from_fixed_point(opcode, operands):
    numbers = [codes.astype(np.uint8).view(np.int8) / 64 for codes in _fields(operands[0], 8, 2)]
    return _packed(
        [_encoded("bf16", each * scale, opcode) for each, scale in zip(numbers, _scales(opcode, operands))], 16
    )


def _scaled_up(name, opcode, operands):
    pairs = zip(_sources(f"{name}x2", operands), _scales(opcode, operands))
    return _packed([_encoded("bf16", each * scale, opcode) for each, scale in pairs], 16)


def _case(opcode, kinds, model, version="8.8"):
    """Pairs of four bits need a register of eight."""
    to, source = opcode.split(".")[-2:]
    names = [f"x{index}" for index in range(len(kinds))]
    sources = f"{{{', '.join(names[:4])}}}, x4" if to.endswith("x4") else ", ".join(names)
    text = f"{opcode} r0, {sources};"
    if to == "e2m1x2":
        text = f".reg .b8 pair; {opcode} pair, {sources}; mov.b16 r0, {{pair, 0}};"
    elif source == "e2m1x2":
        text = f".reg .b8 pair, rest; mov.b16 {{pair, rest}}, x0; {opcode} r0, {sources.replace('x0', 'pair')};"
    result = "b32" if "f16" in to or (to.endswith("x4") and to != "e2m1x4") else "b16"
    return opcode, (Form(text, (result,), tuple(kinds), target="sm_100a", version=version), partial(model, opcode))


def _kinds(source):
    return ["f32", "f32"] if source == "f32" else [source]


def _of_minifloats():
    for name, relu in itertools.product(_MINIFLOATS, _RELU):
        for source, version in (("f32", "8.8"), ("f16x2", "9.1"), ("bf16x2", "9.1")):
            opcode = f"cvt.rn.satfinite{relu}.{name}x2.{source}"
            yield _case(opcode, _kinds(source), partial(_to_nearest, name, source), version)
        yield _case(f"cvt.rn{relu}.f16x2.{name}x2", ["b16"], partial(_to_nearest, "f16", f"{name}x2"))
        yield _case(f"cvt.rs{relu}.satfinite.{name}x4.f32", [*["f32"] * 4, "b32:noise"], partial(_stochastic, name))
    for name, relu, finite in itertools.product(("f16", "bf16"), _RELU, _FINITE):
        yield _case(f"cvt.rs{relu}{finite}.{name}x2.f32", ["f32", "f32", "b32:noise"], partial(_stochastic, name))


def _of_scales():
    for rounding, finite, source in itertools.product(("rz", "rp"), _FINITE, ("f32", "bf16x2")):
        yield _case(f"cvt.{rounding}{finite}.ue8m0x2.{source}", _kinds(source), partial(_to_scales, source))
    yield _case("cvt.rn.bf16x2.ue8m0x2", ["b16"], partial(_to_nearest, "bf16", "ue8m0x2"))
    for relu, scaled in itertools.product(_RELU, _SCALED):
        scale = ["b16:noise"] * bool(scaled)
        for source in ("f32", "bf16x2"):
            opcode = f"cvt.rn.satfinite{relu}{scaled}.s2f6x2.{source}"
            yield _case(opcode, _kinds(source) + scale, partial(_to_fixed_point, source), "9.1")
        for finite in _FINITE:
            yield _case(f"cvt.rn{finite}{relu}{scaled}.bf16x2.s2f6x2", ["b16", *scale], _from_fixed_point, "9.1")
        for finite, name in itertools.product(_FINITE, _MINIFLOATS):
            opcode = f"cvt.rn{finite}{relu}{scaled}.bf16x2.{name}x2"
            yield _case(opcode, ["b16", *scale], partial(_scaled_up, name), "9.2")


def all_cases():
    """By opcode, a form and a function from an array for each operand to the results."""
    return dict((*_of_minifloats(), *_of_scales()))
