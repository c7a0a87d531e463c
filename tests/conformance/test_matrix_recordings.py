"""Matrix instructions give the bits that a Hopper GPU gave. All run in the interpreter, and samples elsewhere."""

import pytest

from conformance import harness, mma_cases, wgmma_cases
from conformance.matrix_case import wrong_regimes
from conformance.replayer import Replayer
from cuze.cli.environment import preloaded
from support.processors import runnable

CASES = {"mma": mma_cases.all_cases(), "wgmma": wgmma_cases.all_cases()}
SETUPS = {
    "interpreter": ("cpu", {"CUZE_TIER": "interpreter"}),
    "native": ("cpu", {"CUZE_TIER": "native"}),
    "x86-64-v3": ("cpu", {"CUZE_TIER": "native", "CUZE_CPU_LEVEL": "x86-64-v3"}),
    "spirv": ("cpu-spirv", {}),
}
#: A product takes LLVM about a second, and Intel's compiler several. With --whole-corpus, all cases run everywhere.
SAMPLES = {
    "interpreter": {"mma": slice(None), "wgmma": slice(None)},
    "native": {"mma": slice(1, None, 13), "wgmma": slice(3, None, 17)},
    "x86-64-v3": {"mma": slice(4, None, 97), "wgmma": slice(141, 142)},
    "spirv": {"mma": slice(30, None, 27), "wgmma": slice(141, None, 12)},
}


def pytest_generate_tests(metafunc):
    if "setup" in metafunc.fixturenames:
        is_whole = metafunc.config.getoption("whole_corpus")
        cases = [
            pytest.param(setup, part, name, id=f"{setup}-{number}-{name.split()[0].rstrip(',')}")
            for setup in SETUPS
            for part, sample in SAMPLES[setup].items()
            for number, name in list(enumerate(CASES[part]))[slice(None) if is_whole else sample]
        ]
        metafunc.parametrize("setup, part, name", cases)


@pytest.fixture(scope="module")
def replayers():
    made = {setup: Replayer(preloaded(device) | variables) for setup, (device, variables) in SETUPS.items()}
    yield made
    assert {replayer.close() for replayer in made.values()} == {(0, "")}


def test_recording(setup, part, name, replayers):
    runnable(setup)
    case = (CASES[part][name], harness.recording(part)[name])
    assert replayers[setup].verdicts(wrong_regimes, [case]) == [[]], name


def test_each_case_has_a_recording_and_no_other():
    assert {part: list(harness.recording(part)) for part in CASES} == {part: list(CASES[part]) for part in CASES}
