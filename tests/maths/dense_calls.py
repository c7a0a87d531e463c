"""Calls cuSOLVER's dense routines by the names of their parameters, so that a case states only what it is about."""

import ctypes
from types import SimpleNamespace

import numpy as np

from maths.harness import TYPES

LOWER, UPPER = 0, 1
ALL, BY_INDEX, BY_VALUE = 1001, 1002, 1003
#: What results hold before the call.
UNSET = 77
#: The leading dimension of every matrix, unless a case gives its own.
ROWS = 9

# The parameters after the handle, and then those of _bufferSize. `type` and `real` are numbers of cudaDataType.
_TYPED = """
potrf: uplo n A lda work lwork info | uplo n A lda size
potri: uplo n A lda work lwork info | uplo n A lda size
lauum: uplo n A lda work lwork info | uplo n A lda size
potrs: uplo n nrhs A lda B ldb info
potrfBatched: uplo n each_A lda info batch
potrsBatched: uplo n one each_A lda each_B ldb info batch
getrf: m n A lda work ipiv info | m n A lda size
getrs: trans n nrhs A lda ipiv B ldb info
laswp: n A lda k1 k2 ipiv incx
geqrf: m n A lda tau work lwork info | m n A lda size
orgqr: m n k A lda tau work lwork info | m n k A lda tau size
ormqr: side trans m n k A lda tau B ldb work lwork info | side trans m n k A lda tau B ldb size
sytrf: uplo n A lda ipiv work lwork info | n A lda size
sytri: uplo n A lda ipiv work lwork info | uplo n A lda ipiv size
gebrd: m n A lda W E tau taup work lwork info | m n size
orgbr: side m n k A lda tau work lwork info | side m n k A lda tau size
sytrd: uplo n A lda W E tau work lwork info | uplo n A lda W E tau size
orgtr: uplo n A lda tau work lwork info | uplo n A lda tau size
ormtr: side uplo trans m n A lda tau B ldb work lwork info | side uplo trans m n A lda tau B ldb size
gesvd: jobu jobvt m n A lda W U ldu V ldv work lwork E info | m n size
gesvdj: jobz econ m n A lda W U ldu V ldv work lwork info gesvdj | jobz econ m n A lda W U ldu V ldv size gesvdj
gesvdjBatched: jobz m n A lda W U ldu V ldv work lwork info gesvdj batch | jobz m n A lda W U ldu V ldv size gesvdj batch
gesvdaStridedBatched: jobz k m n A lda strideA W strideW U ldu strideU V ldv strideV work lwork info norms batch
    | jobz k m n A lda strideA W strideW U ldu strideU V ldv strideV size batch
syevd: jobz uplo n A lda W work lwork info | jobz uplo n A lda W size
syevdx: jobz range uplo n A lda vl vu il iu found W work lwork info | jobz range uplo n A lda vl vu il iu found W size
syevj: jobz uplo n A lda W work lwork info syevj | jobz uplo n A lda W size syevj
syevjBatched: jobz uplo n A lda W work lwork info syevj batch | jobz uplo n A lda W size syevj batch
sygvd: itype jobz uplo n A lda B ldb W work lwork info | itype jobz uplo n A lda B ldb W size
sygvj: itype jobz uplo n A lda B ldb W work lwork info syevj | itype jobz uplo n A lda B ldb W size syevj
sygvdx: itype jobz range uplo n A lda B ldb vl vu il iu found W work lwork info
    | itype jobz range uplo n A lda B ldb vl vu il iu found W size
gesv: n nrhs A lda ipiv B ldb X ldx work lwork iterations info | n nrhs A lda ipiv B ldb X ldx work size
gels: m n nrhs A lda B ldb X ldx work lwork iterations info | m n nrhs A lda B ldb X ldx work size
IRSXgesv: irs infos n nrhs A lda B ldb X ldx work lwork iterations info | irs n nrhs size
IRSXgels: irs infos m n nrhs A lda B ldb X ldx work lwork iterations info | irs m n nrhs size
Xpotrs: params uplo n nrhs type A lda typeB B ldb info
Xgetrs: params trans n nrhs type A lda ipiv typeB B ldb info
"""
# These have their workspaces, or the places for the sizes of those, at the bar.
_GENERIC = """
Xpotrf: params uplo n type A lda compute | info
Xgeqrf: params m n type A lda typeB tau compute | info
Xgetrf: params m n type A lda ipiv compute | info
Xtrtri: uplo diag n type A lda | info
Xsytrs: uplo n nrhs type A lda ipiv typeB B ldb | info
Xlarft: params direct storev m k type A lda typeB tau typeX X ldx compute |
Xsyevd: params jobz uplo n type A lda real W compute | info
XsyevBatched: params jobz uplo n type A lda real W compute | info batch
Xsyevdx: params jobz range uplo n type A lda at_vl at_vu il iu found real W compute | info
Xgeev: params jobvl jobz n type A lda typeW X typeU U ldu typeV V ldv compute | info
Xgesvd: params jobu jobvt m n type A lda real W typeU U ldu typeV V ldv compute | info
Xgesvdp: params jobz econ m n type A lda real W typeU U ldu typeV V ldv compute | info norms
Xgesvdr: params jobu jobvt m n k p niters type A lda real W typeU U ldu typeV V ldv compute | info
"""
_NUMBERS = {
    **{"m": 7, "n": 5, "k": 3, "nrhs": 2, "one": 1, "batch": 1, "p": 2, "niters": 2, "k1": 1, "k2": 4, "incx": 1},
    **{"il": 2, "iu": 4, "vl": -0.5, "vu": 0.5},
    **{"uplo": LOWER, "trans": 0, "side": 0, "diag": 0, "direct": 0, "storev": 0, "econ": 0, "itype": 1},
    **{"jobz": 1, "jobvl": 0, "range": ALL},
    **{"jobu": "S", "jobvt": "S", "strideA": ROWS * 8, "strideU": ROWS * 8, "strideV": ROWS * 8, "strideW": 8},
    **dict.fromkeys(("lda", "ldb", "ldu", "ldv", "ldx"), ROWS),
}
_OBJECTS = {
    "params": ("cusolverDnCreateParams", "cusolverDnDestroyParams"),
    "syevj": ("cusolverDnCreateSyevjInfo", "cusolverDnDestroySyevjInfo"),
    "gesvdj": ("cusolverDnCreateGesvdjInfo", "cusolverDnDestroyGesvdjInfo"),
    "irs": ("cusolverDnIRSParamsCreate", "cusolverDnIRSParamsDestroy"),
    "infos": ("cusolverDnIRSInfosCreate", "cusolverDnIRSInfosDestroy"),
}
_ON_HOST = ("found", "norms", "iterations", "at_vl", "at_vu")
DATA_TYPES = {"S": 0, "D": 1, "C": 4, "Z": 5}
PRECISIONS = {
    "D": 1203,
    "S": 1204,
    "H": 1205,
    "B": 1206,
    "X": 1207,
    "Z": 1213,
    "C": 1214,
    "K": 1215,
    "E": 1216,
    "Y": 1217,
}
CLASSICAL = 1102


