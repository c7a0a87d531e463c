"""cuDNN's normalisations across channels: softmax, and the local response."""

from __future__ import annotations

from collections.abc import Callable

from cuze.api.cudnn.operands import expect_alike, expect_floating
from cuze.api.cudnn.scalars import blend
from cuze.api.cudnn.state import Descriptor, Handle
from cuze.api.cudnn.tensors import TensorDescriptor
from cuze.binding.arguments import Out, give
from cuze.binding.maths import expect
from cuze.generated import cudnn
from cuze.math.blending import Blend
from cuze.math.channel_norms import LocalResponse, Softmax
from cuze.math.elements import Array, widened
from cuze.math.operands import Tensor

_LEAST_POWER, _LEAST_OFFSET = 0.01, 1e-5


class LrnDescriptor(Descriptor):
    function = LocalResponse(width=5, gain=1e-4, power=0.75, offset=2)


def _submit(handle: Handle, function: Callable[..., Array], operands: list[Tensor], result: Blend) -> None:
    expect_alike(*operands, result.tensor)
    expect_floating(result.tensor)
    expect(len(result.tensor.shape) > 1)
    handle.submit(lambda memory: result.store(memory, function(*[widened(memory.read(each)) for each in operands])))


def _softmax(algorithm: int, mode: int, tensor: TensorDescriptor) -> Softmax:
    expect(cudnn.CUDNN_SOFTMAX_FAST <= algorithm <= cudnn.CUDNN_SOFTMAX_LOG)
    expect(mode in (cudnn.CUDNN_SOFTMAX_MODE_INSTANCE, cudnn.CUDNN_SOFTMAX_MODE_CHANNEL))
    axes = (1,) if mode == cudnn.CUDNN_SOFTMAX_MODE_CHANNEL else tuple(range(1, len(tensor.layout.shape)))
    return Softmax(axes, algorithm == cudnn.CUDNN_SOFTMAX_LOG)


def cudnnSoftmaxForward(
    handle: Handle, algorithm: int, mode: int, alpha: int, x_descriptor: TensorDescriptor, x: int,
    beta: int, y_descriptor: TensorDescriptor, y: int,
) -> None:  # fmt: skip
    function = _softmax(algorithm, mode, x_descriptor).forward
    _submit(handle, function, [x_descriptor.at(x)], blend(y_descriptor.at(y), alpha, beta))


def cudnnSoftmaxBackward(
    handle: Handle, algorithm: int, mode: int, alpha: int, y_descriptor: TensorDescriptor, y: int,
    dy_descriptor: TensorDescriptor, dy: int, beta: int, dx_descriptor: TensorDescriptor, dx: int,
) -> None:  # fmt: skip
    function = _softmax(algorithm, mode, y_descriptor).backward
    _submit(handle, function, [y_descriptor.at(y), dy_descriptor.at(dy)], blend(dx_descriptor.at(dx), alpha, beta))


def cudnnCreateLRNDescriptor(descriptor: Out[LrnDescriptor]) -> None:
    descriptor.value = LrnDescriptor()


def cudnnSetLRNDescriptor(descriptor: LrnDescriptor, width: int, gain: float, power: float, offset: float) -> None:
    expect(cudnn.CUDNN_LRN_MIN_N <= width <= cudnn.CUDNN_LRN_MAX_N)
    expect(power >= _LEAST_POWER and offset >= _LEAST_OFFSET)
    descriptor.function = LocalResponse(width, gain, power, offset)


def cudnnGetLRNDescriptor(
    descriptor: LrnDescriptor, width: Out[int] | None, gain: Out[float] | None, power: Out[float] | None,
    offset: Out[float] | None,
) -> None:  # fmt: skip
    give(width, descriptor.function.width)
    give(gain, descriptor.function.gain)
    give(power, descriptor.function.power)
    give(offset, descriptor.function.offset)


def cudnnLRNCrossChannelForward(
    handle: Handle, descriptor: LrnDescriptor, mode: int, alpha: int, x_descriptor: TensorDescriptor, x: int,
    beta: int, y_descriptor: TensorDescriptor, y: int,
) -> None:  # fmt: skip
    _submit(handle, descriptor.function.forward, [x_descriptor.at(x)], blend(y_descriptor.at(y), alpha, beta))


def cudnnLRNCrossChannelBackward(
    handle: Handle, descriptor: LrnDescriptor, mode: int, alpha: int, y_descriptor: TensorDescriptor, y: int,
    dy_descriptor: TensorDescriptor, dy: int, x_descriptor: TensorDescriptor, x: int,
    beta: int, dx_descriptor: TensorDescriptor, dx: int,
) -> None:  # fmt: skip
    operands = [y_descriptor.at(y), dy_descriptor.at(dy), x_descriptor.at(x)]
    _submit(handle, descriptor.function.backward, operands, blend(dx_descriptor.at(dx), alpha, beta))
