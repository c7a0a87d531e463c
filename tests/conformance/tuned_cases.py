"""The matrix instructions that the CPU driver has tuned routines for, with values that strain those."""

import re
import zlib
from itertools import product

import numpy as np

from conformance import mma_cases, wgmma_cases
from conformance.matrix_case import THREADS, MatrixCase, fragment
from conformance.matrix_values import FORMATS, REGIMES, element_words

#: The exponents at which a routine changes its method, or a result leaves the range of its type.
_BORDERS = {"f16": (-48, -28, -24, -14, 0, 0, 12, 15), "f32": (-160, -149, -133, -126, -96, 0, 0, 112, 127)}


def _floats(rng, name, centre, style, count):
    """Numbers near a power of two. A style has their spread, and the shares of zeros, of ones and of signs."""
    (exponent, fraction), (spread, zeros, full, negative) = FORMATS[name], style
    bias, whole = (1 << exponent - 1) - 1, (1 << fraction) - 1
    count = count * 32 // (1 + exponent + fraction)
    fields = np.clip(bias + centre + rng.randint(-spread, spread + 1, count), 0, 2 * bias)
    sizes = fields << fraction | np.where(rng.rand(count) < full, whole, rng.randint(0, whole + 1, count))
    bits = np.where(rng.rand(count) < zeros, 0, sizes) | (rng.rand(count) < negative) << exponent + fraction
    return bits.astype(f"u{(1 + exponent + fraction) // 8}").view(np.uint32)


def _type_of(make):
    """That of an operand's elements and whether they are sums, if they are floats."""
    return make.args if getattr(make, "func", None) is element_words and make.args[0] in FORMATS else None


class Strained(MatrixCase):
    """After a block for each regime come others, whose sums lie near a border."""

    def _parts(self):
        return [*self.shared, *((each.make, THREADS * each.count * each.bits // 32) for each in self.operands)]

    def inputs(self, block):
        regular, types = super().inputs(block + len(REGIMES)), [_type_of(make) for make, _ in self._parts()]
        if block < len(REGIMES) or not any(types):
            return regular
        rng = np.random.RandomState([zlib.crc32(self.text.encode()), block])
        top = rng.choice(_BORDERS["f16" if ("f16", False) in types else "f32"]) + rng.randint(-2, 3)
        style = rng.choice([0, 0, 1, 4, 20]), rng.choice([0, 0, 0.5, 0.95]), rng.choice([0, 1]), rng.choice([0, 0.5, 1])
        lean, sum_centre = rng.choice([0, 0, 5, 70]), top + rng.choice([-300, -26, -3, 0, 0, 3, 26])
        centres = iter([top // 2 + lean, top - top // 2 - lean] * len(types))
        return [
            _floats(rng, type[0], sum_centre if type[1] else next(centres), style, len(words)) if type else words
            for type, words in zip(types, regular)
        ]


class Whole(Strained):
    """Its floats are small whole numbers, so that no sum is rounded."""

    def inputs(self, block):
        rng = np.random.RandomState(block)

        def whole(name, words):
            numbers = rng.randint(-3, 4, words * 32 // (1 + sum(FORMATS[name]))).astype(np.float32)
            bits = {"f16": numbers.astype(np.float16), "bf16": (numbers.view(np.uint32) >> 16).astype(np.uint16)}
            return bits.get(name, numbers).view(np.uint32)

        types = [_type_of(make) for make, _ in self._parts()]
        return [whole(type[0], len(words)) if type else words for type, words in zip(types, super().inputs(block))]


def _bytes():
    for (m, k), a, b in product(((8, 16), (16, 16), (16, 32)), ("s8", "u8"), ("s8", "u8")):
        opcode = f"mma.sync.aligned.m{m}n8k{k}.row.col.s32.{a}.{b}.s32"
        yield mma_cases.product_case(opcode, ("s32", a, b, "s32"), (m // 4, m * k // 128, k // 16, m // 4))


def _loads_with_strides():
    """From shared memory, as such and through a generic address."""
    setup = "add.u32 place, start, 96; cvt.u64.u32 at, place; cvta.shared.u64 at, at;"
    families = [(shape, type) for shape in ("m16n16k16", "m32n8k16", "m8n32k16") for type in ("bf16", "s8")]
    for (shape, type), matrix, layout in product([*families, ("m16n16k8", "tf32")], "ab", ("row", "col")):
        m, n, k = map(int, re.findall(r"\d+", shape))
        space, address = (".shared", "[place], 48") if (matrix == "a") == (m == 32) else ("", "[at], 80")
        opcode = f"wmma.load.{matrix}.sync.aligned.{layout}.{shape}{space}.{type}"
        yield mma_cases.moving_case(
            opcode, address, mma_cases.words_for(type, k * (m if matrix == "a" else n)), setup=setup
        )


def _grid(title, types, k, tiles):
    """Instructions that share fragments. Each has the numbers of its A, its B, its C and its D."""
    sums, factors, _, _ = types
    counts = [mma_cases.words_for(*each) for each in ((factors, 16 * k), (factors, 8 * k), (sums, 128), (sums, 128))]
    fragments = [max(numbers) + 1 for numbers in zip(*tiles)]

    def named(letter, index, count):
        return "{" + ", ".join(f"{letter}{index * count + each}" for each in range(count)) + "}"

    lines = [f"mov.b32 d{index}, c{index};" for index in range(fragments[3] * counts[3])]
    for tile in tiles:
        a, b, c, d = map(named, "abdd", tile, counts)
        lines.append(f"mma.sync.aligned.m16n8k{k}.row.col.{'.'.join(types)} {d}, {a}, {b}, {c};")
    operands = [fragment(name, factors, number * count) for name, number, count in zip("ab", fragments, counts)]
    operands.append(fragment("c", sums, fragments[3] * counts[3], is_sum=True))
    return f"{title} of {factors}", MatrixCase("\n".join(lines), tuple(operands), fragments[3] * counts[3])


def _grids():
    def whole(rows, columns, first=0):
        places = enumerate(product(range(columns), range(rows)))
        return [(first + row, first + column, index, index) for index, (column, row) in places]

    f16, s8 = ("f32", "f16", "f16", "f32"), ("s32", "s8", "s8", "s32")
    yield _grid("3 x 3 tiles", f16, 16, whole(3, 3))
    yield _grid("1 x 11 tiles", ("f16",) * 4, 8, whole(1, 11))
    yield _grid("2 x 2 tiles, twice", ("f32", "tf32", "tf32", "f32"), 8, whole(2, 2) + whole(2, 2, first=1))
    yield _grid("2 x 3 tiles but one", s8, 32, whole(2, 3)[1:])
    yield _grid("tiles that add to others", f16, 16, [(0, 0, 0, 0), (0, 1, 0, 1), (0, 0, 2, 2), (1, 1, 1, 0)])


def _is_tuned(name):
    has_rare_type = re.search(
        r"\.(e4m3|e5m2|f64|[su]4|b1|f32\.f16|f16\.f32)$|\.(e4m3|e5m2|f64|[su]4|b1)\.", name.split()[0]
    )
    return not (has_rare_type or re.search(r"\.sp|m8n8k4|wmma\.store|stmatrix", name))


def all_cases():
    recorded = mma_cases.all_cases() | wgmma_cases.all_cases()
    tuned = {name: case for name, case in recorded.items() if _is_tuned(name)}
    return tuned | dict([*_bytes(), *_loads_with_strides(), *_grids()])


def outputs(driver, requests):
    """For a `Replayer`. A request has a case and a number of blocks."""
    return [case.outputs(driver, blocks) for case, blocks in requests]
