"""Finds the operands of a call: the matrices that layouts describe, and scalars."""

from __future__ import annotations

from dataclasses import replace
from math import prod

from cuze.api.cublaslt.descriptions import Layout
from cuze.binding.maths import expect
from cuze.generated import cublaslt as lt
from cuze.math.elements import BY_DATA_TYPE, Element
from cuze.math.operands import Data, Pointers, Scalar, Tensor
from cuze.math.products import Digits, Matrices

NOT_SUPPORTED = lt.CUBLAS_STATUS_NOT_SUPPORTED
PLAIN_ORDERS = (lt.CUBLASLT_ORDER_COL, lt.CUBLASLT_ORDER_ROW)
# In elements: the digits of a row and of a column within a tile. Tiles follow each other down the matrix, and the
# leading dimension leads to the next column of tiles.
_TILES: dict[int, tuple[Digits, Digits]] = {
    lt.CUBLASLT_ORDER_COL32: ((), ((32, 1),)),
    lt.CUBLASLT_ORDER_COL4_4R2_8C: (((2, 128), (4, 4)), ((4, 1), (8, 16))),
    lt.CUBLASLT_ORDER_COL32_2R_4R4: (((2, 32), (4, 256), (4, 64)), ((32, 1),)),
}
_TILE_WIDTH = 32


def element_of(data_type: int) -> Element:
    expect(data_type in BY_DATA_TYPE, NOT_SUPPORTED)
    return BY_DATA_TYPE[data_type]


def _tile_height(order: int) -> int:
    expect(order in _TILES, NOT_SUPPORTED)
    return prod(radix for radix, _ in _TILES[order][0])


def in_whole_tiles(layout: Layout) -> Layout:
    if layout.order in PLAIN_ORDERS:
        return layout
    rows, columns = layout.rows, layout.columns
    return replace(layout, rows=rows + -rows % _tile_height(layout.order), columns=columns + -columns % _TILE_WIDTH)


def least_leading(layout: Layout) -> int:
    """The leading dimension below which elements overlap."""
    if layout.order in PLAIN_ORDERS:
        return layout.rows if layout.order == lt.CUBLASLT_ORDER_COL else layout.columns
    return in_whole_tiles(layout).rows * _TILE_WIDTH


def _in_bytes(digits: Digits, size: int) -> Digits:
    return tuple((radix, stride * size) for radix, stride in digits)


def _stored(layout: Layout, address: int) -> Matrices:
    element, tiling = element_of(layout.type), None
    # In a plane, distances count the parts of complex numbers.
    size = element.itemsize // 2 if layout.plane_offset else element.itemsize
    if layout.order in PLAIN_ORDERS:
        down, across = (1, layout.leading) if layout.order == lt.CUBLASLT_ORDER_COL else (layout.leading, 1)
    else:
        down, across = _tile_height(layout.order) * _TILE_WIDTH, layout.leading
        tiling = (_in_bytes(_TILES[layout.order][0], size), _in_bytes(_TILES[layout.order][1], size))
    expect(layout.batch_mode in (lt.CUBLASLT_BATCH_MODE_STRIDED, lt.CUBLASLT_BATCH_MODE_POINTER_ARRAY))
    step = layout.stride * size if layout.batch_mode == lt.CUBLASLT_BATCH_MODE_STRIDED else Pointers(address, element)
    first = Tensor(address, element, (layout.rows, layout.columns), (down * size, across * size))
    return Matrices(first, step, tiling=tiling, plane_offset=layout.plane_offset)


def matrices_at(address: int, layout: Layout, operation: int = lt.CUBLAS_OP_N) -> Matrices:
    expect(operation in (lt.CUBLAS_OP_N, lt.CUBLAS_OP_T, lt.CUBLAS_OP_C))
    stored = _stored(layout, address)
    return stored if operation == lt.CUBLAS_OP_N else stored.T._replace(is_conjugated=operation == lt.CUBLAS_OP_C)


def scalar_at(data: Data, pointer_mode: int) -> Scalar:
    expect(data)
    return data.value_on_host() if pointer_mode == lt.CUBLASLT_POINTER_MODE_HOST else data.scalar()
