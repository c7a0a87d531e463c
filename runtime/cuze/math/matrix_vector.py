"""The operations of BLAS on vectors and one matrix that is banded, packed, symmetric or triangular, or is updated."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np

from cuze.math import openblas
from cuze.math.elements import Array
from cuze.math.errors import NotSupported
from cuze.math.memory import Memory
from cuze.math.operands import Scalar, Tensor


class Operation(NamedTuple):
    """A routine with its matrix. Vectors reach it as compact copies, so they may overlap and have any increment."""

    #: The routine's name, without the letter for the type.
    family: str
    #: The letters and sizes with which its arguments start.
    options: tuple[str | int, ...]
    #: As it is stored: by columns, or packed along one axis.
    matrix: Tensor
    #: Whether some of what is stored need not have a value.
    in_part: bool = True

    @property
    def cost(self) -> int:
        return math.prod(self.matrix.shape)

    def check_size(self) -> None:
        leading = self.matrix.strides[-1] // self.matrix.element.itemsize
        if max(leading, *[each for each in self.options if isinstance(each, int)]) > openblas.LARGEST_INDEX:
            raise NotSupported("a size or a leading dimension of 2^31 or more")

    def call(self, *arguments: Any) -> None:
        with openblas.threaded(self.cost):
            openblas.routine(self.family, self.matrix.element)(*self.options, *arguments)


def _matrix_arguments(array: Array) -> tuple[Any, ...]:
    return openblas.matrix(array) if array.ndim == 2 else (array,)


def add_product(memory: Memory, operation: Operation, alpha: Scalar, x: Tensor, beta: Scalar, y: Tensor) -> None:
    """y = alpha A x + beta y. What is multiplied by zero is not read."""
    factor, weight = memory.value(alpha), memory.value(beta)
    target = memory.update(y) if weight else memory.write(y)
    total = target * weight if weight else np.zeros(y.shape, y.element)
    if factor:
        matrix = _matrix_arguments(memory.read(operation.matrix, operation.in_part))
        operation.call(factor, *matrix, memory.read(x).copy(), 1, 1, total, 1)
    target[...] = total


def transform(memory: Memory, operation: Operation, x: Tensor) -> None:
    """Multiplies by a triangular matrix, or by its inverse."""
    target = memory.update(x)
    values = target.copy()
    operation.call(*_matrix_arguments(memory.read(operation.matrix, operation.in_part)), values, 1)
    target[...] = values


def add_outer_product(memory: Memory, operation: Operation, alpha: Scalar, *vectors: Tensor) -> None:
    """An update of rank one or two. With an alpha of zero, not even a Hermitian diagonal changes."""
    factor = memory.value(alpha)
    if not factor:
        return
    x, *others = [memory.read(each).copy() for each in vectors]
    matrix = _matrix_arguments(memory.update(operation.matrix, operation.in_part))
    if operation.family == "syr2" and x.dtype.kind == "c":  # which BLAS has only for matrices
        uplo, n = operation.options
        operation._replace(family="syr2k", options=(uplo, "N", n, 1)).call(factor, x, n, *others, n, 1, *matrix)
    elif others:
        operation.call(factor, x, 1, *others, 1, *matrix)
    else:
        operation.call(factor, x, 1, *matrix)
