"""The operands that the cases of the sparse solvers share."""

import ctypes
import sys
from functools import cache
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from maths.harness import TYPES

AWKWARD = {
    "zero_on_diagonal": np.diag([9, 0, 1, 0]),
    "equal_rows": [[2, 0, 0], [0, 1, 1], [0, 1, 1]],
    "empty_column": [[1, 0, 2], [3, 0, 1], [1, 0, 5]],
    "empty_row": [[1, 4, 2], [0, 0, 0], [1, 7, 5]],
    "indefinite": [[4, 1, 0], [1, -3, 1], [0, 1, 2]],
    "no_diagonal": [[0, 1], [1, 0]],
    "small_then_negative": np.diag([1, 1e-30, 1, -1, 1]),
    "negative_then_small": np.diag([1, -1, 1, 1e-30, 1]),
    "negative_out_of_postorder": [[4, 0, 0, 1], [0, 4, 0, 0], [0, 0, -4, 0], [1, 0, 0, 4]],
    "small_out_of_postorder": [[4, 0, 0, 1], [0, 4, 0, 0], [0, 0, 1e-30, 0], [1, 0, 0, 4]],
    "nan": [[4, 0, 0], [0, np.nan, 0], [0, 0, 2]],
}


class _Complex64(ctypes.Structure):
    _fields_ = (("x", ctypes.c_float), ("y", ctypes.c_float))


class _Complex128(ctypes.Structure):
    _fields_ = (("x", ctypes.c_double), ("y", ctypes.c_double))


@cache
def _load_cusparse():
    """Descriptors come from NVIDIA's library also under cuze, and `make test` keeps that off the search path."""
    for path in Path(sys.prefix).glob("nvidia/13/nvidia/*/lib/libcusparse.so.12"):
        ctypes.CDLL(str(path))


def real(letter, value):
    return (ctypes.c_float if letter in "SC" else ctypes.c_double)(value)


def number(letter, value):
    if letter in "SD":
        return real(letter, value.real)
    return (_Complex64 if letter == "C" else _Complex128)(value.real, value.imag)


def integers(*values):
    return np.array(values, np.int32)


def contents(operand):
    return operand if isinstance(operand, np.ndarray) else operand.get()


def scattered(gpu, letter, m, n):
    """Well conditioned, with a few entries in each row beside the diagonal."""
    matrix = gpu.random(TYPES[letter], m, n) * (gpu.rng.uniform(size=(m, n)) < 3 / n)
    return matrix + 4 * np.eye(m, n, dtype=matrix.dtype)


def definite(gpu, letter, n):
    matrix = scattered(gpu, letter, n, n)
    return matrix + matrix.conj().T


class Solver:
    """Calls the forms for the host, if `end` is "Host", or those for the device."""

    def __init__(self, gpu, letter="D", end="Host", base=0):
        self.gpu, self.letter, self.end, self.base, self.type = gpu, letter, end, base, TYPES[letter]
        self.handle = gpu.create("cusolverSpCreate", "cusolverSpDestroy")
        self.descriptor = self.new_descriptor(base)

    def new_descriptor(self, base=0, kind=0):
        _load_cusparse()
        descriptor = self.gpu.create("cusparseCreateMatDescr", "cusparseDestroyMatDescr")
        self.gpu.status("cusparseSetMatIndexBase", descriptor, base)
        self.gpu.status("cusparseSetMatType", descriptor, kind)
        return descriptor

    def place(self, array, type=None):
        array = np.array(array, type or self.type)
        return array if self.end else self.gpu.upload(array)

    def blank(self, count):
        return self.place(np.full(count, 7))

    def matrix(self, entries):
        """The arguments from nnz to the columns."""
        matrix = csr_array(entries)
        indices = (self.place(each + self.base, np.int32) for each in (matrix.indptr, matrix.indices))
        return matrix.nnz, self.descriptor, self.place(matrix.data), *indices

    def name(self, family):
        """A family that starts with X has no type."""
        return f"cusolverSp{'' if family.startswith('X') else self.letter}{family}{self.end}"

    def call(self, family, *arguments):
        return self.gpu.call(self.name(family), self.handle, *arguments)

    def info(self, method):
        return self.gpu.create(*(f"cusolverSp{verb}Csr{method}Info{self.end}" for verb in ("Create", "Destroy")))

    def workspace(self, family, *arguments):
        sizes = np.zeros(2, np.uint64)
        self.call(family, *arguments, sizes, sizes[1:])
        return self.place(np.zeros(int(sizes[1]) + 1), np.uint8)


def without_values(matrix):
    nnz, descriptor, _, offsets, columns = matrix
    return nnz, descriptor, offsets, columns
