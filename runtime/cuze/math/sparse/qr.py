"""Sparse QR factorisations and least squares, with LAPACK on each front. A matrix has no fewer rows than columns."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from cuze.math import lapack
from cuze.math.elements import Array
from cuze.math.openblas import matrix as by_columns
from cuze.math.openblas import routine, vector
from cuze.math.sparse.elimination import first_of
from cuze.math.sparse.fronts import Front, Plan, plan_for
from cuze.math.sparse.matrices import Sparse


class _Factors(NamedTuple):
    """Those of one front."""

    #: As geqrf leaves them.
    reflectors: Array
    scales: Array
    #: The rows of R. What lies below their diagonal is not theirs.
    upper: Array


def _reflect(reflectors: Array, scales: Array, block: Array) -> None:
    """Multiplies by the adjoint of Q."""
    if block.size:
        adjoint = "C" if block.dtype.kind == "c" else "T"
        arguments = *block.shape, len(scales), *by_columns(reflectors), scales, *by_columns(block), lapack.WORK
        lapack.call("ormqr", block.dtype, "L", adjoint, *arguments, cost=block.size * len(scales))


def _factorise(front: Front, block: Array) -> tuple[_Factors, Array]:
    """Also returns what is left for the front above."""
    count, pivot_count = front.reduced_count, front.pivot_count
    panel, scales = block[:, :count], np.empty(count, block.dtype)
    lapack.call("geqrf", block.dtype, *panel.shape, *by_columns(panel), scales, lapack.WORK, cost=panel.size * count)
    _reflect(panel, scales, block[:, count:])
    left = block[front.rows_left, pivot_count:]
    factors = _Factors(panel.copy("F"), scales, block[:pivot_count].copy("F"))
    return factors, np.triu(left) if count > pivot_count else left


class Qr:
    """R is the one that Householder's method gives without pivoting, but for the signs of its rows."""

    def __init__(self, matrix: Sparse, plan: Plan | None = None) -> None:
        matrix.sum_duplicates()
        self._plan, self._shape = plan or plan_for(matrix), matrix.shape
        self._parts: list[tuple[Front, _Factors]] = []
        self._diagonal = np.empty(matrix.shape[1], matrix.dtype)
        #: Where the right-hand side has the number for each row of R.
        self._slots = np.empty(matrix.shape[1], int)
        left_by: dict[int, tuple[Array, Array]] = {}
        for number, front in enumerate(self._plan.fronts):
            block, row = np.zeros((len(front.slots), len(front.columns)), matrix.dtype, order="F"), 0
            block[front.places] = matrix.data[front.entries]
            for columns, left in map(left_by.pop, front.children):
                block[row : row + len(left), np.searchsorted(front.columns, columns)] = left
                row += len(left)
            factors, left = _factorise(front, block)
            pivots, others = np.split(front.columns, [front.pivot_count])
            if others.size:
                left_by[number] = others, left
            self._parts.append((front, factors))
            self._diagonal[pivots], self._slots[pivots] = factors.upper.diagonal(), front.slots[: len(pivots)]

    def singularity(self, tolerance: float) -> int:
        """The first place where R's diagonal is no larger than this, or -1."""
        return first_of(np.abs(self._diagonal) <= tolerance)

    def project(self, b: Array) -> Array:
        """The adjoint of Q times b. What follows the part for R has the norm of the least residual."""
        work = np.zeros(self._plan.slot_count, self._diagonal.dtype)
        work[: len(b)] = b
        for front, factors in self._parts:
            part = work[front.slots]
            _reflect(factors.reflectors, factors.scales, part[:, None])
            work[front.slots] = part
        return np.concatenate([work[self._slots], np.delete(work, self._slots)])[: len(b)]

    def substitute(self, projected: Array) -> Array:
        """Solves with R."""
        x = projected[: self._shape[1]].copy()
        self._substitute(x, len(x))
        return x

    def _substitute(self, x: Array, end: int) -> None:
        """In place, for the unknowns before `end`. The others are known."""
        for front, factors in reversed(self._parts):
            if count := int(np.searchsorted(front.columns[: front.pivot_count], end)):
                unknown, known, upper = front.columns[:count], front.columns[count:], factors.upper[:count]
                part = x[unknown] - upper[:, count:] @ x[known]
                routine("trsv", x.dtype)("U", "N", "N", count, *by_columns(upper[:, :count]), *vector(part))
                x[unknown] = part

    def solve(self, b: Array) -> Array:
        return self.substitute(self.project(b))

    def null_vector(self, singularity: int) -> Array:
        x = np.zeros_like(self._diagonal)
        x[singularity] = 1
        self._substitute(x, singularity)
        return x


class LeastSquares(NamedTuple):
    x: Array
    rank: int
    #: Starts with the columns that are independent.
    order: Array
    residual: float


def least_squares(matrix: Sparse, b: Array, tolerance: float) -> LeastSquares:
    """The solution with the least norm. A column that depends on earlier ones changes places with the last."""
    rank = size = matrix.shape[1]
    order, x = np.arange(size), np.zeros(size, b.dtype)
    factors = Qr(matrix)
    while (dependent := factors.singularity(tolerance)) >= 0:
        rank -= 1
        order[[dependent, rank]] = order[[rank, dependent]]
        if not rank:
            return LeastSquares(x, rank, order, float(np.linalg.norm(b)))
        factors = Qr(matrix[:, order[:rank]])
    projected = factors.project(b)
    x[:rank] = factors.substitute(projected)
    if rank < size:
        weights = np.column_stack([factors.solve(matrix[:, [column]].toarray().ravel()) for column in order[rank:]])
        null_space = np.linalg.qr(np.vstack([weights, -np.eye(size - rank)])).Q
        x -= null_space @ (null_space.conj().T @ x)
    x[order] = x.copy()
    return LeastSquares(x, rank, order, float(np.linalg.norm(projected[rank:])))
