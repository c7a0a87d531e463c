"""General products agree with NumPy's, in shapes that reach the tiles, the threads and the conversions in pieces."""

import ctypes
from contextlib import contextmanager
from functools import cache

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maths.harness import TOLERANCES, Gpu
from support.driver import Driver

BFLOAT16 = np.dtype(ml_dtypes.bfloat16)
DATA_TYPES = {
    "float32": 0,
    "float64": 1,
    "float16": 2,
    "int8": 3,
    "complex64": 4,
    "complex128": 5,
    "int32": 10,
    "bfloat16": 14,
}
# The types of the factors, the result and the scalars, and the compute type.
PRECISIONS = [
    ("f4", "f4", "f4", 68),
    ("f8", "f8", "f8", 70),
    ("c8", "c8", "c8", 68),
    ("c16", "c16", "c16", 70),
    ("f2", "f2", "f2", 64),
    ("f2", "f2", "f4", 68),
    ("f2", "f4", "f4", 68),
    (BFLOAT16, BFLOAT16, "f4", 68),
    (BFLOAT16, "f4", "f4", 68),
    ("i1", "i4", "i4", 73),
    ("i1", "f4", "f4", 68),
]
quickly = settings(derandomize=True, deadline=None, database=None, max_examples=40)
driver = cache(Driver)


@contextmanager
def session(seed):
    gpu = Gpu(driver(), str(seed))
    yield gpu, gpu.create("cublasCreate_v2", "cublasDestroy_v2")
    gpu.close()


def exact(array):
    return array.astype("c16" if array.dtype.kind == "c" else "f8")


def operated(matrix, operation):
    return (matrix, matrix.T, matrix.T.conj())[operation]


def assert_close(result, expected, slack=1):
    tolerance = TOLERANCES.get(result.real.dtype.name, 0) * slack
    np.testing.assert_allclose(exact(result), expected, rtol=0, atol=tolerance * np.abs(expected).max(initial=0))


def _batch(gpu, type, rows, columns, operation, count):
    """With a leading dimension that is a multiple of four, as eight-bit integers need."""
    rows, columns = (columns, rows) if operation else (rows, columns)
    shape = (rows + 4 - rows % 4, columns, count)
    values = gpu.rng.randint(-128, 128, shape).astype(type) if np.dtype(type).kind == "i" else gpu.random(type, *shape)
    return values, [operated(exact(values[:rows, :, member]), operation) for member in range(count)]


def _check(seed, precision, operations, sizes, count, form, scalars):
    (factors, result, scalar, compute_type), (m, n, k) = precision, sizes
    factor_type, result_type = DATA_TYPES[np.dtype(factors).name], DATA_TYPES[np.dtype(result).name]
    with session(seed) as (gpu, handle):
        a, left = _batch(gpu, factors, m, k, operations[0], count)
        b, right = _batch(gpu, factors, k, n, operations[1], count)
        c, addends = _batch(gpu, result, m, n, 0, count)
        buffers = [gpu.upload(each) for each in (a, b, c)]
        strides = [each[:, :, 0].size for each in (a, b, c)]
        if form == "shared A":
            strides[0], left = 0, left[:1] * count
        elif form == "shared B":
            strides[1], right = 0, right[:1] * count
        order = gpu.rng.permutation(count) if form == "shuffled" else range(count)
        operands = []
        for buffer, type, stride, array in zip(buffers, (factor_type, factor_type, result_type), strides, (a, b, c)):
            if form in ("pointers", "shuffled"):
                operands.append([gpu.pointers([buffer + int(each) * stride for each in order]), type, len(array)])
            else:
                operands.append([buffer, type, len(array), stride])
        name = "cublasGemmBatchedEx" if form in ("pointers", "shuffled") else "cublasGemmStridedBatchedEx"
        alpha, beta = (np.array(each, scalar) for each in scalars)
        arguments = (*operations, m, n, k, alpha, *operands[0], *operands[1], beta, *operands[2], count)
        assert gpu.status(name, handle, *arguments, compute_type, -1) == 0
        expected = exact(c)
        for member in range(count):
            expected[:m, :, member] = scalars[0] * left[member] @ right[member] + scalars[1] * addends[member]
        assert_close(buffers[2].get(), expected)


_ANY_CALL = {
    "seed": st.integers(0, 99),
    "precision": st.sampled_from(PRECISIONS),
    "operations": st.tuples(st.integers(0, 2), st.integers(0, 2)),
    "form": st.sampled_from(["strided", "shared A", "shared B", "pointers", "shuffled"]),
    "scalars": st.tuples(st.sampled_from([1, -2, 0]), st.sampled_from([0, 1, 3])),
}


@settings(quickly, max_examples=200)
@given(
    sizes=st.tuples(st.integers(1, 20), st.integers(1, 20), st.integers(0, 20)), count=st.integers(1, 30), **_ANY_CALL
)
def test_small_batches(**call):
    _check(**call)


@quickly
@given(sizes=st.tuples(*[st.integers(100, 200)] * 3), count=st.integers(1, 3), **_ANY_CALL)
def test_products_that_threads_share(**call):
    _check(**call)


@quickly
@given(
    sizes=st.sampled_from([(1, 401, 4500), (2, 3, 70001), (1, 1, 9), (5, 1500, 1500)]).flatmap(st.permutations),
    **_ANY_CALL,
)
def test_thin_products(**call):
    if call["precision"][1] == "f2" and call["sizes"][2] > 5000:
        call["precision"] = ("f2", "f4", "f4", 68)
    _check(count=1, **call)


@pytest.mark.parametrize("form", ["strided", "pointers", "shuffled"])
def test_thousands_of_tiny_products(form):
    _check(0, PRECISIONS[0], (0, 1), (7, 9, 8), 5000, form, (2, 1))


def test_a_graph_reads_its_scalars_and_pointers_each_time_it_runs():
    with session(0) as (gpu, handle):
        call, result = gpu.driver.call, gpu.driver.result
        stream, graph = result("cuStreamCreate", 1), ctypes.c_uint64()
        a, b = gpu.random("f8", 4, 4, 2), gpu.random("f8", 4, 4)
        factors, c, scalars = gpu.upload(a), gpu.upload(b * 0), gpu.upload(np.array([1.0, 1.0]))
        left, right, results = gpu.pointers([factors]), gpu.pointers([gpu.upload(b)]), gpu.pointers([c])
        gpu.status("cublasSetStream_v2", handle, stream)
        gpu.status("cublasSetPointerMode_v2", handle, 1)
        call("cuStreamBeginCapture_v2", stream, 0)
        assert not gpu.status(
            "cublasDgemmBatched", handle, 0, 0, 4, 4, 4, scalars, left, 4, right, 4, scalars + 1, results, 4, 1
        )
        call("cuStreamEndCapture", stream, ctypes.byref(graph))
        executable = result("cuGraphInstantiateWithFlags", graph, 0)
        assert not c.get().any()
        call("cuGraphLaunch", executable, stream)
        assert_close(c.get(), a[:, :, 0] @ b)
        call("cuMemcpyHtoD_v2", scalars.address, np.array([2.0, 3.0]).tobytes(), 16)
        call("cuMemcpyHtoD_v2", left.address, np.uint64(factors + 16).tobytes(), 8)
        call("cuCtxSynchronize")
        call("cuGraphLaunch", executable, stream)
        assert_close(c.get(), 2 * a[:, :, 1] @ b + 3 * a[:, :, 0] @ b)
