"""Runs the properties of cuBLAS's operations on matrices, each module in a process under cuze."""

import sys

import pytest

from support.tools import ROOT, python, run


@pytest.mark.parametrize("module", ["cublas_products", "cublas_level3"])
def test_results_agree_with_numpy(module):
    path = ROOT / f"tests/maths/properties/{module}.py"
    done = run(
        sys.executable, "-m", "pytest", "--noconftest", "-pno:cacheprovider", "-q", path, cwd=ROOT, CUZE_CPU_DEVICES="2"
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_pivot_out_of_range_is_a_fault():
    done = python("""
import numpy as np
from maths.harness import Gpu
from maths.routines import Routine
gpu = Gpu(driver, "")
Routine(gpu, "SgetrsBatched").run("", pivots=gpu.upload(np.full(6, 4, "i4")), info=np.zeros(1, "i4"))
print(driver.status("cuCtxSynchronize"))
""")
    assert done.stdout == "700\n"
    assert "cublasSgetrsBatched was given a pivot that is not between 1 and 3" in done.stderr
