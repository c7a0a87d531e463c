"""The descriptors of tensors and filters in cuDNN's older interface."""

from __future__ import annotations

from collections.abc import Sequence

from cuze.api.cudnn.layouts import Layout, element_of, packed_strides
from cuze.api.cudnn.state import Descriptor
from cuze.binding.arguments import Out, Pointer, array_of, give
from cuze.binding.maths import expect
from cuze.generated import cudnn
from cuze.math.errors import NotSupported
from cuze.math.operands import Tensor

_LARGEST_INT = (1 << 31) - 1


class Described(Descriptor):
    layout = Layout(cudnn.CUDNN_DATA_FLOAT, (), ())

    def at(self, address: int) -> Tensor:
        expect(self.layout.shape)
        return self.layout.at(address)

    def describe(self, data_type: int, shape: Sequence[int], strides: Sequence[int]) -> None:
        element_of(data_type)
        expect(min(shape) > 0 and 0 < min(strides) <= max(strides) <= _LARGEST_INT)
        self.layout = Layout(data_type, tuple(shape), tuple(strides))

    def pack(self, data_type: int, shape: Sequence[int], format: int) -> None:
        if format == cudnn.CUDNN_TENSOR_NCHW_VECT_C:
            raise NotSupported("a layout with vectors of channels")
        expect(format in (cudnn.CUDNN_TENSOR_NCHW, cudnn.CUDNN_TENSOR_NHWC))
        self.describe(data_type, shape, packed_strides(shape, format))


class TensorDescriptor(Described):
    pass


class FilterDescriptor(Described):
    format: int = cudnn.CUDNN_TENSOR_NCHW


def _dimensions(array: Pointer, count: int) -> list[int]:
    expect(count > 1)
    expect(count <= cudnn.CUDNN_DIM_MAX, cudnn.CUDNN_STATUS_NOT_SUPPORTED)
    return array_of(array, count)


def give_each(places: Sequence[Out[int] | None], values: Sequence[int]) -> None:
    for place, value in zip(places, values):
        give(place, value)


def give_array(array: Pointer | None, room: int, values: Sequence[int]) -> None:
    count = max(min(room, len(values)), 0)
    if array:
        array[0:count] = values[:count]


def cudnnCreateTensorDescriptor(descriptor: Out[TensorDescriptor]) -> None:
    descriptor.value = TensorDescriptor()


def cudnnSetTensor4dDescriptor(
    descriptor: TensorDescriptor, format: int, data_type: int, n: int, c: int, h: int, w: int
) -> None:
    descriptor.pack(data_type, (n, c, h, w), format)


def cudnnSetTensor4dDescriptorEx(
    descriptor: TensorDescriptor, data_type: int, n: int, c: int, h: int, w: int,
    n_stride: int, c_stride: int, h_stride: int, w_stride: int,
) -> None:  # fmt: skip
    descriptor.describe(data_type, (n, c, h, w), (n_stride, c_stride, h_stride, w_stride))


def cudnnSetTensorNdDescriptor(
    descriptor: TensorDescriptor, data_type: int, count: int, shape: Pointer, strides: Pointer
) -> None:
    descriptor.describe(data_type, _dimensions(shape, count), _dimensions(strides, count))


def cudnnSetTensorNdDescriptorEx(
    descriptor: TensorDescriptor, format: int, data_type: int, count: int, shape: Pointer
) -> None:
    descriptor.pack(data_type, _dimensions(shape, count), format)


def cudnnGetTensor4dDescriptor(
    descriptor: TensorDescriptor, data_type: Out[int] | None,
    n: Out[int] | None, c: Out[int] | None, h: Out[int] | None, w: Out[int] | None,
    n_stride: Out[int] | None, c_stride: Out[int] | None, h_stride: Out[int] | None, w_stride: Out[int] | None,
) -> None:  # fmt: skip
    layout = descriptor.layout
    expect(len(layout.shape) <= 4)
    give(data_type, layout.data_type)
    give_each((n, c, h, w), layout.shape)
    give_each((n_stride, c_stride, h_stride, w_stride), layout.strides)


def cudnnGetTensorNdDescriptor(
    descriptor: TensorDescriptor, room: int, data_type: Out[int] | None, count: Out[int] | None,
    shape: Pointer | None, strides: Pointer | None,
) -> None:  # fmt: skip
    layout = descriptor.layout
    give_each((data_type, count), (layout.data_type, len(layout.shape)))
    give_array(shape, room, layout.shape)
    give_array(strides, room, layout.strides)


def cudnnGetTensorSizeInBytes(descriptor: TensorDescriptor, size: Out[int]) -> None:
    size.value = descriptor.layout.span


def cudnnCreateFilterDescriptor(descriptor: Out[FilterDescriptor]) -> None:
    descriptor.value = FilterDescriptor()


def cudnnSetFilter4dDescriptor(
    descriptor: FilterDescriptor, data_type: int, format: int, k: int, c: int, h: int, w: int
) -> None:
    descriptor.pack(data_type, (k, c, h, w), format)
    descriptor.format = format


def cudnnSetFilterNdDescriptor(
    descriptor: FilterDescriptor, data_type: int, format: int, count: int, shape: Pointer
) -> None:
    descriptor.pack(data_type, _dimensions(shape, count), format)
    descriptor.format = format


def cudnnGetFilter4dDescriptor(
    descriptor: FilterDescriptor, data_type: Out[int], format: Out[int],
    k: Out[int], c: Out[int], h: Out[int], w: Out[int],
) -> None:  # fmt: skip
    layout = descriptor.layout
    expect(len(layout.shape) <= 4)
    give_each((data_type, format, k, c, h, w), (layout.data_type, descriptor.format, *layout.shape))


def cudnnGetFilterNdDescriptor(
    descriptor: FilterDescriptor, room: int, data_type: Out[int], format: Out[int], count: Out[int], shape: Pointer
) -> None:
    layout = descriptor.layout
    give_each((data_type, format, count), (layout.data_type, descriptor.format, len(layout.shape)))
    give_array(shape, room, layout.shape)


def cudnnGetFilterSizeInBytes(descriptor: FilterDescriptor, size: Out[int]) -> None:
    size.value = descriptor.layout.size * descriptor.layout.element.itemsize
