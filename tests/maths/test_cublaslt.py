"""Runs the properties of cuBLASLt on each kind of device, and tests what has no counterpart to record."""

import sys

import pytest

from support.tools import ROOT, python, run

# Each precision is a kernel to build, so a profile runs only those that its limits bear on.
DEVICES = {
    "cpu": ("cpu", {}, ""),
    "cpu-spirv": ("cpu-spirv", {}, ""),
    "arc-a": ("cpu", {"CUZE_CPU_PROFILE": "arc-a"}, "double or tiles"),
    "gen12": ("cpu", {"CUZE_CPU_PROFILE": "gen12"}, "single or graph"),
}
PRELUDE = """
import ctypes
from maths.harness import Gpu
from maths.lt import *
gpu = Gpu(driver, "")
call = Matmul(gpu, "32F/32F/32F/32F/32F/32F")
"""


@pytest.mark.parametrize("name", DEVICES)
def test_results_agree_with_numpy(name):
    device, variables, selection = DEVICES[name]
    options = ("--noconftest", "-pno:cacheprovider", "-q", "-k", selection)
    path = ROOT / "tests/maths/properties/cublaslt_products.py"
    done = run(sys.executable, "-m", "pytest", *options, path, device=device, cwd=ROOT, **variables)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(
    "change, status",
    [
        ("call.alpha = None", 7),
        ("call.description.handle = None", 7),
        ("call.description.handle = 24", 7),
        ("call.description.handle = call.a.handle", 1),
        ("call.set(transa=4)", 7),
        ("call.set(epilogue=3)", 15),
        ("[each.set(batch_mode=2) for each in (call.a, call.b, call.c, call.d)]", 7),
        ("[each.set(count=0) for each in (call.a, call.b, call.c, call.d)]", 0),
    ],
)
def test_a_call_that_nvidias_would_not_check_touches_nothing(change, status):
    done = python(f"{PRELUDE}{change}\nprint(call.multiply(), (call.d.buffer.get() == call.d.values).all())")
    assert done.stdout == f"{status} True\n", done.stderr


def test_an_attribute_that_is_not_honoured_fails_by_name():
    counters = "gpu.status('cublasLtMatmulDescSetAttribute', call.description.handle, 27, np.ones(1, 'i4'), 4)"
    done = python(f"{PRELUDE}{counters}\nprint(call.search()[0], call.multiply())")
    assert done.stdout == "15 15\n"
    assert "cublasLtMatmul: synchronisation through counters is not supported" in done.stderr


def test_the_log_has_failed_calls_or_all_until_it_is_disabled(tmp_path):
    script = """
gpu.status("cublasLtLoggerOpenFile", sys.argv[1].encode())
gpu.status("cublasLtLoggerSetLevel", 1)
call.multiply()
call.set(transa=4)
call.multiply()
callback = ctypes.CFUNCTYPE(None, ctypes.c_int, ctypes.c_char_p)(lambda level, name: print(level, name.decode()))
gpu.status("cublasLtLoggerSetCallback", callback)
gpu.status("cublasLtLoggerSetMask", 16)
call.set(transa=1)
gpu.status("cublasLtLoggerForceDisable")
gpu.status("cublasLtLoggerSetLevel", 5)
call.multiply()
"""
    done = python(PRELUDE + script, tmp_path / "log")
    (line,) = (tmp_path / "log").read_text().splitlines()
    assert "[Error][cublasLtMatmul]" in line
    assert done.stdout == "5 cublasLtLoggerSetMask\n5 cublasLtMatmulDescSetAttribute\n", done.stderr
