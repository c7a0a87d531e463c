"""Reductions in cuDNN's older interface."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from cuze.api.cudnn.operands import expect_broadcast, expect_narrow_if_integral
from cuze.api.cudnn.reducers import REDUCERS
from cuze.api.cudnn.scalars import blend
from cuze.api.cudnn.state import Descriptor, Handle
from cuze.api.cudnn.tensors import TensorDescriptor, give_each
from cuze.binding.arguments import Out
from cuze.binding.maths import expect
from cuze.generated import cudnn
from cuze.math.elements import INT32, Array, widened
from cuze.math.memory import Memory
from cuze.math.operands import Data
from cuze.math.tensor_operations import Shape, reduced

# For the reductions that choose one element: what that has most of, and the sign that turns this into the result.
_CHOICES: dict[int, tuple[Callable[[Array], Any], int]] = {
    cudnn.CUDNN_REDUCE_TENSOR_MIN: (np.negative, -1),
    cudnn.CUDNN_REDUCE_TENSOR_MAX: (np.positive, 1),
    cudnn.CUDNN_REDUCE_TENSOR_AMAX: (np.abs, 1),
}


def _first_largest(x: Array, axes: Shape) -> Any:
    """Its number among the elements along these axes."""
    moved = np.moveaxis(x, axes, range(len(axes)))
    return moved.reshape(-1, *moved.shape[len(axes) :]).argmax(0)


class _Reduction(NamedTuple):
    """In the order of the parameters."""

    operation: int = cudnn.CUDNN_REDUCE_TENSOR_ADD
    precision: int = cudnn.CUDNN_DATA_FLOAT
    nan_option: int = cudnn.CUDNN_NOT_PROPAGATE_NAN
    index_mode: int = cudnn.CUDNN_REDUCE_TENSOR_NO_INDICES
    index_type: int = cudnn.CUDNN_32BIT_INDICES

    @property
    def wants_indices(self) -> bool:
        return bool(self.index_mode == cudnn.CUDNN_REDUCE_TENSOR_FLATTENED_INDICES)


class ReductionDescriptor(Descriptor):
    reduction = _Reduction()


def cudnnCreateReduceTensorDescriptor(descriptor: Out[ReductionDescriptor]) -> None:
    descriptor.value = ReductionDescriptor()


def cudnnSetReduceTensorDescriptor(
    descriptor: ReductionDescriptor, operation: int, precision: int, nan_option: int, index_mode: int, index_type: int
) -> None:
    expect(operation in REDUCERS and nan_option in (cudnn.CUDNN_NOT_PROPAGATE_NAN, cudnn.CUDNN_PROPAGATE_NAN))
    expect(index_mode in (cudnn.CUDNN_REDUCE_TENSOR_NO_INDICES, cudnn.CUDNN_REDUCE_TENSOR_FLATTENED_INDICES))
    expect(cudnn.CUDNN_32BIT_INDICES <= index_type <= cudnn.CUDNN_8BIT_INDICES)
    descriptor.reduction = _Reduction(operation, precision, nan_option, index_mode, index_type)


def cudnnGetReduceTensorDescriptor(
    descriptor: ReductionDescriptor, operation: Out[int] | None, precision: Out[int] | None,
    nan_option: Out[int] | None, index_mode: Out[int] | None, index_type: Out[int] | None,
) -> None:  # fmt: skip
    give_each((operation, precision, nan_option, index_mode, index_type), descriptor.reduction)


def cudnnGetReductionIndicesSize(
    handle: Handle, descriptor: ReductionDescriptor, a: TensorDescriptor, c: TensorDescriptor, size: Out[int]
) -> None:
    size.value = c.layout.size * INT32.itemsize if descriptor.reduction.wants_indices else 0


def cudnnGetReductionWorkspaceSize(
    handle: Handle, descriptor: ReductionDescriptor, a: TensorDescriptor, c: TensorDescriptor, size: Out[int]
) -> None:
    size.value = 0


def cudnnReduceTensor(
    handle: Handle, descriptor: ReductionDescriptor, index_address: int, index_room: int, workspace: int,
    workspace_size: int, alpha: int, a_descriptor: TensorDescriptor, a: int,
    beta: int, c_descriptor: TensorDescriptor, c: int,
) -> None:  # fmt: skip
    """Indices have 32 bits whatever the descriptor says, as with NVIDIA's."""
    reduction, source, result = descriptor.reduction, a_descriptor.at(a), blend(c_descriptor.at(c), alpha, beta)
    shape, choice = result.tensor.shape, _CHOICES.get(reduction.operation)
    expect_broadcast(result.tensor, source)
    expect(shape != source.shape)
    expect_narrow_if_integral(source, result.tensor)
    indices = Data(index_address, INT32).vector(math.prod(shape)) if choice and reduction.wants_indices else None
    expect(not indices or (index_address and index_room >= math.prod(shape) * INT32.itemsize))

    def compute(memory: Memory) -> None:
        values = widened(memory.read(source))
        if not choice:
            result.store(memory, reduced(REDUCERS[reduction.operation], values, shape))
            return
        rank, sign = choice
        ranks = rank(values) if reduction.nan_option == cudnn.CUDNN_PROPAGATE_NAN else np.fmax(rank(values), -np.inf)
        result.store(memory, sign * reduced(np.max, ranks, shape))
        if indices:
            memory.write(indices)[...] = reduced(_first_largest, ranks, shape).ravel()

    handle.submit(compute, a_descriptor.layout.size)
