"""CuPy on the maths libraries agrees with NumPy. These run under `cuze run`, with NVIDIA's on the loader's path."""

from pathlib import Path

import cupy
import cupyx.scipy.sparse
import numpy
import pytest

from clients.curand_cases import COUNTS, SEED, STEP, Summary

A, B = numpy.random.default_rng(1).normal(size=(2, 70, 70))
SPARSE = A * (abs(B) > 1.5)


def makers_of(library):
    """Of the files of this library that the process has loaded."""
    paths = {line.split()[-1] for line in Path("/proc/self/maps").read_text().splitlines()}
    return {"cuze" if "/cuze/lib/" in path else "NVIDIA" for path in paths if f"lib{library}.so" in path}


def test_the_device_is_cuzes():
    assert cupy.cuda.runtime.getDeviceProperties(0)["name"].startswith(b"cuze")


@pytest.mark.parametrize(
    ("library", "expression"),
    [
        ("cublas", "a @ b"),
        ("cublas", "a.astype('f').T @ b.astype('f')"),
        ("cublas", "a.reshape(10, 7, 70) @ b.reshape(10, 70, 7)"),
        ("cublas", "xp.linalg.inv(a.reshape(100, 7, 7))"),
        ("cusolver", "xp.linalg.solve(a, b)"),
        ("cusolver", "xp.linalg.cholesky(a @ a.T)"),
        ("cusolver", "xp.linalg.eigvalsh(a)"),
        ("cusolver", "xp.linalg.svd(a, compute_uv=False)"),
        ("cusolver", "xp.dot(*xp.linalg.qr(a))"),
        ("cufft", "xp.fft.rfft2(a)"),
        ("cufft", "xp.fft.ifft(a + 1j * b)"),
    ],
)
def test_an_expression(library, expression):
    ours, theirs = (eval(expression, {"xp": xp, "a": xp.asarray(A), "b": xp.asarray(B)}) for xp in (cupy, numpy))
    assert ours.dtype == theirs.dtype and makers_of(library) == {"cuze"}
    numpy.testing.assert_allclose(ours.get(), theirs, atol=1e-4 if theirs.dtype == "f" else 1e-8)


def test_random_numbers_are_those_of_a_gpu():
    recorded = numpy.frombuffer(Summary.recorded("xorwow-uniform_double-plain").samples, "d")
    state = cupy.random.RandomState()
    cupy.cuda.curand.setPseudoRandomGeneratorSeed(state._generator, SEED)
    numbers = cupy.concatenate([state.random_sample(count) for count in COUNTS])
    assert numbers.get()[::STEP].tolist() == recorded.tolist() and makers_of("curand") == {"NVIDIA"}


@pytest.mark.parametrize("expression", ["s @ b[0]", "s @ b", "s.T @ b[0]"])
def test_a_sparse_product(expression):
    rows, columns = SPARSE.nonzero()
    arrays = SPARSE[rows, columns], columns.astype("i"), numpy.searchsorted(rows, range(71)).astype("i")
    matrix = cupyx.scipy.sparse.csr_matrix(tuple(map(cupy.asarray, arrays)), shape=SPARSE.shape)
    ours = eval(expression, {"s": matrix, "b": cupy.asarray(B)})
    numpy.testing.assert_allclose(ours.get(), eval(expression, {"s": SPARSE, "b": B}), atol=1e-12)
    assert makers_of("cusparse") == {"NVIDIA"}
