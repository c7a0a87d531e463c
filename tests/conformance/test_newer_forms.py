"""The forms of sm_90 give NVIDIA's bits, and those of later targets what the manual says."""

import pytest

from conformance import blackwell_forms, harness, hopper_forms, minifloats, packed_integers, replay, video_forms
from conformance.replayer import Replayer
from conformance.test_recordings import BOTH_TIERS, SETUPS
from cuze.cli.environment import preloaded
from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.ptx.program import Program
from support.driver import kernel_text
from support.ptxas import assembled

_BATCH = 20
#: How to replay each part, its forms, and the spacing of the samples in native code and in the other setups.
_PARTS = {
    "hopper_forms": (replay.replay_forms, hopper_forms.all_forms(), (1, 13)),
    "sweeps": (replay.replay_sweeps, hopper_forms.swept_forms(), (5, 23)),
    "twins": (replay.replay_digests, blackwell_forms.all_forms(), (2, 7)),
    "video_forms": (replay.replay_digests, video_forms.all_forms(), (11, 47)),
}
_OTHER_SETUPS = ("spirv", "x86-64-v2")
_MODELLED = minifloats.all_cases() | packed_integers.all_cases()


@pytest.fixture(scope="module", params=(*BOTH_TIERS, *_OTHER_SETUPS))
def setup(request):
    device, variables = SETUPS[request.param]
    replayer = Replayer(preloaded(device) | {"CUZE_TIER": "native"} | variables)
    yield request.param, replayer
    assert replayer.close() == (0, "")


def _faults(replayer, function, cases):
    batches = (cases[start : start + _BATCH] for start in range(0, len(cases), _BATCH))
    verdicts = (lines for batch in batches for lines in replayer.verdicts(function, batch))
    return {form.text: lines for (form, _), lines in zip(cases, verdicts, strict=True) if lines}


def _spacing(name, spacings, config):
    return 1 if name == "interpreter" or config.getoption("whole_corpus") else spacings[name in _OTHER_SETUPS]


@pytest.mark.parametrize("part", _PARTS)
def test_recorded_forms(part, setup, pytestconfig):
    (function, forms, spacings), (name, replayer) = _PARTS[part], setup
    cases = [(forms[text], results) for text, results in harness.recording(part).items()]
    if name == "spirv":
        cases = [case for case in cases if not ("atom" in case[0].text and "b128" in case[0].text)]
    assert len(cases) > 150
    assert _faults(replayer, function, cases[:: _spacing(name, spacings, pytestconfig)]) == {}


def test_forms_agree_with_their_models(setup, pytestconfig):
    name, replayer = setup
    cases = list(_MODELLED.values())[:: _spacing(name, (1, 11), pytestconfig)]
    assert _faults(replayer, replay.replay_models, cases) == {}


def test_ptxas_takes_the_forms_that_have_no_recording(tmp_path):
    forms = [*blackwell_forms.all_forms().values(), *(form for form, _ in _MODELLED.values() if form.version < "9.1")]
    assert assembled(harness.kernel_for(forms), tmp_path, "sm_100a")


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("fma.rz.bf16x2 w, w, w, w;", "unsupported modifier .rz for .bf16x2"),
        ("tex.2d.v4.f32.f32 {w, w, w, w}, [input, extra, {w, w}];", "unsupported form: a separate sampler"),
    ],
)
def test_a_form_without_a_meaning_on_the_gpu_is_refused(statement, message):
    with pytest.raises(CompileError, match=message):
        Kernel(Program([kernel_text(f".reg .b32 w; {statement}", "sm_90")]), "test")
