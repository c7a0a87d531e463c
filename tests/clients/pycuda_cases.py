"""PyCUDA, which runs nvcc for its cubins. Run under `cuze run`."""

import numpy
import pycuda.autoinit  # noqa: F401
from pycuda import driver, gpuarray
from pycuda.compiler import SourceModule


def test_a_source_module():
    module = SourceModule("__device__ float by = 3; __global__ void scale(float *x) { x[threadIdx.x] *= by; }")
    values = numpy.arange(400, dtype="f")
    module.get_function("scale")(driver.InOut(values), block=(400, 1, 1))
    assert values.tolist() == list(range(0, 1200, 3))


def test_arrays():
    values = gpuarray.to_gpu(numpy.arange(1000.0))
    assert gpuarray.sum(2 * values + 1).get() == 1000 * 1000
