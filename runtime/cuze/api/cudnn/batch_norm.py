"""cuDNN's batch normalisation."""

from __future__ import annotations

from cuze.api.cudnn.activation import ActivationDescriptor
from cuze.api.cudnn.layouts import Layout, packed_strides
from cuze.api.cudnn.operands import expect_alike
from cuze.api.cudnn.scalars import blend
from cuze.api.cudnn.state import Handle
from cuze.api.cudnn.tensors import TensorDescriptor
from cuze.binding.arguments import InvalidArgument, Out
from cuze.binding.maths import expect
from cuze.generated import cudnn
from cuze.math import batch_norm
from cuze.math.batch_norm import Averages, Gradients, Moments, Parameters, Rectifier
from cuze.math.errors import NotSupported
from cuze.math.operands import Tensor

# By the type of the data.
_PARAMETER_TYPES = {
    cudnn.CUDNN_DATA_FLOAT: cudnn.CUDNN_DATA_FLOAT,
    cudnn.CUDNN_DATA_DOUBLE: cudnn.CUDNN_DATA_DOUBLE,
    cudnn.CUDNN_DATA_HALF: cudnn.CUDNN_DATA_FLOAT,
    cudnn.CUDNN_DATA_BFLOAT16: cudnn.CUDNN_DATA_FLOAT,
    cudnn.CUDNN_DATA_INT8: cudnn.CUDNN_DATA_FLOAT,
}
_PLAIN, _ADDING = cudnn.CUDNN_BATCHNORM_OPS_BN, cudnn.CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION


def _parameter_layout(x: Layout, mode: int) -> Layout:
    expect(cudnn.CUDNN_BATCHNORM_PER_ACTIVATION <= mode <= cudnn.CUDNN_BATCHNORM_SPATIAL_PERSISTENT)
    expect(len(x.shape) > 2 and x.data_type in _PARAMETER_TYPES)
    _, channels, *space = x.shape
    shape = (1, channels, *(space if mode == cudnn.CUDNN_BATCHNORM_PER_ACTIVATION else [1] * len(space)))
    return Layout(_PARAMETER_TYPES[x.data_type], shape, packed_strides(shape))


class _Operands:
    """Holds the descriptors of a call against that of x."""

    def __init__(self, mode: int, x: TensorDescriptor, parameters: TensorDescriptor, epsilon: float) -> None:
        self._x, self._parameters = x.layout, parameters
        expect(len(x.layout.shape) in (4, 5))
        wanted, given = _parameter_layout(x.layout, mode), parameters.layout
        expect((given.data_type, given.shape) == (wanted.data_type, wanted.shape) and epsilon >= 0)
        self.cost = x.layout.size * batch_norm.COST_OF_AN_ELEMENT

    def like_x(self, descriptor: TensorDescriptor | None, address: int) -> Tensor:
        if not descriptor:
            raise InvalidArgument
        expect_alike(descriptor.at(address), self._x.at(address))
        return descriptor.at(address)

    def rectifier(self, addend: Tensor | None, reserve: int, reserve_size: int) -> Rectifier:
        shape = self._x.shape
        expect(reserve_size >= self._x.size)
        passed = Layout(cudnn.CUDNN_DATA_BOOLEAN, shape, packed_strides(shape, cudnn.CUDNN_TENSOR_NHWC))
        return Rectifier(addend, passed.at(reserve))

    def moments(self, mean: int, spread: int) -> Moments | None:
        expect(bool(mean) == bool(spread))
        return Moments(self._parameters.at(mean), self._parameters.at(spread)) if mean else None


def _rectifies(operations: int, activation: ActivationDescriptor | None) -> bool:
    expect(_PLAIN <= operations <= _ADDING)
    if operations == _PLAIN:
        return False
    expect(activation)
    if activation and activation.mode != cudnn.CUDNN_ACTIVATION_RELU:
        raise NotSupported("an activation other than ReLU")
    return True


def cudnnDeriveBNTensorDescriptor(derived: TensorDescriptor, x: TensorDescriptor, mode: int) -> None:
    derived.layout = _parameter_layout(x.layout, mode)


def cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
    handle: Handle, mode: int, operations: int, x: TensorDescriptor, z: int, y: int, parameters: int,
    activation: ActivationDescriptor | None, size: Out[int],
) -> None:  # fmt: skip
    _rectifies(operations, activation)
    size.value = 0


def cudnnGetBatchNormalizationBackwardExWorkspaceSize(
    handle: Handle, mode: int, operations: int, x: TensorDescriptor, y: int, dy: int, dz: int, dx: int,
    parameters: int, activation: ActivationDescriptor | None, size: Out[int],
) -> None:  # fmt: skip
    _rectifies(operations, activation)
    size.value = 0


def cudnnGetBatchNormalizationTrainingExReserveSpaceSize(
    handle: Handle, mode: int, operations: int, activation: ActivationDescriptor | None, x: TensorDescriptor,
    size: Out[int],
) -> None:  # fmt: skip
    size.value = 0 if operations == _PLAIN else x.layout.size


