"""The matrix instructions of sm_100 and sm_120 follow a model of the PTX manual. No hardware has been asked."""

from itertools import product
from typing import NamedTuple

import ml_dtypes
import numpy as np
import pytest

from conformance.matrix_case import THREADS, Operand, metadata
from conformance.matrix_values import REGIMES, random_words
from conformance.mma_cases import product_case, rows_case
from support.driver import DriverError
from support.in_process import OnTier
from support.tools import TOOLKIT, execute

WARPS = THREADS // 32
TYPES = {
    "f32": np.float32,
    "f16": np.float16,
    "e4m3": ml_dtypes.float8_e4m3fn,
    "e5m2": ml_dtypes.float8_e5m2,
    "e3m2": ml_dtypes.float6_e3m2fn,
    "e2m3": ml_dtypes.float6_e2m3fn,
    "e2m1": ml_dtypes.float4_e2m1fn,
    "ue8m0": ml_dtypes.float8_e8m0fnu,
    "ue4m3": ml_dtypes.float8_e4m3fn,
}
FACTORS = ("e4m3", "e5m2", "e3m2", "e2m3", "e2m1")
GROUP, MEMBER = np.divmod(np.arange(32), 4)


def fields(words, bits):
    return words[..., None] >> np.arange(0, 32, bits, dtype=np.uint32) & np.uint32((1 << bits) - 1)


def by_register(words):
    return words.reshape(-1, WARPS, 32)


def decoded(type, codes):
    return codes.astype(f"u{np.dtype(TYPES[type]).itemsize}").view(TYPES[type]).astype(np.float64)


