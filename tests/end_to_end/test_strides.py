"""The shapes for which native code is tuned, as nvcc writes them, on each kind of processor."""

import pytest

from support.processors import runnable
from support.tools import assert_passes_silently, build, cases_in, run


@pytest.mark.parametrize("level", ["host", "x86-64-v3", "x86-64-v2"])
@pytest.mark.parametrize("case", cases_in("strides.cu"))
def test_as_native_code(case, level):
    assert_passes_silently(run(build("strides.cu"), case, CUZE_TIER="native", CUZE_CPU_LEVEL=runnable(level)))
