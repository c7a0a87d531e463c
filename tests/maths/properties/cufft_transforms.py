"""Transforms agree with NumPy's, in shapes that reach the threads, and on devices that are really distinct."""

import ctypes
from contextlib import closing
from functools import cache
from math import prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.lib.stride_tricks import as_strided

from maths.cufft_plans import (
    FORWARD,
    INVERSE,
    KINDS,
    NATURAL,
    SHUFFLED,
    TO_DEVICE,
    TO_HOST,
    contents,
    direction_of,
    elements,
    made_plan,
    many,
    new_descriptor,
    new_plan,
    shapes,
    sizes,
)
from maths.harness import TOLERANCES, Gpu
from support.driver import Driver

INVALID_VALUE, NOT_SUPPORTED = 4, 16
LARGE_BATCHES = [(70, 500), (3, 131, 96), (1, 256, 257), (2, 20, 33, 32), (1, 2, 9000), (5, 3000, 2)]
quickly = settings(derandomize=True, deadline=None, database=None, max_examples=40)
driver = cache(Driver)


def new_gpu(seed):
    return closing(Gpu(driver(), str(seed)))


def expected(kind, values, lengths):
    axes = range(1, values.ndim)
    if kind[2] in "RD":
        return np.fft.irfftn(values, lengths, axes, norm="forward")
    return (np.fft.rfftn if kind[0] in "RD" else np.fft.fftn)(values, axes=axes)


def assert_close(ours, theirs):
    np.testing.assert_allclose(ours, theirs, rtol=0, atol=TOLERANCES[ours.real.dtype.name] * np.abs(theirs).max())


def layout_of(shape, padding, stride):
    embedding = [length + padding for length in shape]
    return embedding, stride, prod(embedding) * stride + padding


def view_of(buffer, batch, shape, layout):
    embedding, stride, distance = layout
    strides = [distance, *(stride * prod(embedding[axis + 1 :]) for axis in range(len(shape)))]
    return as_strided(buffer, (batch, *shape), [each * buffer.itemsize for each in strides])


gaps = st.tuples(st.integers(0, 2), st.integers(1, 2))


@quickly
@given(st.sampled_from(list(KINDS)), st.sampled_from(LARGE_BATCHES), gaps, gaps, st.booleans())
def test_any_layouts_even_in_one_buffer(kind, shape, input_gaps, output_gaps, is_in_place):
    (batch, *lengths), (input, output) = shape, elements(kind)
    input_shape, output_shape = shapes(kind, lengths)
    layouts = layout_of(input_shape, *input_gaps), layout_of(output_shape, *output_gaps)
    with new_gpu(shape) as gpu:
        values = gpu.random(input, 2 * batch * max(distance for *_, distance in layouts))
        source = gpu.upload(values)
        target = source if is_in_place else gpu.upload(values)
        plan = made_plan(gpu, kind, lengths, batch, *layouts)
        assert gpu.status("cufftXtExec", plan, source, target, direction_of(kind)) == 0
        wanted = values.copy().view(output)
        result = expected(kind, view_of(values, batch, input_shape, layouts[0]), lengths)
        view_of(wanted, batch, output_shape, layouts[1])[...] = result
        ours = target.get().view(output)
        assert_close(view_of(ours, batch, output_shape, layouts[1]), result)
        if not is_in_place:
            assert_close(ours, wanted)
            np.testing.assert_array_equal(source.get(), values)


@pytest.mark.parametrize("shape", LARGE_BATCHES)
def test_real_data_come_back_in_place(shape):
    batch, *lengths = shape
    with new_gpu(shape) as gpu:
        values = gpu.random("f4", *shape[:-1], shape[-1] // 2 * 2 + 2)
        data, rows = gpu.upload(values.ravel()), values[..., : shape[-1]]
        assert gpu.status("cufftExecR2C", made_plan(gpu, "R2C", lengths, batch), data, data) == 0
        assert_close(data.get().view("c8"), expected("R2C", rows, lengths).ravel())
        assert gpu.status("cufftExecC2R", made_plan(gpu, "C2R", lengths, batch), data, data) == 0
        assert_close(data.get().reshape(values.shape)[..., : shape[-1]], rows * prod(lengths))


@pytest.mark.parametrize("shape", [(1, 4096), (1, 65, 40), (1, 33, 34, 5), (7, 30)])
def test_two_devices_each_hold_a_part(shape):
    batch, *lengths = shape
    with new_gpu(shape) as gpu:
        plan = made_plan(gpu, "Z2Z", lengths, batch, devices=[1, 0])
        data, values = new_descriptor(gpu, plan, NATURAL), np.ascontiguousarray(gpu.random("c16", *shape))
        ordinals = [driver().result("cuPointerGetAttribute", 9, each) for each in data[0].parts[0].addresses[:2]]
        assert ordinals == [1, 0]
        result = np.empty_like(values)
        assert gpu.status("cufftXtMemcpy", plan, data, values, TO_DEVICE) == 0
        assert gpu.status("cufftXtExecDescriptorZ2Z", plan, data, data, FORWARD) == 0
        assert gpu.status("cufftXtMemcpy", plan, result, data, TO_HOST) == 0
        assert_close(result, expected("Z2Z", values, lengths))


def test_a_part_that_is_too_small_is_refused():
    with new_gpu(0) as gpu:
        plan = made_plan(gpu, "C2C", [32, 32], devices=[0, 1])
        data = new_descriptor(gpu, plan, SHUFFLED)
        assert gpu.status("cufftXtMemcpy", plan, data, np.ones(32 * 32, "c8"), TO_DEVICE) == 0
        data[0].parts[0].sizes[1] -= 8
        assert gpu.status("cufftXtExecDescriptorC2C", plan, data, data, INVERSE) == INVALID_VALUE
        assert (np.concatenate(contents(gpu, data, "c8")) == 1).all()


def test_null_data_are_refused():
    with new_gpu(0) as gpu:
        plan, data = made_plan(gpu, "C2C", [8]), gpu.upload(np.zeros(8, "c8"))
        assert gpu.status("cufftExecC2C", plan, None, data, FORWARD) == INVALID_VALUE
        assert gpu.status("cufftExecC2C", plan, data, None, FORWARD) == INVALID_VALUE


def test_what_is_not_supported_is_named(capfd):
    with new_gpu(0) as gpu:
        strided = many("C2C", [64], 1, ([64], 2, 128), ([64], 2, 128))
        assert gpu.status("cufftMakePlanMany", new_plan(gpu, [0, 1]), *strided, sizes()) == NOT_SUPPORTED
        assert gpu.status("cufftXtSetCallback", new_plan(gpu), ctypes.byref(ctypes.c_uint64()), 0, None) != 0
        assert gpu.status("cufftXtSetJITCallback", new_plan(gpu), None, None, 0, 0, None) == NOT_SUPPORTED
    messages = capfd.readouterr().err
    assert all(words in messages for words in ("advanced layout", "cufftXtSetCallback", "cufftXtSetJITCallback"))
