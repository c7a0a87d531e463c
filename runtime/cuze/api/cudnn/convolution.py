"""Convolutions in cuDNN's older interface. Every algorithm is the same one, and needs no workspace."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from cuze.api.cudnn.activation import ActivationDescriptor
from cuze.api.cudnn.scalars import blend, factor
from cuze.api.cudnn.state import Handle
from cuze.api.cudnn.tensors import Described, FilterDescriptor, TensorDescriptor
from cuze.api.cudnn.windows import ConvolutionDescriptor
from cuze.binding.arguments import Out, Pointer
from cuze.binding.maths import expect
from cuze.generated import cudnn
from cuze.math import convolutions
from cuze.math.convolutions import Convolution
from cuze.math.elements import INT8, UINT8, Array, store, widened
from cuze.math.memory import Memory

# The one that programs take where they have no choice: it is deterministic, and allowed with a fused activation.
_BEST_ALGORITHM = 1


class _Pass(NamedTuple):
    """It computes C from A and B."""

    #: Which of "abc" are the input, the filter and the output of the forward pass.
    roles: str
    algorithms: int
    compute: Callable[[Convolution, Array, Array, Array], None]

    def problem(self, a: Described, b: Described, convolution: ConvolutionDescriptor, c: Described) -> Convolution:
        x, w, y = ({"a": a, "b": b, "c": c}[role] for role in self.roles)
        expect(isinstance(x, TensorDescriptor) and isinstance(w, FilterDescriptor) and isinstance(y, TensorDescriptor))
        problem = convolution.window.problem(x.layout, w.layout, y.layout)
        are_alike = x.layout.element == w.layout.element or {x.layout.element, w.layout.element} == {UINT8, INT8}
        expect(are_alike, cudnn.CUDNN_STATUS_NOT_SUPPORTED)
        return problem

    def check(self, algorithm: int) -> None:
        expect(0 <= algorithm < self.algorithms, cudnn.CUDNN_STATUS_NOT_SUPPORTED)


_FORWARD = _Pass("abc", cudnn.CUDNN_CONVOLUTION_FWD_ALGO_COUNT, convolutions.forward)
_PASSES = {
    "Forward": _FORWARD,
    "BackwardData": _Pass("cab", cudnn.CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT, convolutions.input_gradient),
    "BackwardFilter": _Pass("acb", cudnn.CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT, convolutions.filter_gradient),
}


def _pass_of(name: str) -> _Pass:
    return next(each for word, each in _PASSES.items() if word in name)


def _list_algorithms(own: _Pass, math_type: int, room: int, count: Out[int], results: Pointer, time: float) -> None:
    expect(room > 0)
    algorithms = sorted(range(own.algorithms), key=lambda algorithm: algorithm != _BEST_ALGORITHM)[:room]
    for place, algorithm in enumerate(algorithms):
        results[place] = (algorithm, cudnn.CUDNN_STATUS_SUCCESS, time, 0, cudnn.CUDNN_DETERMINISTIC, math_type)
    count.value = len(algorithms)


def _milliseconds_for(handle: Handle, own: _Pass, problem: Convolution, *operands: Described) -> float:
    """Of one run, on arrays of the host's that are laid out as the operands are."""
    seconds = []

    def measure(_: Memory) -> None:
        arrays = [each.layout.zeros() for each in operands]
        start = time.perf_counter()
        own.compute(problem, *arrays)
        seconds.append(time.perf_counter() - start)

    handle.complete(measure, problem.cost)
    return 1000 * sum(seconds)


def cudnnGetConvolutionPassAlgorithmMaxCount(handle: Handle, count: Out[int], *, name: str) -> None:
    count.value = _pass_of(name).algorithms


def cudnnGetConvolutionPassAlgorithm_v7(
    handle: Handle, a: Described, b: Described, convolution: ConvolutionDescriptor, c: Described,
    room: int, count: Out[int], results: Pointer, *, name: str,
) -> None:  # fmt: skip
    own = _pass_of(name)
    own.problem(a, b, convolution, c)
    _list_algorithms(own, convolution.math_type, room, count, results, time=-1)


def cudnnFindConvolutionPassAlgorithm(
    handle: Handle, a: Described, b: Described, convolution: ConvolutionDescriptor, c: Described,
    room: int, count: Out[int], results: Pointer, *, name: str,
) -> None:  # fmt: skip
    own = _pass_of(name)
    milliseconds = _milliseconds_for(handle, own, own.problem(a, b, convolution, c), a, b, c)
    _list_algorithms(own, convolution.math_type, room, count, results, milliseconds)


