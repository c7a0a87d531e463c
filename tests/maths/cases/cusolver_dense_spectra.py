"""Eigenvalues and singular values. The diagonals keep them apart, so that their vectors are well defined."""

import ctypes

import numpy as np

from maths.dense_calls import BY_INDEX, BY_VALUE, LOWER, UPPER, Dense
from maths.harness import case

SPREAD = np.array([9, 3, 15, 6, 12, 18, 21, 24])


def spread(dense, batch=()):
    values = dense.matrix(batch=batch)
    values[range(8), range(8)] = SPREAD.reshape(8, *[1] * len(batch))
    return values


def keep_vectors(gpu, label, vectors):
    """Each column is turned so that its largest element is positive."""
    largest = np.take_along_axis(vectors, np.abs(vectors).argmax(axis=0)[None], axis=0)
    gpu.keep(label, vectors * (np.abs(largest) / largest))


def keep_triplets(gpu, u, v):
    """A left vector is turned together with its right one."""
    keep_vectors(gpu, "V over U", np.concatenate([2 * v, u]))


@case(letter="SDCZ", uplo=(LOWER, UPPER), routine=("syevd", "Xsyevd", "syevj"))
def hermitian(gpu, letter, uplo, routine):
    dense = Dense(gpu, letter)
    a = spread(dense)
    (a if uplo == LOWER else a.T)[np.triu_indices(8, 1)] = np.nan
    solved = dense.check(routine, "W", uplo=uplo, A=a)
    keep_vectors(gpu, "vectors", solved.A[:5, :5])
    gpu.keep("kept the padding", np.array_equal(solved.A[5:], a[5:], equal_nan=True))
    dense.check(routine, "W", uplo=uplo, jobz=0, n=8, A=a)


@case(letter="SDCZ", routine=("syevjBatched", "XsyevBatched"))
def batched_hermitian(gpu, letter, routine):
    dense = Dense(gpu, letter)
    a = spread(dense, [3])[:, :5]
    keep_vectors(gpu, "vectors", dense.check(routine, "W", batch=3, A=a).A[:5])
    dense.check(routine, "W", batch=3, uplo=UPPER, jobz=0, A=a)


@case(letter="SDCZ", routine=("syevdx", "Xsyevdx", "sygvdx"))
def some_eigenvalues(gpu, letter, routine):
    dense = Dense(gpu, letter)
    a, b = spread(dense), np.eye(9, 8, dtype=dense.type) + dense.matrix() / 100
    for choice in ({}, {"range": BY_INDEX}, {"range": BY_VALUE, "vl": 7.5, "vu": 13.5}, {"range": BY_VALUE}):
        solved = dense.check(routine, "found", A=a, B=b, **choice)
        gpu.keep("W", solved.W[: solved.found[0]])
        keep_vectors(gpu, "vectors", solved.A[:5, : solved.found[0]])


@case(letter="SDCZ", itype=(1, 2, 3), routine=("sygvd", "sygvj"))
def pairs(gpu, letter, itype, routine):
    dense = Dense(gpu, letter)
    for uplo, triangle in ((LOWER, np.tril), (UPPER, np.triu)):
        solved = dense.check(routine, "W", itype=itype, uplo=uplo, n=4, A=spread(dense), B=dense.matrix(30))
        gpu.keep("factor", triangle(solved.B[:4, :4]))
        keep_vectors(gpu, "vectors", solved.A[:4, :4])


@case(routine=("sygvd", "sygvdx", "sygvj"))
def indefinite_pair(gpu, routine):
    dense = Dense(gpu, "D")
    b = dense.matrix(8)
    b[2, 2] = -3
    dense.check(routine, "W", B=b)


@case(letter="SDCZ")
def general(gpu, letter):
    dense = Dense(gpu, letter)
    a = spread(dense)
    a[1, 1], a[1, 3], a[3, 1] = 6, 2, -2
    values = np.zeros(5, np.result_type(dense.type, "c8"))
    solved = dense.check("Xgeev", A=a, X=values, typeW=4 + (letter in "DZ"))
    order, vectors = np.lexsort((solved.X.imag, solved.X.real)), solved.V[:5, :5].astype(values.dtype)
    for column in np.flatnonzero(solved.X.imag > 0) if letter in "SD" else ():
        vectors[:, column] += 1j * vectors[:, column + 1]
        vectors[:, column + 1] = vectors[:, column].conj()
    gpu.keep("values", solved.X[order])
    gpu.keep("sizes of the vectors' elements", np.abs(vectors[:, order]))
    if letter in "SD":
        parts = dense.check("Xgeev", A=a, jobz=0, ldv=1, X=np.zeros((5, 2), dense.type)).X
        gpu.keep("values in parts", np.sort(parts @ np.array([1, 1j], values.dtype)))


