"""Runs the properties of cuBLAS's operations on matrices, each module in a process under cuze."""

import sys

import pytest

from support.tools import ROOT, run


@pytest.mark.parametrize("module", ["cublas_products", "cublas_level3"])
def test_results_agree_with_numpy(module):
    path = ROOT / f"tests/maths/properties/{module}.py"
    done = run(sys.executable, "-m", "pytest", "--noconftest", "-pno:cacheprovider", "-q", path, cwd=ROOT)
    assert done.returncode == 0, done.stdout + done.stderr
