"""The maths libraries' calls among streams, graphs, threads and the tools."""

import json
import os
import sys

import pytest

from support.tools import LIBRARIES, ROOT, assert_passes_silently, build_with_maths, cases_in, nvidia_files, run

MODES = {"cpu": {}, "checked": {"CUZE_CHECK": "1"}, "discrete": {"CUZE_CPU_PROFILE": "arc-b"}}
ILLEGAL_ADDRESS = 700
# What --check reports, and the status that the program then sees.
BUGS = {
    "short_input": ("out-of-bounds read of 256 bytes", ILLEGAL_ADDRESS),
    "short_output": ("out-of-bounds write of 256 bytes", ILLEGAL_ADDRESS),
    "unwritten_input": ("uninitialised read of 256 bytes", 0),
    "unwritten_addend": ("uninitialised read of 256 bytes", 0),
    "input_on_the_host": ("out-of-bounds read of 256 bytes, in host memory", ILLEGAL_ADDRESS),
    "input_near_null": ("null pointer: read of 256 bytes", ILLEGAL_ADDRESS),
    "freed_input": ("use after free: read of 256 bytes", ILLEGAL_ADDRESS),
}


def complaints(done):
    return [line for line in done.stderr.splitlines() if not line.startswith("cuze: check: leak")]


def script(source, **variables):
    prelude = "from maths.harness import *\ngpu = Gpu(Driver(), '')\nblas = gpu.create('cublasCreate_v2', '')\n"
    done = run(sys.executable, "-c", prelude + source, PYTHONPATH=str(ROOT / "tests"), **variables)
    assert (done.returncode, complaints(done)) == (0, [])
    return done.stdout


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("case", cases_in("maths.cu"))
def test_program(case, mode):
    if (case, mode) == ("a_program_ends_while_work_is_queued", "discrete"):
        pytest.skip("its products are kernels there, and too slow on a stand-in for a GPU")
    done = run(build_with_maths("maths.cu", "cublas"), case, **MODES[mode])
    assert (done.returncode, complaints(done)) == (0, [])


@pytest.mark.parametrize("mode", MODES)
def test_threads_make_the_first_calls_together(mode):
    program = build_with_maths("first_calls.cu", "cublas", "cublasLt", "cufft", "cusolver", "cusparse")
    (folder,) = nvidia_files(13, "lib")
    done = run(program, LD_LIBRARY_PATH=f"{LIBRARIES}:{folder}", **MODES[mode])
    assert (done.returncode, complaints(done)) == (0, [])


@pytest.mark.parametrize("case", BUGS)
def test_the_checker_reports_a_wrong_operand(case):
    done = run(build_with_maths("maths_bugs.cu", "cublas"), case, CUZE_CHECK="1")
    title, status = BUGS[case]
    assert complaints(done)[:2] == [f"cuze: check: {title}", "    in cublasSgemm_v2, for an operand of that size"]
    assert done.stdout == f"{status}\n"


def test_the_checker_allows_unwritten_padding_and_sees_what_is_written():
    done = run(build_with_maths("maths_bugs.cu", "cublas"), "sound", CUZE_CHECK="1")
    assert (done.stdout, complaints(done)) == ("0\n", [])


@pytest.mark.parametrize("case", ["input_near_null", "wild_input"])
def test_an_illegal_address_ends_the_context_and_not_the_program(case):
    done = run(build_with_maths("maths_bugs.cu", "cublas"), case)
    assert (done.returncode, done.stdout) == (0, f"{ILLEGAL_ADDRESS}\n")
    assert done.stderr.startswith("cuze: cublasSgemm_v2 used an illegal address: 312 bytes at ")


def test_the_trace_shows_the_call_and_its_work(tmp_path):
    trace = tmp_path / "trace.json"
    done = run(build_with_maths("maths_bugs.cu", "cublas"), "sound", CUZE_TRACE="1", CUZE_TRACE_FILE=str(trace))
    assert "transb=CUBLAS_OP_T, m=8, n=8, k=8, alpha=&1.0" in done.stderr
    events = json.loads(trace.read_text())
    events = events["traceEvents"] if isinstance(events, dict) else events
    assert {event["cat"] for event in events if event["name"] == "cublasSgemm_v2"} == {"call", "kernel"}


def test_c_repeats_calls_with_pythons_bits():
    """Python gets every call when launches block."""
    source = "from maths.small_calls import print_results; print_results(gpu, blas)"
    assert script(source).splitlines() == script(source, CUDA_LAUNCH_BLOCKING="1").splitlines()


def test_the_log_has_calls_that_c_would_repeat():
    source = """
x = gpu.upload(np.ones(4))
for is_on in (0, 1):
    gpu.status("cublasLoggerConfigure", is_on, 1, 0, None)
    for _ in range(3):
        gpu.status("cublasDscal_v2", blas, 4, np.full(1, 2.0), x, 1)
assert (x.get() == 64).all()
"""
    assert script(source).count("cublasDscal_v2") == 3


@pytest.mark.parametrize("threads", [1, 3])
def test_a_large_product_uses_the_kernels_threads_and_no_others(threads):
    source = """
import os
before = len(os.listdir("/proc/self/task"))
a, c, one = gpu.upload(np.ones((600, 600))), gpu.upload(np.zeros((600, 600))), np.ones(1)
gpu.status("cublasDgemm_v2", blas, 0, 0, 600, 600, 600, one, a, 600, a, 600, one, c, 600)
gpu.driver.call("cuCtxSynchronize")
print(len(os.listdir("/proc/self/task")) - before)
assert (c.get() == 600).all() and (a.get() @ a.get() == 600).all()
"""
    assert script(source, CUZE_THREADS=str(threads), OPENBLAS_NUM_THREADS="2") == f"{threads}\n"


def test_a_program_without_them_loads_no_numpy():
    source = "from support.driver import *; Driver().upload(b'1'); print(open('/proc/self/maps').read())"
    done = run(sys.executable, "-c", source, PYTHONPATH=str(ROOT / "tests"))
    assert_passes_silently(done)
    names = {os.path.basename(line) for line in done.stdout.splitlines()}
    assert "libcuda.so.1" in names and not [name for name in names if "openblas" in name or "multiarray" in name]
