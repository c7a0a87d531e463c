"""Reads and writes matrices that are compressed by rows."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array, eye_array

from cuze.generated import abi
from cuze.math.elements import FLOAT64, Array
from cuze.math.errors import Fault
from cuze.math.memory import Memory
from cuze.math.operands import Data

#: One of SciPy's sparse arrays.
Sparse = Any


def _malformed(what: str) -> Fault:
    """SciPy's compiled code trusts every index."""
    return Fault(abi.FAULT_ILLEGAL_ADDRESS, f"was given {what}")


def read_vector(memory: Memory, data: Data, count: int) -> Array:
    """A copy, in double precision."""
    return memory.read(data.vector(count)).astype(np.result_type(data.element, FLOAT64))


def read_permutation(memory: Memory, data: Data, count: int) -> Array:
    order = memory.read(data.vector(count)).copy()
    if not np.array_equal(np.sort(order), np.arange(count)):
        raise _malformed(f"a permutation that lacks some of the numbers from 0 to {count - 1}")
    return order


def inverse_of(order: Array) -> Array:
    inverse = np.empty_like(order)
    inverse[order] = np.arange(len(order))
    return inverse


def permuted(matrix: Sparse, rows: Array, columns: Array) -> Sparse:
    """Row i of the result is row `rows[i]` of the matrix, and so for its columns."""
    return matrix[rows][:, columns]


def pattern_of(matrix: Sparse) -> Sparse:
    """It has a one for each entry that is stored, also for a zero."""
    matrix = matrix.tocsr()
    return csr_array((np.ones(matrix.nnz), matrix.indices, matrix.indptr), matrix.shape, copy=True)


def shifted(matrix: Sparse, shift: complex) -> Sparse:
    """With a number taken from its diagonal."""
    return matrix - shift * eye_array(*matrix.shape, format="csr") if shift else matrix


class Layout(NamedTuple):
    """Where a matrix's entries are. Its values lie in an array of their own."""

    shape: tuple[int, int]
    #: The length of the arrays of columns and of values, which the rows need not fill.
    room: int
    offsets: Data
    columns: Data
    #: The number of the first entry, and of the first column.
    base: int = 0

    def numbered(self, memory: Memory) -> Sparse:
        """Each entry holds its place in the array of values."""
        offsets = memory.read(self.offsets.vector(self.shape[0] + 1)) - self.base
        if offsets[0] or offsets[-1] > self.room or (offsets[1:] < offsets[:-1]).any():
            raise _malformed(f"offsets of rows that do not rise from {self.base} to {self.base + self.room}")
        return self._numbered(memory.read(self.columns.vector(int(offsets[-1]))), offsets)

    def numbered_with_ends(self, memory: Memory, ends: Data) -> Sparse:
        """For rows that may have gaps between them."""
        first = memory.read(self.offsets.vector(self.shape[0])).astype(int) - self.base
        lengths = memory.read(ends.vector(self.shape[0])) - self.base - first
        if first.min() < 0 or lengths.min() < 0:
            raise _malformed("a row that starts before the first entry, or after its own end")
        offsets = np.concatenate([[0], lengths.cumsum()])
        places = np.arange(offsets[-1]) + np.repeat(first - offsets[:-1], lengths)
        columns = memory.read(self.columns.vector(int((first + lengths).max())), in_part=True)
        return self._numbered(columns[places], offsets)

    def _numbered(self, columns: Array, offsets: Array) -> Sparse:
        columns = columns - self.base
        if ((columns < 0) | (columns >= self.shape[1])).any():
            raise _malformed(f"a column that is not between {self.base} and {self.base + self.shape[1] - 1}")
        return csr_array((np.arange(len(columns)), columns, offsets), self.shape)

    def read(self, memory: Memory, values: Data) -> Sparse:
        return filled(self.numbered(memory), memory, values)

    def write(self, memory: Memory, matrix: Sparse, values: Data) -> None:
        """The entries of each row are sorted."""
        matrix = matrix.tocsr().sorted_indices()
        memory.write(self.offsets.vector(len(matrix.indptr)))[...] = matrix.indptr + self.base
        memory.write(self.columns.vector(matrix.nnz))[...] = matrix.indices + self.base
        memory.write(values.vector(matrix.nnz))[...] = matrix.data


def filled(numbered: Sparse, memory: Memory, values: Data) -> Sparse:
    """The matrix with these values. Entries in the same place are summed, and zeros stay in the pattern."""
    matrix = numbered.copy()
    matrix.data = read_vector(memory, values, numbered.nnz)
    matrix.sum_duplicates()
    return matrix
