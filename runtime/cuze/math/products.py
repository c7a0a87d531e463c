"""Describes a matrix product: D = alpha A B + beta C, for each member of a batch."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from cuze.math.elements import Element
from cuze.math.operands import Pointers, Scalar, Tensor


class Matrices(NamedTuple):
    """One matrix for each member of a batch. A transposition is in the strides of `first`."""

    first: Tensor
    #: The bytes from one to the next, or the array of their addresses, which replace that of `first`.
    step: int | Pointers = 0
    is_conjugated: bool = False


@dataclass(slots=True)
class Product:
    """The operands may all differ in type. If `beta` is zero, C is not read, and if `alpha` is, A and B are not."""

    a: Matrices
    b: Matrices
    c: Matrices
    d: Matrices
    alpha: Scalar
    beta: Scalar
    #: The type of the sums: one of BLAS's, or INT32 for sums that wrap and are scaled exactly.
    arithmetic: Element
    count: int = 1

    @property
    def sizes(self) -> tuple[int, int, int]:
        """m, n and k."""
        m, k = self.a.first.shape
        return m, self.b.first.shape[1], k

    @property
    def cost(self) -> int:
        m, n, k = self.sizes
        return self.count * m * n * max(k, 1)
