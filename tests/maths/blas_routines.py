"""Calls the routines of the standard BLAS in cuBLAS, with arguments that follow from their parameters' names."""

import numpy as np

from maths.harness import TYPES

# A star marks what is written, and `real_` a number that is real also in a complex routine.
_MATRIX_TIMES_VECTOR = "x incx beta y* incy"
_LEVEL1 = [
    ("Saxpy Daxpy Caxpy Zaxpy", "n alpha x incx y* incy"),
    ("Sscal Dscal Cscal Zscal", "n alpha x* incx"),
    ("Csscal Zdscal", "n real_alpha x* incx"),
    ("Scopy Dcopy Ccopy Zcopy", "n x incx y* incy"),
    ("Sswap Dswap Cswap Zswap", "n x* incx y* incy"),
    ("Srot Drot Crot Zrot", "n x* incx y* incy real_c s"),
    ("Csrot Zdrot", "n x* incx y* incy real_c real_s"),
    ("Srotm Drotm", "n x* incx y* incy param"),
    ("Sdot Ddot Cdotu Zdotu Cdotc Zdotc", "n x incx y incy result*"),
    ("Snrm2 Dnrm2 Scnrm2 Dznrm2 Sasum Dasum Scasum Dzasum", "n x incx real_result*"),
    ("Isamax Idamax Icamax Izamax Isamin Idamin Icamin Izamin", "n x incx index*"),
]
_LEVEL2 = [
    ("SDCZ", "gemv", f"trans m n alpha A lda {_MATRIX_TIMES_VECTOR}"),
    ("SDCZ", "gbmv", f"trans m n kl ku alpha A lda {_MATRIX_TIMES_VECTOR}"),
    ("SDCZ", "symv", f"uplo n alpha A lda {_MATRIX_TIMES_VECTOR}"),
    ("CZ", "hemv", f"uplo n alpha A lda {_MATRIX_TIMES_VECTOR}"),
    ("SD", "sbmv", f"uplo n k alpha A lda {_MATRIX_TIMES_VECTOR}"),
    ("CZ", "hbmv", f"uplo n k alpha A lda {_MATRIX_TIMES_VECTOR}"),
    ("SD", "spmv", f"uplo n alpha A {_MATRIX_TIMES_VECTOR}"),
    ("CZ", "hpmv", f"uplo n alpha A {_MATRIX_TIMES_VECTOR}"),
    ("SDCZ", "trmv trsv", "uplo trans diag n A lda x* incx"),
    ("SDCZ", "tbmv tbsv", "uplo trans diag n k A lda x* incx"),
    ("SDCZ", "tpmv tpsv", "uplo trans diag n A x* incx"),
    ("SD", "ger", "m n alpha x incx y incy A* lda"),
    ("CZ", "geru gerc", "m n alpha x incx y incy A* lda"),
    ("SDCZ", "syr", "uplo n alpha x incx A* lda"),
    ("CZ", "her", "uplo n real_alpha x incx A* lda"),
    ("SD", "spr", "uplo n alpha x incx A*"),
    ("CZ", "hpr", "uplo n real_alpha x incx A*"),
    ("SDCZ", "syr2", "uplo n alpha x incx y incy A* lda"),
    ("CZ", "her2", "uplo n alpha x incx y incy A* lda"),
    ("SD", "spr2", "uplo n alpha x incx y incy A*"),
    ("CZ", "hpr2", "uplo n alpha x incx y incy A*"),
]
# As cublas.h has them.
_LEVEL3 = [
    ("SDCZ", "gemm", "trans transb m n k alpha A lda B lda beta C* lda"),
    ("SDCZ", "symm", "side uplo m n alpha A lda B lda beta C* lda"),
    ("CZ", "hemm", "side uplo m n alpha A lda B lda beta C* lda"),
    ("SDCZ", "syrk", "uplo trans n k alpha A lda beta C* lda"),
    ("CZ", "herk", "uplo trans n k real_alpha A lda real_beta C* lda"),
    ("SDCZ", "syr2k", "uplo trans n k alpha A lda B lda beta C* lda"),
    ("CZ", "her2k", "uplo trans n k alpha A lda B lda real_beta C* lda"),
    ("SDCZ", "trmm trsm", "side uplo trans diag m n alpha A lda B* lda"),
]


