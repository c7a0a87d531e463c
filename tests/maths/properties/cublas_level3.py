"""The other operations on matrices agree with NumPy's, in sizes that reach the panels, the tiles and the threads."""

import ctypes

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maths.properties.cublas_products import assert_close, exact, operated, quickly, session
from maths.routines import Routine, names

_SIZES = st.one_of(st.integers(1, 9), st.integers(120, 300))
_COMMON = {"seed": st.integers(0, 99), "m": _SIZES, "n": _SIZES}
_BIT, _OPERATION = st.integers(0, 1), st.integers(0, 2)


def _routine(gpu, name, count=1, **shapes):
    """Its matrices have these shapes, and some padding. It comes with their exact values."""
    routine = Routine(gpu, name, count=count)
    for label, (rows, columns) in shapes.items():
        routine.inputs[label] = gpu.random(routine.type, rows + 3, columns, count)
        routine.arguments[f"ld{label.lower()}"] = rows + 3
    return routine


def _values(routine, label, member=0):
    return exact(routine.inputs[label][:-3, :, member])


def _results(routine, labels, **arguments):
    """With the first index for the member of a batch. The padding must be as it was."""
    placed = {label: routine.place(label) for label in "ABC"}
    assert routine.status(**{label: each[1] for label, each in placed.items()} | arguments) == 0
    results = [placed[label][0].get() for label in labels]
    for label, result in zip(labels, results):
        assert np.array_equal(result[-3:], routine.inputs[label][-3:])
    return [np.moveaxis(result[:-3], 2, 0) for result in results]


def _triangle(matrix, uplo, offset=0):
    return np.triu(matrix, offset) if uplo else np.tril(matrix, -offset)


@quickly
@given(name=st.sampled_from(names(["S", "Z", "XtC"], "symm", "hemm")), side=_BIT, uplo=_BIT, **_COMMON)
def test_symmetric_products(seed, name, side, uplo, m, n):
    with session(seed) as (gpu, _):
        routine = _routine(gpu, name, A=((m, n)[side],) * 2, B=(m, n), C=(m, n))
        a, b, c = (_values(routine, label) for label in "ABC")
        is_hermitian, half = "hemm" in name, _triangle(a, uplo, 1)
        a = half + operated(half, 1 + is_hermitian) + np.diag(a.diagonal().real if is_hermitian else a.diagonal())
        [[result]] = _results(routine, "C", side=side, uplo=uplo, m=m, n=n, alpha=2, beta=-1)
        assert_close(result, 2 * (b @ a if side else a @ b) - c)


@settings(quickly, max_examples=80)
@given(
    name=st.sampled_from(names("DC", "syrk", "herk", "syr2k", "her2k", "syrkx", "herkx")),
    uplo=_BIT,
    trans=_BIT,
    **_COMMON,
)
def test_updates(seed, name, uplo, trans, m, n):
    with session(seed) as (gpu, _):
        shape, transposition = (m, n) if trans else (n, m), 2 if "her" in name else 1
        routine = _routine(gpu, name, A=shape, B=shape, C=(n, n))
        a, b = (operated(_values(routine, label), trans * transposition) for label in "AB")
        c, product = _values(routine, "C"), a @ operated(a if name.endswith("rk") else b, transposition)
        expected = 2 * (product + operated(product, transposition) * name.endswith("2k")) - c
        if "her" in name:
            np.fill_diagonal(expected.imag, 0)
        [[result]] = _results(routine, "C", uplo=uplo, trans=trans * transposition, n=n, k=m, alpha=2, beta=-1)
        assert_close(result, _triangle(expected, uplo) + _triangle(c, not uplo, 1))


