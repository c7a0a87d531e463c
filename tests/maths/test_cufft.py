"""Runs the properties of cuFFT in a process under cuze, with two devices."""

import sys

from support.tools import ROOT, run


def test_results_agree_with_numpy():
    path = ROOT / "tests/maths/properties/cufft_transforms.py"
    options = ["--noconftest", "-pno:cacheprovider", "-q"]
    done = run(sys.executable, "-m", "pytest", *options, path, cwd=ROOT, CUZE_CPU_DEVICES="2")
    assert done.returncode == 0, done.stdout + done.stderr
