"""Reductions with races that a GPU's timing hides give a GPU's results."""

import pytest

from support.tools import assert_passes_silently, build, run

IN_A_ROW = "reductions_in_a_row_need_no_barrier_between_them"


@pytest.mark.parametrize(
    ("case", "device"), [(IN_A_ROW, "cpu"), (IN_A_ROW, "cpu-spirv"), ("a_product_may_overwrite_its_vector", "cpu")]
)
@pytest.mark.usefixtures("on_each_tier")
def test_the_results_are_right(case, device):
    assert_passes_silently(run(build("reductions.cu"), case, device=device))


def test_the_missing_barrier_is_still_reported():
    assert "check: race" in run(build("reductions.cu"), IN_A_ROW, CUZE_CHECK="1").stderr
