"""The dense routines agree with NumPy where the recordings do not reach: larger sizes, long batches and graphs."""

import ctypes
from contextlib import contextmanager
from functools import cache

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from maths.dense_calls import LOWER, PARAMETERS, UPPER, Dense
from maths.harness import TOLERANCES, Gpu
from support.driver import Driver

quickly = settings(derandomize=True, deadline=None, database=None, max_examples=12)
letters, triangles, sizes = st.sampled_from("SDCZ"), st.sampled_from([LOWER, UPPER]), st.integers(1, 90)
driver = cache(Driver)


@contextmanager
def solver(letter):
    gpu = Gpu(driver(), letter)
    yield Dense(gpu, letter)
    gpu.close()


def solved(dense, routine, **given):
    """No matrix has padding."""
    leading = {f"ld{name.lower()}": len(given[name]) for name in "ABUVX" if name in given}
    result = dense.run(routine, **given, **leading)
    assert result.status == 0 and not result.info.any()
    return result


def assert_close(result, expected, slack=10):
    tolerance = slack * TOLERANCES[result.real.dtype.name] * np.abs(expected).max()
    np.testing.assert_allclose(result, expected, rtol=0, atol=tolerance)


def adjoint(matrices):
    return matrices.swapaxes(-1, -2).conj()


def hermitian(dense, n, diagonal=0):
    half = dense.matrix(diagonal, n, n)
    return half + adjoint(half)


@quickly
@given(letters, sizes, st.booleans())
@example("S", 450, True)
@example("D", 450, False)
def test_lu_solves(letter, n, pivots):
    with solver(letter) as dense:
        a, b = dense.matrix(n + 1, n, n), dense.matrix(0, n, 3)
        a = np.roll(a, int(pivots), axis=0)
        factors = solved(dense, "Xgetrf", m=n, n=n, A=a, ipiv=np.zeros(n, "i8") if pivots else None)
        assert_close(a @ solved(dense, "Xgetrs", n=n, nrhs=3, A=factors.A, ipiv=factors.ipiv, B=b).B, b)


@quickly
@given(letters, sizes, triangles)
def test_sytri_inverts(letter, n, uplo):
    with solver(letter) as dense:
        half = dense.matrix(0, n, n) + n * np.eye(n, dtype=dense.type)[::-1]
        factors = solved(dense, "sytrf", uplo=uplo, n=n, A=half + half.T, ipiv=np.zeros(n, "i4"))
        inverse = solved(dense, "sytri", uplo=uplo, n=n, A=factors.A, ipiv=factors.ipiv).A
        triangle = np.triu if uplo == UPPER else np.tril
        assert_close(triangle(inverse), triangle(np.linalg.inv(half + half.T)))


@quickly
@given(letters, sizes, triangles, st.sampled_from(["Xsyevd", "syevj"]))
@example("S", 250, LOWER, "Xsyevd")
def test_eigenvectors_give_the_matrix_back(letter, n, uplo, routine):
    with solver(letter) as dense:
        a = hermitian(dense, n)
        result = solved(dense, routine, uplo=uplo, n=n, A=a, W=np.zeros(n, dense.real))
        assert_close(result.A * result.W @ adjoint(result.A), a)


@quickly
@given(letters, sizes, sizes, st.sampled_from(["gesvdj", "Xgesvdp"]))
@example("S", 260, 200, "gesvdj")
@example("Z", 70, 80, "gesvdj")
def test_singular_vectors_give_the_matrix_back(letter, m, n, routine):
    with solver(letter) as dense:
        a, count = dense.matrix(0, m, n), min(m, n)
        u, v = np.zeros((m, m), dense.type), np.zeros((n, n), dense.type)
        result = solved(dense, routine, m=m, n=n, A=a, W=np.zeros(count, dense.real), U=u, V=v)
        assert_close(result.U[:, :count] * result.W @ adjoint(result.V[:, :count]), a)
        for basis in (result.U, result.V):
            assert_close(adjoint(basis) @ basis, np.eye(len(basis)))


@pytest.mark.parametrize("letter", "SZ")
def test_sampling_finds_all_of_a_low_rank(letter):
    with solver(letter) as dense:
        a = dense.matrix(0, 120, 4) @ dense.matrix(0, 4, 90)
        u, v = np.zeros((120, 4), dense.type), np.zeros((90, 4), dense.type)
        result = solved(dense, "Xgesvdr", m=120, n=90, k=4, p=3, A=a, W=np.zeros(4, dense.real), U=u, V=v)
        assert_close(result.U * result.W @ adjoint(result.V), a)


