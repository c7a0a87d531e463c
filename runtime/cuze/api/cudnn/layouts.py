"""The element type, shape and strides of a tensor, in either of cuDNN's interfaces."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cuze.binding.maths import expect
from cuze.generated import cudnn
from cuze.math import elements
from cuze.math.elements import Array, Element
from cuze.math.errors import NotSupported
from cuze.math.operands import Data, Tensor

ELEMENTS: dict[int, Element] = {
    cudnn.CUDNN_DATA_FLOAT: elements.FLOAT32,
    cudnn.CUDNN_DATA_DOUBLE: elements.FLOAT64,
    cudnn.CUDNN_DATA_HALF: elements.FLOAT16,
    cudnn.CUDNN_DATA_BFLOAT16: elements.BFLOAT16,
    cudnn.CUDNN_DATA_INT8: elements.INT8,
    cudnn.CUDNN_DATA_UINT8: elements.UINT8,
    cudnn.CUDNN_DATA_INT32: elements.INT32,
    cudnn.CUDNN_DATA_INT64: elements.INT64,
    cudnn.CUDNN_DATA_BOOLEAN: np.dtype(bool),
    cudnn.CUDNN_DATA_FP8_E4M3: elements.E4M3,
    cudnn.CUDNN_DATA_FP8_E5M2: elements.E5M2,
}


def element_of(data_type: int) -> Element:
    expect(0 <= data_type <= cudnn.CUDNN_DATA_COMPLEX_FP64)
    if data_type not in ELEMENTS:
        raise NotSupported(f"data type {data_type}")
    return ELEMENTS[data_type]


def packed_strides(shape: Sequence[int], format: int = cudnn.CUDNN_TENSOR_NCHW) -> tuple[int, ...]:
    if format == cudnn.CUDNN_TENSOR_NHWC and len(shape) > 2:
        samples, channels, *space = shape
        sample_stride, *space_strides, _ = packed_strides((samples, *space, channels))
        return (sample_stride, 1, *space_strides)
    return tuple(math.prod(shape[axis + 1 :]) for axis in range(len(shape)))


class Layout(NamedTuple):
    """The axes are samples, channels and then space, whatever their order in memory. Strides count elements."""

    data_type: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]

    @property
    def element(self) -> Element:
        return ELEMENTS[self.data_type]

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def span(self) -> int:
        """In bytes."""
        last = sum((count - 1) * stride for count, stride in zip(self.shape, self.strides))
        return (last + 1) * self.element.itemsize

    def zeros(self) -> Array:
        """On the host."""
        strides = [stride * self.element.itemsize for stride in self.strides]
        return np.ndarray(self.shape, self.element, np.zeros(self.span, np.uint8), 0, strides)

    def at(self, address: int) -> Tensor:
        expect(address)
        return Data(address, self.element).tensor(self.shape, self.strides)
