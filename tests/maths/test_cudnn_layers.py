"""Runs the properties of cuDNN's layers in a process under cuze, and tests faults that end a context."""

import sys

import pytest

from support.tools import ROOT, python, run


def test_results_agree_with_plain_references():
    path = ROOT / "tests/maths/properties/cudnn_layers.py"
    done = run(
        sys.executable, "-m", "pytest", "--noconftest", "-pno:cacheprovider", "-q", path, cwd=ROOT, CUZE_THREADS="5"
    )
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("operands", ["labels=([1, 4], [3])", "steps=(7, 6, 6)"])
def test_bad_integers_on_the_device_are_a_fault_of_the_ctc_loss(operands):
    done = python(
        "from maths.cases.cudnn_ctc import Loss\nfrom maths.harness import Gpu\n"
        f"try: Loss(Gpu(driver, ''), {operands}).compute('device')\n"
        "except DriverError as error: print(error.code)"
    )
    assert done.stdout == "700\n" and "cudnnCTCLoss_v8 was given a label or a length" in done.stderr
