"""Calls cuBLAS's operations on matrices by the names of their parameters, so that a case gives only what it varies."""

import contextlib
import ctypes

import numpy as np

from maths.harness import TYPES

_GEMM = "transa transb m n k alpha A {} lda {} B {} ldb {} beta C {} ldc {}"
_TYPED = _GEMM.format("Atype", "", "Btype", "", "Ctype", "")
_TRIANGULAR = "side uplo trans diag m n alpha A lda B ldb"
#: By the function's name, without `cublas`, `Xt`, the letter for the type, `3m`, `_v2` and `_64`.
PARAMETERS = {
    "gemm": _GEMM.format(*[""] * 6),
    "gemmEx": _TYPED,
    "gemmBatched": _GEMM.format(*[""] * 5, "count"),
    "gemmStridedBatched": _GEMM.format("", "strideA", "", "strideB", "", "strideC count"),
    "gemmGroupedBatched": _GEMM.format(*[""] * 5, "groups count"),
    "GemmEx": f"{_TYPED} compute algo",
    "GemmBatchedEx": f"{_TYPED} count compute algo",
    "GemmStridedBatchedEx": _GEMM.format("Atype", "strideA", "Btype", "strideB", "Ctype", "strideC count compute algo"),
    "GemmGroupedBatchedEx": f"{_TYPED} groups count compute",
    **dict.fromkeys(["symm", "hemm"], "side uplo m n alpha A lda B ldb beta C ldc"),
    "spmm": "side uplo m n alpha A B ldb beta C ldc",
    **dict.fromkeys(["syrk", "herk"], "uplo trans n k alpha A lda beta C ldc"),
    **dict.fromkeys(["syrkEx", "herkEx"], "uplo trans n k alpha A Atype lda beta C Ctype ldc"),
    **dict.fromkeys(["syr2k", "her2k", "syrkx", "herkx"], "uplo trans n k alpha A lda B ldb beta C ldc"),
    "trmm": f"{_TRIANGULAR} C ldc",
    "trsm": _TRIANGULAR,
    "trsmBatched": f"{_TRIANGULAR} count",
    "geam": "transa transb m n alpha A lda beta B ldb C ldc",
    "dgmm": "side m n A lda B incx C ldc",
    "tpttr": "uplo n A C ldc",
    "trttp": "uplo n A lda C",
    "getrfBatched": "n A lda pivots infos count",
    "getrsBatched": "trans n k A lda pivots B ldb info count",
    "getriBatched": "n A lda pivots C ldc infos count",
    "matinvBatched": "n A lda C ldc infos count",
    "geqrfBatched": "m n A lda C info count",
    "gelsBatched": "trans m n k A lda C ldc info infos count",
}
_WITH_V2 = ("gemm", "symm", "hemm", "syrk", "herk", "syr2k", "her2k", "trmm", "trsm")
_GROUPED = ("transa", "transb", "m", "n", "k", "lda", "ldb", "ldc", "count")
ALL_TYPES = TYPES | {"H": np.dtype("f2"), "G": np.dtype("f4")}
_DATA_TYPES = {"S": 0, "C": 4, "G": 0}


def family_of(name):
    """A name is as in "Sgemm", "XtZherk", "Cgemm3mEx_64" or "GemmEx"."""
    name = name.removeprefix("Xt").removesuffix("_64").replace("3m", "")
    return name if name in PARAMETERS else name[1:]


def names(letters, *families):
    """Hermitian routines exist only for complex numbers."""
    return [letter + each for each in families for letter in letters if letter[-1] in "CZ" or not each.startswith("he")]