@pytest.mark.parametrize("name", ["CsyrkEx", "Cherk3mEx"])
@pytest.mark.parametrize("trans", [0, 1])
def test_updates_with_complex_integers(name, trans):
    with session(0) as (gpu, _):
        routine, transposition = _routine(gpu, name, C=(9, 9)), 2 if "her" in name else 1
        parts = routine.inputs["A"] = gpu.rng.randint(-128, 128, (24, 9, 1)).astype("i1")
        a = operated(parts[0:18:2, :, 0] + 1j * parts[1:18:2, :, 0], trans * transposition)
        [[result]] = _results(routine, "C", trans=trans * transposition, n=9, k=9, Atype=7, lda=12, alpha=1, beta=0)
        assert_close(np.tril(result), np.tril(a @ operated(a, transposition)))


@quickly
@given(
    name=st.sampled_from(names("DZ", "trmm", "trsm", "trsmBatched")), side=_BIT, uplo=_BIT, trans=_OPERATION, **_COMMON
)
def test_triangular_products_and_solves(seed, name, side, uplo, trans, m, n):
    with session(seed) as (gpu, _):
        order, count = (m, n)[side], 3 if "Batched" in name else 1
        routine = _routine(gpu, name, count, A=(order, order), B=(m, n), C=(m, n))
        routine.inputs["A"][range(order), range(order)] += order + 1
        [results] = _results(
            routine, "C" if "trmm" in name else "B", side=side, uplo=uplo, trans=trans, m=m, n=n, alpha=2
        )
        for member, result in enumerate(results):
            a, b = operated(_triangle(_values(routine, "A", member), uplo), trans), _values(routine, "B", member)
            a = a if "trmm" in name else np.linalg.inv(a)
            assert_close(result, 2 * (b @ a if side else a @ b))


@quickly
@given(
    letter=st.sampled_from("SZ"),
    transa=_OPERATION,
    transb=_OPERATION,
    shape=st.sampled_from([(700, 517), (1, 70001), (70001, 2)]),
)
def test_sums_and_scalings(letter, transa, transb, shape):
    with session(0) as (gpu, _):
        (m, n), side = shape, transb % 2
        routine = _routine(
            gpu, f"{letter}geam", A=shape[:: -1 if transa else 1], B=shape[:: -1 if transb else 1], C=shape
        )
        [[result]] = _results(routine, "C", transa=transa, transb=transb, m=m, n=n, alpha=1, beta=-2)
        assert_close(result, operated(_values(routine, "A"), transa) - 2 * operated(_values(routine, "B"), transb))
        routine = _routine(gpu, f"{letter}dgmm", A=shape, B=(shape[side], 1), C=shape)
        [[result]] = _results(routine, "C", side=side, m=m, n=n, incx=-1)
        assert_close(result, _values(routine, "A") * operated(_values(routine, "B")[::-1], side))


def _scattered(gpu, routine, label, order):
    """Gives the buffer, and the addresses of its matrices in this order."""
    buffer, size = routine.place(label)[0], routine.inputs[label][..., 0].size
    return buffer, gpu.pointers([buffer + int(member) * size for member in order])


_BATCHES = {
    "letter": st.sampled_from("DZ"),
    "batch": st.sampled_from([(2, 3000), (5, 300), (33, 7), (150, 2)]),
    "is_shuffled": st.booleans(),
}


@settings(quickly, max_examples=20)
@given(has_pivots=st.booleans(), trans=_OPERATION, **_BATCHES)
def test_lu_solves_and_inverts(letter, batch, is_shuffled, has_pivots, trans):
    with session(0) as (gpu, _):
        n, count = batch
        order = gpu.rng.permutation(count) if is_shuffled else range(count)
        routine = _routine(gpu, f"{letter}getrfBatched", count, A=(n, n))
        routine.inputs["A"][gpu.rng.permutation(n) if has_pivots else range(n), range(n)] += n + 1
        infos, pivots = gpu.upload(np.ones(count, "i4")), gpu.upload(np.zeros((n, count), "i4")) if has_pivots else None
        factored = {
            "n": n,
            "A": _scattered(gpu, routine, "A", order)[1],
            "lda": n + 3,
            "pivots": pivots,
            "infos": infos,
        }
        assert routine.status(**factored) == 0
        assert not infos.get().any()
        expected = np.array([np.linalg.inv(_values(routine, "A", member)) for member in order])
        [inverses] = _results(_routine(gpu, f"{letter}getriBatched", count, C=(n, n)), "C", **factored)
        assert_close(inverses, expected)
        solver = _routine(gpu, f"{letter}getrsBatched", count, B=(n, 2))
        [solutions] = _results(solver, "B", trans=trans, k=2, info=np.zeros(1, "i4"), **factored)
        assert_close(
            solutions, np.array([operated(each, trans) @ _values(solver, "B", at) for at, each in enumerate(expected)])
        )


