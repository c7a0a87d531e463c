"""Householder's reductions, whose factors are LAPACK's to the sign."""

from maths.dense_calls import LOWER, UPPER, Dense
from maths.harness import case


def adjoint_for(letter):
    return 2 if letter in "CZ" else 1


@case(letter="SDCZ", form=("", "X"))
def qr(gpu, letter, form):
    dense = Dense(gpu, letter)
    for m, n in ((7, 5), (3, 6), (1, 1)):
        dense.check(f"{form}geqrf", "A", "tau", m=m, n=n, A=dense.matrix(columns=n))


@case(letter="SDCZ")
def products_of_qr(gpu, letter):
    dense = Dense(gpu, letter)
    factors = dense.run("geqrf", A=dense.matrix(columns=5))
    reflectors = {"A": factors.A, "tau": factors.tau}
    for k in (0, 3, 5):
        dense.check("orgqr", "A", k=k, **reflectors)
    for trans in (0, adjoint_for(letter)):
        dense.check("ormqr", "B", side=0, trans=trans, m=7, n=2, k=5, B=dense.matrix(columns=2), **reflectors)
        dense.check("ormqr", "B", side=1, trans=trans, m=3, n=7, k=4, ldb=4, B=dense.matrix(rows=4), **reflectors)
    for direct in (0, 1):
        dense.check("Xlarft", "X", direct=direct, ldx=4, X=dense.matrix(rows=4, columns=4), **reflectors)


@case(letter="SDCZ", m=(5, 7))
def bidiagonal(gpu, letter, m):
    dense = Dense(gpu, letter)
    reduced = dense.check("gebrd", "A", "W", "E", "tau", "taup", m=m, A=dense.matrix(columns=5))
    gpu.keep("Q", dense.check("orgbr", side=0, m=m, k=5, A=reduced.A, tau=reduced.tau).A[:m])
    gpu.keep("P", dense.check("orgbr", side=1, m=5, k=m, A=reduced.A, tau=reduced.taup).A[:5])


@case(letter="SDCZ", uplo=(LOWER, UPPER))
def tridiagonal(gpu, letter, uplo):
    dense = Dense(gpu, letter)
    reduced = dense.check("sytrd", "A", "W", "E", "tau", uplo=uplo, A=dense.matrix(columns=5))
    reflectors = {"uplo": uplo, "A": reduced.A, "tau": reduced.tau}
    gpu.keep("Q", dense.check("orgtr", **reflectors).A[:5])
    dense.check("ormtr", "B", side=0, m=5, n=2, B=dense.matrix(columns=2), **reflectors)
    dense.check("ormtr", "B", side=1, trans=adjoint_for(letter), m=3, ldb=4, B=dense.matrix(rows=4), **reflectors)
