"""Checks the arguments with which a routine of level 3 describes a matrix."""

from __future__ import annotations

from cuze.binding.maths import expect
from cuze.generated import cublas
from cuze.math.operands import Data, Pointers, Tensor
from cuze.math.products import Matrices

OPERATIONS = (cublas.CUBLAS_OP_N, cublas.CUBLAS_OP_T, cublas.CUBLAS_OP_C)


def stored(data: Data, rows: int, columns: int, leading: int) -> Tensor:
    expect(rows >= 0 and columns >= 0 and leading >= max(rows, 1))
    return data.matrix(rows, columns, leading)


def operand(place: Data | Pointers, operation: int, rows: int, columns: int, leading: int, stride: int = 0) -> Matrices:
    """The sizes are those after the operation."""
    expect(operation in OPERATIONS)
    step: int | Pointers
    if isinstance(place, Pointers):
        data, step = Data(0, place.element), place
    else:
        data, step = place, stride * place.element.itemsize
    if operation == cublas.CUBLAS_OP_N:
        return Matrices(stored(data, rows, columns, leading), step)
    return Matrices(stored(data, columns, rows, leading).T, step, operation == cublas.CUBLAS_OP_C)