def _rows(table):
    for line in table.replace("\n    ", " ").strip().splitlines():
        name, _, parameters = line.partition(":")
        before, _, after = parameters.partition("|")
        yield name, before.split(), after.split()


def _generic(name, before, after):
    sizing = [each for each in before if (name, each) != ("Xgetrf", "ipiv")]
    batch = [each for each in after if each == "batch"]
    return [*before, "work", "lwork", "host_work", "host_lwork", *after], [*sizing, "size", "host_size", *batch]


#: For each routine, its parameters and those of its _bufferSize.
PARAMETERS = {name: (own, sizing) for name, own, sizing in _rows(_TYPED)}
PARAMETERS |= {row[0]: _generic(*row) for row in _rows(_GENERIC)}


class Dense:
    """A handle, for one element type. `lowest` is the second letter in the names of the mixed-precision solvers."""

    def __init__(self, gpu, letter, lowest=None):
        self.gpu, self.letter, self.lowest, self.type = gpu, letter, lowest or letter, TYPES[letter]
        self.real = np.empty(0, self.type).real.dtype
        self.handle = gpu.create("cusolverDnCreate", "cusolverDnDestroy")
        self.objects = {name: gpu.create(*functions) for name, functions in _OBJECTS.items()}
        irs = self.objects["irs"]
        gpu.status("cusolverDnIRSParamsSetSolverPrecisions", irs, PRECISIONS[letter], PRECISIONS[self.lowest])
        gpu.status("cusolverDnIRSParamsSetRefinementSolver", irs, CLASSICAL)

    def matrix(self, diagonal=0, rows=ROWS, columns=8, batch=()):
        """With a diagonal of 8, either triangle is that of a positive definite matrix."""
        values = self.gpu.random(self.type, rows, columns, *batch)
        places = range(min(rows, columns))
        values[places, places] = values[places, places].real + diagonal
        return values

    def symbol(self, routine):
        if routine[0] in "XI":
            return f"cusolverDn{routine}"
        if routine in ("gesv", "gels"):
            return f"cusolverDn{self.letter}{self.lowest}{routine}"
        if self.type.kind == "c" and routine not in ("sytrf", "sytri"):
            routine = {"or": "un", "sy": "he"}.get(routine[:2], routine[:2]) + routine[2:]
        return f"cusolverDn{self.letter}{routine}"

    def _default(self, routine, name, batch):
        index = "i8" if routine[0] == "X" else "i4"
        if name in ("A", "B"):
            return self.matrix(8, batch=batch)
        if name in ("U", "V", "X"):
            return np.full((ROWS, 8, *batch), UNSET, self.type)
        if name in ("W", "E"):
            return np.full((8, *batch), UNSET, self.real)
        if name in ("tau", "taup"):
            return self.gpu.random(self.type, 8)
        if name == "ipiv":
            return np.arange(1, 9, dtype=index)
        if name in ("info", "found", "iterations", "norms"):
            return np.full(batch or 1, UNSET, {"found": index, "norms": "f8"}.get(name, "i4"))
        if name == "real":
            return DATA_TYPES[self.letter] % 2
        if name.startswith(("type", "compute")):
            return DATA_TYPES[self.letter]
        return self.objects.get(name) or _NUMBERS.get(name)

    def _argument(self, name, values, buffers):
        if name.startswith("each_"):
            array = values[name[5:]]
            members = range(0, array.size, array.shape[0] * array.shape[1])
            return self.gpu.pointers([buffers[name[5:]] + offset for offset in members])
        if name.startswith("at_"):
            return np.array([values[name[3:]]], self.real)
        if name in ("vl", "vu"):
            return (ctypes.c_float if self.real == "f4" else ctypes.c_double)(values[name])
        value = buffers.get(name, values[name])
        return ord(value) if isinstance(value, str) else value

    def run(self, routine, **given):
        """Returns the two statuses, the workspace's size and every parameter, with what arrays hold afterwards."""
        gpu, (own, sizing) = self.gpu, PARAMETERS[routine]
        batch = (given["batch"],) if given.get("batch", 1) > 1 else ()
        names = dict.fromkeys(name.removeprefix("each_").removeprefix("at_") for name in own)
        values = {name: given[name] if name in given else self._default(routine, name, batch) for name in names}
        arrays = {name: value for name, value in values.items() if isinstance(value, np.ndarray)}
        buffers = {name: gpu.upload(array) for name, array in arrays.items() if name not in _ON_HOST}
        values |= {"size": np.zeros(1, "i8"), "host_size": np.zeros(1, "i8")}
        handle = given.get("handle", self.handle)

        def call(ending, parameters):
            arguments = [self._argument(name, values, buffers) for name in parameters]
            return gpu.status(self.symbol(routine) + ending, handle, *arguments)

        sizing_status = call("_bufferSize", sizing) if sizing else None
        size, host_size = (1 << 16, 1 << 16) if sizing_status else (int(values["size"][0]), int(values["host_size"][0]))
        unit = 1 if routine[0] in "XI" or routine in ("gesv", "gels") else self.type.itemsize
        work = gpu.driver.result("cuMemAlloc_v2", size * unit + 1)
        spaces = {"work": work, "lwork": size, "host_work": np.zeros(host_size + 1, "u1"), "host_lwork": host_size}
        values |= {name: given.get(name, space) for name, space in spaces.items()}
        status = call("", own)
        after = {name: buffer.get() for name, buffer in buffers.items()}
        gpu.driver.call("cuMemFree_v2", work)
        return SimpleNamespace(**values | after, before=arrays, status=status, sizing_status=sizing_status)

    def check(self, routine, *kept, **given):
        """As `run`, and notes the statuses, `info` and the named arrays."""
        result = self.run(routine, **given)
        plain = [f"{name}={value}" for name, value in given.items() if not isinstance(value, np.ndarray)]
        label = " ".join([routine, *plain])
        self.gpu.keep(label, f"{result.sizing_status}, then {result.status}")
        for name in ("info", *kept):
            if getattr(result, name, None) is not None:
                self.gpu.keep(f"{label}: {name}", getattr(result, name))
        return result
