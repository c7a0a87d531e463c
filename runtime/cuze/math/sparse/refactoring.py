"""Factorises one matrix after another with the same pattern and the same pivots."""

from __future__ import annotations

import numpy as np
from scipy.sparse import coo_array, eye_array, tril, triu

from cuze.math.sparse.elimination import Lu, boosted_lu
from cuze.math.sparse.matrices import Sparse, pattern_of


def _union(*matrices: Sparse) -> Sparse:
    """Their sum, which keeps the entries that are zero."""
    parts = [each.tocoo() for each in matrices]
    values, rows, columns = (np.concatenate(each) for each in zip(*((part.data, part.row, part.col) for part in parts)))
    return coo_array((values, (rows, columns)), matrices[0].shape).tocsr()


class Systems:
    """A batch of matrices that have their pivots on the diagonal."""

    def __init__(self, matrices: list[Sparse], factor_patterns: list[Sparse]) -> None:
        self._zeros = 0 * pattern_of(_union(*factor_patterns, eye_array(matrices[0].shape[0])))
        self.reset(matrices)

    def reset(self, matrices: list[Sparse]) -> None:
        self._matrices = matrices
        self.factors: list[Lu] = []
        #: For each, the first pivot that counted as zero and was not replaced, or -1.
        self.zero_pivots: list[int] = []

    def factorise(self, zero: float, boost: float) -> bool:
        """Says whether any pivot was no larger than `zero`."""
        outcomes = [boosted_lu(matrix, zero, boost) for matrix in self._matrices]
        self.factors = [factors for factors, _ in outcomes]
        self.zero_pivots = [factors.singularity(0 if boost else zero) for factors in self.factors]
        return max(self.zero_pivots) >= 0 or any(was_boosted for _, was_boosted in outcomes)

    def bundled(self) -> Sparse:
        """L + U - I for the first, or its matrix if it is not factorised, with all entries of the earlier factors."""
        if not self.factors:
            return _union(self._zeros, self._matrices[0])
        return _union(self._zeros, self.factors[0].strictly_lower, self.factors[0].upper)


def split(bundled: Sparse, has_unit_upper: bool, stores_ones: bool) -> tuple[Sparse, Sparse]:
    """L and U, one of which has a diagonal of ones."""
    lower, upper, pivots = tril(bundled, -1, "coo"), triu(bundled, 1, "coo"), bundled.diagonal()
    ones = eye_array(len(pivots), format="coo")
    diagonal = coo_array((pivots, ones.coords), ones.shape)
    if not has_unit_upper:
        return _union(lower, ones) if stores_ones else lower, _union(upper, diagonal)
    lower.data *= pivots[lower.col]
    upper.data /= pivots[upper.row]
    return _union(lower, diagonal), _union(upper, ones) if stores_ones else upper
