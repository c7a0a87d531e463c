"""Levels 1 and 2 agree with NumPy, in sizes that reach the pieces, the threads and the blocks of OpenBLAS."""

import ctypes

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maths.harness import TYPES, function
from maths.properties.cublas_products import assert_close, exact, operated, session

quickly = settings(derandomize=True, deadline=None, database=None, max_examples=12)
letters, increments = st.sampled_from("SDCZ"), st.sampled_from([1, 2, -1, -3])
PIECE = 1 << 18
lengths = st.sampled_from([1000, PIECE, PIECE + 1, 2 * PIECE + 77])
NOT_SUPPORTED = 15


def spread(gpu, values, increment):
    """On the device, with NaN between the elements."""
    stored = np.full((len(values) - 1) * abs(increment) + 1, np.nan, values.dtype)
    stored[::increment] = values
    return gpu.upload(stored)


@quickly
@given(letters, lengths, increments, increments)
def test_long_vectors_are_changed_throughout(letter, n, incx, incy):
    with session(n) as (gpu, handle):
        x, y, alpha = (gpu.random(TYPES[letter], length) for length in (n, n, 1))
        at_x, at_y = spread(gpu, x, incx), spread(gpu, y, incy)
        assert not gpu.status(f"cublas{letter}axpy_v2", handle, n, alpha, at_x, incx, at_y, incy)
        assert not gpu.status(f"cublas{letter}swap_v2", handle, n, at_x, incx, at_y, incy)
        assert not gpu.status(f"cublas{letter}scal_v2", handle, n, alpha, at_y, abs(incy))
        assert_close(at_x.get()[::incx], alpha * x + y)
        assert_close(at_y.get()[::incy], alpha * x)


@quickly
@given(letters, lengths, st.sampled_from([1, 2]), st.floats(0, 1))
def test_long_vectors_are_reduced(letter, n, increment, place):
    with session(n) as (gpu, handle):
        x, peak = gpu.random(TYPES[letter], n), int(place * (n - 1))
        x[[peak, -1]] = 3
        at_x, result, real, index = spread(gpu, x, increment), x[:1].copy(), x[:1].real.copy(), np.zeros(1, "i4")
        squares, norm = np.vdot(exact(x), exact(x)), {"C": "Sc", "Z": "Dz"}.get(letter, letter)
        dot = f"cublas{letter}dot{'c' * (letter in 'CZ')}_v2"
        assert not gpu.status(dot, handle, n, at_x, increment, at_x, increment, result)
        assert_close(result, squares, slack=5)
        assert not gpu.status(f"cublas{norm}nrm2_v2", handle, n, at_x, increment, real)
        assert_close(real, squares.real**0.5)
        assert not gpu.status(f"cublas{norm}asum_v2", handle, n, at_x, increment, real)
        assert_close(real, np.abs(exact(x).view("f8")).sum(), slack=5)
        assert not gpu.status(f"cublasI{letter.lower()}amax_v2", handle, n, at_x, increment, index)
        assert index[0] == peak + 1


def test_sizes_and_increments_may_exceed_32_bits():
    with session(0) as (gpu, handle):
        x, result, one = gpu.upload(np.array([3.0])), np.zeros(1), np.ones(1)
        assert not gpu.status("cublasDdot_v2_64", handle, 1, x, 1 << 40, x, -1 << 33, result)
        assert result[0] == 9
        assert gpu.status("cublasDsyr_v2_64", handle, 0, 1 << 31, one, x, 1, x, 1 << 31) == NOT_SUPPORTED


@quickly
@given(letters, st.sampled_from([(1500, 1501), (40000, 55), (3, 70000), (130, 67)]), st.integers(0, 2), increments)
def test_gemv(letter, shape, trans, increment):
    with session(shape) as (gpu, handle):
        a, alpha, beta = (gpu.random(TYPES[letter], *sizes) for sizes in (shape, [1], [1]))
        y, x = (gpu.random(a.dtype, length) for length in operated(a, trans).shape)
        at_x, at_y = spread(gpu, x, increment), spread(gpu, y, increment)
        operands = gpu.upload(a), len(a), at_x, increment, beta, at_y, increment
        assert not gpu.status(f"cublas{letter}gemv_v2", handle, trans, *shape, alpha, *operands)
        assert_close(at_y.get()[::increment], alpha * (operated(exact(a), trans) @ x) + beta * y)


@quickly
@given(letters, st.integers(60, 300), st.integers(0, 1), st.integers(0, 2), increments)
def test_a_packed_solve_undoes_a_full_product(letter, n, uplo, trans, increment):
    with session(n) as (gpu, handle):
        x, a = gpu.random(TYPES[letter], n), gpu.random(TYPES[letter], n, n)
        np.fill_diagonal(a, n)
        is_stored = np.tri(n, dtype=bool).T if uplo else np.tri(n, dtype=bool)
        at_x, options = spread(gpu, x, increment), (handle, uplo, trans, 0, n)
        assert not gpu.status(f"cublas{letter}trmv_v2", *options, gpu.upload(a), n, at_x, increment)
        assert_close(at_x.get()[::increment], operated(exact(a) * is_stored, trans) @ x)
        assert not gpu.status(f"cublas{letter}tpsv_v2", *options, gpu.upload(a.T[is_stored.T]), at_x, increment)
        assert_close(at_x.get()[::increment], x)


def test_a_graph_binds_scalars_on_the_host_and_reads_those_on_the_device_anew():
    with session(0) as (gpu, handle):
        stream, graph = gpu.create("cuStreamCreate", "cuStreamDestroy_v2", 1), ctypes.c_uint64()
        x, square, shift = gpu.upload(np.ones(2)), gpu.upload(np.zeros(1)), np.array([0.0, 0, 0, 1, 0])
        gpu.driver.call("cuCtxSynchronize")
        gpu.status("cublasSetStream_v2", handle, stream)
        gpu.driver.call("cuStreamBeginCapture_v2", stream, 0)
        assert not gpu.status("cublasDrotm_v2", handle, 1, x, 1, x + 1, 1, shift)
        shift[:] = np.nan
        gpu.status("cublasSetPointerMode_v2", handle, 1)
        assert not gpu.status("cublasDdot_v2", handle, 2, x, 1, x, 1, square)
        assert not gpu.status("cublasDscal_v2", handle, 2, square, x, 1)
        gpu.driver.call("cuStreamEndCapture", stream, ctypes.byref(graph))
        executable = gpu.driver.result("cuGraphInstantiateWithFlags", graph, 0)
        for expected in ([10, 5], [3750, 1250]):
            gpu.driver.call("cuGraphLaunch", executable, stream)
            assert x.get().tolist() == expected


@pytest.mark.parametrize("is_on", [0, 1])
def test_the_log_reaches_a_callback_and_a_file(tmp_path, is_on):
    lines, path = [], tmp_path / "log"
    callback = ctypes.CFUNCTYPE(None, ctypes.c_char_p)(lines.append)
    path.touch()
    with session(0) as (gpu, handle):
        function("cublasSetLoggerCallback")(callback)
        function("cublasLoggerConfigure")(is_on, 0, 0, bytes(path))
        lines.clear()
        gpu.status("cublasSetMathMode", handle, -1)
        logged, written = lines.copy(), path.read_bytes()
        function("cublasLoggerConfigure")(0, 0, 0, None)
        function("cublasSetLoggerCallback")(None)
    assert [b"cublasSetMathMode(" in each and b"INVALID_VALUE" in each for each in logged] == [True] * is_on
    assert written.endswith(b"".join(logged))
