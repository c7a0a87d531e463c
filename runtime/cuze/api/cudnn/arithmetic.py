"""Arithmetic on each element of a tensor, in cuDNN's older interface."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from cuze.api.cudnn.operands import expect_broadcast, expect_narrow_if_integral
from cuze.api.cudnn.scalars import factor
from cuze.api.cudnn.state import Descriptor, Handle
from cuze.api.cudnn.tensors import TensorDescriptor, give_each
from cuze.binding.arguments import Out
from cuze.binding.maths import expect
from cuze.generated import cudnn
from cuze.math.blending import Blend
from cuze.math.elements import FLOAT64, arithmetic_for, store, widened
from cuze.math.memory import Memory
from cuze.math.operands import Tensor

_UNARY: dict[int, Callable[..., Any]] = {
    cudnn.CUDNN_OP_TENSOR_SQRT: np.sqrt,
    cudnn.CUDNN_OP_TENSOR_NOT: lambda a: 1 - a,
}
#: Without and with the propagation of NaN.
_BINARY: dict[int, tuple[np.ufunc, np.ufunc]] = {
    cudnn.CUDNN_OP_TENSOR_ADD: (np.add, np.add),
    cudnn.CUDNN_OP_TENSOR_MUL: (np.multiply, np.multiply),
    cudnn.CUDNN_OP_TENSOR_MIN: (np.fmin, np.minimum),
    cudnn.CUDNN_OP_TENSOR_MAX: (np.fmax, np.maximum),
}


class OperatorDescriptor(Descriptor):
    operation: int = cudnn.CUDNN_OP_TENSOR_ADD
    precision: int = cudnn.CUDNN_DATA_FLOAT
    nan_option: int = cudnn.CUDNN_NOT_PROPAGATE_NAN


def cudnnSetTensor(handle: Handle, descriptor: TensorDescriptor, y: int, value_address: int) -> None:
    result = descriptor.at(y)
    expect_narrow_if_integral(result)
    value = factor(value_address, result)
    handle.submit(lambda memory: store(memory.write(result), value), descriptor.layout.size)


def cudnnScaleTensor(handle: Handle, descriptor: TensorDescriptor, y: int, alpha: int) -> None:
    result = descriptor.at(y)
    expect_narrow_if_integral(result)
    scaling = Blend(result, beta=factor(alpha, result))
    handle.submit(lambda memory: scaling.store(memory, np.zeros((), "f4")), descriptor.layout.size)


def _copy(handle: Handle, alpha: int, source: Tensor, beta: int, result: Tensor, cost: int) -> None:
    expect_narrow_if_integral(source, result)
    widest = source if source.element == FLOAT64 else result
    blended = Blend(result, factor(alpha, widest), factor(beta, widest))
    handle.submit(
        lambda memory: blended.store(memory, widened(memory.read(source), arithmetic_for(widest.element))), cost
    )


def cudnnAddTensor(
    handle: Handle,
    alpha: int,
    a_descriptor: TensorDescriptor,
    a: int,
    beta: int,
    c_descriptor: TensorDescriptor,
    c: int,
) -> None:
    source, result = a_descriptor.at(a), c_descriptor.at(c)
    expect_broadcast(source, result)
    expect(source.element == result.element)
    _copy(handle, alpha, source, beta, result, c_descriptor.layout.size)


def cudnnTransformTensor(
    handle: Handle,
    alpha: int,
    x_descriptor: TensorDescriptor,
    x: int,
    beta: int,
    y_descriptor: TensorDescriptor,
    y: int,
) -> None:
    source, result = x_descriptor.at(x), y_descriptor.at(y)
    expect(source.shape == result.shape)
    _copy(handle, alpha, source, beta, result, y_descriptor.layout.size)


def cudnnCreateOpTensorDescriptor(descriptor: Out[OperatorDescriptor]) -> None:
    descriptor.value = OperatorDescriptor()


def cudnnSetOpTensorDescriptor(descriptor: OperatorDescriptor, operation: int, precision: int, nan_option: int) -> None:
    expect(operation in _UNARY or operation in _BINARY)
    expect(nan_option in (cudnn.CUDNN_NOT_PROPAGATE_NAN, cudnn.CUDNN_PROPAGATE_NAN))
    descriptor.operation, descriptor.precision, descriptor.nan_option = operation, precision, nan_option


def cudnnGetOpTensorDescriptor(
    descriptor: OperatorDescriptor, operation: Out[int] | None, precision: Out[int] | None, nan_option: Out[int] | None
) -> None:
    give_each((operation, precision, nan_option), (descriptor.operation, descriptor.precision, descriptor.nan_option))


def cudnnOpTensor(
    handle: Handle, descriptor: OperatorDescriptor, a_factor: int, a_descriptor: TensorDescriptor, a: int,
    b_factor: int, b_descriptor: TensorDescriptor, b: int, beta: int, c_descriptor: TensorDescriptor, c: int,
) -> None:  # fmt: skip
    first, second, third = a_descriptor.at(a), b_descriptor.at(b), c_descriptor.at(c)
    expect(first.shape == third.shape and first.element == second.element and (b != c or a == c))
    expect_broadcast(second, third)
    expect_narrow_if_integral(first, third)
    is_wide = descriptor.precision == cudnn.CUDNN_DATA_DOUBLE
    expect((first.element == FLOAT64) == (third.element == FLOAT64) == is_wide, cudnn.CUDNN_STATUS_NOT_SUPPORTED)

    operation, result = descriptor.operation, Blend(third, beta=factor(beta, third))
    function = _UNARY.get(operation) or _BINARY[operation][descriptor.nan_option]
    terms = [(factor(a_factor, third), first)] + ([] if operation in _UNARY else [(factor(b_factor, third), second)])

    def compute(memory: Memory) -> None:
        result.store(memory, function(*[scale * widened(memory.read(tensor)) for scale, tensor in terms]))

    handle.submit(compute, c_descriptor.layout.size)
