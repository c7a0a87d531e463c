"""Numba, and NVIDIA's own Python bindings. These run in the clients' environment, under `cuze run`."""

import numpy
import pynvml
import pytest
from cuda import core
from cuda.bindings import driver
from numba import cuda


def test_a_numba_kernel_with_shared_memory_and_atomics():
    @cuda.jit
    def total(values, result):
        own = cuda.shared.array(128, "f8")
        own[cuda.threadIdx.x] = values[cuda.grid(1)]
        cuda.syncthreads()
        cuda.atomic.add(result, 0, own[127 - cuda.threadIdx.x])

    result = cuda.to_device(numpy.zeros(1))
    total[256, 128](cuda.to_device(numpy.arange(256 * 128.0)), result)
    assert result.copy_to_host() == numpy.arange(256 * 128.0).sum()


def test_a_numba_grid_synchronises():
    @cuda.jit
    def mirror(rows):
        column, grid = cuda.grid(1), cuda.cg.this_grid()
        for row in range(1, len(rows)):
            rows[row, column] = rows[row - 1, 255 - column] + 1
            grid.sync()

    rows = cuda.to_device(numpy.tile(numpy.arange(256), (10, 1)))
    mirror[4, 64](rows)
    assert rows.copy_to_host()[9].tolist() == list(range(264, 8, -1))


@pytest.mark.parametrize("options", [{"lto": False}, {"lto": True}, {"debug": True, "opt": False}], ids=str)
def test_numba_links_a_second_unit(options):
    source = cuda.CUSource('extern "C" __device__ int triple(int *out, int x) { *out = 3 * x; return 0; }')
    triple = cuda.declare_device("triple", "int32(int32)", link=source)

    @cuda.jit(**options)
    def apply(values):
        values[cuda.grid(1)] = triple(values[cuda.grid(1)])

    values = cuda.to_device(numpy.arange(512, dtype="i"))
    apply[256, 2](values)
    assert values.copy_to_host().tolist() == list(range(0, 1536, 3))


def test_cuda_core_and_bindings():
    device, source = core.Device(), 'extern "C" __global__ void count(int *x) { x[threadIdx.x] = threadIdx.x; }'
    device.set_current()
    program = core.Program(source, code_type="c++", options=core.ProgramOptions(arch=f"sm_{device.arch}"))
    stream, result = device.create_stream(), numpy.empty(40, "i")
    memory = device.allocate(result.nbytes, stream=stream)
    core.launch(stream, core.LaunchConfig(grid=1, block=40), program.compile("cubin").get_kernel("count"), memory)
    stream.sync()
    assert driver.cuMemcpyDtoH(result, memory.handle, result.nbytes) == (driver.CUresult.CUDA_SUCCESS,)
    assert result.tolist() == list(range(40))


def test_nvml_agrees_with_the_driver():
    pynvml.nvmlInit()
    handle, device = pynvml.nvmlDeviceGetHandleByIndex(0), core.Device()
    assert pynvml.nvmlDeviceGetCount() == 1 and pynvml.nvmlDeviceGetUUID(handle) == f"GPU-{device.uuid}"
    assert pynvml.nvmlDeviceGetCudaComputeCapability(handle) == tuple(device.compute_capability)
    assert 0 < pynvml.nvmlDeviceGetMemoryInfo(handle).free <= pynvml.nvmlDeviceGetMemoryInfo(handle).total
    with pytest.raises(pynvml.NVMLError_NotSupported):
        pynvml.nvmlDeviceGetFanSpeed(handle)
