"""The matrix instructions that the CPU driver has tuned routines for, with values that strain those."""

import re
import zlib
from itertools import product

import numpy as np

from conformance import mma_cases, wgmma_cases
from conformance.matrix_case import THREADS, MatrixCase, elements, fragment, registers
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
    """That of an operand's elements and whether they are sums, if they are floats of up to 32 bits."""
    is_float = getattr(make, "func", None) is element_words and make.args[0] in FORMATS
    return make.args if is_float and make.args[0] != "f64" else None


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
        lean, sum_centre = rng.choice([0, 0, 5, 70]), top + rng.choice([-300, -62, -26, -3, 0, 0, 3, 26, 127])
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


def _loads_of_doubles():
    for matrix, layout in product("abc", ("row", "col")):
        opcode = f"wmma.load.{matrix}.sync.aligned.{layout}.m8n8k4.shared.f64"
        yield mma_cases.moving_case(opcode, "[start], 12", 2 if matrix == "c" else 1, bits=64)


def _relayed():
    """Fragments that go from one routine to the next: in a row, past a branch, and into a loop."""
    rows, sums = mma_cases.rows_case("ldmatrix.shared", 4)[1].operands[0], fragment("c", "f16", 2, is_sum=True)
    load = "ldmatrix.sync.aligned.m8n8.x4{}.shared.b16 {}, [place];".format
    multiply = "mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {0}, {1}, {2}, {0};".format
    a, b, d = (registers(name, 4) for name in "abd")
    start = f""".reg .b32 a<4>, b<4>, turn; .reg .pred more; add.u32 place, start, row0; {load("", a)} {load(".trans", b)}
        mov.b32 d0, c0; mov.b32 d1, c1; mov.b32 d2, 0; mov.b32 d3, 0;"""
    left, right, last = (
        multiply("{d0, d1}", a, "{b0, b1}"),
        multiply("{d2, d3}", a, "{b3, b2}"),
        multiply("{d0, d1}", d, "{b1, b1}"),
    )
    steps = {
        "in a row": f"{left} {right} {last} xor.b32 d2, d2, a1;",
        "past a branch": f"{left} setp.lt.u32 more, thread, 64; @more bra on; {right} {load('', a)} on: {last} {left}",
        "into a loop": f"""mov.u32 turn, 0; again: {left} {right} {load(".trans", a)} {last}
            add.u32 turn, turn, 1; setp.le.u32 more, turn, block; @more bra again; {right}""",
        "past a barrier": f"{left} bar.sync 0; {right} bar.sync 0; {last}",
    }
    for title, text in steps.items():
        yield f"tiles {title}", MatrixCase(start + text, (rows, sums), 4, shared=((elements("f16"), 8192),))


def _grid(title, types, k, tiles):
    """Instructions that share fragments. Each has the numbers of its A, its B, its C and its D."""
    sums, factors, _, _ = types
    counts = [mma_cases.words_for(*each) for each in ((factors, 16 * k), (factors, 8 * k), (sums, 128), (sums, 128))]
    fragments = [max(numbers) + 1 for numbers in zip(*tiles)]

    def named(letter, index, count):
        return "{" + ", ".join(f"{letter}{index * count + each}" for each in range(count)) + "}"

    bits = 64 if sums == "f64" else 32
    lines = [f"mov.b{bits} d{index}, c{index};" for index in range(fragments[3] * counts[3])]
    for tile in tiles:
        a, b, c, d = map(named, "abdd", tile, counts)
        lines.append(f"mma.sync.aligned.m16n8k{k}.row.col.{'.'.join(types)} {d}, {a}, {b}, {c};")
    operands = [fragment(name, factors, number * count) for name, number, count in zip("ab", fragments, counts)]
    operands.append(fragment("c", sums, fragments[3] * counts[3], is_sum=True))
    return f"{title} of {factors}", MatrixCase("\n".join(lines), tuple(operands), fragments[3] * counts[3], bits)


def _grids():
    def whole(rows, columns, first=0):
        places = enumerate(product(range(columns), range(rows)))
        return [(first + row, first + column, index, index) for index, (column, row) in places]

    f16, s8 = ("f32", "f16", "f16", "f32"), ("s32", "s8", "s8", "s32")
    yield _grid("3 x 3 tiles", f16, 16, whole(3, 3))
    yield _grid("1 x 11 tiles", ("f16",) * 4, 8, whole(1, 11))
    yield _grid("2 x 2 tiles, twice", ("f32", "tf32", "tf32", "f32"), 8, whole(2, 2) + whole(2, 2, first=1))
    yield _grid("3 x 2 tiles", ("f64",) * 4, 8, whole(3, 2))
    yield _grid("2 x 3 tiles but one", s8, 32, whole(2, 3)[1:])
    yield _grid("tiles that add to others", f16, 16, [(0, 0, 0, 0), (0, 1, 0, 1), (0, 0, 2, 2), (1, 1, 1, 0)])


def _is_tuned(name):
    """Rare types, sums of two types, directed rounding, sparse products and stores are not."""
    words = name.split()[0].split(".")
    is_rare = {"e4m3", "e5m2", "s4", "b1", "sp", "sp::ordered_metadata", "rz", "rm", "rp", "store", "stmatrix"} & {
        *words
    }
    is_mixed = words[0] == "wmma" and {*words[-2:]} == {"f16", "f32"}
    return not (is_rare or is_mixed or "u4" in words or ("m8n8k4" in words and "f16" in words))


def all_cases():
    recorded = mma_cases.all_cases() | wgmma_cases.all_cases()
    tuned = {name: case for name, case in recorded.items() if _is_tuned(name)}
    return tuned | dict([*_bytes(), *_loads_with_strides(), *_loads_of_doubles(), *_relayed(), *_grids()])


def outputs(driver, requests):
    """For a `Replayer`. A request has a case and a number of blocks."""
    return [case.outputs(driver, blocks) for case, blocks in requests]
