"""Bulk copies, tensor copies and the driver's tensor maps give what a Hopper GPU gave."""

import pytest

from conformance import harness
from conformance.replayer import Replayer
from copies import cases, corpus, map_calls, mistakes
from copies.instructions import bulk_load
from copies.stage import Copy
from cuze.cli.environment import preloaded
from cuze.driver.device.system import system

# A GPU drops the odd bytes, and a thread that waits for them hangs. cuze faults instead.
DELIBERATE = {repr(Copy(bulk_load(), size=size)): "cuCtxSynchronize returned 715" for size in (72, 1 << 20)}
# Each kernel takes Intel's compiler most of a second, so SPIR-V gets all cases of every nth.
SPACING_ON_SPIRV = 9


def expected(name):
    return DELIBERATE.get(name) or harness.recording("copies")[name].decode()


def assert_as_recorded(group, theatre):
    answers = {name: theatre.answer(case) for name, case in corpus.cases_of(group.__name__).items()}
    assert {name: answer for name, answer in answers.items() if answer != expected(name)} == {}


@pytest.mark.parametrize("group", [*cases.GROUPS, *mistakes.GROUPS])
def test_a_copy_does_what_the_gpu_did(group, theatre):
    assert_as_recorded(group, theatre)


@pytest.mark.parametrize("theatre", ["interpreter"], indirect=True)
@pytest.mark.parametrize("group", map_calls.GROUPS)
def test_a_map_gets_the_drivers_status(group, theatre, monkeypatch):
    monkeypatch.setattr(system.settings, "capability", 90)
    assert_as_recorded(group, theatre)


def test_a_sample_of_copies_does_the_same_on_spirv():
    copies = [case for group in cases.GROUPS for case in group() if case.blocks == 1]
    kernels = set(list(dict.fromkeys(map(Copy.text, copies)))[::SPACING_ON_SPIRV])
    sample = [(case, expected(repr(case))) for case in copies if case.text() in kernels]
    replayer = Replayer(preloaded("cpu-spirv"))
    verdicts = replayer.verdicts(corpus.differences, sample)
    assert replayer.close() == (0, "")
    assert len(sample) > 100 and {case: lines for (case, _), lines in zip(sample, verdicts) if lines} == {}


def test_each_recording_has_its_case():
    assert set(harness.recording("copies")) == {name for group in corpus.GROUPS for name in corpus.cases_of(group)}
