"""Activation functions in cuDNN's older interface."""

from __future__ import annotations

from cuze.api.cudnn.scalars import blend
from cuze.api.cudnn.state import Descriptor, Handle
from cuze.api.cudnn.tensors import TensorDescriptor
from cuze.binding.arguments import Out, give
from cuze.binding.maths import expect
from cuze.generated import cudnn
from cuze.math import activations
from cuze.math.elements import widened
from cuze.math.memory import Memory


class ActivationDescriptor(Descriptor):
    mode: int = cudnn.CUDNN_ACTIVATION_SIGMOID
    nan_option: int = cudnn.CUDNN_NOT_PROPAGATE_NAN
    coefficient = 0.0
    swish_beta = 1.0

    @property
    def function(self) -> activations.Activation:
        keeps_nan = self.nan_option == cudnn.CUDNN_PROPAGATE_NAN
        clipped = activations.Relu(upper=self.coefficient, keeps_nan=keeps_nan, passes_at_upper=True)
        return {
            cudnn.CUDNN_ACTIVATION_SIGMOID: activations.Sigmoid(),
            cudnn.CUDNN_ACTIVATION_RELU: activations.Relu(keeps_nan=keeps_nan),
            cudnn.CUDNN_ACTIVATION_TANH: activations.Tanh(),
            cudnn.CUDNN_ACTIVATION_CLIPPED_RELU: clipped,
            cudnn.CUDNN_ACTIVATION_ELU: activations.Elu(self.coefficient, passes_at_zero=True),
            cudnn.CUDNN_ACTIVATION_IDENTITY: activations.Activation(),
            cudnn.CUDNN_ACTIVATION_SWISH: activations.Swish(self.swish_beta),
        }[self.mode]


def _function_for(activation: ActivationDescriptor, *tensors: TensorDescriptor) -> activations.Activation:
    """The identity exists only for the calls that have an activation fused in."""
    expect(activation.mode != cudnn.CUDNN_ACTIVATION_IDENTITY)
    expect(len({(each.layout.shape, each.layout.data_type) for each in tensors}) == 1)
    return activation.function


def cudnnCreateActivationDescriptor(descriptor: Out[ActivationDescriptor]) -> None:
    descriptor.value = ActivationDescriptor()


def cudnnSetActivationDescriptor(
    descriptor: ActivationDescriptor, mode: int, nan_option: int, coefficient: float
) -> None:
    expect(cudnn.CUDNN_ACTIVATION_SIGMOID <= mode <= cudnn.CUDNN_ACTIVATION_SWISH)
    expect(nan_option in (cudnn.CUDNN_NOT_PROPAGATE_NAN, cudnn.CUDNN_PROPAGATE_NAN))
    descriptor.mode, descriptor.nan_option, descriptor.coefficient = mode, nan_option, coefficient


def cudnnGetActivationDescriptor(
    descriptor: ActivationDescriptor, mode: Out[int] | None, nan_option: Out[int] | None, coefficient: Out[float] | None
) -> None:
    give(mode, descriptor.mode)
    give(nan_option, descriptor.nan_option)
    give(coefficient, descriptor.coefficient)


def cudnnSetActivationDescriptorSwishBeta(descriptor: ActivationDescriptor, beta: float) -> None:
    descriptor.swish_beta = beta


def cudnnGetActivationDescriptorSwishBeta(descriptor: ActivationDescriptor, beta: Out[float]) -> None:
    beta.value = descriptor.swish_beta


def cudnnActivationForward(
    handle: Handle, activation: ActivationDescriptor, alpha: int, x_descriptor: TensorDescriptor, x_address: int,
    beta: int, y_descriptor: TensorDescriptor, y_address: int,
) -> None:  # fmt: skip
    function = _function_for(activation, x_descriptor, y_descriptor)
    x, y = x_descriptor.at(x_address), blend(y_descriptor.at(y_address), alpha, beta)
    handle.submit(lambda memory: y.store(memory, function.forward(widened(memory.read(x)))), x_descriptor.layout.size)


def cudnnActivationBackward(
    handle: Handle, activation: ActivationDescriptor, alpha: int, y_descriptor: TensorDescriptor, y_address: int,
    dy_descriptor: TensorDescriptor, dy_address: int, x_descriptor: TensorDescriptor, x_address: int,
    beta: int, dx_descriptor: TensorDescriptor, dx_address: int,
) -> None:  # fmt: skip
    function = _function_for(activation, x_descriptor, y_descriptor, dy_descriptor, dx_descriptor)
    operands = x_descriptor.at(x_address), y_descriptor.at(y_address), dy_descriptor.at(dy_address)
    dx = blend(dx_descriptor.at(dx_address), alpha, beta)

    def compute(memory: Memory) -> None:
        x, y, dy = (widened(memory.read(each)) for each in operands)
        dx.store(memory, function.backward(x, y, dy))

    handle.submit(compute, x_descriptor.layout.size)
