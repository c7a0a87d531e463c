"""Runs a form on 65,536 inputs: all values of 16 bits, and wider ones that lie on and beside the ties of rounding."""

import hashlib
import random
from functools import cache

from conformance import harness
from conformance.values import CASES, bits_of, operand_values

COUNT = 1 << 16
_SPREAD_OF_DOUBLES = 160


def _near_a_tie(rng, width):
    unit = 1 << int(rng.random() * width)
    return (rng.getrandbits(width) & -unit) + rng.choice((0, 0, 1, -1, rng.getrandbits(width) % unit)) & (
        1 << width
    ) - 1


def _halves(position):
    """The later operands are close to the first in half of the cases, so that sums cancel and round."""
    rng = random.Random(position)
    return [
        first ^ (rng.getrandbits(16) & (0x87FF if first & 1 else 0xFFFF) if position else 0) for first in range(COUNT)
    ]


def _double(rng):
    exponent = 1023 + rng.randint(-_SPREAD_OF_DOUBLES, _SPREAD_OF_DOUBLES)
    return rng.getrandbits(1) << 63 | exponent << 52 | _near_a_tie(rng, 52)


@cache
def _values(name, position):
    rng, bits = random.Random(f"{name} {position}"), bits_of(name)
    if bits <= 16:
        return [half % 2**bits for half in _halves(position)]
    if name.endswith("x2"):
        return [low | high << bits // 2 for low, high in zip(*_pair(name[:-2], position))]
    if name == "f32":
        values = [high << 16 | _near_a_tie(rng, 16) for high in _halves(position)]
    elif name == "f64":
        values = [_double(rng) for _ in range(COUNT)]
    else:
        values = [rng.choice((1, -1)) * _near_a_tie(rng, rng.randint(1, bits)) % 2**bits for _ in range(COUNT)]
    return [*operand_values(name, position), *values[CASES:]] if name != "f32" else values


def _pair(element, position):
    return _values(element, position), _values(element, position + 1)[::-1]


@cache
def _noise(bits):
    rng = random.Random(bits)
    return [rng.getrandbits(bits) for _ in range(COUNT)]


def swept_values(kind, position):
    name, _, hint = kind.partition(":")
    return _noise(bits_of(name)) if hint == "noise" else _values(name, position)


def _digests(results):
    return [hashlib.sha256(each).digest()[:8] for each in results]


def swept_digests(driver, forms):
    return _digests(harness.run_forms(driver, forms, swept_values))


def plain_digests(driver, forms):
    return _digests(harness.run_forms(driver, forms))
