"""Describes a matrix product: D = alpha A B + beta C, for each member of a batch."""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from cuze.math.elements import Element
from cuze.math.operands import Pointers, Scalar, Tensor

#: The lowest digits of an index, from the lowest on, each as its radix and its stride in bytes.
Digits = tuple[tuple[int, int], ...]
#: GELU(x) = x (1 + tanh(GELU_SLOPE (x + GELU_CUBE x^3))) / 2
GELU_SLOPE, GELU_CUBE = math.sqrt(2 / math.pi), 0.044715


class Matrices(NamedTuple):
    """One matrix for each member of a batch. A transposition is in the strides of `first`."""

    first: Tensor
    #: The bytes from one to the next, or the array of their addresses, which replace that of `first`.
    step: int | Pointers = 0
    is_conjugated: bool = False
    #: For a matrix in tiles: the digits of a row and of a column. The strides of `first` are for what remains of each.
    tiling: tuple[Digits, Digits] | None = None
    #: If not zero, the bytes from a real part to its imaginary part.
    plane_offset: int = 0

    @property
    def T(self) -> Matrices:
        return self._replace(first=self.first.T, tiling=self.tiling and (self.tiling[1], self.tiling[0]))

    @property
    def is_strided(self) -> bool:
        """Whether a NumPy array can show each where it lies."""
        return not (self.tiling or self.plane_offset)


class Activation(IntEnum):
    NONE = 0
    RELU = 1
    GELU = 2
    #: These multiply by the derivative at the point that `Training.aux` gives.
    RELU_GRADIENT = 3
    GELU_GRADIENT = 4


GRADIENTS = (Activation.RELU_GRADIENT, Activation.GELU_GRADIENT)


class Training(NamedTuple):
    """What a product leaves for the backward pass of a network, or takes from the forward pass."""

    #: The activation's input, times `aux_factor`. For ReLU, it is bytes with a bit for each of eight rows.
    aux: Matrices | None = None
    aux_factor: Matrices | None = None
    #: For the largest magnitudes in the whole batch, before `aux_factor` and `Epilogue.d_factor`.
    aux_largest: Tensor | None = None
    d_largest: Tensor | None = None
    #: Columns for the sums of the rows of D and of A, and of the columns of B.
    d_sums: Matrices | None = None
    a_sums: Matrices | None = None
    b_sums: Matrices | None = None


class Epilogue(NamedTuple):
    """Makes D = d_factor activation(alpha sum_factors A B + beta c_factors C + bias).

    These apply element by element, and have the shape of D. A vector or a scalar gets it by strides of zero.
    """

    sum_factors: tuple[Matrices, ...] = ()
    c_factors: tuple[Matrices, ...] = ()
    bias: Matrices | None = None
    activation: Activation = Activation.NONE
    d_factor: Matrices | None = None
    #: For the elements of A and of B, in their shapes.
    a_factor: Matrices | None = None
    b_factor: Matrices | None = None
    training: Training | None = None


NO_EPILOGUE = Epilogue()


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
    epilogue: Epilogue = NO_EPILOGUE

    @property
    def is_plain(self) -> bool:
        """Whether BLAS knows such products."""
        return self.epilogue == NO_EPILOGUE and all(each.is_strided for each in (self.a, self.b, self.c, self.d))

    @property
    def sizes(self) -> tuple[int, int, int]:
        """m, n and k."""
        m, k = self.a.first.shape
        return m, self.b.first.shape[1], k

    @property
    def cost(self) -> int:
        m, n, k = self.sizes
        return self.count * m * n * max(k, 1)
