"""Instructions, whole kernels and textures give what an NVIDIA GPU gave. Each case on each device is a test."""

import re
from collections import defaultdict
from typing import NamedTuple

import pytest

from conformance import edge_kernels, forms, harness, kernels, replay, textures
from conformance.replayer import Replayer
from cuze.cli.environment import preloaded
from support.processors import REAL_PROCESSORS, runnable

_LEVELS = ("x86-64-v2", "x86-64-v3")
SETUPS = {
    "cpu": ("cpu", {}),
    "interpreter": ("cpu", {"CUZE_TIER": "interpreter"}),
    "spirv": ("cpu-spirv", {}),
    # Hardware that lacks something gets a sample.
    "x86-64-v2": ("cpu", {"CUZE_CPU_LEVEL": "x86-64-v2"}),
    "x86-64-v3": ("cpu", {"CUZE_CPU_LEVEL": "x86-64-v3"}),
    **{f"interpreter-{level}": ("cpu", {"CUZE_TIER": "interpreter", "CUZE_CPU_LEVEL": level}) for level in _LEVELS},
    "gen12": ("cpu", {"CUZE_CPU_PROFILE": "gen12"}),
    **{name: ("cpu", {"CUZE_CPU_LEVEL": name}) for name in REAL_PROCESSORS},
}
BOTH_TIERS = ("cpu", "interpreter")
SAMPLE = slice(3, None, 19)
# Each real processor gets a sample of its own.
SPACING_ON_PROCESSORS = {"forms": 83, "kernels": 79, "edges": 13}
# Intel's compiler takes a quarter of an hour over the whole corpus.
SPACING_ON_SPIRV = {"forms": 7, "kernels": 3, "edges": 11, "textures": 1}
# Kernels on which the vectoriser of Intel's OpenCL CPU runtime fails; docs/ptx.md explains.
BEYOND_INTELS_VECTORISER = ("111", "121")
# They poll shared memory with a plain load beside a fence, in a loop that reads global memory too.
FENCED_POLLS = ("waiting-5", "waiting-19", "waiting-21")
# Forms share a kernel, since each kernel costs time. Taking every fourth one mixes their kinds.
FORMS_IN_A_BATCH, SHARES = 40, 4
PARTS = {
    "forms": (replay.replay_forms, forms.all_forms().get),
    "kernels": (replay.replay_kernels, lambda seed: kernels.RandomKernel(int(seed))),
    "edges": (replay.replay_kernels, lambda name: edge_kernels.all_cases()[name]),
    "textures": (replay.replay_textures, textures.all_cases().get),
}


class Recorded(NamedTuple):
    setup: str
    part: str
    batch: int
    name: str


def batches_of(setup, part, is_whole_corpus):
    names = list(harness.recording(part))
    polling = [name for name in names if name.startswith("waiting")]
    if setup in ("spirv", "gen12"):  # docs/intel-gpus.md: a poll beside warp operations may hang
        names = [name for name in names if name not in polling]
    if setup == "spirv":
        spacing = 1 if is_whole_corpus else SPACING_ON_SPIRV[part]
        names = [name for name in names[::spacing] if name not in BEYOND_INTELS_VECTORISER]
        names += [name for name in polling if is_whole_corpus or name in FENCED_POLLS]
    elif setup not in BOTH_TIERS and part == "textures":
        names = []
    elif setup in REAL_PROCESSORS:
        names = names[REAL_PROCESSORS.index(setup) :: SPACING_ON_PROCESSORS[part]]
    elif setup not in BOTH_TIERS and not (part == "forms" and setup.startswith("interpreter")):
        names = names[SAMPLE]
    if part != "forms":
        return [[name] for name in names]
    shares = [names[first::SHARES] for first in range(SHARES)] if setup in (*BOTH_TIERS, "spirv") else [names]
    return [
        share[start : start + FORMS_IN_A_BATCH] for share in shares for start in range(0, len(share), FORMS_IN_A_BATCH)
    ]


def labels_of(part):
    """They have no character that `pytest -k` cannot take. A form has its number and its opcodes."""
    names = harness.recording(part)
    if part != "forms":
        return {name: f"{part[:-1]}-{name.replace(' ', '-')}" for name in names}
    opcodes = (dict.fromkeys(re.findall(r"\b[a-z]\w*\.[\w.:]+", name)) for name in names)
    return {name: f"form-{number}-{'+'.join(own)}" for number, (name, own) in enumerate(zip(names, opcodes))}


def pytest_generate_tests(metafunc):
    if "recorded" in metafunc.fixturenames:
        labels = {part: labels_of(part) for part in PARTS}
        cases = [
            Recorded(setup, part, number, name)
            for setup in SETUPS
            for part in PARTS
            for number, batch in enumerate(batches_of(setup, part, metafunc.config.getoption("whole_corpus")))
            for name in batch
        ]
        metafunc.parametrize("recorded", cases, ids=lambda case: f"{case.setup}-{labels[case.part][case.name]}")


class Verdicts:
    """The first test of a batch replays all the selected cases in it."""

    def __init__(self, selected):
        self._batches, self._known, self.replayers = defaultdict(list), {}, {}
        for case in selected:
            self._batches[case.setup, case.part, case.batch].append(case)

    def of(self, case):
        if case.setup not in self.replayers:
            device, variables = SETUPS[case.setup]
            self.replayers[case.setup] = Replayer(preloaded(device) | {"CUZE_TIER": "native"} | variables)
        if case not in self._known:
            batch = self._batches[case.setup, case.part, case.batch]
            function, find = PARTS[case.part]
            pairs = [(find(each.name), harness.recording(case.part)[each.name]) for each in batch]
            self._known.update(zip(batch, self.replayers[case.setup].verdicts(function, pairs), strict=True))
        return self._known[case]


@pytest.fixture(scope="module")
def verdicts(request):
    tests = (item for item in request.session.items if getattr(item, "function", None) is test_recording)
    made = Verdicts(item.callspec.params["recorded"] for item in tests)
    yield made
    endings = {setup: replayer.close() for setup, replayer in made.replayers.items()}
    assert endings == dict.fromkeys(endings, (0, ""))


def test_recording(recorded, verdicts):
    runnable(recorded.setup)
    if lines := verdicts.of(recorded):
        _, find = PARTS[recorded.part]
        pytest.fail("\n".join([f"{find(recorded.name)!r} on {recorded.setup}:", *lines]), pytrace=False)


def test_the_corpus_is_as_large_as_promised():
    assert len(harness.recording("forms")) >= 2000 and len(harness.recording("kernels")) >= 300
