"""Factorisations and solves. Where NVIDIA's writes outside its results, only the results are kept."""

import numpy as np

from maths.dense_calls import LOWER, UPPER, Dense
from maths.harness import case

FORMS = ("", "X")


def triangle(array, uplo, n=5):
    """Of a matrix, or of each member of a batch."""
    return (np.triu if uplo == UPPER else np.tril)(np.moveaxis(array[:n, :n], (0, 1), (-2, -1)))


def without_other_triangle(array, uplo):
    (array if uplo == LOWER else array.T)[np.triu_indices(8, 1)] = np.nan
    return array


@case(letter="SDCZ", uplo=(LOWER, UPPER), form=FORMS)
def cholesky(gpu, letter, uplo, form):
    dense = Dense(gpu, letter)
    factor = dense.check(f"{form}potrf", "A", uplo=uplo, A=without_other_triangle(dense.matrix(8), uplo)).A
    dense.check(f"{form}potrs", "B", uplo=uplo, A=factor)


@case(letter="SDCZ", uplo=(LOWER, UPPER))
def triangles(gpu, letter, uplo):
    dense = Dense(gpu, letter)
    for routine in ("potri", "lauum", "Xtrtri"):
        dense.check(routine, "A", uplo=uplo, A=dense.matrix(2))
    dense.check("Xtrtri", "A", uplo=uplo, diag=1, A=dense.matrix())


@case(letter="SDCZ", uplo=(LOWER, UPPER))
def batched_cholesky(gpu, letter, uplo):
    dense = Dense(gpu, letter)
    factors = dense.check("potrfBatched", uplo=uplo, batch=3).A
    gpu.keep("factors", triangle(factors, uplo))
    dense.check(
        "potrsBatched", "B", uplo=uplo, batch=3, A=factors, B=dense.matrix(columns=1, batch=[3]), info=np.ones(1, "i4")
    )


@case(letter="SZ")
def indefinite(gpu, letter):
    dense = Dense(gpu, letter)
    for pivot in (-3, np.nan):
        a = dense.matrix(8)
        a[2, 2] = pivot
        for routine in ("potrf", "Xpotrf"):
            gpu.keep("is NaN", np.isnan(dense.check(routine, A=a).A.diagonal()[:3]))
    members = dense.matrix(8, batch=[3])
    members[2, 2, 1] = -3
    gpu.keep("is NaN", np.isnan(dense.check("potrfBatched", A=members, batch=3).A))


@case(letter="DC")
def singular(gpu, letter):
    dense = Dense(gpu, letter)
    a = dense.matrix(8)
    a[2, :] = a[:, 2] = 0
    for routine in ("getrf", "Xgetrf", "sytrf"):
        dense.check(routine, "A", "ipiv", A=a)
    dense.check("getrf", "A", A=a, ipiv=None)
    for routine in ("potri", "Xtrtri"):
        gpu.keep("is finite", np.isfinite(dense.check(routine, A=a).A).all())
    gpu.keep("is finite", np.isfinite(dense.check("getrs", A=a).B).all())
    for routine in ("gesv", "gels", "IRSXgesv", "IRSXgels"):
        dense.check(routine, "iterations", A=a)


@case(letter="SDCZ", form=FORMS)
def lu(gpu, letter, form):
    dense = Dense(gpu, letter)
    dense.check(f"{form}getrf", "A", "ipiv", A=dense.matrix())
    dense.check(f"{form}getrf", "A", m=3, n=7, ipiv=None)
    factors = dense.check(f"{form}getrf", "ipiv", m=5, A=dense.matrix(3)[[3, 0, 4, 1, 2, 5, 6, 7, 8]])
    for trans in range(3):
        dense.check(f"{form}getrs", "B", trans=trans, A=factors.A, ipiv=factors.ipiv, B=dense.matrix(columns=2))
    dense.check(f"{form}getrs", "B", ipiv=None, B=dense.matrix(columns=2))


@case(letter="SDCZ")
def exchanges(gpu, letter):
    dense, pivots = Dense(gpu, letter), np.array([3, 5, 7, 3, 2, 1, 4, 8], "i4")
    rows = np.arange(27).reshape(9, 3).astype(dense.type)
    for incx in (1, -1, 2, -2, 0):
        dense.check("laswp", "A", A=rows, n=2, k1=2, ipiv=pivots, incx=incx)


@case(letter="SDCZ", uplo=(LOWER, UPPER))
def ldl(gpu, letter, uplo):
    dense = Dense(gpu, letter)
    a = dense.matrix()
    a[range(8), range(8)] *= 0.2
    factors = dense.check("sytrf", "ipiv", uplo=uplo, A=a)
    gpu.keep("factors", factors.A, 1e-4)
    solved = dense.check("Xsytrs", uplo=uplo, A=factors.A, ipiv=factors.ipiv.astype("i8"), B=dense.matrix(columns=2))
    gpu.keep("B", solved.B, 1e-4)
    plain = dense.check("sytrf", uplo=uplo, ipiv=None).A
    gpu.keep("without pivoting", triangle(plain, uplo))
    dense.check("Xsytrs", "B", uplo=uplo, A=plain, ipiv=None, B=dense.matrix(columns=2))


@case(letter="SDCZ", lowest=range(5))
def mixed_precision(gpu, letter, lowest):
    dense = Dense(gpu, letter, {"S": "SHBXS", "D": "DSHBX", "C": "CKEYC", "Z": "ZCKEY"}[letter][lowest])
    a, b = dense.matrix(8), dense.matrix(columns=2)
    x = np.zeros_like(b)
    solved = dense.check("gesv", "X", "ipiv", A=a[[3, 0, 4, 1, 2, 5, 6, 7, 8]], B=b, X=x)
    gpu.keep("kept A and B", all(np.array_equal(getattr(solved, name), solved.before[name]) for name in "AB"))
    gpu.keep("converged", solved.iterations >= 0)
    for routine in ("gels", "IRSXgesv", "IRSXgels"):
        dense.check(routine, "X", A=a, B=b, X=x)