def cudnnBatchNormalizationForwardInference(
    handle: Handle, mode: int, alpha: int, beta: int, x_descriptor: TensorDescriptor, x: int,
    y_descriptor: TensorDescriptor, y: int, vectors: TensorDescriptor, scale: int, bias: int, mean: int,
    variance: int, epsilon: float,
) -> None:  # fmt: skip
    operands = _Operands(mode, x_descriptor, vectors, epsilon)
    source, result = x_descriptor.at(x), blend(operands.like_x(y_descriptor, y), alpha, beta)
    parameters = Parameters(vectors.at(scale), vectors.at(bias), epsilon)
    known = Moments(vectors.at(mean), vectors.at(variance))
    handle.submit(lambda memory: batch_norm.infer(memory, source, parameters, known, result), operands.cost)


def cudnnBatchNormalizationForwardTraining(
    handle: Handle, mode: int, alpha: int, beta: int, x_descriptor: TensorDescriptor, x: int,
    y_descriptor: TensorDescriptor, y: int, vectors: TensorDescriptor, scale: int, bias: int, momentum: float,
    running_mean: int, running_variance: int, epsilon: float, saved_mean: int, saved_inverse: int,
) -> None:  # fmt: skip
    cudnnBatchNormalizationForwardTrainingEx(
        handle, mode, _PLAIN, alpha, beta, x_descriptor, x, None, 0, y_descriptor, y, vectors, scale, bias, momentum,
        running_mean, running_variance, epsilon, saved_mean, saved_inverse, None, 0, 0, 0, 0,
    )  # fmt: skip


def cudnnBatchNormalizationForwardTrainingEx(
    handle: Handle, mode: int, operations: int, alpha: int, beta: int, x_descriptor: TensorDescriptor, x: int,
    z_descriptor: TensorDescriptor | None, z: int, y_descriptor: TensorDescriptor, y: int,
    vectors: TensorDescriptor, scale: int, bias: int, momentum: float, running_mean: int, running_variance: int,
    epsilon: float, saved_mean: int, saved_inverse: int, activation: ActivationDescriptor | None,
    workspace: int, workspace_size: int, reserve: int, reserve_size: int,
) -> None:  # fmt: skip
    operands = _Operands(mode, x_descriptor, vectors, epsilon)
    source, result = x_descriptor.at(x), blend(operands.like_x(y_descriptor, y), alpha, beta)
    parameters = Parameters(vectors.at(scale), vectors.at(bias), epsilon)
    mean, variance = (vectors.at(each) if each else None for each in (running_mean, running_variance))
    running = Averages(mean, variance, momentum)
    saved = operands.moments(saved_mean, saved_inverse)
    addend = operands.like_x(z_descriptor, z) if operations == _ADDING else None
    rectifier = operands.rectifier(addend, reserve, reserve_size) if _rectifies(operations, activation) else None
    handle.submit(
        lambda memory: batch_norm.train(memory, source, parameters, rectifier, result, running, saved),
        operands.cost,
    )


def cudnnBatchNormalizationBackward(
    handle: Handle, mode: int, alpha: int, beta: int, parameter_alpha: int, parameter_beta: int,
    x_descriptor: TensorDescriptor, x: int, dy_descriptor: TensorDescriptor, dy: int,
    dx_descriptor: TensorDescriptor, dx: int, vectors: TensorDescriptor, scale: int, d_scale: int, d_bias: int,
    epsilon: float, saved_mean: int, saved_inverse: int,
) -> None:  # fmt: skip
    cudnnBatchNormalizationBackwardEx(
        handle, mode, _PLAIN, alpha, beta, parameter_alpha, parameter_beta, x_descriptor, x, 0, 0,
        dy_descriptor, dy, None, 0, dx_descriptor, dx, vectors, scale, 0, d_scale, d_bias, epsilon,
        saved_mean, saved_inverse, None, 0, 0, 0, 0,
    )  # fmt: skip


def cudnnBatchNormalizationBackwardEx(
    handle: Handle, mode: int, operations: int, alpha: int, beta: int, parameter_alpha: int, parameter_beta: int,
    x_descriptor: TensorDescriptor, x: int, y_descriptor: int, y: int,
    dy_descriptor: TensorDescriptor, dy: int, dz_descriptor: TensorDescriptor | None, dz: int,
    dx_descriptor: TensorDescriptor, dx: int, vectors: TensorDescriptor, scale: int, bias: int,
    d_scale: int, d_bias: int, epsilon: float, saved_mean: int, saved_inverse: int,
    activation: ActivationDescriptor | None, workspace: int, workspace_size: int, reserve: int, reserve_size: int,
) -> None:  # fmt: skip
    operands = _Operands(mode, x_descriptor, vectors, epsilon)
    source, incoming, scales = x_descriptor.at(x), operands.like_x(dy_descriptor, dy), vectors.at(scale)
    saved = operands.moments(saved_mean, saved_inverse)
    d_addend = operands.like_x(dz_descriptor, dz) if operations == _ADDING else None
    rectifier = operands.rectifier(d_addend, reserve, reserve_size) if _rectifies(operations, activation) else None
    gradients = Gradients(
        x=blend(operands.like_x(dx_descriptor, dx), alpha, beta),
        scale=blend(vectors.at(d_scale), parameter_alpha, parameter_beta),
        bias=blend(vectors.at(d_bias), parameter_alpha, parameter_beta),
    )
    handle.submit(
        lambda memory: batch_norm.differentiate(memory, source, scales, epsilon, saved, rectifier, incoming, gradients),
        operands.cost,
    )
