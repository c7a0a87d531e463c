"""Our maths libraries give the statuses that NVIDIA's gave on a GPU, and results within the harness's tolerances."""

import sys

import pytest

from maths.recordings import MODULES
from support.tools import ROOT, run

# The host cannot touch the memory of a discrete GPU, so there the work is staged, or done by kernels.
DEVICES = {"cpu": {}, "discrete": {"CUZE_CPU_PROFILE": "arc-b"}}


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("module", MODULES)
def test_answers_are_nvidias(module, device):
    done = run(sys.executable, "-m", "maths.recordings", module, PYTHONPATH=str(ROOT / "tests"), **DEVICES[device])
    assert done.returncode == 0, done.stdout + done.stderr
