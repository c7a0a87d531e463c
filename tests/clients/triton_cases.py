"""Triton's matrix product and attention, with tensor descriptors, against NumPy. Run under `cuze run`."""

import os

import cupy
import numpy
import pytest
import triton
import triton.language as tl
from triton.tools.tensor_descriptor import TensorDescriptor

IS_HOPPER = os.environ.get("CUZE_COMPUTE_CAPABILITY") == "9.0"


class OnDevice:
    """A CuPy array with the two things that Triton asks of a tensor."""

    def __init__(self, values):
        self.array = cupy.asarray(values)
        self.dtype = self.array.dtype

    def data_ptr(self):
        return self.array.data.ptr

    def described(self, *block):
        strides = [stride // self.dtype.itemsize for stride in self.array.strides]
        return TensorDescriptor(self, list(self.array.shape), strides, list(block))


triton.set_allocator(lambda size, alignment, stream: OnDevice(numpy.zeros(size, "b")))


def normal(seed, *shape):
    return numpy.random.default_rng(seed).normal(size=shape).astype("e")


def assert_uses_hopper(kernel):
    ptx = kernel.asm["ptx"]
    assert "cp.async.bulk.tensor" in ptx and ("wgmma.mma_async" in ptx) == IS_HOPPER


@triton.jit
def multiply_tile(a, b, c, depth, WARP_SPECIALIZE: tl.constexpr):
    row, column = tl.program_id(0) * a.block_shape[0], tl.program_id(1) * b.block_shape[1]
    sums = tl.zeros(c.block_shape, tl.float32)
    for k in tl.range(0, depth, a.block_shape[1], warp_specialize=WARP_SPECIALIZE):
        sums = tl.dot(a.load([row, k]), b.load([k, column]), sums)
    c.store([row, column], sums)


@triton.jit
def describe_and_multiply(a, b, c, m, n, k):
    left = tl.make_tensor_descriptor(a, [m, k], [k, 1], [128, 32])
    right = tl.make_tensor_descriptor(b, [k, n], [n, 1], [32, 64])
    multiply_tile(left, right, tl.make_tensor_descriptor(c, [m, n], [n, 1], [128, 64]), k, False)


@pytest.mark.parametrize("way", ["from_the_host", "from_the_device", "in_clusters"])
def test_product(way):
    (m, n, k), grid = (200, 136, 328), (2, 3)
    left, right = normal(1, m, k), normal(2, k, n)
    a, b, c = OnDevice(left), OnDevice(right), OnDevice(numpy.full((m, n), numpy.nan, "f"))
    if way == "from_the_device":
        kernel = describe_and_multiply[grid](a, b, c, m, n, k)
    else:
        descriptors = a.described(128, 64), b.described(64, 64), c.described(128, 64)
        kernel = multiply_tile[grid](*descriptors, k, False, num_stages=3, num_ctas=2 if way == "in_clusters" else 1)
    assert_uses_hopper(kernel)
    numpy.testing.assert_allclose(c.array.get(), left.astype("d") @ right.astype("d"), atol=2e-4)


@triton.jit
def attend(queries, keys, values, results, length, scale):
    """Causal, with a softmax that is rescaled as it goes."""
    ROWS: tl.constexpr = queries.block_shape[0]
    STEP: tl.constexpr = keys.block_shape[0]
    first, start = tl.program_id(0) * ROWS, tl.program_id(1) * length
    own = queries.load([start + first, 0])
    peak, weight = tl.full([ROWS], -1e30, tl.float32), tl.zeros([ROWS], tl.float32)
    sums = tl.zeros(queries.block_shape, tl.float32)
    for at in range(0, first + ROWS, STEP):
        scores = tl.dot(own, keys.load([start + at, 0]).T) * scale
        is_past = (first + tl.arange(0, ROWS))[:, None] >= (at + tl.arange(0, STEP))[None, :]
        scores = tl.where(is_past, scores, -1e30)
        new_peak = tl.maximum(peak, tl.max(scores, 1))
        shares, fading = tl.exp(scores - new_peak[:, None]), tl.exp(peak - new_peak)
        sums = tl.dot(shares.to(tl.float16), values.load([start + at, 0]), sums * fading[:, None])
        peak, weight = new_peak, weight * fading + tl.sum(shares, 1)
    results.store([start + first, 0], (sums / weight[:, None]).to(tl.float16))


def test_attention():
    heads, length, width = 3, 192, 64
    inputs = [normal(seed, heads * length, width) for seed in range(3)]
    results = OnDevice(numpy.zeros_like(inputs[0]))
    descriptors = [each.described(64, width) for each in (*map(OnDevice, inputs), results)]
    assert_uses_hopper(attend[length // 64, heads](*descriptors, length, width**-0.5))
    queries, keys, values = (each.astype("d").reshape(heads, length, width) for each in inputs)
    shares = numpy.tril(numpy.exp(queries @ keys.transpose(0, 2, 1) * width**-0.5))
    expected = shares / shares.sum(2, keepdims=True) @ values
    numpy.testing.assert_allclose(results.array.get().reshape(expected.shape), expected, atol=3e-3)
