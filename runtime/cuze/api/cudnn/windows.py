"""How a convolution's window moves, and its descriptor in cuDNN's older interface."""

from __future__ import annotations

from operator import add
from typing import NamedTuple

from cuze.api.cudnn.layouts import Layout
from cuze.api.cudnn.state import Descriptor
from cuze.api.cudnn.tensors import FilterDescriptor, TensorDescriptor, give_array, give_each
from cuze.binding.arguments import Out, Pointer, array_of
from cuze.binding.maths import expect
from cuze.generated import cudnn
from cuze.math.convolutions import Convolution, Shape, positions_of
from cuze.math.elements import FLOAT32, FLOAT64


class Window(NamedTuple):
    padding_before: Shape = ()
    padding_after: Shape = ()
    strides: Shape = ()
    dilations: Shape = ()
    mode: int = cudnn.CUDNN_CONVOLUTION
    compute_type: int = cudnn.CUDNN_DATA_FLOAT

    def checked(self) -> Window:
        expect(len(set(map(len, self[:4]))) == 1 and self.strides)
        expect(min(self.padding_before + self.padding_after) >= 0 and min(self.strides + self.dilations) > 0)
        expect(self.mode in (cudnn.CUDNN_CONVOLUTION, cudnn.CUDNN_CROSS_CORRELATION))
        return self

    def output_shape(self, x: Layout, w: Layout) -> Shape:
        expect(self.strides and len(x.shape) == len(w.shape) == len(self.strides) + 2)
        groups, rest = divmod(x.shape[1], w.shape[1])
        expect(groups and not rest and not w.shape[0] % groups)
        padding = tuple(map(add, self.padding_before, self.padding_after))
        space = positions_of(x.shape[2:], w.shape[2:], padding, self.strides, self.dilations)
        expect(min(space) > 0)
        return (x.shape[0], w.shape[0], *space)

    def problem(self, x: Layout, w: Layout, y: Layout) -> Convolution:
        expect(y.shape == self.output_shape(x, w))
        # Sums of eight-bit integers are exact in a double.
        is_wide = not {self.compute_type, x.data_type}.isdisjoint((cudnn.CUDNN_DATA_DOUBLE, cudnn.CUDNN_DATA_INT32))
        is_mirrored = self.mode == cudnn.CUDNN_CONVOLUTION
        movement = (self.padding_before, self.strides, self.dilations)
        return Convolution(x.shape, w.shape, y.shape, *movement, is_mirrored, FLOAT64 if is_wide else FLOAT32)


class ConvolutionDescriptor(Descriptor):
    window = Window()
    #: Only kept: as with NVIDIA's, the shapes of the input and the filter decide.
    groups = 1
    # These two permit faster algorithms, of which we have none.
    math_type: int = cudnn.CUDNN_DEFAULT_MATH
    reorder_type: int = cudnn.CUDNN_DEFAULT_REORDER


def cudnnCreateConvolutionDescriptor(descriptor: Out[ConvolutionDescriptor]) -> None:
    descriptor.value = ConvolutionDescriptor()


def cudnnSetConvolutionMathType(descriptor: ConvolutionDescriptor, math_type: int) -> None:
    expect(cudnn.CUDNN_DEFAULT_MATH <= math_type <= cudnn.CUDNN_FMA_MATH)
    descriptor.math_type = math_type


def cudnnGetConvolutionMathType(descriptor: ConvolutionDescriptor, math_type: Out[int]) -> None:
    math_type.value = descriptor.math_type


def cudnnSetConvolutionGroupCount(descriptor: ConvolutionDescriptor, groups: int) -> None:
    expect(groups > 0)
    descriptor.groups = groups


def cudnnGetConvolutionGroupCount(descriptor: ConvolutionDescriptor, groups: Out[int]) -> None:
    groups.value = descriptor.groups


def cudnnSetConvolutionReorderType(descriptor: ConvolutionDescriptor, reorder_type: int) -> None:
    expect(reorder_type in (cudnn.CUDNN_DEFAULT_REORDER, cudnn.CUDNN_NO_REORDER))
    descriptor.reorder_type = reorder_type


def cudnnGetConvolutionReorderType(descriptor: ConvolutionDescriptor, reorder_type: Out[int]) -> None:
    reorder_type.value = descriptor.reorder_type


def cudnnSetConvolution2dDescriptor(
    descriptor: ConvolutionDescriptor, pad_h: int, pad_w: int, stride_h: int, stride_w: int,
    dilation_h: int, dilation_w: int, mode: int, compute_type: int,
) -> None:  # fmt: skip
    padding = (pad_h, pad_w)
    window = Window(padding, padding, (stride_h, stride_w), (dilation_h, dilation_w), mode, compute_type)
    descriptor.window = window.checked()


def cudnnSetConvolutionNdDescriptor(
    descriptor: ConvolutionDescriptor, count: int, padding: Pointer, strides: Pointer, dilations: Pointer,
    mode: int, compute_type: int,
) -> None:  # fmt: skip
    expect(count <= cudnn.CUDNN_DIM_MAX - 2, cudnn.CUDNN_STATUS_NOT_SUPPORTED)
    before, after, steps, gaps = (tuple(array_of(each, count)) for each in (padding, padding, strides, dilations))
    descriptor.window = Window(before, after, steps, gaps, mode, compute_type).checked()


def cudnnGetConvolution2dDescriptor(
    descriptor: ConvolutionDescriptor, pad_h: Out[int], pad_w: Out[int], stride_h: Out[int], stride_w: Out[int],
    dilation_h: Out[int], dilation_w: Out[int], mode: Out[int], compute_type: Out[int],
) -> None:  # fmt: skip
    window = descriptor.window
    expect(len(window.strides) == 2)
    give_each((pad_h, pad_w, stride_h, stride_w), window.padding_before + window.strides)
    give_each((dilation_h, dilation_w, mode, compute_type), (*window.dilations, window.mode, window.compute_type))


def cudnnGetConvolutionNdDescriptor(
    descriptor: ConvolutionDescriptor, room: int, count: Out[int] | None, padding: Pointer | None,
    strides: Pointer | None, dilations: Pointer | None, mode: Out[int] | None, compute_type: Out[int] | None,
) -> None:  # fmt: skip
    window = descriptor.window
    give_each((count, mode, compute_type), (len(window.strides), window.mode, window.compute_type))
    give_array(padding, room, window.padding_before)
    give_array(strides, room, window.strides)
    give_array(dilations, room, window.dilations)


def cudnnGetConvolution2dForwardOutputDim(
    descriptor: ConvolutionDescriptor, x: TensorDescriptor, filter: FilterDescriptor,
    n: Out[int], c: Out[int], h: Out[int], w: Out[int],
) -> None:  # fmt: skip
    shape = descriptor.window.output_shape(x.layout, filter.layout)
    expect(len(shape) == 4)
    give_each((n, c, h, w), shape)


def cudnnGetConvolutionNdForwardOutputDim(
    descriptor: ConvolutionDescriptor, x: TensorDescriptor, filter: FilterDescriptor, count: int, result: Pointer
) -> None:
    shape = descriptor.window.output_shape(x.layout, filter.layout)
    expect(len(shape) == count)
    give_array(result, count, shape)
