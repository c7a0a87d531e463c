"""Elimination trees, as the list of each column's parent. That of a root is the number of columns."""

from __future__ import annotations

import numpy as np
from scipy.sparse import csr_array

from cuze.math.sparse.matrices import Sparse


def tree_of_cholesky(matrix: Sparse) -> list[int]:
    """By Liu's method, from the lower triangle."""
    size, offsets, columns = matrix.shape[0], matrix.indptr.tolist(), matrix.indices.tolist()
    parents, ancestors = [size] * size, [size] * size
    for row in range(size):
        for node in columns[offsets[row] : offsets[row + 1]]:
            while node < row:
                above, ancestors[node] = ancestors[node], row
                if above == size:
                    parents[node] = row
                node = above
    return parents


def tree_of_qr(matrix: Sparse) -> list[int]:
    """A row joins all its columns, and for the tree it is enough to join each to the next. They must be sorted."""
    entries, size = matrix.tocoo(), matrix.shape[1]
    in_one_row = entries.row[1:] == entries.row[:-1]
    links = entries.col[1:][in_one_row], entries.col[:-1][in_one_row]
    return tree_of_cholesky(csr_array((np.ones(len(links[0])), links), (size, size)))


def postorder(parents: list[int]) -> list[int]:
    """Each column comes right after the subtrees of its children, which keep their order."""
    root = len(parents)
    children: list[list[int]] = [[] for _ in range(root + 1)]
    for column, parent in enumerate(parents):
        children[parent].append(column)
    backwards, waiting = [], children[root]
    while waiting:
        backwards.append(waiting.pop())
        waiting += children[backwards[-1]]
    return backwards[::-1]
