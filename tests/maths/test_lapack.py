"""The calls of LAPACK find their workspaces and the names for complex numbers, and batches equal single calls."""

import numpy as np
import pytest

from cuze.math import lapack
from cuze.math.openblas import matrix

ELEMENTS = [np.dtype(name) for name in ("f4", "f8", "c8", "c16")]


def random(element, *shape):
    real, imaginary = np.random.RandomState(1).uniform(-1, 1, (2, *shape))
    return (real + 1j * imaginary if element.kind == "c" else real).astype(element, order="F")


@pytest.mark.parametrize("element", ELEMENTS, ids=str)
def test_qr_gives_the_matrix_back(element):
    original = random(element, 70, 40)
    a, tau = original.copy("F"), np.empty(40, element)
    assert lapack.call("geqrf", element, 70, 40, *matrix(a), tau, lapack.WORK) == 0
    r = np.triu(a[:40])
    assert lapack.call("orgqr", element, 70, 40, 40, *matrix(a), tau, lapack.WORK) == 0
    assert np.allclose(a @ r, original, atol=1e-5)


@pytest.mark.parametrize("element", ELEMENTS, ids=str)
@pytest.mark.parametrize("collect", [np.asarray, list])
def test_each_member_of_a_batch_gets_its_eigenvalues(element, collect):
    stack = random(element, 3, 3, 5000).transpose(2, 0, 1)
    expected = np.linalg.eigvalsh(stack)
    values = np.empty(expected.shape, expected.dtype)
    arguments = "V", "L", 3, lapack.Each(collect(stack)), 3, lapack.Each(values)
    infos = lapack.call_for_each("syevd", element, 5000, *arguments, lapack.WORK, lapack.REAL_WORK, lapack.INTEGER_WORK)
    assert not infos.any() and np.allclose(values, expected, atol=1e-5)


@pytest.mark.parametrize("element", ELEMENTS, ids=str)
@pytest.mark.parametrize("shape", [(1, 1), (1, 4), (4, 1), (13, 13), (9, 21), (21, 9)], ids=str)
def test_lu_without_pivoting_gives_the_matrix_back(element, shape):
    original = random(element, *shape) + 8 * np.eye(*shape, dtype=element)
    a, rank = original.copy("F"), min(shape)
    assert lapack.lu_without_pivoting(a) == 0
    assert np.allclose((np.tril(a, -1) + np.eye(*shape))[:, :rank] @ np.triu(a)[:rank], original, atol=1e-5)


def test_lu_without_pivoting_names_the_first_pivot_of_zero():
    with np.errstate(all="ignore"):
        assert lapack.lu_without_pivoting(np.ones((3, 3), order="F")) == 2