def _by_name(rows):
    return {
        each + family: words.split() for letters, names, words in rows for family in names.split() for each in letters
    }


LEVEL1 = {name: parameters.split() for names, parameters in _LEVEL1 for name in names.split()}
LEVEL2, LEVEL3 = _by_name(_LEVEL2), _by_name(_LEVEL3)

_INTEGERS = {"m": 4, "n": 5, "k": 2, "kl": 2, "ku": 1, "lda": 6, "incx": 1, "incy": 1}
_OPTIONS = {"trans": 0, "transb": 0, "uplo": 0, "diag": 0, "side": 0}
_LENGTHS = {"x": 13, "y": 13, "A": 30, "B": 30, "C": 30}
# Room on both sides of an array, for a routine that takes a negative increment in a way of its own.
_MARGIN = 16


def new_handle(gpu, scalars_on_device=False):
    handle = gpu.create("cublasCreate_v2", "cublasDestroy_v2")
    gpu.status("cublasSetPointerMode_v2", handle, int(scalars_on_device))
    return handle


def plain(parameter):
    return parameter.removeprefix("real_").rstrip("*")


class Routine:
    """All its calls start from the same numbers."""

    def __init__(self, gpu, name, scalars_on_device=False, end=""):
        self.gpu, self.name, self.end, self.scalars_on_device = gpu, name, end, scalars_on_device
        self.parameters = (LEVEL1 | LEVEL2 | LEVEL3)[name]
        self.type = TYPES[name[1].upper() if name.startswith(("I", "Scn", "Sca", "Dz")) else name[0]]
        self.values = {plain(each): self._default(each) for each in self.parameters}
        self._handle = None

    def takes(self, *names):
        return set(names) <= self.values.keys()

    def _default(self, parameter):
        name = plain(parameter)
        if name in _INTEGERS | _OPTIONS:
            return (_INTEGERS | _OPTIONS)[name]
        if name == "index":
            return np.array([-7], "i8" if self.end else "i4")
        values = self.gpu.random(self.type, _LENGTHS.get(name, 5 if name == "param" else 1))
        values += values / abs(values)  # so that triangular systems are well conditioned
        if name == "param":
            values[0] = -1
        return values.real.copy() if parameter.startswith("real_") else values

    def _values_with(self, changes):
        """A number fills an array, and a list replaces its first elements."""
        values = {name: np.copy(each) if isinstance(each, np.ndarray) else each for name, each in self.values.items()}
        for name in changes.keys() & values.keys():
            change = changes[name]
            if not isinstance(values[name], np.ndarray) or change is None or isinstance(change, str):
                values[name] = change
            else:
                values[name][: len(change) if np.ndim(change) else None] = change
        return values

    def _invoke(self, arguments):
        self._handle = self._handle or new_handle(self.gpu, self.scalars_on_device)
        return self.gpu.status(f"cublas{self.name}_v2{self.end}", self._handle, *arguments)

    def call(self, keeps=True, **changes):
        """Changes to parameters that it lacks are left out. `y="x"` passes one array twice."""
        values, places, arguments = self._values_with(changes), {}, {}
        for name, value in values.items():
            if isinstance(value, str):
                places[name], arguments[name] = places.get(value), arguments.get(value, value)
            elif name in _LENGTHS and value is not None:
                places[name] = self.gpu.upload(np.pad(value, _MARGIN))
                arguments[name] = places[name] + _MARGIN
            elif isinstance(value, np.ndarray) and self.scalars_on_device:
                places[name] = arguments[name] = self.gpu.upload(value)
            else:
                places[name] = arguments[name] = value
        label = ", ".join(f"{name}={change}" for name, change in changes.items() if name in values)
        self.gpu.keep(f"status with {label}", int(self._invoke([arguments[plain(each)] for each in self.parameters])))
        for name in (plain(each) for each in self.parameters if each.endswith("*")):
            if keeps and places[name] is not None:
                self.gpu.keep(f"{name} with {label}", places[name])
