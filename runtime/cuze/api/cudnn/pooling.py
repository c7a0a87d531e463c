"""Pooling in cuDNN's older interface."""

from __future__ import annotations

from cuze.api.cudnn.operands import expect_alike, expect_floating, expect_narrow_if_integral
from cuze.api.cudnn.scalars import blend
from cuze.api.cudnn.state import Descriptor, Handle
from cuze.api.cudnn.tensors import TensorDescriptor, give_array, give_each
from cuze.binding.arguments import Out, Pointer, array_of
from cuze.binding.maths import expect
from cuze.generated import cudnn
from cuze.math.errors import NotSupported
from cuze.math.operands import Tensor
from cuze.math.pooling import Maximum, Mean, Movement, Shape


class PoolingDescriptor(Descriptor):
    mode: int = cudnn.CUDNN_POOLING_MAX
    nan_option: int = cudnn.CUDNN_NOT_PROPAGATE_NAN
    movement = Movement((), (), ())

    def describe(self, mode: int, nan_option: int, movement: Movement) -> None:
        expect(cudnn.CUDNN_POOLING_MAX <= mode <= cudnn.CUDNN_POOLING_MAX_DETERMINISTIC)
        expect(movement.window and min(movement.window + movement.strides) > 0)
        expect(nan_option in (cudnn.CUDNN_NOT_PROPAGATE_NAN, cudnn.CUDNN_PROPAGATE_NAN))
        self.mode, self.nan_option, self.movement = mode, nan_option, movement

    def output_shape(self, x: Shape) -> Shape:
        expect(len(x) == len(self.movement.window) + 2)
        space = [
            (size + 2 * padding - width) // stride + 1 for size, width, padding, stride in zip(x[2:], *self.movement)
        ]
        expect(all(size > 0 for size in space))
        return (*x[:2], *space)

    def pool(self, x: Tensor, y: Tensor) -> Maximum | Mean:
        """The result's space may be larger or smaller than the usual one."""
        expect(len(x.shape) == len(y.shape) == len(self.movement.window) + 2)
        expect((x.element, x.shape[:2]) == (y.element, y.shape[:2]))
        expect_narrow_if_integral(x)
        if min(self.movement.padding, default=0) < 0:
            raise NotSupported("negative padding")
        if self.mode in (cudnn.CUDNN_POOLING_MAX, cudnn.CUDNN_POOLING_MAX_DETERMINISTIC):
            return Maximum(self.movement, self.nan_option == cudnn.CUDNN_PROPAGATE_NAN)
        return Mean(self.movement, self.mode == cudnn.CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING)


def cudnnCreatePoolingDescriptor(descriptor: Out[PoolingDescriptor]) -> None:
    descriptor.value = PoolingDescriptor()


def cudnnSetPooling2dDescriptor(
    descriptor: PoolingDescriptor, mode: int, nan_option: int, height: int, width: int, pad_h: int, pad_w: int,
    stride_h: int, stride_w: int,
) -> None:  # fmt: skip
    descriptor.describe(mode, nan_option, Movement((height, width), (pad_h, pad_w), (stride_h, stride_w)))


def cudnnSetPoolingNdDescriptor(
    descriptor: PoolingDescriptor, mode: int, nan_option: int, count: int, window: Pointer, padding: Pointer,
    strides: Pointer,
) -> None:  # fmt: skip
    expect(count <= cudnn.CUDNN_DIM_MAX - 2, cudnn.CUDNN_STATUS_NOT_SUPPORTED)
    descriptor.describe(
        mode, nan_option, Movement(*(tuple(array_of(each, count)) for each in (window, padding, strides)))
    )


def cudnnGetPooling2dDescriptor(
    descriptor: PoolingDescriptor, mode: Out[int], nan_option: Out[int], height: Out[int], width: Out[int],
    pad_h: Out[int], pad_w: Out[int], stride_h: Out[int], stride_w: Out[int],
) -> None:  # fmt: skip
    give_each((mode, nan_option), (descriptor.mode, descriptor.nan_option))
    for places, values in zip(((height, width), (pad_h, pad_w), (stride_h, stride_w)), descriptor.movement):
        give_each(places, values)


def cudnnGetPoolingNdDescriptor(
    descriptor: PoolingDescriptor, room: int, mode: Out[int] | None, nan_option: Out[int] | None,
    count: Out[int] | None, window: Pointer | None, padding: Pointer | None, strides: Pointer | None,
) -> None:  # fmt: skip
    give_each((mode, nan_option, count), (descriptor.mode, descriptor.nan_option, len(descriptor.movement.window)))
    for array, values in zip((window, padding, strides), descriptor.movement):
        give_array(array, room, values)


def cudnnGetPooling2dForwardOutputDim(
    descriptor: PoolingDescriptor, x: TensorDescriptor, n: Out[int], c: Out[int], h: Out[int], w: Out[int]
) -> None:
    expect(len(x.layout.shape) == 4)
    give_each((n, c, h, w), descriptor.output_shape(x.layout.shape))


def cudnnGetPoolingNdForwardOutputDim(
    descriptor: PoolingDescriptor, x: TensorDescriptor, count: int, shape: Pointer
) -> None:
    expect(len(x.layout.shape) == count)
    give_array(shape, count, descriptor.output_shape(x.layout.shape))


def cudnnPoolingForward(
    handle: Handle, descriptor: PoolingDescriptor, alpha: int, x_descriptor: TensorDescriptor, x: int,
    beta: int, y_descriptor: TensorDescriptor, y: int,
) -> None:  # fmt: skip
    source, result = x_descriptor.at(x), blend(y_descriptor.at(y), alpha, beta)
    pool = descriptor.pool(source, result.tensor)
    handle.submit(lambda memory: pool.forward(memory, source, result))


def cudnnPoolingBackward(
    handle: Handle, descriptor: PoolingDescriptor, alpha: int, y_descriptor: int, y: int,
    dy_descriptor: TensorDescriptor, dy: int, x_descriptor: TensorDescriptor | None, x: int,
    beta: int, dx_descriptor: TensorDescriptor, dx: int,
) -> None:  # fmt: skip
    incoming, result = dy_descriptor.at(dy), blend(dx_descriptor.at(dx), alpha, beta)
    pool = descriptor.pool(result.tensor, incoming)
    expect(x_descriptor or isinstance(pool, Mean))
    source = x_descriptor.at(x) if x_descriptor and isinstance(pool, Maximum) else result.tensor
    expect_alike(source, result.tensor)
    expect_floating(source)
    handle.submit(lambda memory: pool.backward(memory, source, incoming, result))
