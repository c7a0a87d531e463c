"""Seeded elements of matrices, as bits, in regimes that each strain another part of a sum of products."""

import numpy as np

#: Bits of the exponent and of the fraction.
FORMATS = {
    "f64": (11, 52),
    "f32": (8, 23),
    "tf32": (8, 23),
    "bf16": (8, 7),
    "f16": (5, 10),
    "e5m2": (5, 2),
    "e4m3": (4, 3),
}
REGIMES = (
    "tame",
    "spread",
    "positive",
    "cancelling",
    "large sums",
    "small sums",
    "mostly zeros",
    "zeros",
    "tiny",
    "subnormal",
    "huge",
    "edges",
    "edges among zeros",
    "any bits",
    "absorbing",
)


def random_words(rng, count):
    return rng.randint(0, 1 << 32, count, dtype=np.uint32)


def _fields(rng, regime, bias, is_sum, count):
    """The products of tiny and huge factors lie at the ends of their own type's range."""
    centre, spread = {
        "spread": (0, min(12, bias)),
        "mostly zeros": (0, min(12, bias)),
        "cancelling": (0, 0),
        "positive": (0, 0),
        "large sums": (9 * is_sum, 5),
        "small sums": (-12 * is_sum, 5),
        "tiny": (-bias if is_sum else -bias // 2 - 3, 4),
        "subnormal": (-bias if is_sum else rng.choice([-bias, 0], count, p=[0.9, 0.1]), 1),
        "huge": (bias if is_sum else bias // 2 - 1, 2),
    }.get(regime, (0, 2))
    return np.clip(bias + centre + rng.randint(-spread, spread + 1, count), 0, 2 * bias).astype(np.uint64)


def _floats(rng, name, regime, is_sum, count):
    exponent, fraction = FORMATS[name]
    bias, whole, infinity = (1 << exponent - 1) - 1, (1 << fraction) - 1, (1 << exponent) - 1 << fraction
    fractions = rng.randint(0, whole + 1, count, dtype=np.uint64)
    if regime == "cancelling":
        fractions &= np.uint64(1)
    sizes = _fields(rng, regime, bias, is_sum, count) << np.uint64(fraction) | fractions
    if regime == "absorbing":  # equal large terms cancel, and show what they have left of the small ones
        large = bias + min(bias // 2, 6) * (1 + is_sum) << fraction
        sizes[rng.rand(count) < 0.6] = large
    share_of_zeros = {"mostly zeros": 0.7, "edges among zeros": 0.4, "zeros": 0.9}.get(regime, 0)
    sizes[rng.rand(count) < share_of_zeros] = 0
    if regime.startswith("edges"):
        edges = np.array([0, 1, whole, infinity - 1, infinity, infinity, infinity | 1, infinity | whole], np.uint64)
        sizes = np.where(rng.rand(count) < (0.2 if is_sum else 0.03), rng.choice(edges, count), sizes)
    signs = rng.randint(0, 1 if regime == "positive" else 2, count, dtype=np.uint64)
    return (signs << np.uint64(exponent + fraction) | sizes).astype(f"u{(1 + exponent + fraction) // 8}")


def element_words(name, is_sum, rng, regime, count):
    """So many 32-bit words. Integer sums lie near their limits."""
    if name in FORMATS and regime != "any bits":
        return _floats(rng, name, regime, is_sum, count * 32 // (1 + sum(FORMATS[name]))).view(np.uint32)
    if name == "s32" and regime != "any bits":
        return (1 << 31) - (1 << 16) + random_words(rng, count) % (1 << 17)
    return random_words(rng, count)


def metadata_words(name, is_ordered, rng, regime, count):
    """Legal choices of the columns that a sparse A holds."""
    pairs = [high << 2 | low for high in range(4) for low in range(high if is_ordered else 4) if low != high]
    nibbles = rng.choice([0b0100, 0b1110] if name == "tf32" else pairs, (2, 4 * count))
    return (nibbles[0] | nibbles[1] << 4).astype(np.uint8).view(np.uint32)
