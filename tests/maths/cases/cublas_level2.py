from itertools import product
from math import nan

import ml_dtypes
import numpy as np

from maths.blas_routines import LEVEL2, Routine, new_handle
from maths.harness import TYPES, case

OPTIONS = {"uplo": range(2), "trans": range(3), "diag": range(2)}
# A real and a complex type are enough where the arithmetic does not matter.
SINGLE = [name for name in LEVEL2 if name[0] in "SC"]
ONE_OF_EACH = list({name[1:]: name for name in SINGLE}.values())


def options_of(routine):
    names = [name for name in OPTIONS if routine.takes(name)]
    return [dict(zip(names, values)) for values in product(*(OPTIONS[name] for name in names))]


@case(name=LEVEL2)
def every_option(gpu, name):
    routine = Routine(gpu, name)
    for options in options_of(routine):
        routine.call(**options, incx=-2, incy=3)
    routine.call(incy=-1)


@case(name=LEVEL2)
def wide_with_scalars_on_device(gpu, name):
    Routine(gpu, name, scalars_on_device=True, end="_64").call(uplo=1, trans=2, m=5, n=3, incx=2, incy=-2)


@case(name=SINGLE)
def shapes(gpu, name):
    routine = Routine(gpu, name)
    for trans in (0, 1) if routine.takes("trans") else (0,):
        routine.call(trans=trans, m=1, n=1)
        routine.call(trans=trans, m=0, n=0, A=None, x=None, y=None)
        if routine.takes("m"):
            for m, n in ((0, 3), (3, 0), (1, 5), (6, 1), (6, 2)):
                routine.call(trans=trans, m=m, n=n)
        if routine.takes("k") or routine.takes("kl"):
            for uplo in range(2):
                routine.call(trans=trans, uplo=uplo, k=0, kl=0, ku=0)
                routine.call(trans=trans, uplo=uplo, m=2, n=2, k=4, kl=3, ku=2)


@case(name=[name for name in SINGLE if "alpha" in " ".join(LEVEL2[name])], scalars=("host", "device"))
def zero_factors(gpu, name, scalars):
    routine = Routine(gpu, name, scalars == "device")
    # Most of NVIDIA's routines multiply by an alpha of zero, where BLAS says that they need not read.
    unread = {"x": nan} if "gemv" in name or "ger" in name else {}
    if routine.takes("beta"):
        routine.call(beta=0, y=nan)
        routine.call(alpha=0, **unread)
        routine.call(alpha=0, beta=0, y=nan, **unread)
        routine.call(alpha=0, beta=1, **unread)
        routine.call(y=[nan])
    else:
        routine.call(alpha=0, **unread)
    routine.call(x=0)


@case(name=[name for name in SINGLE if name[1:3] in ("sy", "he", "tr")])
def unused_elements(gpu, name):
    routine = Routine(gpu, name)
    for uplo in range(2):
        row, column = np.indices((6, 5))
        is_unused = (row > column if uplo else row < column) | (row == 5) | ((row == column) & routine.takes("diag"))
        routine.call(uplo=uplo, diag=1, A=np.where(is_unused.ravel("F"), nan, 0.5).tolist())


@case(name=["Ssyr2", "Csyr2", "Cher2", "Sger", "Cgerc", "Sspr2"])
def one_vector_twice(gpu, name):
    Routine(gpu, name).call(y="x")


@case(name=["Strsv", "Stbsv", "Stpsv"])
def singular(gpu, name):
    Routine(gpu, name).call(n=1, A=0)


BAD = {
    "trans": (-1, 3, 4),
    "uplo": (-1, 2, 3),
    "diag": (-1, 2),
    **dict.fromkeys(("m", "n", "k", "kl", "ku"), (-1,)),
    "lda": (-1, 0, 1, 2, 3, 4, 5),
    "incx": (0,),
    "incy": (0,),
}


@case(name=[*ONE_OF_EACH, "Sgemv", "Strsv", "Ssymv", "Ssyr"])
def bad_arguments(gpu, name):
    routine = Routine(gpu, name)
    for parameter in filter(routine.takes, BAD):
        for value in BAD[parameter]:
            # NVIDIA's gemv takes these. With an unknown operation it reads beside A, and with one y its threads race.
            if "gemv" not in name or (parameter, value) not in (("trans", -1), ("trans", 4)):
                routine.call(**{parameter: value}, keeps="gemv" not in name or parameter != "incy")
            routine.call(**{"m": 0, "n": 0, parameter: value}, keeps=False)


# The types of A and x, of y, and of the scalars.
BATCHED = {letter: (type, type, type) for letter, type in TYPES.items()} | {
    "HSH": ("f2", "f2", "f4"),
    "HSS": ("f2", "f4", "f4"),
    "TST": (ml_dtypes.bfloat16, ml_dtypes.bfloat16, "f4"),
    "TSS": (ml_dtypes.bfloat16, "f4", "f4"),
}
BATCH = {"trans": 0, "m": 4, "n": 3, "lda": 5, "incx": 1, "incy": 1, "count": 3, "strideA": 16, "stridex": 9}


def _batched(gpu, handle, letters, form, end="", **changes):
    factors, result, scalars = BATCHED[letters]
    trans, m, n, lda, incx, incy, count, stride_a, stride_x = ((BATCH | changes)[name] for name in BATCH)
    a, x = (
        gpu.upload(np.full(length, changes["A"], factors) if "A" in changes else gpu.random(factors, length))
        for length in (48, 45)
    )
    y = gpu.upload(np.full(45, changes["y"], result) if "y" in changes else np.pad(gpu.random(result, 27), 9))
    alpha, beta = np.array([changes.get("alpha", 1.5)], scalars), np.array([changes.get("beta", -0.5)], scalars)
    if end:
        alpha, beta = gpu.upload(alpha), gpu.upload(beta)
    if form == "Batched":
        a_list = gpu.pointers([a + 16 * member for member in (1, 2, 0)])
        x_list, y_list = (gpu.pointers([each + 9 * member for member in (3, 1, 2)]) for each in (x, y))
        arguments = a_list, lda, x_list, incx, beta, y_list, incy
    else:
        arguments = a + (32 if stride_a < 0 else 0), lda, stride_a, x + 9, incx, stride_x, beta, y + 9, incy, 9
    status = gpu.status(f"cublas{letters}gemv{form}{end}", handle, trans, m, n, alpha, *arguments, count)
    gpu.keep(f"status with {changes}", status)
    gpu.keep(f"y with {changes}", y)


@case(letters=BATCHED, form=("Batched", "StridedBatched"))
def batches(gpu, letters, form):
    handle = new_handle(gpu)
    for trans in range(3):
        _batched(gpu, handle, letters, form, trans=trans, incx=2, incy=2)
    _batched(gpu, handle, letters, form, beta=0, y=nan)
    _batched(gpu, new_handle(gpu, scalars_on_device=True), letters, form, "_64")


@case(letters=("S", "HSH"), form=("Batched", "StridedBatched"))
def unusual_batches(gpu, letters, form):
    handle = new_handle(gpu)
    unusual = {"count": (-1, 0, 1), "m": (-1, 0), "n": (-1, 0), "lda": (3, 4), "trans": (3,), "strideA": (0, -16)}
    for name, values in (unusual | {"incx": (0, -2), "incy": (-2,), "stridex": (0,)}).items():
        for value in values:
            _batched(gpu, handle, letters, form, **{name: value})
    _batched(gpu, handle, letters, form, alpha=0, A=nan)
    _batched(gpu, handle, letters, form, count=0, lda=0)
    _batched(gpu, handle, letters, form, count=-1, lda=0)