@case(letter="SDCZ", form=("", "X"))
def svd(gpu, letter, form):
    dense = Dense(gpu, letter)
    a = spread(dense)
    for jobu, jobvt in ("AO", "OS", "SA"):
        solved = dense.check(f"{form}gesvd", "W", jobu=jobu, jobvt=jobvt, A=a)
        u, vt = (solved.A if jobu == "O" else solved.U)[:7], (solved.A if jobvt == "O" else solved.V)[:5, :5]
        keep_triplets(gpu, u[:, :5], vt.conj().T)
        if jobu == "A":
            gpu.keep("is unitary", np.allclose(u[:, :7].conj().T @ u[:, :7], np.eye(7), atol=1e-5))
    dense.check(f"{form}gesvd", "W", "U", "V", jobu="N", jobvt="N", ldu=1, ldv=1, m=5, A=a)
    keep_vectors(gpu, "U alone", dense.check(f"{form}gesvd", "V", jobvt="N", A=a).U[:7, :5])


@case(letter="DZ", shape=((2, 2), (5, 5), (6, 5), (8, 3)))
def signs_of_svd(gpu, letter, shape):
    dense = Dense(gpu, letter)
    dense.check("gesvd", "W", "U", "V", jobu="A", m=shape[0], n=shape[1], A=dense.matrix())


@case(letter="SDCZ", m=(3, 5, 7), routine=("gesvdj", "Xgesvdp"))
def svd_of_any_shape(gpu, letter, m, routine):
    dense, count = Dense(gpu, letter), min(m, 5)
    a = spread(dense)
    for econ in (0, 1):
        solved = dense.check(routine, "W", m=m, econ=econ, ldu=m, ldv=5, A=a)
        u, v = (each.ravel("F")[: rows * 8].reshape(8, rows).T for each, rows in ((solved.U, m), (solved.V, 5)))
        keep_triplets(gpu, u[:, :count], v[:, :count])
        gpu.keep("written columns", [(each != 77).any(axis=0).sum() for each in (u, v)])
    dense.check(routine, "W", m=m, jobz=0, A=a)


@case(letter="SDCZ", m=(3, 7))
def batched_svd(gpu, letter, m):
    dense, count = Dense(gpu, letter), min(m, 5)
    u, v = (np.zeros((9, columns, 2), dense.type) for columns in (m, 5))
    solved = dense.check("gesvdjBatched", "W", m=m, batch=2, A=spread(dense, [2])[:, :5], U=u, V=v)
    keep_triplets(gpu, solved.U[:, :count], solved.V[:, :count])


@case(letter="SDCZ")
def leading_singular_values(gpu, letter):
    dense = Dense(gpu, letter)
    solved = dense.check("gesvdaStridedBatched", "W", batch=2, A=spread(dense, [2]))
    keep_triplets(gpu, solved.U[:7, :3], solved.V[:5, :3])
    gpu.keep("has small residuals", solved.norms < 1e-4)
    dense.check("gesvdaStridedBatched", "W", jobz=0, k=5, norms=None, A=spread(dense))
    for m, n in ((7, 5), (5, 7)):
        solved = dense.check("Xgesvdr", "W", m=m, n=n, A=spread(dense))
        keep_triplets(gpu, solved.U[:m, :3], solved.V[:n, :3])


@case(routine=("syevj", "syevjBatched", "gesvdj", "gesvdjBatched"))
def unsorted(gpu, routine):
    dense, kind = Dense(gpu, "D"), routine.removesuffix("Batched")
    gpu.call(f"cusolverDnX{kind}SetSortEig", dense.objects[kind], 0)
    dense.check(routine, "W", A=np.eye(9, 8) * SPREAD)


@case(routine=("syevj", "sygvj", "syevjBatched", "gesvdj", "gesvdjBatched"))
def sweeps_and_residual(gpu, routine):
    dense, kind = Dense(gpu, "D"), "gesvdj" if "svd" in routine else "syevj"
    sweeps, residual, options = np.zeros(1, "i4"), np.zeros(1), dense.objects[kind]
    gpu.call(f"cusolverDnX{kind}SetMaxSweeps", options, 15)
    gpu.call(f"cusolverDnX{kind}SetTolerance", options, ctypes.c_double(1e-14))
    for a in (spread(dense), np.full((9, 8), np.nan)):
        dense.check(routine, A=a)
        gpu.call(f"cusolverDnX{kind}GetSweeps", dense.handle, options, sweeps)
        gpu.call(f"cusolverDnX{kind}GetResidual", dense.handle, options, residual)
        gpu.keep("report", np.concatenate([sweeps > 0, sweeps == 15, residual < 1e-12, np.isnan(residual)]))


@case(letter="DC", flaw=("nan", "inf"))
def not_finite(gpu, letter, flaw):
    dense = Dense(gpu, letter)
    a = dense.matrix(8)
    a[2, 1] = a[1, 2] = float(flaw)
    for routine in ("syevd", "Xsyevd", "XsyevBatched", "syevdx", "syevj", "gesvd", "Xgesvd", "gesvdj", "Xgesvdp"):
        solved = dense.run(routine, A=a)
        gpu.keep(routine, [solved.status, solved.info[0] > 0, *np.isnan(solved.W)])
    gpu.keep("Xgeev", dense.run("Xgeev", A=a).status)
    for routine in ("gesvdjBatched", "gesvdaStridedBatched", "Xgesvdr"):
        gpu.keep("has NaN", np.isnan(dense.check(routine, A=a).W).any())
