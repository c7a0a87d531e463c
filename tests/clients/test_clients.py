"""Python libraries in an environment of their own, and programs that use NVRTC, nvcc and NVML, under `cuze run`."""

import pytest

from support.cases import assert_cases_pass_in
from support.tools import (
    CUZE,
    ENVIRONMENT,
    LIBRARIES,
    ROOT,
    TOOLKIT,
    assert_passes_silently,
    execute,
    needed,
    nvidia_files,
    python,
    run,
)

CLIENTS = ENVIRONMENT / "clients"
NVRTC = """#include <cuda.h>
#include <nvrtc.h>
#include <stdlib.h>
int main(void) {
    nvrtcProgram program; CUcontext context; CUmodule module; CUfunction kernel; size_t size;
    const char *option = "-arch=sm_80";
    nvrtcCreateProgram(&program, "extern \\"C\\" __global__ void k() {}", "k.cu", 0, 0, 0);
    if (nvrtcCompileProgram(program, 1, &option) || nvrtcGetCUBINSize(program, &size))
        return 1;
    char *cubin = malloc(size);
    nvrtcGetCUBIN(program, cubin), cuInit(0), cuDevicePrimaryCtxRetain(&context, 0), cuCtxSetCurrent(context);
    return cuModuleLoadData(&module, cubin) ?: cuModuleGetFunction(&kernel, module, "k");
}"""


def client_python():
    needed(CLIENTS / ".installed", "it with `make test`")
    return CLIENTS / "bin/python"


def with_nvidias_libraries():
    (folder,) = nvidia_files(13, "lib")
    return {"LD_LIBRARY_PATH": f"{LIBRARIES}:{folder}", "PYTHONPATH": str(ROOT / "tests")}


def assert_cases_pass(cases, chosen, **variables):
    assert_cases_pass_in(client_python(), ROOT / "tests/clients" / cases, chosen, **variables)


@pytest.mark.parametrize(
    ("cases", "chosen"),
    [
        ("cupy_cases.py", "sin or a.sum or cumsum or ravel or xp.sort or bincount or not expression"),
        ("numba_cases.py", ""),
    ],
)
def test_pytest_under_cuze_run(cases, chosen, tmp_path):
    assert_cases_pass(cases, chosen, CUPY_CACHE_DIR=str(tmp_path))


@pytest.mark.parametrize(
    ("cases", "chosen"),
    [
        ("cupy_library_cases.py", ""),
        ("cufft_callback_cases.py", ""),
        ("curand_cases.py", "(-bits- or philox-uniform- or sobol32-normal-) and not mt19937"),
        ("cusparse_cases.py", "sddmm[csr-rows-f] or spsv-csr-N-0-f or csrilu02-1-f or spgemm[0-f]"),
    ],
)
def test_the_maths_libraries(cases, chosen, tmp_path):
    assert_cases_pass(cases, chosen, CUPY_CACHE_DIR=str(tmp_path), **with_nvidias_libraries())


@pytest.mark.parametrize("capability", ["9.0", "12.0"])
def test_triton_with_tensor_descriptors(capability, tmp_path):
    assert_cases_pass("triton_cases.py", "", CUZE_COMPUTE_CAPABILITY=capability, TRITON_CACHE_DIR=str(tmp_path))


def test_a_product_that_cusparse_cannot_launch_is_not_taken_for_done():
    script = "from clients.cusparse_cases import *; multiply_blocked_ell()"
    done = run(client_python(), "-c", script, **with_nvidias_libraries())
    assert done.returncode == 1 and "returned" in done.stderr.splitlines()[-1]
    assert "cuze: cuSPARSE needs a kernel that it ships without PTX" in done.stderr


def test_a_client_cache_from_a_run_without_cuze_gives_a_clear_message(tmp_path):
    script = (client_python(), "-c", "import cupy; print(cupy.arange(3))")
    plain = run(*script, CUPY_CACHE_DIR=str(tmp_path), LD_PRELOAD=str(LIBRARIES / "libcuda.so.1"))
    done = run(*script, CUPY_CACHE_DIR=str(tmp_path))
    assert plain.returncode == 1 and (done.stdout == "[0 1 2]\n" or "clear that cache" in done.stderr)


def test_a_program_that_links_nvrtc(tmp_path):
    (toolkit,) = client_python().parents[1].glob("lib/*/site-packages/nvidia/cu13")
    libraries = [
        toolkit / "lib/libnvrtc.so.13",
        LIBRARIES / "libcuda.so.1",
        f"-Wl,--disable-new-dtags,-rpath,{toolkit}/lib",
    ]
    assert_passes_silently(
        execute("cc", f"-I{toolkit}/include", "-xc", "-", "-xnone", *libraries, "-o", tmp_path / "a", input=NVRTC)
    )
    assert_passes_silently(run(tmp_path / "a"))
    assert run(tmp_path / "a", LD_PRELOAD=str(LIBRARIES / "libcuda.so.1")).returncode == 209


def test_a_cubin_from_nvcc_at_run_time_keeps_its_ptx(tmp_path):
    assert_passes_silently(
        run(TOOLKIT / "bin/nvcc", "-w", "-cubin", "-arch=sm_80", ROOT / "examples/saxpy.cu", cwd=tmp_path)
    )
    assert execute(CUZE, "inspect", tmp_path / "saxpy.cubin").returncode == 0


def test_the_linker_gives_plain_ptx_for_one_unit():
    script = """text, link = kernel_text("").encode(), ctypes.c_uint64()
driver.call("cuLinkCreate_v2", 0, 0, 0, ctypes.byref(link))
driver.call("cuLinkAddData_v2", link, 1, text, len(text), 0, 0, 0, 0)
driver.call("cuLinkComplete", link, ctypes.byref(result := ctypes.c_char_p()), 0)
assert result.value == text"""
    assert_passes_silently(python(script))


@pytest.mark.parametrize(
    ("words", "status", "output"),
    [
        ("--query-gpu=index,compute_cap,temperature.gpu --format=csv,noheader", 0, "0, 8.0, [N/A]\n1, 8.0, [N/A]\n"),
        ("-i 1 --query-gpu=index,memory.reserved --format=csv", 0, "index, memory.reserved [MiB]\n1, 0 MiB\n"),
        ("-L", 0, "GPU 1: cuze cpu"),
        ("", 0, "CUDA Version: 13.5"),
        ("-i 5", 6, "no device is 5"),
        ("--query-gpu=colour --format=csv", 2, '"colour" is not a field'),
    ],
)
def test_nvidia_smi(words, status, output):
    done = run("nvidia-smi", *words.split(), CUZE_CPU_DEVICES="2")
    assert done.returncode == status and output in done.stdout + done.stderr


def test_nvml_leaves_cuda_untouched_so_that_a_program_can_still_fork():
    script = """import ctypes, os
nvml, count = ctypes.CDLL("libnvidia-ml.so.1"), ctypes.c_uint()
assert (nvml.nvmlDeviceGetCount_v2(ctypes.byref(count)), nvml.nvmlInit_v2()) == (1, 0)
assert (nvml.nvmlDeviceGetCount_v2(ctypes.byref(count)), count.value) == (0, 1)
if not os.fork():
    os._exit(ctypes.CDLL("libcuda.so.1").cuInit(0))
assert os.wait()[1] == 0"""
    assert_passes_silently(run(ENVIRONMENT / "bin/python", "-c", script))
    assert not (ENVIRONMENT / "bin/nvidia-smi").exists()
