"""Checks the scales that bring the operands of a product from and to eight-bit floating point."""

from __future__ import annotations

from cuze.api.cublaslt.descriptions import Matmul
from cuze.api.cublaslt.operands import NOT_SUPPORTED
from cuze.api.cublaslt.product_types import FP8, Types
from cuze.binding.maths import expect
from cuze.generated import cublaslt as lt
from cuze.math.elements import FLOAT32
from cuze.math.errors import NotSupported
from cuze.math.operands import Data
from cuze.math.products import Epilogue, Matrices

_SCALAR, _VECTOR = lt.CUBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F, lt.CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F
_RUNS, _BLOCKS = lt.CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F, lt.CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F
_MICROSCALING = lt.CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0
#: Of A and of B.
_MODES = [(_SCALAR, _SCALAR), (_VECTOR, _VECTOR), (_RUNS, _RUNS), (_RUNS, _BLOCKS), (_BLOCKS, _RUNS)]
_BLOCK = 128
# The scales of a row of blocks are padded to a multiple of this.
_PADDED = 4


def spread(address: int, shape: tuple[int, int], strides: tuple[int, int] = (0, 0)) -> Matrices | None:
    """A scale, or a vector of them, as a matrix."""
    return Matrices(Data(address, FLOAT32).tensor(shape, strides)) if address else None


def _by_blocks(address: int, mode: int, outer: int, k: int) -> Matrices:
    """For A, or for B transposed. A scale serves 128 elements of one row, or of 128 rows."""
    data, within = Data(address, FLOAT32), ((_BLOCK, 0),)
    if mode == _RUNS:
        return Matrices(data.tensor((outer, k), (1, outer)), tiling=((), within))
    row_length = -(-k // (_BLOCK * _PADDED)) * _PADDED
    return Matrices(data.tensor((outer, k), (row_length, 1)), tiling=(within, within))


def _check(description: Matmul, types: Types, count: int) -> None:
    modes = (description.a_scale_mode, description.b_scale_mode)
    if not types.is_fp8:
        expect(not (any(modes) or description.a_scale or description.b_scale or description.c_scale))
        expect(not description.may_sum_fast)
    if modes == (_MICROSCALING, _MICROSCALING):
        raise NotSupported("a scale for each 32 elements")
    expect(modes != (_BLOCKS, _BLOCKS), NOT_SUPPORTED)
    expect(modes in _MODES)
    expect(not any(modes) or (description.a_scale and description.b_scale))
    expect(count <= 1 or not any(modes), NOT_SUPPORTED)
    expect(not (description.c_scale_mode or description.d_scale_mode or description.aux_scale_mode))
    expect(not (description.d_out_scale or description.d_out_scale_mode))
    expect(types.d in FP8 or not (description.d_scale or description.d_amax))


def scaling(description: Matmul, types: Types, sizes: tuple[int, int, int], count: int) -> Epilogue:
    """An epilogue that only scales."""
    _check(description, types, count)
    (m, n, k), a_scale, b_scale = sizes, description.a_scale, description.b_scale
    c_factor, d_factor = spread(description.c_scale, (m, n)), spread(description.d_scale, (m, n))
    epilogue = Epilogue(c_factors=(c_factor,) if c_factor else (), d_factor=d_factor)
    if description.a_scale_mode in (_SCALAR, _VECTOR):
        step = int(description.a_scale_mode == _VECTOR)
        factors = spread(a_scale, (m, n), (step, 0)), spread(b_scale, (m, n), (0, step))
        return epilogue._replace(sum_factors=tuple(filter(None, factors)))
    return epilogue._replace(
        a_factor=_by_blocks(a_scale, description.a_scale_mode, m, k),
        b_factor=_by_blocks(b_scale, description.b_scale_mode, n, k).T,
    )
