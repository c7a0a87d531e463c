from itertools import product

import numpy as np

from maths.harness import case
from maths.routines import NEGATIVE_SIZES, NULLS_WITHOUT_WORK, UNUSUAL_CALLS, Routine, names

SYMMETRIC = names("SDCZ", "symm", "hemm")
MIXED = ["CsyrkEx", "Csyrk3mEx", "CherkEx", "Cherk3mEx"]
UPDATES = [*names("SDCZ", "syrk", "herk", "syr2k", "her2k", "syrkx", "herkx"), *MIXED]
TRIANGULAR = names("SDCZ", "trmm", "trsm", "trsmBatched")
WITH_SCALARS = [*SYMMETRIC, *UPDATES, *TRIANGULAR, *names("SDCZ", "geam")]
ONE_OF_EACH = [each for each in WITH_SCALARS if each[0] == "C" and "3m" not in each] + [
    "Dsymm",
    "Ssyrk",
    "Strsm",
    "Sgeam",
]


def _result_of(name):
    return "B" if "trsm" in name else "C"


def _spoil_other_triangle(matrices, uplo, with_diagonal=False):
    rows, columns = np.triu_indices(5, 0 if with_diagonal else 1)
    matrices[(columns, rows) if uplo else (rows, columns)] = np.nan


@case(name=SYMMETRIC)
def symmetric(gpu, name):
    for side, uplo in product(range(2), range(2)):
        routine = Routine(gpu, name, side=side, uplo=uplo)
        _spoil_other_triangle(routine.inputs["A"], uplo)
        routine.run()


@case(name=UPDATES)
def updates(gpu, name):
    routine = Routine(gpu, name, n=5)
    for uplo, trans in product(range(2), range(3)):
        routine.run(uplo=uplo, trans=trans)


@case(name=MIXED)
def refused_types(gpu, name):
    Routine(gpu, name).note_statuses(
        [{"Atype": a, "Ctype": c} for a, c in product([0, 1, 2, 3, 5, 6, 10, 14], [0, 4, 5])]
    )


@case(name=TRIANGULAR)
def triangular(gpu, name):
    forms = list(product(range(2), range(2), range(3), range(2)))
    for side, uplo, trans, diag in forms if name[0] == "C" else forms[::5]:
        routine = Routine(gpu, name)
        _spoil_other_triangle(routine.inputs["A"], uplo, with_diagonal=diag)
        routine.run(_result_of(name), side=side, uplo=uplo, trans=trans, diag=diag)


@case(name=names("SDCZ", "trmm"), side=range(2))
def triangular_product_in_place(gpu, name, side):
    routine = Routine(gpu, name)
    b = routine.place("B")[0]
    routine.run("", B=b, C=b, ldc=6, side=side)
    gpu.keep("B", b)


@case(name=names("SDCZ", "geam"))
def sums(gpu, name):
    routine = Routine(gpu, name)
    for transa, transb in product(range(3), range(3)):
        routine.run(transa=transa, transb=transb)
    routine.run(alpha=1, beta=0, B=None, transa=1)
    routine.run(alpha=0, A=None, transb=2)
    routine.run(alpha=None)
    routine.run(beta=None)
    c = routine.place("C")[0]
    routine.run("", A=c, lda=8, C=c, transb=1)
    routine.run("", B=c, ldb=8, C=c, transa=2)
    routine.run("", A=c, lda=8, B=c, ldb=8, C=c)
    gpu.keep("in place", c)


@case(name=names("SDCZ", "dgmm", "dgmm_64"))
def scalings(gpu, name):
    routine = Routine(gpu, name)
    for side, incx in product(range(2), (1, 3, -2, 0)):
        routine.run(side=side, incx=incx)
    c = routine.place("C")[0]
    routine.run("", A=c, lda=8, C=c)
    gpu.keep("in place", c)


@case(name=names("SDCZ", "tpttr", "trttp"))
def packing(gpu, name):
    routine = Routine(gpu, name)
    for uplo, n in product(range(2), (1, 5)):
        routine.run(uplo=uplo, n=n)


@case(name=WITH_SCALARS)
def wide_sizes_and_scalars_on_the_device(gpu, name):
    routine = Routine(gpu, f"{name}_64")
    routine.run(_result_of(name), **routine.scalars_on_device())


@case(name=ONE_OF_EACH)
def what_is_not_needed_is_not_read(gpu, name):
    """But for geam, NVIDIA's library multiplies by an alpha of zero, where BLAS reads nothing."""
    unused_a, unused_c = ("A", "B") if "geam" in name else ("", "C")
    calls = [
        (unused_c, {"beta": 0}),
        (unused_a, {"alpha": 0}),
        (unused_a + unused_c, {"alpha": 0, "beta": 0}),
        ("A", {"alpha": 0, "beta": 1}),
        ("AB", {"k": 0}),
        ("AB", {"k": 0, "beta": 1}),
    ]
    for spoiled, changes in calls:
        routine = Routine(gpu, name)
        for label in spoiled:
            routine.inputs[label][...] = np.nan
        if changes.keys() <= set(routine.parameters):
            routine.run(_result_of(name), **changes)


@case(name=[*ONE_OF_EACH, "Sdgmm", "Stpttr", "Strttp"])
def statuses(gpu, name):
    calls = [
        *UNUSUAL_CALLS,
        *NEGATIVE_SIZES,
        *NULLS_WITHOUT_WORK,
        {"count": -1},
        {"count": 0, "lda": 0},
        {"side": 1, "lda": 3},
    ]
    if name[1:] not in ("geam", "trsmBatched") and name not in MIXED:
        calls += [{"alpha": None}, {"beta": None}, {"C": None}, {"C": None, "alpha": 0, "beta": 1}]
    if name[1:] == "trmm":
        calls += [{"A": None}, {"B": None, "alpha": 0}]
    if name[1:] == "geam":
        calls += [{"A": "C"}, {"A": "C", "lda": 8, "transa": 1}, {"B": "C", "beta": 0}, {"A": "C", "m": 0}]
    Routine(gpu, name).note_statuses(calls)
