"""cuze accepts, refuses and computes small modules as NVIDIA's driver did."""

import pytest

from conformance import harness, snippets
from support.ptxas import assembled

CASES = snippets.all_cases()
AT_LOAD, AT_FIRST_USE = b"cuModuleLoadData returned 218", b"cuModuleGetFunction returned 218"


@pytest.mark.parametrize("line", CASES, ids=range(len(CASES)))
def test_snippet(each_tier, line, tmp_path, capfd):
    snippet, recorded = CASES[line], harness.recording("snippets")[line]
    kind, _, stated = snippet.mark.partition(" ")
    result = snippet.run(each_tier)
    assert bool(assembled(snippet.text(), tmp_path)) == (recorded != AT_LOAD and kind != "driver")
    if kind in ("", "driver"):
        assert result == recorded
    elif kind == "late":
        assert (result, recorded) == (AT_FIRST_USE, AT_LOAD)
    elif kind == "tolerated":
        assert result.startswith(b"0x") and recorded == AT_LOAD
    elif kind == "unsupported":
        assert result in (AT_LOAD, AT_FIRST_USE) and recorded.startswith(b"0x")
    else:
        assert result == stated.encode() != recorded
    assert "please report" not in capfd.readouterr().err
