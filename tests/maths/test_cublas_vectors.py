"""Runs the properties of cuBLAS's levels 1 and 2 in a process under cuze."""

import sys

from support.tools import ROOT, run


def test_results_agree_with_numpy():
    path = ROOT / "tests/maths/properties/cublas_vectors.py"
    done = run(sys.executable, "-m", "pytest", "--noconftest", "-pno:cacheprovider", "-q", path, cwd=ROOT)
    assert done.returncode == 0, done.stdout + done.stderr