def lines_of(words, type, bits, halves):
    """For each warp, the rows of A or the columns of B."""
    codes = fields(by_register(words), bits)
    if bits == 8 and type in ("e2m1", "e3m2", "e2m3"):
        codes = codes >> 2 & 0xF if type == "e2m1" else codes & 0x3F
    run = 32 // bits
    lines = np.zeros((WARPS, 8 * halves, len(codes) // halves * 4 * run))
    for register, element in product(range(len(codes)), range(run)):
        along = (register // halves * 4 + MEMBER) * run + element
        lines[:, GROUP + register % halves * 8, along] = decoded(type, codes[register, ..., element])
    return lines


def sums_of(words, type):
    values = np.concatenate(decoded(type, fields(by_register(words), int(type[1:]))), axis=-1)
    sums = np.zeros((WARPS, 16, 8))
    for element in range(4):
        sums[:, GROUP + element // 2 * 8, 2 * MEMBER + element % 2] = values[..., element]
    return sums


def spread_out(a, choices, bits):
    """A sparse A with its zeros, and where it has elements. An index stands for a byte."""
    run, dense, held = 8 // bits, np.zeros((WARPS, 16, 2 * a.shape[-1])), np.zeros((WARPS, 16, 2 * a.shape[-1]), bool)
    indices = fields(by_register(choices)[0], 2)
    for warp, lane, index in np.ndindex(indices.shape):
        row, stored = GROUP[lane] + lane % 2 * 8, MEMBER[lane] // 2 * 16 + index
        first = (stored // 2 * 4 + int(indices[warp, lane, index])) * run
        dense[warp, row, first : first + run] = a[warp, row, stored * run : (stored + 1) * run]
        held[warp, row, first : first + run] = True
    return dense, held


class Product(NamedTuple):
    kind: str
    a: str
    b: str
    is_sparse: bool
    sums: str = "f32"
    scale: str = ""
    blocks: int = 0
    says_blocks: bool = True
    #: The byte and the thread of A, and those of B. Without them, they come in registers.
    selectors: tuple[int, ...] = ()

    @property
    def bits(self):
        return 4 if self.kind.startswith("mxf4") else 8

    def _scale_words(self, rng, regime, count):
        if regime in ("any bits", "edges", "huge"):
            return random_words(rng, count) & (0x7F7F7F7F if self.scale == "ue4m3" else 0xFFFFFFFF)
        return rng.randint(*((120, 135) if self.scale == "ue8m0" else (0, 0x7F)), 4 * count, np.uint8).view(np.uint32)

    def _selector_words(self, rng, regime, count):
        bytes_of_a, bytes_of_b = rng.choice(range(0, 4, self.blocks), 2)
        return np.repeat(self.selectors or [bytes_of_a, rng.randint(2), bytes_of_b, rng.randint(4)], count // 4)

    def case(self):
        k, types = 256 // self.bits * (1 + self.is_sparse), (self.sums, self.a, self.b, self.sums)
        opcode = f"mma{'.sp::ordered_metadata' * self.is_sparse}.sync.aligned.m16n8k{k}.row.col"
        opcode += f".kind::{self.kind}" * bool(self.kind)
        more, operands, setup = ", e0, 0" * self.is_sparse, [], ""
        if self.is_sparse:
            operands.append(metadata(self.a, is_ordered=True))
        if self.scale:
            opcode += ".block_scale" + f".scale_vec::{self.blocks}X" * self.says_blocks
            operands += [Operand("s", 2, self._scale_words), Operand("n", 4, self._selector_words)]
            more += ", s0, {{{}, {}}}, s1, {{{}, {}}}".format(*(self.selectors or ("h0", "h1", "h2", "h3")))
            setup = ".reg .b16 h<4>;" + "".join(f"cvt.u16.u32 h{index}, n{index};" for index in range(4))
        opcode, words = ".".join(filter(None, [opcode, *types, self.scale])), int(self.sums[1:]) // 8
        _, case = product_case(opcode, types, (words, 4, 2 + 2 * self.is_sparse, words), more, operands)
        return case._replace(text=setup + case.text, target="sm_120a")

    def _scales(self, words, selectors, depth):
        """For each element of the rows of A, and of the columns of B."""
        byte_a, thread_a, byte_b, thread_b = map(int, selectors[::THREADS])
        a, b = decoded(self.scale, fields(by_register(words), 8))
        rows, block = np.arange(16), np.arange(depth) * self.blocks // depth
        return a[:, rows % 8 * 4 + 2 * thread_a + rows // 8][..., byte_a + block], b[:, thread_b::4][
            ..., byte_b + block
        ]

    def expected(self, a, b, c, *more):
        """The exact sums, and the error that single precision allows."""
        a, b, c, held = (
            lines_of(a, self.a, self.bits, 2),
            lines_of(b, self.b, self.bits, 1),
            sums_of(c, self.sums),
            True,
        )
        if self.is_sparse:
            a, held = spread_out(a, more[0], self.bits)
            held = held[:, :, None]
        scale_a, scale_b = self._scales(*more[-2:], b.shape[-1]) if self.scale else (1, 1)

        def terms(a, b):
            return np.where(held, (a * scale_a)[:, :, None] * (b * scale_b)[:, None], 0)

        # A term is cut below the largest exponent, and a subnormal factor has that of the smallest normal one.
        least_a, least_b = (float(ml_dtypes.finfo(TYPES[type]).smallest_normal) for type in (self.a, self.b))
        sizes = terms(np.maximum(abs(a), least_a * (a != 0)), np.maximum(abs(b), least_b * (b != 0)))
        exact = terms(a, b).sum(-1) + c
        limits = ml_dtypes.finfo(TYPES[self.sums])
        error = (sizes.max(-1) + abs(c)) * 2.0**-18 + abs(exact) * float(limits.eps) + float(limits.smallest_subnormal)
        return exact, error


def products():
    for (index, a), is_sparse in product(enumerate(FACTORS), (False, True)):
        yield Product("f8f6f4", a, FACTORS[index - 1 - is_sparse], is_sparse, ("f32", "f16")[(index + is_sparse) % 2])
        selectors = (index % 4, index % 2, 3 - index % 4, (index + 2) % 4) * is_sparse
        yield Product("mxf8f6f4", a, FACTORS[index - 3 * is_sparse], is_sparse, "f32", "ue8m0", 1, index < 3, selectors)
    for is_sparse in (False, True):
        yield Product("mxf4", "e2m1", "e2m1", is_sparse, "f32", "ue8m0", 2, is_sparse, (2, 1, 0, 3) * (not is_sparse))
        for scale, blocks in (("ue8m0", 2), ("ue8m0", 4), ("ue4m3", 4)):
            yield Product("mxf4nvf4", "e2m1", "e2m1", is_sparse, "f32", scale, blocks)


PRODUCTS = list(products())
MOVES = [
    *((f"ldmatrix.sync.aligned.m16n16.x{count}.trans.shared.b8", 2 * count) for count in (1, 2)),
    *(
        (f"ldmatrix.sync.aligned.{shape}.x{count}{space}.b8x16.{format}", count * words)
        for format, space in (("b6x16_p32", ".shared"), ("b4x16_p64", ""))
        for shape, counts, words in (("m8n16", (1, 2, 4), 1), ("m16n16.trans", (1, 2), 2))
        for count in counts
    ),
    *((f"stmatrix.sync.aligned.m16n8.x{count}.trans.shared.b8", count) for count in (1, 2, 4)),
]


def name_of(form):
    return "-".join(map(str, form[:7]))


@pytest.fixture(scope="module")
def interpreter():
    driver = OnTier("interpreter")
    yield driver
    driver.close()


def check_product(driver, form):
    case = form.case()
    for block, output in enumerate(case.outputs(driver, len(REGIMES))):
        with np.errstate(all="ignore"):
            actual, (exact, error) = sums_of(output, form.sums), form.expected(*case.inputs(block))
            may_overflow = abs(exact) + error > float(np.finfo(TYPES[form.sums]).max)
            is_close = np.isfinite(exact) & ((abs(actual - exact) <= error) | may_overflow & (actual == exact * np.inf))
        assert (is_close | (actual == exact) | np.isnan(actual) & np.isnan(exact)).all(), REGIMES[block]


@pytest.mark.parametrize("form", PRODUCTS, ids=name_of)
def test_a_product_has_single_precision(form, interpreter):
    check_product(interpreter, form)


@pytest.mark.parametrize("form", PRODUCTS[5::11], ids=name_of)
def test_native_code_gives_the_same_bits(form, interpreter):
    native = OnTier("native")
    try:
        assert form.case().run(native) == form.case().run(interpreter)
    finally:
        native.close()


def expected_load(opcode, memory, rows, count):
    """For each register, warp and lane, its four bytes."""
    bits = 6 if "b6" in opcode else 4 if "b4" in opcode else 8
    digits = np.unpackbits(memory[rows[..., None] + np.arange(2 * bits)], axis=-1, bitorder="little")
    elements = np.packbits(digits.reshape(WARPS, 32, 16, bits), axis=-1, bitorder="little")[..., 0]
    group, run = GROUP[:, None], 4 * MEMBER[:, None] + np.arange(4)
    if "m8n16" in opcode:
        return np.array([elements[:, 8 * register + group, run] for register in range(count)])
    return np.array([elements[:, register // 2 * 16 + run, group + register % 2 * 8] for register in range(count)])


def expected_store(memory, rows, words):
    memory, stored = memory.copy(), fields(by_register(words), 8)
    for matrix, element in product(range(len(stored)), range(4)):
        places = rows[:, 8 * matrix + 2 * MEMBER + element % 2] + GROUP + element // 2 * 8
        memory[places] = stored[matrix, ..., element]
    return memory


@pytest.mark.parametrize("opcode, count", MOVES)
def test_rows_of_bytes_move(opcode, count, each_tier):
    case = rows_case(opcode, count)[1]._replace(target="sm_120a")
    memory, rows, *words = case.inputs(0)
    memory, rows = memory.view(np.uint8), rows.reshape(WARPS, 32).astype(int)
    expected = expected_store(memory, rows, *words) if words else expected_load(opcode, memory, rows, count)
    assert np.array_equal(case.outputs(each_tier, 1).view(np.uint8).ravel(), expected.ravel())


def is_assembled(case, folder):
    (folder / "in.ptx").write_text(case._replace(target="sm_120a").ptx())
    return execute(TOOLKIT / "bin/ptxas", "-arch=sm_120a", "-O0", "in.ptx", cwd=folder).returncode == 0


def test_ptxas_takes_these_forms(tmp_path):
    """Four scales of .ue8m0 need PTX 9.1, which is newer than this ptxas."""
    cases = [form.case() for form in PRODUCTS if (form.scale, form.blocks) != ("ue8m0", 4)]
    cases += [rows_case(*move)[1] for move in MOVES]
    assert [case.text for case in cases if not is_assembled(case, tmp_path)] == []


@pytest.mark.parametrize(
    "case",
    [
        Product("", "e2m1", "e3m2", False).case(),
        Product("mxf4", "e4m3", "e2m1", False, "f32", "ue8m0", 2).case(),
        Product("mxf4", "e2m1", "e2m1", False, "f32", "ue4m3", 4).case(),
        Product("mxf4nvf4", "e2m1", "e2m1", True, "f32", "ue8m0", 2, says_blocks=False).case(),
        Product("mxf8f6f4", "e4m3", "e4m3", False, "f16", "ue8m0", 1).case(),
        rows_case("ldmatrix.sync.aligned.m16n16.x1.shared.b8", 2)[1],
        rows_case("ldmatrix.sync.aligned.m16n16.x4.trans.shared.b8", 8)[1],
        rows_case("ldmatrix.sync.aligned.m8n16.x1.shared.b8", 1)[1],
        rows_case("stmatrix.sync.aligned.m16n8.x1.shared.b8", 1)[1],
        rows_case("stmatrix.sync.aligned.m16n8.x1.trans.shared.b16", 1)[1],
    ],
)
def test_what_ptxas_refuses_is_refused(case, interpreter, tmp_path):
    assert not is_assembled(case, tmp_path)
    with pytest.raises(DriverError, match="218"):
        case.run(interpreter)
