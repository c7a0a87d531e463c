"""The CPU driver's tuned routines give the bits of the library's IR, which the interpreter runs. Under
CUZE_TENSOR_CORES=fast both tiers agree, and sums keep within the stated error."""

import os

import numpy as np
import pytest

from conformance import tuned_cases
from conformance.matrix_case import THREADS, MatrixCase, registers
from conformance.replayer import Replayer
from conformance.tuned_cases import Strained, Whole
from cuze.cli.environment import preloaded
from cuze.generated import cu
from support.processors import missing_for

CASES = tuned_cases.all_cases()
LEVELS = [level for level in ("x86-64-v4", "x86-64-v3", "x86-64-v2") if not missing_for(level)]
#: Raise it for a longer search.
BLOCKS = int(os.environ.get("TUNED_BLOCKS", "64"))
#: Each form of a warp's own product, and a sample of the others. With --whole-corpus, all.
SAMPLE = [name for number, name in enumerate(CASES) if "mma.sync" in name or "tiles" in name or number % 9 == 0]
#: Fast products differ only where sums are truncated.
FLOAT_PRODUCTS = [name for name in SAMPLE if not any(word in name for word in ("load", "ldmatrix", "s32", "s8", "f64"))]
SINGLE_TILES = [name for name in FLOAT_PRODUCTS if name.startswith("mma.")]


def pytest_generate_tests(metafunc):
    if "tuned" in metafunc.fixturenames:
        metafunc.parametrize("tuned", list(CASES) if metafunc.config.getoption("whole_corpus") else SAMPLE)


@pytest.fixture(scope="module")
def run():
    replayers = {}

    def run(case, blocks, tier, level="host", mode="exact"):
        variables = {"CUZE_TIER": tier, "CUZE_CPU_LEVEL": level, "CUZE_TENSOR_CORES": mode}
        replayer = replayers.setdefault((tier, level, mode), Replayer(preloaded("cpu") | variables))
        (words,) = replayer.verdicts(tuned_cases.outputs, [(case, blocks)])
        assert isinstance(words, np.ndarray), words
        return words

    yield run
    assert {replayer.close() for replayer in replayers.values()} <= {(0, "")}


def blocks_that_differ(ours, theirs):
    return np.flatnonzero((ours != theirs).any(axis=1)).tolist()


def test_a_tuned_routine_gives_the_interpreters_bits(run, tuned):
    """The host may have VNNI, which only integers use."""
    case, levels = Strained(*CASES[tuned]), [*LEVELS, "host"] if "s32" in tuned else LEVELS
    expected = run(case, BLOCKS, "interpreter")
    wrong = {level: blocks_that_differ(run(case, BLOCKS, "native", level), expected) for level in levels}
    assert wrong == {level: [] for level in levels}


@pytest.mark.parametrize("level", LEVELS[:1])
@pytest.mark.parametrize("name", FLOAT_PRODUCTS)
def test_fast_products_are_the_same_on_both_tiers(run, name, level):
    case = Strained(*CASES[name])
    interpreted, native = (run(case, BLOCKS, tier, level, "fast") for tier in ("interpreter", "native"))
    assert blocks_that_differ(interpreted, native) == []


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", [name for name in FLOAT_PRODUCTS if not name.startswith("tiles")])
def test_fast_products_of_small_whole_numbers_are_exact(run, name, level):
    case = Whole(*CASES[name])
    fast, exact = run(case, 2, "interpreter", level, "fast"), run(case, 2, "interpreter")
    has_halves = any(each.make.args == ("f16", True) for each in case.operands if each.name in "cd")
    # As numbers, since the signs of zeros may differ.
    assert np.array_equal(*(words.view(np.float16 if has_halves else np.float32) for words in (fast, exact)))


def numbers_in(words, type):
    """With a last axis for the elements of a word."""
    if type == "bf16":
        words, type = words.view(np.uint16).astype(np.uint32) << 16, "pairs"
    numbers = (words & 0xFFFFE000 if type == "tf32" else words).view(np.float16 if type == "f16" else np.float32)
    return numbers.astype(np.float64).reshape(-1, 2 if type in ("f16", "pairs") else 1)


def matrices(words, type, halves):
    """One for each warp, by row and along K, from registers of A or B."""
    numbers = numbers_in(words, type)
    # By step, half of the rows, warp, row, lane in the row, and element.
    by_register = numbers.reshape(-1, halves, THREADS // 32, 8, 4, numbers.shape[1])
    return by_register.transpose(2, 1, 3, 0, 4, 5).reshape(THREADS // 32, 8 * halves, -1)


def sums(words, type):
    if type == "f16":
        return matrices(words, type, halves=2)
    return numbers_in(words, type).reshape(2, 2, -1, 8, 4).transpose(2, 0, 3, 4, 1).reshape(-1, 16, 8)


@pytest.mark.filterwarnings("ignore:invalid value")
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", SINGLE_TILES)
def test_fast_products_keep_within_the_stated_error(run, name, level):
    case, (sum_type, type, _, _) = Strained(*CASES[name]), name.split(".")[-4:]
    fast, checked = run(case, BLOCKS, "native", level, "fast"), 0
    for block, words in enumerate(fast):
        a, b, c = case.inputs(block)
        a, b, c = matrices(a, type, halves=2), matrices(b, type, halves=1).transpose(0, 2, 1), sums(c, sum_type)
        true, sizes, depth = a @ b + c, abs(a) @ abs(b) + abs(c), a.shape[2]
        bound = (depth + 1) * (2.0**-24 * sizes + 2.0**-149)
        if sum_type == "f16":
            bound += 2.0**-11 * (abs(true) + bound) + 2.0**-25
        is_in_range = sizes + bound < np.finfo(np.float16 if sum_type == "f16" else np.float32).max
        assert (abs(sums(words, sum_type) - true) <= bound)[is_in_range].all(), block
        assert np.isnan(sums(words, sum_type)[np.isnan(true)]).all(), block
        checked += is_in_range.sum()
    assert checked > BLOCKS * THREADS
    assert blocks_that_differ(fast, run(case, BLOCKS, "native", level)), "one cache serves both modes"


@pytest.mark.parametrize("tier", ["interpreter", "native"])
def test_a_fault_in_a_routine_ends_the_kernel(tier):
    load = f"mov.u64 at, 4096; wmma.load.a.sync.aligned.row.m16n16k16.global.f16 {registers('d', 8)}, [at], 16;"
    replayer = Replayer(preloaded("cpu") | {"CUZE_TIER": tier})
    (lines,) = replayer.verdicts(tuned_cases.outputs, [(MatrixCase(load, (), 8), 2)])
    assert lines[0].endswith(f"returned {cu.CUDA_ERROR_ILLEGAL_ADDRESS}")
