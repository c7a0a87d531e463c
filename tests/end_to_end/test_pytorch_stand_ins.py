"""What cuze does for PyTorch, shown with small libraries under the names of PyTorch's."""

import json
import shutil

import pytest

from cuze.cli.environment import preloaded
from support.tools import CUZE, build, execute, python, run

ILLEGAL_ADDRESS, NOT_SUPPORTED, CAPTURE_UNSUPPORTED = 700, 801, 900
MULTIPROCESSOR_COUNT = 16


@pytest.fixture(scope="module")
def with_pytorch(tmp_path_factory):
    """Variables with which a program has PyTorch's allocator loaded."""
    library = tmp_path_factory.mktemp("pytorch") / "libc10_cuda.so"
    execute("cc", "-shared", "-xc", "/dev/null", f"-Wl,-soname,{library.name}", "-o", library, check=True)
    return {"LD_PRELOAD": f"{preloaded('cpu')['LD_PRELOAD']}:{library}"}


def program_without_ptx(path):
    return shutil.copy(build("-gencode", "arch=compute_80,code=sm_80", "calls.cu"), path)


@pytest.mark.parametrize(("has_pytorch", "chosen", "expected"), [(False, "", 3), (True, "", 108), (True, "2", 2)])
def test_the_count_of_multiprocessors(has_pytorch, chosen, expected, with_pytorch):
    script = f"print(driver.result('cuDeviceGetAttribute', {MULTIPROCESSOR_COUNT}, 0))"
    done = python(script, CUZE_THREADS="3", CUZE_MULTIPROCESSORS=chosen, **(with_pytorch if has_pytorch else {}))
    assert done.stdout == f"{expected}\n"


def test_a_block_on_each_multiprocessor_can_wait_for_all_others():
    script = """
body = '''.reg .u32 seen, all; .reg .pred waits;
mov.u32 all, %nctaid.x; red.global.add.u32 [output], 1;
again: ld.volatile.global.u32 seen, [output]; setp.lt.u32 waits, seen, all; @waits bra again;'''
print(int.from_bytes(driver.run(kernel_text(body), b"", 4, (1, 1, 1), (108, 1, 1)), "little"))
"""
    assert python(script, CUZE_THREADS="2", CUZE_MULTIPROCESSORS="108").stdout == "108\n"


def test_a_build_without_ptx_is_told_once_which_to_install(tmp_path):
    program = program_without_ptx(tmp_path / "libtorch_cuda.so")
    (line,) = [each for each in run(program, "recursion").stderr.splitlines() if each.startswith("cuze:")]
    assert "PyPI's wheels; install conda-forge's CUDA build" in line
    (module,) = json.loads(execute(CUZE, "inspect", "--json", program).stdout)["modules"]
    assert line == f"cuze: {module['problem']}"


def test_an_extension_without_ptx_is_named(tmp_path, with_pytorch):
    line = run(program_without_ptx(tmp_path / "ops.so"), "recursion", **with_pytorch).stderr.splitlines()[0]
    assert line.startswith("cuze: ops.so: this code has no PTX") and "TORCH_CUDA_ARCH_LIST=8.0+PTX" in line


def test_a_probe_for_fabric_handles_fails_in_silence():
    script = """
pinned, fabric, on_device = 1, 8, 1
print(driver.status("cuMemCreate", bytes(8), 2 << 20, struct.pack("4i16x", pinned, fabric, on_device, 0), 0))
"""
    done = python(script)
    assert (done.stdout, done.stderr) == (f"{NOT_SUPPORTED}\n", "")


@pytest.mark.parametrize("has_pytorch", [False, True])
def test_under_the_checker_tensors_are_allocated_as_from_the_cache(has_pytorch, with_pytorch):
    script = """
kept, stream, address = driver.upload(b"1234"), driver.result("cuStreamCreate", 1), ctypes.c_uint64()
driver.call("cuStreamBeginCapture_v2", stream, 0)
print(driver.status("cuMemAlloc_v2", ctypes.byref(address), 4))
driver.status("cuStreamEndCapture", stream, ctypes.byref(address))
freed = driver.upload(b"1234")
try:
    driver.run(kernel_text("st.global.u64 [output+8], input;"), b"", 8, (1, 1, 1))
except DriverError:
    print(driver.status("cuMemFree_v2", freed), driver.status("cuCtxSynchronize"))
"""
    done = python(script, CUZE_CHECK="1", **(with_pytorch if has_pytorch else {}))
    statuses = [0, 0, ILLEGAL_ADDRESS] if has_pytorch else [CAPTURE_UNSUPPORTED, ILLEGAL_ADDRESS, ILLEGAL_ADDRESS]
    assert list(map(int, done.stdout.split())) == statuses
    assert "out-of-bounds write" in done.stderr
    assert ("leak" in done.stderr) != has_pytorch


@pytest.mark.parametrize("is_conda", [False, True])
def test_the_tools_of_a_programs_conda_environment_come_last(is_conda, tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / ("conda-meta" if is_conda else "lib")).mkdir()
    program = shutil.copy(shutil.which("printenv"), tmp_path / "bin")
    done = execute(CUZE, "run", program, "PATH", env={"PATH": "/usr/bin"})
    assert done.stdout.endswith(f"/usr/bin:{tmp_path}/bin\n" if is_conda else ":/usr/bin\n")


@pytest.mark.parametrize(
    ("case", "is_reported"), [("never_written", False), ("race_between_writes", False), ("use_after_free", True)]
)
def test_of_pytorchs_own_kernels_the_checker_reports_only_what_stops_them(case, is_reported, tmp_path, with_pytorch):
    program = shutil.copy(build("-arch=compute_80", "-lineinfo", "bugs.cu"), tmp_path / "libtorch_cuda.so")
    assert ("cuze: check:" in run(program, case, CUZE_CHECK="1", **with_pytorch).stderr) == is_reported
    assert "cuze: check:" in run(shutil.move(program, tmp_path / "ops.so"), case, CUZE_CHECK="1", **with_pytorch).stderr
