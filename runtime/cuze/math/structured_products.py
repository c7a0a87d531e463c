"""Products and solves with a symmetric, Hermitian or triangular matrix, of which one triangle is stored.

A `family` is the name of BLAS's routine without its type, and the other texts are that routine's letters.
"""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from cuze.math import cores, lapack, openblas
from cuze.math.batches import changing_all, each_matrix, read_all
from cuze.math.elements import Array, widened
from cuze.math.memory import Memory
from cuze.math.openblas import matrix, routine
from cuze.math.operands import Scalar, Tensor
from cuze.math.products import Matrices

# The columns of a triangle that are computed with one general product.
_PANEL = 128


class SymmetricProduct(NamedTuple):
    """C = alpha A B + beta C, or with A on the right. If A is a vector, it holds the triangle packed."""

    family: str
    side: str
    uplo: str
    alpha: Scalar
    a: Tensor
    b: Tensor
    beta: Scalar
    c: Tensor

    @property
    def order(self) -> int:
        return self.c.shape[self.side == "R"]

    @property
    def cost(self) -> int:
        return self.order * self.c.shape[0] * self.c.shape[1]

    def _read_a(self, memory: Memory) -> Array:
        if len(self.a.shape) == 2:
            return memory.read(self.a, in_part=True)
        a = np.empty((self.order, self.order), self.a.element, order="F")
        lapack.call("tpttr", a.dtype, self.uplo, self.order, memory.read(self.a), *matrix(a))
        return a

    def compute(self, memory: Memory) -> None:
        alpha, beta = memory.value(self.alpha), memory.value(self.beta)
        c = memory.update(self.c) if beta else memory.write(self.c)
        if not alpha:
            c[...] = c * beta if beta else 0
            return
        a, b, symm = self._read_a(memory), memory.read(self.b), routine(self.family, c.dtype)
        with openblas.threaded(self.cost):
            symm(self.side, self.uplo, *c.shape, alpha, *matrix(a), *matrix(b), beta, *matrix(c))


class RankUpdate(NamedTuple):
    """A triangle of C = alpha A B' + beta C, where ' transposes, and conjugates if C is Hermitian.

    "syrk" and "herk" have A for B. "syr2k" and "her2k" add the transpose of the product too, and "syrkx" and "herkx",
    which BLAS lacks, do not. If `is_transposed`, the tensors hold A' and B'.
    """

    family: str
    uplo: str
    is_transposed: bool
    alpha: Scalar
    factors: tuple[Tensor, ...]
    beta: Scalar
    c: Tensor

    @property
    def depth(self) -> int:
        return self.factors[0].shape[not self.is_transposed]

    @property
    def cost(self) -> int:
        return self.c.shape[0] ** 2 * max(self.depth, 1)

    @property
    def _is_hermitian(self) -> bool:
        return self.family.startswith("her")

    @property
    def _transposition(self) -> str:
        return "C" if self._is_hermitian else "T"

    def _multiply(self, alpha: Any, a: Array, b: Array, rows: slice, columns: slice, beta: Any, c: Array) -> None:
        if self.is_transposed:
            operations, a, b = (self._transposition, "N"), a[:, rows], b[:, columns]
        else:
            operations, a, b = ("N", self._transposition), a[rows], b[columns]
        routine("gemm", c.dtype)(*operations, *c.shape, self.depth, alpha, *matrix(a), *matrix(b), beta, *matrix(c))

    def _update_by_panels(self, alpha: Any, a: Array, b: Array, beta: Any, c: Array) -> None:
        panels = cores.slices(len(c), -(-len(c) // _PANEL))

        def update_panel(number: int) -> None:
            columns = panels[number]
            rows = slice(columns.stop, None) if self.uplo == "L" else slice(columns.start)
            if c[rows].size:
                self._multiply(alpha, a, b, rows, columns, beta, c[rows, columns])
            square = c[columns, columns].copy("F")
            self._multiply(alpha, a, b, columns, columns, beta, square)
            if self._is_hermitian:
                np.fill_diagonal(square.imag, 0)
            lower = np.tri(len(square), dtype=bool)
            np.copyto(c[columns, columns], square, where=lower if self.uplo == "L" else lower.T)

        cores.share(len(panels), update_panel, self.cost)

    def compute(self, memory: Memory) -> None:
        alpha, beta = memory.value(self.alpha), memory.value(self.beta)
        has_sums = alpha and self.depth
        if not has_sums and beta == 1:
            return
        c = memory.update(self.c, in_part=True) if beta else memory.write(self.c)
        if not has_sums:
            routine(self.family[:3] + "k", c.dtype)(self.uplo, "N", len(c), 0, 0, *matrix(c), beta, *matrix(c))
            return
        factors = [widened(memory.read(each), c.dtype) for each in self.factors]
        if self.family.endswith("x"):
            self._update_by_panels(alpha, factors[0], factors[1], beta, c)
            return
        operation = self._transposition if self.is_transposed else "N"
        arguments = [argument for each in factors for argument in matrix(each)]
        with openblas.threaded(self.cost):
            routine(self.family, c.dtype)(self.uplo, operation, len(c), self.depth, alpha, *arguments, beta, *matrix(c))


class Triangle(NamedTuple):
    """How a triangular matrix acts on another."""

    side: str
    uplo: str
    operation: str
    diagonal: str


class TriangularProduct(NamedTuple):
    """C = alpha A B, or with A on the right. C may be B."""

    triangle: Triangle
    alpha: Scalar
    a: Tensor
    b: Tensor
    c: Tensor

    @property
    def cost(self) -> int:
        return self.a.shape[0] * self.c.shape[0] * self.c.shape[1]

    def compute(self, memory: Memory) -> None:
        alpha = memory.value(self.alpha)
        if not alpha:
            memory.write(self.c)[...] = 0
            return
        a, b, c = memory.read(self.a, in_part=True), memory.read(self.b), memory.write(self.c)
        a = a.copy("F") if np.may_share_memory(a, c) else a
        c[...] = b
        with openblas.threaded(self.cost):
            routine("trmm", c.dtype)(*self.triangle, *c.shape, alpha, *matrix(a), *matrix(c))


def solve_triangular(triangle: Triangle, alpha: Any, a: Array, b: Array) -> None:
    """For each matrix along the first axis, B becomes X, where A X = alpha B, or with A on the right."""
    count, rows, columns = b.shape
    arguments = (*triangle, rows, columns, np.array(alpha, b.dtype), *each_matrix(a), *each_matrix(b))
    lapack.call_for_each("trsm", b.dtype, count, *arguments, cost=a.shape[1] * rows * columns)


class TriangularSolves(NamedTuple):
    triangle: Triangle
    alpha: Scalar
    a: Matrices
    b: Matrices
    members: int

    @property
    def cost(self) -> int:
        rows, columns = self.b.first.shape
        return self.members * self.a.first.shape[0] * rows * columns

    def compute(self, memory: Memory) -> None:
        alpha = memory.value(self.alpha)
        with changing_all(memory, self.b, self.members, reads=bool(alpha)) as b:
            if alpha:
                solve_triangular(self.triangle, alpha, read_all(memory, self.a, self.members, in_part=True), b)
            else:
                b[...] = 0