@settings(quickly, max_examples=10)
@given(**_BATCHES)
def test_least_squares(letter, batch, is_shuffled):
    with session(0) as (gpu, _):
        n, count = batch
        order = gpu.rng.permutation(count) if is_shuffled else range(count)
        routine = _routine(gpu, f"{letter}gelsBatched", count, A=(2 * n, n), C=(2 * n, 2))
        routine.inputs["A"][range(n), range(n)] += 3
        matrices = _scattered(gpu, routine, "A", order)[1]
        [results] = _results(routine, "C", A=matrices, m=2 * n, n=n, k=2, info=np.zeros(1, "i4"), infos=None)
        expected = [
            np.linalg.pinv(_values(routine, "A", each)) @ _values(routine, "C", at) for at, each in enumerate(order)
        ]
        assert_close(results[:, :n], np.array(expected))


def test_a_graph_factorizes_and_solves_each_time_it_runs():
    with session(0) as (gpu, handle):
        call, result = gpu.driver.call, gpu.driver.result
        stream, graph = result("cuStreamCreate", 0), ctypes.c_uint64()
        a, b = gpu.random("f8", 4, 4), gpu.random("f8", 4, 2)
        source, square, solution = gpu.upload(a), gpu.upload(a * 0), gpu.upload(b)
        squares, solutions, integers = gpu.pointers([square]), gpu.pointers([solution]), gpu.upload(np.zeros(5, "i4"))
        one, zero, info = np.ones(1), np.zeros(1), np.ones(1, "i4")
        gpu.status("cublasSetStream_v2", handle, stream)
        call("cuStreamBeginCapture_v2", stream, 0)
        assert not gpu.status("cublasDgeam", handle, 1, 0, 4, 4, one, source, 4, zero, None, 4, square, 4)
        assert not gpu.status("cublasDgetrfBatched", handle, 4, squares, 4, integers, integers + 4, 1)
        assert not gpu.status("cublasDgetrsBatched", handle, 0, 4, 2, squares, 4, integers, solutions, 4, info, 1)
        call("cuStreamEndCapture", stream, ctypes.byref(graph))
        assert (info[0], square.get().any()) == (0, False)
        one[0], executable = 7, result("cuGraphInstantiateWithFlags", graph, 0)
        for _ in range(2):
            call("cuGraphLaunch", executable, stream)
            b = np.linalg.solve(a.T, b)
            assert_close(solution.get(), b)


def test_xt_takes_matrices_from_the_host_and_from_two_devices():
    with session(0) as (gpu, _):
        a, b, c = (gpu.random("f8", 150, 150) for _ in range(3))
        handle, driver = gpu.create("cublasXtCreate", "cublasXtDestroy"), gpu.driver
        driver.call("cuCtxPushCurrent_v2", driver.result("cuDevicePrimaryCtxRetain", 1))
        on_the_second = driver.upload(a.tobytes("F"))
        driver.result("cuCtxPopCurrent_v2")
        assert not gpu.status("cublasXtDeviceSelect", handle, 2, np.array([1, 0], "i4"))
        operands = (np.ones(1), on_the_second, 150, gpu.upload(b), 150, np.zeros(1), c, 150)
        assert not gpu.status("cublasXtDgemm", handle, 0, 1, 150, 150, 150, *operands)
        assert_close(c, a @ b.T)
