"""Plans a sparse QR factorisation as a tree of small dense ones, its fronts.

A front gathers the rows that start in one of its pivot columns, and those that the fronts below it leave over. It
makes one row of R for each pivot, and leaves the rest to the front above.
"""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from cuze.math.elements import Array
from cuze.math.sparse.matrices import Sparse
from cuze.math.sparse.trees import tree_of_qr

# More pivots in a front mean more arithmetic on zeros, and fewer steps in Python.
_MOST_PIVOTS = 64


class Front(NamedTuple):
    #: Places in the right-hand side: first for the rows left by `children`, then for the matrix's own rows, and then
    #: for rows of zeros, if the others are fewer than the pivots.
    slots: Array
    #: In rising order, which starts with the pivots.
    columns: Array
    pivot_count: int
    #: How many columns become triangular: the pivots, or all if that rids the front above of many rows.
    reduced_count: int
    children: list[int]
    #: Places in the matrix's array of values, and the rows and columns that they have here.
    entries: Array
    places: tuple[Array, Array]

    @property
    def rows_left(self) -> slice:
        is_triangular = self.reduced_count == len(self.columns)
        return slice(self.pivot_count, self.reduced_count if is_triangular else len(self.slots))


class Plan(NamedTuple):
    #: Each comes after its children.
    fronts: list[Front]
    #: The matrix's rows, and the rows of zeros.
    slot_count: int


def _pivot_groups(parents: list[int]) -> list[list[int]]:
    """Cuts the tree into pieces, each of which hangs from one column. A piece comes after those that hang from it."""
    root = len(parents)
    groups: list[list[int]] = []
    own_group: dict[int, list[int]] = {}
    group_below: dict[int, list[int]] = {}
    for column in reversed(range(root)):
        parent = parents[column]
        group = group_below.get(parent) or own_group.get(parent)
        if not group or len(group) == _MOST_PIVOTS:
            group = group_below[parent] = []
            groups.append(group)
        group.append(column)
        own_group[column] = group
    return [group[::-1] for group in reversed(groups)]


def _rows_by_front(matrix: Sparse, front_of: Array, count: int) -> list[Array]:
    rows = np.flatnonzero(np.diff(matrix.indptr))
    fronts = front_of[matrix.indices[matrix.indptr[rows]]]
    return np.split(rows[np.argsort(fronts, kind="stable")], np.bincount(fronts, minlength=count).cumsum()[:-1])


def _entries_in(matrix: Sparse, rows: Array) -> tuple[Array, Array]:
    """Their places in the array of values, and the places of their rows among those given."""
    starts = matrix.indptr[rows]
    lengths = matrix.indptr[rows + 1] - starts
    owners = np.repeat(np.arange(len(rows)), lengths)
    return np.arange(len(owners)) + (starts + lengths - lengths.cumsum())[owners], owners


def plan_for(matrix: Sparse) -> Plan:
    """It serves every matrix with this pattern, whose rows must be sorted and have no column twice."""
    slot_count, size = matrix.shape
    groups, front_of = _pivot_groups(tree_of_qr(matrix)), np.empty(size, int)
    for number, pivots in enumerate(groups):
        front_of[pivots] = number
    fronts: list[Front] = []
    children: defaultdict[int, list[int]] = defaultdict(list)
    for number, (pivots, rows) in enumerate(zip(groups, _rows_by_front(matrix, front_of, len(groups)))):
        below = [fronts[child] for child in children[number]]
        entries, owners = _entries_in(matrix, rows)
        own_columns = matrix.indices[entries]
        columns = np.unique(
            np.concatenate([pivots, own_columns, *(each.columns[each.pivot_count :] for each in below)])
        )
        slots = np.concatenate([*(each.slots[each.rows_left] for each in below), rows])
        places = owners + len(slots) - len(rows), np.searchsorted(columns, own_columns)
        lacking = max(len(pivots) - len(slots), 0)
        slots = np.concatenate([slots, np.arange(slot_count, slot_count + lacking)])
        slot_count += lacking
        reduced_count = len(columns) if len(slots) > 2 * len(columns) else len(pivots)
        fronts.append(Front(slots, columns, len(pivots), reduced_count, children[number], entries, places))
        if len(columns) > len(pivots):
            children[int(front_of[columns[len(pivots)]])].append(number)
    return Plan(fronts, slot_count)