class Routine:
    """Its arguments are those of a valid call on small, padded matrices, unless they are given."""

    def __init__(self, gpu, name, **given):
        self._gpu, self._name, self.family = gpu, name, family_of(name)
        self.parameters = PARAMETERS[self.family].split()
        letter = name.removeprefix("Xt")[0]
        self.type, self._is_xt = ALL_TYPES[letter], name.startswith("Xt")
        self.handle = self._create_handle()
        self.arguments = dict.fromkeys(self.parameters, 0) | {"m": 5, "n": 3, "k": 4, "lda": 7, "ldb": 6, "ldc": 8}
        self.arguments |= {"strideA": 35, "strideB": 30, "strideC": 40, "count": 2, "groups": 1, "incx": 1}
        self.arguments |= dict.fromkeys(("Atype", "Btype", "Ctype"), _DATA_TYPES.get(letter)) | {
            "compute": 68,
            "algo": -1,
        }
        self.arguments |= {"alpha": self._random_scalar("alpha"), "beta": self._random_scalar("beta")} | given
        #: The contents before each call, with one layer for each member of a batch.
        self.inputs = {label: self._random_matrices(label) for label in "ABC"}

    def _create_handle(self):
        if not self._is_xt:
            return self._gpu.create("cublasCreate_v2", "cublasDestroy_v2")
        handle = self._gpu.create("cublasXtCreate", "cublasXtDestroy")
        assert self._gpu.status("cublasXtDeviceSelect", handle, 1, np.zeros(1, "i4")) == 0
        return handle

    def _scalar_type(self, label):
        is_real = self.family.startswith("her") and (label == "beta" or self.family in ("herk", "herkEx"))
        return np.empty(0, self.type).real.dtype if is_real else self.type

    def _random_scalar(self, label):
        return self._gpu.random(self._scalar_type(label), 1).item()

    def _random_matrices(self, label):
        """With few bits, so that they compress. A has a strong diagonal, for the solvers."""
        count = self.arguments["count"] if "count" in self.parameters else 1
        values = np.round(self._gpu.random(self.type, self.arguments[f"ld{label.lower()}"], 5, count) * 8) / 8
        if label == "A":
            values[range(5), range(5)] += 3
        return values

    @property
    def symbol(self):
        stem = self._name.removesuffix("_64")
        has_v2 = self.family in _WITH_V2 and stem[0] in "SDCZ" and "3m" not in stem
        return f"cublas{stem}{'_v2' * has_v2}{'_64' * (stem != self._name)}"

    def _word(self, label, value):
        if label in ("alpha", "beta") and isinstance(value, int | float | complex):
            return np.array([value], self._scalar_type(label))
        if "Grouped" in self.family and label in _GROUPED and value is not None:
            is_wide = self._name.endswith("_64") and not label.startswith("trans")
            return np.array(value, "i8" if is_wide else "i4", ndmin=1)
        return value

    def place(self, label):
        """A fresh copy of an input on the device, and the argument that leads to it."""
        values = self.inputs[label]
        buffer = self._gpu.upload(values)
        if "Batched" not in self.family or "Strided" in self.family:
            return buffer, buffer
        return buffer, self._gpu.pointers([buffer + member * values[..., 0].size for member in range(values.shape[2])])

    def status(self, **changes):
        arguments = self.arguments | changes
        words = [self._word(label, arguments[label]) for label in self.parameters]
        return self._gpu.status(self.symbol, arguments.get("handle", self.handle), *words)

    def run(self, kept="C", tolerance=None, **changes):
        """Notes the status, and the matrices that are named."""
        placed = {label: self.place(label) for label in "ABC" if label in self.parameters}
        label = " ".join(
            f"{key}={value}"
            for key, value in changes.items()
            if key in self.parameters and key not in placed and isinstance(value, int)
        )
        self._gpu.keep(f"status {label}", self.status(**{key: each[1] for key, each in placed.items()} | changes))
        for each in kept:
            self._gpu.keep(f"{each} {label}", placed[each][0], tolerance)

    @contextlib.contextmanager
    def without_running(self):
        """The calls go into a graph that is never launched, so those that pass need not be sound."""
        driver, graph = self._gpu.driver, ctypes.c_uint64()
        stream = driver.result("cuStreamCreate", 1)
        self._gpu.status("cublasSetStream_v2", self.handle, stream)
        driver.call("cuStreamBeginCapture_v2", stream, 2)
        yield
        if driver.status("cuStreamEndCapture", stream, ctypes.byref(graph)) == 0:
            driver.call("cuGraphDestroy", graph)
        self._gpu.status("cublasSetStream_v2", self.handle, 0)
        driver.call("cuStreamDestroy_v2", stream)

    def note_statuses(self, calls):
        """For calls that differ from a valid one in some arguments. "C" stands for the address of C."""
        places = {label: self.place(label)[1] for label in "ABC"}
        places |= {label: self._gpu.upload(np.ones(99, "i4")) for label in ("pivots", "infos")}
        with contextlib.nullcontext() if self._is_xt else self.without_running():
            for changes in calls:
                if changes.keys() <= {*self.parameters, "handle"}:
                    info = np.full(1, 77, "i4")
                    arguments = {key: places.get(value, value) for key, value in changes.items()}
                    self._gpu.keep(str(changes), self.status(**places | {"info": info} | arguments))
                    if "info" in self.parameters and "handle" not in changes:
                        self._gpu.keep(f"info for {changes}", int(info[0]))

    def scalars_on_device(self):
        """Changes the pointer mode, and gives the arguments for it."""
        self._gpu.status("cublasSetPointerMode_v2", self.handle, 1)
        return {label: self._gpu.upload(self._word(label, self.arguments[label])) for label in ("alpha", "beta")}


def _each_of(**choices):
    return [{label: value} for label, values in choices.items() for value in values]


_OUT_OF_RANGE = _each_of(
    transa=[-1, 3], transb=[3], trans=[3], side=[2], uplo=[2], diag=[2], lda=[0, 2], ldb=[2], ldc=[2]
)
_EMPTY = _each_of(m=[0], n=[0], k=[0])
#: What every routine must refuse, also when it has nothing to do, and what it must then accept.
UNUSUAL_CALLS = [{"handle": 0}, *_OUT_OF_RANGE, *_EMPTY, *(empty | bad for empty in _EMPTY for bad in _OUT_OF_RANGE)]
NEGATIVE_SIZES = _each_of(m=[-1], n=[-1], k=[-1])
NULLS_WITHOUT_WORK = [{"n": 0, label: None} for label in ("A", "B", "C", "alpha", "beta", "pivots", "infos")]