def cudnnFindConvolutionPassAlgorithmEx(
    handle: Handle, a: Described, a_address: int, b: Described, b_address: int, convolution: ConvolutionDescriptor,
    c: Described, c_address: int, room: int, count: Out[int], results: Pointer, workspace: int, size: int, *, name: str,
) -> None:  # fmt: skip
    expect(a_address and b_address and c_address)
    cudnnFindConvolutionPassAlgorithm(handle, a, b, convolution, c, room, count, results, name=name)


def cudnnGetConvolutionPassWorkspaceSize(
    handle: Handle, a: Described, b: Described, convolution: ConvolutionDescriptor, c: Described,
    algorithm: int, size: Out[int], *, name: str,
) -> None:  # fmt: skip
    own = _pass_of(name)
    own.problem(a, b, convolution, c)
    own.check(algorithm)
    size.value = 0


def cudnnConvolutionPass(
    handle: Handle, alpha: int, a: Described, a_address: int, b: Described, b_address: int,
    convolution: ConvolutionDescriptor, algorithm: int, workspace: int, size: int,
    beta: int, c: Described, c_address: int, *, name: str,
) -> None:  # fmt: skip
    own = _pass_of(name)
    problem = own.problem(a, b, convolution, c)
    own.check(algorithm)
    first, second, result = a.at(a_address), b.at(b_address), blend(c.at(c_address), alpha, beta)

    def compute(memory: Memory) -> None:
        operands = memory.read(first), memory.read(second)
        with result.filled(memory, problem.arithmetic) as place:
            own.compute(problem, *operands, place)

    handle.submit(compute, problem.cost)


def _has_one_for_each_channel(vector: TensorDescriptor, image: TensorDescriptor) -> bool:
    shape = image.layout.shape
    return len(shape) > 1 and vector.layout.shape == (1, shape[1], *[1] * (len(shape) - 2))


def cudnnConvolutionBiasActivationForward(
    handle: Handle, alpha1: int, x_descriptor: TensorDescriptor, x_address: int,
    w_descriptor: FilterDescriptor, w_address: int, convolution: ConvolutionDescriptor,
    algorithm: int, workspace: int, size: int, alpha2: int, z_descriptor: TensorDescriptor, z_address: int,
    bias_descriptor: TensorDescriptor, bias_address: int, activation: ActivationDescriptor,
    y_descriptor: TensorDescriptor, y_address: int,
) -> None:  # fmt: skip
    problem = _FORWARD.problem(x_descriptor, w_descriptor, convolution, y_descriptor)
    _FORWARD.check(algorithm)
    expect(z_descriptor.layout.shape == problem.y and _has_one_for_each_channel(bias_descriptor, y_descriptor))
    x, w, y = x_descriptor.at(x_address), w_descriptor.at(w_address), y_descriptor.at(y_address)
    z, bias, function = z_descriptor.at(z_address), bias_descriptor.at(bias_address), activation.function
    scale, z_scale = factor(alpha1, y), factor(alpha2, y)

    def compute(memory: Memory) -> None:
        sums = np.empty_like(y.view(), problem.arithmetic)
        convolutions.forward(problem, memory.read(x), memory.read(w), sums)
        if scale != 1:
            sums *= scale
        if z_scale:
            sums += z_scale * widened(memory.read(z))
        sums += widened(memory.read(bias))
        store(memory.write(y), function.forward(sums))

    handle.submit(compute, problem.cost)


def cudnnConvolutionBackwardBias(
    handle: Handle, alpha: int, dy_descriptor: TensorDescriptor, dy_address: int,
    beta: int, db_descriptor: TensorDescriptor, db_address: int,
) -> None:  # fmt: skip
    expect(_has_one_for_each_channel(db_descriptor, dy_descriptor))
    dy, db = dy_descriptor.at(dy_address), blend(db_descriptor.at(db_address), alpha, beta)
    axes = (0, *range(2, len(dy.shape)))

    def compute(memory: Memory) -> None:
        db.store(memory, widened(memory.read(dy)).sum(axes, np.float64, keepdims=True))

    handle.submit(compute, dy_descriptor.layout.size)
