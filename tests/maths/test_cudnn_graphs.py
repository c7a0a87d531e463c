"""Runs the properties of cuDNN's graphs in a process under cuze."""

import sys

import pytest

from support.tools import ROOT, run

DEVICES = {"cpu": ({"CUZE_THREADS": "5"}, ""), "discrete": ({"CUZE_CPU_PROFILE": "arc-b"}, "not convolutions")}


@pytest.mark.parametrize("name", DEVICES)
def test_results_agree_with_numpy(name):
    variables, selection = DEVICES[name]
    options = ("--noconftest", "-pno:cacheprovider", "-q", "-k", selection)
    path = ROOT / "tests/maths/properties/cudnn_graphs.py"
    done = run(sys.executable, "-m", "pytest", *options, path, cwd=ROOT, **variables)
    assert done.returncode == 0, done.stdout + done.stderr
