"""CuPy agrees with NumPy. These run in the clients' environment, under `cuze run`."""

import cupy
import cupyx
import numpy
import pytest

A, B = numpy.random.default_rng(1).normal(size=(2, 96, 130)).astype("f")
KEYS = numpy.random.default_rng(2).integers(0, 1000, 5000)
EXPRESSIONS = [
    "xp.sin(a) * xp.exp(b) + xp.sqrt(abs(a))",
    "xp.where(a > b, a.astype('e'), 2).astype('d') // 0.3",
    "(a + 1j * b) ** 2",
    "keys.astype('b') * 3 % 7",
    "a.sum(axis=0)",
    "a.T.std(axis=0)",
    "a.argmax()",
    "(keys == 7).any()",
    "a[::2, ::-3] + 1",
    "a.ravel()[keys]",
    "a[a > 1]",
    "xp.concatenate([a, b.T.reshape(a.shape)], axis=1)",
    "xp.sort(keys)",
    "xp.argsort(a, axis=1)",
    "xp.unique(keys)",
    "xp.cumsum(keys)",
    "xp.cumsum(a, axis=1)",
    "xp.bincount(keys)",
]


@pytest.mark.parametrize("expression", EXPRESSIONS)
def test_an_expression(expression):
    ours, theirs = (
        eval(expression, {"xp": xp, "a": xp.asarray(A), "b": xp.asarray(B), "keys": xp.asarray(KEYS)})
        for xp in (cupy, numpy)
    )
    assert ours.dtype == theirs.dtype
    numpy.testing.assert_allclose(ours.get(), theirs, rtol=1e-4, atol=1e-4)


def test_scattered_updates():
    totals = cupy.zeros(1000, "i")
    cupy.add.at(totals, cupy.asarray(KEYS), 1)
    assert totals.tolist() == numpy.bincount(KEYS, minlength=1000).tolist()


def test_a_raw_kernel_and_a_raw_module():
    code = "template <int N> __global__ void scale(float *x) { x[blockIdx.x * blockDim.x + threadIdx.x] *= N; }"
    values = cupy.asarray(A)
    cupy.RawModule(code=code, name_expressions=["scale<3>"]).get_function("scale<3>")((96,), (130,), (values,))
    cupy.RawKernel('extern "C" __global__ void clear(float *x) { x[threadIdx.x] = 0; }', "clear")(
        (1,), (130,), (values,)
    )
    assert (values[1:].get() == 3 * A[1:]).all() and not values[0].any()


def test_streams_and_events():
    first, second = cupy.cuda.Stream(non_blocking=True), cupy.cuda.Stream(non_blocking=True)
    result = cupyx.empty_like_pinned(A)
    with first:
        doubled = cupy.asarray(A) * 2
    second.wait_event(first.record())
    with second:
        (doubled + 1).get(out=result)
    assert (result == A * 2 + 1).all()


def test_a_graph():
    values, stream = cupy.zeros(100, "f"), cupy.cuda.Stream()
    with stream:
        stream.begin_capture()
        values += 2
        graph = stream.end_capture()
        for _ in range(5):
            graph.launch()
    assert values.tolist() == [10] * 100


@pytest.mark.parametrize("kind", [cupy.cuda.MemoryPool, cupy.cuda.MemoryAsyncPool])
def test_a_memory_pool(kind):
    pool = kind()
    with cupy.cuda.using_allocator(pool.malloc):
        values = cupy.ones(1 << 16, "f")
        assert pool.used_bytes() >= values.nbytes and values.sum() == 1 << 16
        del values
    assert pool.used_bytes() == 0
