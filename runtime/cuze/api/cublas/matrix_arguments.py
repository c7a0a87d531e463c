"""Checks the arguments with which a routine of level 3 describes a matrix."""

from __future__ import annotations

from cuze.binding.maths import expect
from cuze.generated import cublas
from cuze.math.errors import NotSupported
from cuze.math.openblas import LARGEST_INDEX
from cuze.math.operands import Data, Pointers, Tensor
from cuze.math.products import Matrices

# BLAS's letters.
OPERATIONS = {cublas.CUBLAS_OP_N: "N", cublas.CUBLAS_OP_T: "T", cublas.CUBLAS_OP_C: "C"}
SIDES = {cublas.CUBLAS_SIDE_LEFT: "L", cublas.CUBLAS_SIDE_RIGHT: "R"}
TRIANGLES = {cublas.CUBLAS_FILL_MODE_LOWER: "L", cublas.CUBLAS_FILL_MODE_UPPER: "U"}
DIAGONALS = {cublas.CUBLAS_DIAG_NON_UNIT: "N", cublas.CUBLAS_DIAG_UNIT: "U"}


def letter(letters: dict[int, str], choice: int) -> str:
    expect(choice in letters)
    return letters[choice]


def stored(data: Data, rows: int, columns: int, leading: int) -> Tensor:
    expect(rows >= 0 and columns >= 0 and leading >= max(rows, 1))
    return data.matrix(rows, columns, leading)


def packed(data: Data, order: int) -> Tensor:
    """A triangle, column after column."""
    expect(order >= 0)
    return data.vector(order * (order + 1) // 2)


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


def batch(place: Data | Pointers, rows: int, columns: int, leading: int, stride: int = 0) -> Matrices:
    return operand(place, cublas.CUBLAS_OP_N, rows, columns, leading, stride)


def is_null(matrices: Matrices) -> bool:
    return not (matrices.step if isinstance(matrices.step, Pointers) else matrices.first.address)


def expect_32_bits(*tensors: Tensor) -> None:
    """For those that go to BLAS whole."""
    for tensor in tensors:
        leading = tensor.strides[-1] // tensor.element.itemsize if tensor.shape[-1] > 1 else 1
        if max(leading, *tensor.shape) > LARGEST_INDEX:
            raise NotSupported("a size or leading dimension beyond 32 bits")
