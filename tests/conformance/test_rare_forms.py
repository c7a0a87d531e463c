"""Rare combinations of types and modifiers give NVIDIA's bits."""

from conformance import harness, rare_forms, replay

_BATCH = 40


def test_rare_forms(each_tier):
    forms = rare_forms.all_forms()
    cases = [(forms[text], results) for text, results in harness.recording("rare_forms").items()]
    batches = (cases[start : start + _BATCH] for start in range(0, len(cases), _BATCH))
    differences = [lines for batch in batches for lines in replay.replay_forms(each_tier, batch)]
    assert len(cases) > 100 and {form.text: lines for (form, _), lines in zip(cases, differences) if lines} == {}
