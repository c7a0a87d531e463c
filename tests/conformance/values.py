"""Edge values and seeded random values of each PTX type, as bits."""

import random
import re
import struct
from functools import cache

CASES = 256
_FLOATS = {"f16": (5, 10), "bf16": (8, 7), "f32": (8, 23), "f64": (11, 52)}


def bits_of(kind):
    """A kind is a PTX type, perhaps with a hint such as `:small`."""
    name = kind.partition(":")[0]
    if name in ("pred", "e4m3x2", "e5m2x2"):
        return 1 if name == "pred" else 16
    return int(re.search(r"\d+", name)[0]) * (2 if name.endswith("x2") else 1)


def _float_edges(exponent, fraction):
    one, infinity, sign = (1 << exponent - 1) - 1 << fraction, (1 << exponent) - 1 << fraction, 1 << exponent + fraction
    quiet, least_normal = 1 << fraction - 1, 1 << fraction
    positive = [0, one, infinity, infinity - 1, 1, least_normal, infinity | 5, one - 1]
    return [
        *positive,
        sign,
        sign | one,
        sign | infinity,
        sign | least_normal - 1,
        sign | infinity | quiet | 3,
        one | quiet,
    ]


def _random_float(rng, exponent, fraction, hint):
    bias, top = (1 << exponent - 1) - 1, (1 << exponent) - 2
    spreads = {"tame": [2], "angle": [7], "wide": [2, 6, 14]}.get(hint, [1, 3, 9, 17, 33, 65, bias])
    spread = min(rng.choice(spreads), bias)
    field = bias + rng.randint(-spread, spread)
    if not hint and rng.random() < 0.12:
        field = rng.choice(
            [0, 0, 1, 2, top, max(bias - 15, 0), max(bias - 24, 0), max(bias - 127, 0), min(bias + 15, top)]
        )
    mantissa = rng.getrandbits(fraction)
    if rng.random() < 0.4:  # ties, and exact results
        mantissa &= -1 << rng.randrange(fraction)
    return rng.getrandbits(1) << exponent + fraction | field << fraction | mantissa


def _edges(name, hint, bits):
    if name in _FLOATS:
        edges = _float_edges(*_FLOATS[name])
        if hint == "oob":  # what a tensor copy fills in, and its neighbours
            return [0x7FF7, 0xFFF7, 0x7FF6, 0x7FFF, *edges[:3]]
        return (
            [] if hint in ("tame", "wide") else [edge for edge in edges if not (hint == "angle" and edge == edges[3])]
        )
    if hint == "small":
        return [0, 1, 7, 8, 15, 16, 31, 32, 33, 63, 64, 255, 256, 2**bits - 1]
    half = 1 << bits - 1
    return [0, 1, 2, 3, half - 1, half, half + 1, 2 * half - 1, 2 * half - 2, 0x80, 0xFF, 0x7FFF, 0x8000, 0x800000]


def _random(rng, name, hint, bits):
    if name in _FLOATS:
        return _random_float(rng, *_FLOATS[name], hint)
    if hint == "small":
        return rng.randrange(70)
    value = rng.getrandbits(rng.choice([bits, bits, rng.randint(1, bits)]))
    return -value if rng.random() < 0.3 else value


@cache
def operand_values(kind, position):
    """The first cases pair the edge values of neighbouring operands in many ways; the rest are random."""
    name, _, hint = kind.partition(":")
    if name == "tf32":
        return operand_values(kind[1:], position)
    if name in ("f16x2", "bf16x2", "u16x2", "s16x2", "f32x2"):
        low, high = (operand_values(name[:-2] + kind[len(name) :], position + shift) for shift in (0, 31))
        return tuple(a | b << bits_of(name) // 2 for a, b in zip(low, reversed(high)))
    rng, bits = random.Random(f"{kind} {position}"), bits_of(kind)
    edges = _edges(name, hint, bits)
    paired = [(case, case // 14 + case * 5, case // 7 + case * 3)[position % 3] for case in range(112 if edges else 0)]
    values = [edges[index % len(edges)] for index in paired]
    values += [_random(rng, name, hint, bits) for _ in range(CASES - len(values))]
    return tuple(value % 2**bits for value in values)


def as_float(kind, bits):
    if kind == "bf16":
        kind, bits = "f32", bits << 16
    code = {"f16": "e", "f32": "f", "f64": "d"}[kind]
    return struct.unpack(code, bits.to_bytes(struct.calcsize(code), "little"))[0]
