"""The driver's version: everything reports the same one, and what is new in it works."""

import sys

import pytest

from cuze import releases
from cuze.generated import cu
from support.tools import CUZE, DRIVER_HEADERS, build, cases_in, run

CASE = "vectors_add_for_any_block_shape"
ASK = """import ctypes
cuda, nvml = ctypes.CDLL("libcuda.so.1"), ctypes.CDLL("libnvidia-ml.so.1")
first, second, text, found = ctypes.c_int(), ctypes.c_int(), ctypes.create_string_buffer(80), ctypes.c_void_p()
cuda.cuDriverGetVersion(ctypes.byref(first))
cuda.cuGetProcAddress_v2(b"cuGraphGetId", ctypes.byref(found), 13010, ctypes.c_uint64(), None)
statuses = cuda.cuInit(0), nvml.nvmlInit_v2(), nvml.nvmlSystemGetCudaDriverVersion(ctypes.byref(second))
nvml.nvmlSystemGetDriverVersion(text, 80)
print(any(statuses), first.value, second.value, text.value.decode(), bool(found))"""


def test_the_newest_version_is_that_of_the_headers():
    assert releases.number_of(releases.NEWEST) == cu.CUDA_VERSION


@pytest.mark.parametrize(
    ("chosen", "number", "driver"), [("", 13050, "620.70"), ("13.0", 13000, "580.65.06"), ("11.8", 11080, "520.61.05")]
)
def test_the_driver_nvml_and_nvidia_smi_agree(chosen, number, driver):
    done = run(sys.executable, "-c", ASK, CUZE_DRIVER_VERSION=chosen)
    assert (done.stdout, done.stderr) == (f"False {number} {number} {driver} {number >= 13010}\n", "")
    heading = run("nvidia-smi", CUZE_DRIVER_VERSION=chosen).stdout
    assert f"Driver Version: {driver}    CUDA Version: {chosen or '13.5'}" in heading


@pytest.mark.parametrize("chosen", ["13", "1.0", "13.9", "13.00", "580.65.06", "-1.-1"])
def test_a_bad_version_is_named_with_the_good_ones(chosen):
    message = f"CUZE_DRIVER_VERSION={chosen} is not understood; use one of 11.8, 12.0"
    programs = [[sys.executable, "-c", ASK], ["nvidia-smi"], [CUZE, "run", "true"], [build("basics.cu"), CASE]]
    for program in programs:
        done = run(*program, CUZE_DRIVER_VERSION=chosen)
        assert message in done.stderr and "please report" not in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize(("chosen", "status"), [("13.0", 0), ("13.3", 0), ("12.9", 1)])
def test_a_runtime_starts_unless_it_is_too_new_for_the_chosen_version(chosen, status):
    assert run(build("basics.cu"), CASE, CUZE_DRIVER_VERSION=chosen).returncode == status


@pytest.mark.parametrize("case", cases_in("newer_driver.cpp"))
def test_what_is_newer_than_the_recordings(case):
    program = build("-cudart=none", f"-I{DRIVER_HEADERS}", "-l:libcuda.so.1", "newer_driver.cpp")
    done = run(program, case, CUZE_COMPUTE_CAPABILITY="9.0", CUZE_THREADS="7")
    assert (done.returncode, done.stdout) == (0, ""), done.stderr