@pytest.mark.parametrize("letter", "SZ")
def test_a_long_batch_keeps_its_members_apart(letter):
    with solver(letter) as dense:
        count = 5000
        a = dense.matrix(4, 3, 3, [count])
        members, values = a.transpose(2, 0, 1), np.zeros((3, count), dense.real)
        factors = solved(dense, "potrfBatched", n=3, batch=count, A=a).A
        assert_close(np.tril(factors.transpose(2, 0, 1)), np.linalg.cholesky(members))
        eigenvalues, singular_values = np.linalg.eigvalsh(members), np.linalg.svdvals(members)
        members[7], eigenvalues[7], singular_values[7] = np.nan, 0, 0
        for routine, expected in (("syevjBatched", eigenvalues), ("gesvdjBatched", singular_values)):
            found = solved(dense, routine, m=3, n=3, batch=count, A=a, W=values, U=a, V=a).W.T
            assert np.isnan(found[7]).all()
            assert_close(np.nan_to_num(found), expected)


def test_a_batch_may_be_scattered():
    with solver("C") as dense:
        gpu, order = dense.gpu, [2, 0, 1]
        matrices, sides = [hermitian(dense, 4, 4) for _ in order], [dense.matrix(0, 4, 1) for _ in order]
        a, b, info = [*map(gpu.upload, matrices)], [*map(gpu.upload, sides)], gpu.upload(np.ones(3, "i4"))
        each_a, each_b = (gpu.pointers([buffers[member] for member in order]) for buffers in (a, b))
        assert gpu.status("cusolverDnCpotrfBatched", dense.handle, UPPER, 4, each_a, 4, info, 3) == 0
        assert gpu.status("cusolverDnCpotrsBatched", dense.handle, UPPER, 4, 1, each_a, 4, each_b, 4, info, 3) == 0
        for matrix, side, solution in zip(matrices, sides, b):
            assert_close(matrix @ solution.get(), side)


@pytest.mark.parametrize("routine", PARAMETERS)
def test_lapack_says_nothing_about_numbers_that_are_not_finite(routine, capfd):
    for letter in "SZ":
        with solver(letter) as dense:
            for flaw in (np.nan, np.inf, np.finfo(dense.real).max):
                a = dense.matrix(8)
                a[[1, 2, 3], [2, 1, 3]] = flaw
                assert dense.run(routine, A=a).status in ((0, 7) if routine == "Xgeev" else (0,))
    ctypes.CDLL(None).fflush(None)
    assert capfd.readouterr() == ("", "")


def test_a_graph_factorises_and_solves_what_is_there_at_each_launch():
    with solver("D") as dense:
        gpu, handle = dense.gpu, dense.handle
        stream, graph, executable = (
            gpu.create("cuStreamCreate", "cuStreamDestroy_v2", 1),
            *(ctypes.c_uint64() for _ in "ab"),
        )
        a, b, info = gpu.upload(np.zeros((6, 6))), gpu.upload(np.zeros((6, 1))), gpu.upload(np.ones(1, "i4"))
        gpu.status("cusolverDnSetStream", handle, stream)
        gpu.driver.call("cuStreamBeginCapture_v2", stream, 0)
        assert gpu.status("cusolverDnDpotrf", handle, LOWER, 6, a, 6, None, 0, info) == 0
        assert gpu.status("cusolverDnDpotrs", handle, LOWER, 6, 1, a, 6, b, 6, None) == 0
        gpu.driver.call("cuStreamEndCapture", stream, ctypes.byref(graph))
        gpu.driver.call("cuGraphInstantiateWithFlags", ctypes.byref(executable), graph, 0)
        assert info.get() == 1
        for _ in range(2):
            matrix, side = hermitian(dense, 6, 6), dense.matrix(0, 6, 1)
            for buffer, values in ((a, matrix), (b, side)):
                gpu.driver.call("cuMemcpyHtoD_v2", buffer.address, values.tobytes("F"), values.nbytes)
            gpu.driver.call("cuGraphLaunch", executable, stream)
            assert_close(matrix @ b.get(), side)
            assert info.get() == 0


@pytest.mark.parametrize("routine", ["Potrf", "Potrs", "Getrf", "Getrs", "Geqrf", "Syevd", "Syevdx", "Gesvd"])
def test_cuda_12s_first_generic_forms_equal_the_later_ones(routine):
    library, later = ctypes.CDLL("libcusolver.so.11"), f"X{routine.lower()}"
    with solver("Z") as dense:
        expected = solved(dense, later)
        buffers = {name: dense.gpu.upload(array) for name, array in expected.before.items() if name != "found"}
        values = vars(expected) | {"found": expected.found.ctypes.data} if routine == "Syevdx" else vars(expected)
        values = (
            values | {name: buffer.address for name, buffer in buffers.items()} | {"jobu": ord("S"), "jobvt": ord("S")}
        )
        names = [name for name in PARAMETERS[later][0] if not name.startswith("host_")]
        words = [ctypes.c_uint64(each) for each in (dense.handle, *(values.get(name, 0) for name in names))]
        assert getattr(library, f"cusolverDn{routine}")(*words) == 0
        for name, buffer in buffers.items():
            np.testing.assert_array_equal(buffer.get(), getattr(expected, name))
