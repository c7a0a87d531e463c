"""LU and Cholesky factorisations, by SuperLU. Columns are eliminated in the order that they have."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.sparse import csc_array, diags_array, eye_array, tril
from scipy.sparse.linalg import splu, spsolve_triangular

from cuze.math.elements import Array
from cuze.math.sparse.matrices import Sparse, inverse_of
from cuze.math.sparse.orderings import full_diagonal
from cuze.math.sparse.trees import postorder, tree_of_cholesky

# A singular matrix is made regular by a change to each column, of about this much of its largest entry.
_NUDGE = 2.0**-46
# A pivot that is no larger than this, by the same measure, then owes its value to the change.
_NUDGED_PIVOT = 2.0**-30


def first_of(is_chosen: Array) -> int:
    """The first index with a true value, or -1."""
    return int(is_chosen.argmax()) if is_chosen.any() else -1


class Lu(NamedTuple):
    """`matrix[rows]` is L D U, where L and U have ones on their diagonals and D has the pivots.

    It holds none of SuperLU's objects, whose memory SciPy frees only on the thread that made them.
    """

    rows: Array
    unit_lower: Sparse
    pivots: Array
    unit_upper: Sparse

    @property
    def strictly_lower(self) -> Sparse:
        return tril(self.unit_lower, -1, "csr")

    @property
    def upper(self) -> Sparse:
        """D U"""
        upper = self.unit_upper.tocoo(copy=True)
        upper.data *= self.pivots[upper.row]
        return upper.tocsr()

    def singularity(self, tolerance: float) -> int:
        """The first pivot that is no larger than this, or -1."""
        return first_of(np.abs(self.pivots) <= tolerance)

    def solve(self, b: Array) -> Array:
        halfway = spsolve_triangular(self.unit_lower, b[self.rows], lower=True, unit_diagonal=True)
        return np.asarray(spsolve_triangular(self.unit_upper, halfway / self.pivots, lower=False, unit_diagonal=True))


class Cholesky:
    """Without roots, so that it also solves with a matrix that is not definite."""

    def __init__(self, hermitian: Sparse) -> None:
        self._matrix, self.lu = hermitian, lu_without_pivoting(hermitian)

    @cached_property
    def pivots(self) -> Array:
        """The squares of the diagonal of L, in a postorder of the elimination tree. Places count in that order."""
        return self.lu.pivots.real[postorder(tree_of_cholesky(self._matrix))]

    def _first_within(self, bound: float) -> int:
        return first_of(self.pivots <= bound) if (self.lu.pivots.real <= bound).any() else -1

    @property
    def breakdown(self) -> int:
        """The first pivot that is not positive, or -1."""
        return self._first_within(0)

    def singularity(self, tolerance: float) -> int:
        """The breakdown, or else the first place where the diagonal of L is no larger than this, or -1."""
        return self.breakdown if self.breakdown >= 0 else self._first_within(tolerance * abs(tolerance))

    def solve(self, b: Array) -> Array:
        return self.lu.solve(b)


def _changed(matrix: Sparse, rows: Array, changes: Array) -> Sparse:
    """In one row of each column. Zeros are stored: SuperLU misbehaves if a column has no entry left for its pivot."""
    entries = matrix.tocoo()
    places = np.concatenate([entries.row, rows]), np.concatenate([entries.col, np.arange(len(rows))])
    return csc_array((np.concatenate([entries.data, changes]), np.array(places, np.int32)), matrix.shape)


def _attempt(matrix: Sparse, threshold: float) -> Lu | None:
    try:
        factors = splu(matrix, "NATURAL", threshold, options={"SymmetricMode": True})
    except RuntimeError as error:
        if "singular" not in str(error):
            raise MemoryError from error
        return None
    upper = factors.U
    pivots = upper.diagonal()
    upper.data /= pivots[upper.indices]
    return Lu(inverse_of(factors.perm_r), factors.L, pivots, upper)


def _singular_lu(matrix: Sparse, threshold: float) -> Lu | None:
    """SuperLU does not say where it met a zero, so this factorises a matrix nearby."""
    largest = abs(matrix).max(axis=0).toarray().ravel()
    scales = np.where(largest > 0, largest, 1)
    # Changes that were all alike could cancel.
    changes = _NUDGE * scales * np.linspace(1, 2, len(scales))
    factors = _attempt(_changed(matrix, full_diagonal(matrix)[0], changes), threshold)
    if factors:
        sizes = np.abs(factors.pivots) / scales
        factors.pivots[sizes <= max(sizes.min(), _NUDGED_PIVOT)] = 0
    return factors


def _failed_lu(matrix: Sparse, pivot: float) -> Lu:
    size = matrix.shape[0]
    identity = eye_array(size, dtype=matrix.dtype, format="csc")
    return Lu(np.arange(size), identity, np.full(size, pivot, matrix.dtype), identity)


def lu(matrix: Sparse, threshold: float = 1) -> Lu:
    """The diagonal gives the pivot if it has at least this fraction of the largest candidate, and is not zero."""
    if not np.isfinite(matrix.data).all():
        return _failed_lu(matrix, np.nan)
    size = matrix.shape[0]
    factors = _attempt(_changed(matrix, np.arange(size), np.zeros(size)), threshold)
    return factors or _singular_lu(matrix, threshold) or _failed_lu(matrix, 0)


def lu_without_pivoting(matrix: Sparse) -> Lu:
    """What follows a pivot of zero has no meaning."""
    factors = lu(matrix, threshold=0)
    factors.pivots[factors.rows != np.arange(len(factors.rows))] = 0
    return factors


def boosted_lu(matrix: Sparse, zero: float, boost: float) -> tuple[Lu, bool]:
    """Without pivoting, but `boost` replaces each pivot that is no larger than `zero`. Also says whether it did."""
    factors, done = lu_without_pivoting(matrix), 0
    while boost and (step := first_of(np.abs(factors.pivots[done:]) <= zero)) >= 0:
        done += step + 1
        change = np.zeros(matrix.shape[0])
        change[done - 1] = boost - factors.pivots[done - 1]
        matrix = matrix + diags_array(change)
        factors = lu_without_pivoting(matrix)
    return factors, done > 0


def hermitian_from_lower(matrix: Sparse) -> Sparse:
    below = tril(matrix, -1, "csr")
    return (below + below.conj().T + diags_array(matrix.diagonal().real)).tocsr()
