"""Reductions in a row that lack a barrier between them give a GPU's results, and the checker still reports the race."""

import pytest

from support.tools import assert_passes_silently, build, run


@pytest.mark.parametrize("device", ["cpu", "cpu-spirv"])
def test_the_results_are_right(device):
    assert_passes_silently(run(build("reductions.cu"), device=device))


def test_the_race_is_reported():
    assert "check: race" in run(build("reductions.cu"), CUZE_CHECK="1").stderr
