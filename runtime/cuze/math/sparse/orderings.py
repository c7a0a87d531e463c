"""Orders of rows and columns, chosen from the pattern. Each lists the old numbers in their new order."""

from __future__ import annotations

import numpy as np
from scipy.sparse import diags_array
from scipy.sparse.csgraph import maximum_bipartite_matching, reverse_cuthill_mckee
from scipy.sparse.linalg import spilu

from cuze.math.elements import Array
from cuze.math.sparse.matrices import Sparse, inverse_of, pattern_of
from cuze.math.sparse.trees import postorder, tree_of_cholesky

# Minimum degree takes quadratic time over rows that are nearly full. As in AMD, those with more entries than this
# times the root of the order go last.
_CROWDED = 10


def _graph_of(matrix: Sparse) -> Sparse:
    pattern = pattern_of(matrix)
    return (pattern + pattern.T).tocsr()


def _chosen_by_superlu(pattern: Sparse, method: str) -> Array:
    """SciPy gives these orders only with a factorisation, so this makes one that drops nearly every entry."""
    dominant = pattern + diags_array(np.full(pattern.shape[0], 4.0 * pattern.nnz + 1))
    factors = spilu(dominant.tocsc(), drop_tol=1, fill_factor=1, permc_spec=method, diag_pivot_thresh=0)
    return inverse_of(factors.perm_c)


def narrow_band(matrix: Sparse) -> Array:
    """Reverse Cuthill-McKee, for the matrix plus its transpose."""
    return np.asarray(reverse_cuthill_mckee(_graph_of(matrix), symmetric_mode=True))


def minimum_degree(matrix: Sparse) -> Array:
    """For little fill in the Cholesky factor of the matrix plus its transpose.

    As in AMD, each subtree's columns lie together. That leaves this fill as it is, and takes most of that of QR away.
    """
    graph = _graph_of(matrix)
    is_crowded = np.diff(graph.indptr) > _CROWDED * np.sqrt(graph.shape[0])
    order = np.flatnonzero(~is_crowded)
    if order.size:
        order = order[_chosen_by_superlu(graph[order][:, order], "MMD_AT_PLUS_A")]
        order = order[postorder(tree_of_cholesky(graph[order][:, order]))]
    return np.concatenate([order, np.flatnonzero(is_crowded)])


def column_minimum_degree(matrix: Sparse) -> Array:
    """For little fill in QR, and in LU whatever rows it exchanges. The matrix is square."""
    return _chosen_by_superlu(pattern_of(matrix), "COLAMD")


def full_diagonal(matrix: Sparse) -> tuple[Array, int]:
    """The order of rows that puts the most entries other than zero on the diagonal, and how many those are."""
    size = matrix.shape[0]
    if matrix.diagonal().all():
        return np.arange(size), size
    rows = maximum_bipartite_matching(matrix != 0, perm_type="row")
    is_matched = rows >= 0
    rows[~is_matched] = np.setdiff1d(np.arange(size), rows)
    return rows, int(is_matched.sum())


def is_symmetric(matrix: Sparse) -> bool:
    pattern = pattern_of(matrix).astype(bool)
    return not (pattern != pattern.T).nnz
