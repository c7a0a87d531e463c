"""What the tensors and the operations of a graph of cuDNN's mean, as values and steps."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided

from cuze.api.cudnn import pointwise
from cuze.api.cudnn.layouts import Layout, element_of, packed_strides
from cuze.api.cudnn.nodes import Node
from cuze.api.cudnn.reducers import REDUCERS
from cuze.api.cudnn.windows import Window
from cuze.binding.maths import expect
from cuze.generated import cudnn
from cuze.math import convolutions, tensor_operations
from cuze.math.elements import FLOAT32, FLOAT64, INT64, Array, Element, store, widened
from cuze.math.errors import NotSupported
from cuze.math.operands import Data
from cuze.math.tensor_graphs import Step, Value
from cuze.math.tensor_operations import Distribution, Shape, divides

_MOST_AXES = 12


def _overlaps_itself(shape: Shape, strides: Shape) -> bool:
    axes = sorted((stride, count) for stride, count in zip(strides, shape) if count > 1)
    least_strides = [1] + [stride * count for stride, count in axes]
    return any(stride < least for (stride, _), least in zip(axes, least_strides))


def _layout(node: Node) -> Layout:
    shape, strides = node.all("DIMENSIONS"), node.all("STRIDES")
    expect(len(shape) == len(strides) <= _MOST_AXES and min(shape) > 0 and min(strides) >= 0)
    if node.one("IS_VIRTUAL", False) and _overlaps_itself(shape, strides):
        strides = packed_strides(shape)
    return Layout(node.one("DATA_TYPE", cudnn.CUDNN_DATA_FLOAT), shape, strides)


def _tensor(node: Node) -> Value:
    layout, is_virtual, is_by_value = _layout(node), node.one("IS_VIRTUAL", False), node.one("IS_BY_VALUE", False)
    expect(node.one("BYTE_ALIGNMENT") > 0 and not (is_virtual and is_by_value))
    if node.one("VECTOR_COUNT", 1) != 1 or (node.one("REORDERING_MODE", 0) and not is_virtual):
        raise NotSupported("a tensor whose elements are vectors, or are reordered")
    tensor = Data(0, element_of(layout.data_type)).tensor(layout.shape, layout.strides)
    return Value(node.one("UNIQUE_ID"), tensor, is_virtual, is_by_value)


def _value(node: Node, name: str) -> Value:
    value: Value = node.part(name, "TENSOR").meaning
    return value


def _optional(node: Node, name: str) -> Value | None:
    return _value(node, name) if name in node.attributes else None


def _size(value: Value) -> int:
    return math.prod(value.tensor.shape)


def _real_type(compute_type: int, *values: Value) -> Element:
    """Sums of eight-bit integers are exact in a double."""
    is_wide = compute_type in (cudnn.CUDNN_DATA_DOUBLE, cudnn.CUDNN_DATA_INT32, cudnn.CUDNN_DATA_INT64)
    return FLOAT64 if is_wide or any(each.tensor.element == FLOAT64 for each in values) else FLOAT32


def _window(node: Node) -> Window:
    movement = (node.all(name) for name in ("PRE_PADDINGS", "POST_PADDINGS", "FILTER_STRIDES", "DILATIONS"))
    window = Window._make((*movement, node.one("CONV_MODE"), node.one("COMP_TYPE"))).checked()
    expect(len(window.strides) == node.one("SPATIAL_DIMS"))
    return window


def _convolution(compute: Callable[..., None], roles: str, operands: str, node: Node) -> Step:
    """`roles` names the input, the filter and the output of the forward pass. The last of `operands` is the result."""
    window: Window = node.part("CONV_DESC", "CONVOLUTION").meaning
    problem = window.problem(*(_layout(node.part(name, "TENSOR")) for name in roles.split()))
    a, b, c = (_value(node, name) for name in operands.split())
    alpha, beta = node.one("ALPHA", 1), node.one("BETA", 0)
    return Step(partial(compute, problem), (a, b), c, problem.cost, alpha, beta, problem.arithmetic)


def _pointwise(node: Node) -> Step:
    description = node.part("PW_DESCRIPTOR", "POINTWISE")
    function: pointwise.Function = description.meaning
    inputs, output = tuple(_value(node, name) for name in function.inputs), _value(node, function.output)
    shape = output.tensor.shape
    for each in inputs:
        own = each.tensor.shape
        expect(len(own) <= len(shape) and all(a in (1, b) for a, b in zip(own[::-1], shape[::-1])))
    expect(description.one("AXIS", -1) < len(inputs[0].tensor.shape))
    precision = description.one("MATH_PREC")
    keeps_integers = precision in (cudnn.CUDNN_DATA_INT32, cudnn.CUDNN_DATA_INT64, cudnn.CUDNN_DATA_BOOLEAN)
    real_type = _real_type(precision, *inputs)
    factors = (node.one("ALPHA1", 1), node.one("ALPHA2", 1), 1)

    def operand(array: Array, factor: float) -> Array:
        values = widened(array, INT64 if keeps_integers and array.dtype.kind in "iub" else real_type)
        return values if factor == 1 else values * factor

    def compute(*arrays: Array) -> None:
        store(arrays[-1], function.compute(*map(operand, arrays[:-1], factors)))

    return Step(compute, inputs, output, _size(output))


def _matmul(node: Node) -> Step:
    description = node.part("DESC", "MATMUL")
    a, b, c = (_value(node, name) for name in ("ADESC", "BDESC", "CDESC"))
    sizes = [_optional(node, f"GEMM_{name}_OVERRIDE_DESC") for name in "MNK"]
    shape = c.tensor.shape
    expect(len(shape) >= 2 and all(divides(each.tensor.shape[:-2], shape[:-2]) for each in (a, b)))
    depth = a.tensor.shape[-1]
    expect((a.tensor.shape[-2:], b.tensor.shape[-2:]) == ((shape[-2], depth), (depth, shape[-1])))
    expect(all(divides(each.tensor.shape, (*shape[:-2], 1, 1)) for each in sizes if each))
    arithmetic = _real_type(description.one("COMP_TYPE"), a, b)
    compute = partial(tensor_operations.multiply, arithmetic, description.one("PADDING_VALUE", 0))
    return Step(compute, (a, b, *sizes), c, _size(c) * depth)


def _reduction(node: Node) -> Step:
    description, x, y = node.part("DESC", "REDUCTION"), _value(node, "XDESC"), _value(node, "YDESC")
    expect(description.one("OPERATOR") in REDUCERS)
    expect(divides(y.tensor.shape, x.tensor.shape))
    reducer, arithmetic = REDUCERS[description.one("OPERATOR")], _real_type(description.one("COMP_TYPE"), x)

    def compute(array: Array, result: Array) -> None:
        store(result, tensor_operations.reduced(reducer, widened(array, arithmetic), result.shape))

    return Step(compute, (x,), y, _size(x))


def _reshape(node: Node) -> Step:
    """A view reads the input's memory with the output's strides, and so can transpose."""
    x, y = _value(node, "XDESC"), _value(node, "YDESC")
    given, wanted = (_layout(node.part(name, "TENSOR")) for name in ("XDESC", "YDESC"))
    view = wanted._replace(data_type=given.data_type)
    is_view = node.one("MODE", cudnn.CUDNN_RESHAPE_VIEW_ONLY) == cudnn.CUDNN_RESHAPE_VIEW_ONLY
    expect(given.size == wanted.size and not (is_view and view.span > given.span))

    def compute(array: Array, result: Array) -> None:
        strides = [stride * array.itemsize for stride in view.strides]
        values = as_strided(array, view.shape, strides) if is_view else array.reshape(view.shape)
        store(result, widened(values))

    return Step(compute, (x,), y, _size(y))


def _distribution(node: Node) -> Distribution:
    kind = node.one("DISTRIBUTION")
    if kind == cudnn.CUDNN_RNG_DISTRIBUTION_BERNOULLI:
        probability = node.one("BERNOULLI_DIST_PROBABILITY")
        expect(0 <= probability <= 1)
        return lambda generator, shape: generator.random(shape, np.float32) < probability
    if kind == cudnn.CUDNN_RNG_DISTRIBUTION_UNIFORM:
        low, high = node.one("UNIFORM_DIST_MINIMUM"), node.one("UNIFORM_DIST_MAXIMUM")
        expect(low <= high)
        return lambda generator, shape: generator.uniform(low, high, shape)
    mean, deviation = node.one("NORMAL_DIST_MEAN"), node.one("NORMAL_DIST_STANDARD_DEVIATION")
    expect(kind == cudnn.CUDNN_RNG_DISTRIBUTION_NORMAL and deviation >= 0)
    return lambda generator, shape: generator.normal(mean, deviation, shape)


def _random(node: Node) -> Step:
    """The seed is a number or a tensor."""
    distribution, y, seed = node.part("DESC", "RNG").meaning, _value(node, "YDESC"), node.one("SEED")
    inputs = (_value(node, "SEED") if isinstance(seed, Node) else None, _optional(node, "OFFSET_DESC"))
    expect(all(_size(each) == 1 and each.tensor.element.kind == "i" for each in inputs if each))

    def compute(seeds: Array | None, offsets: Array | None, result: Array) -> None:
        own_seed, offset = seed if seeds is None else seeds.item(), 0 if offsets is None else offsets.item()
        store(result, tensor_operations.draw(distribution, own_seed, offset, result.shape))

    return Step(compute, inputs, y, _size(y))


#: By the kind of node.
MEANINGS: dict[str, Callable[[Node], Any]] = {
    "TENSOR": _tensor,
    "CONVOLUTION": _window,
    "POINTWISE": pointwise.function_of,
    "RNG": _distribution,
    "OPERATION_CONVOLUTION_FORWARD": partial(_convolution, convolutions.forward, "X W Y", "X W Y"),
    "OPERATION_CONVOLUTION_BACKWARD_DATA": partial(_convolution, convolutions.input_gradient, "DX W DY", "W DY DX"),
    "OPERATION_CONVOLUTION_BACKWARD_FILTER": partial(_convolution, convolutions.filter_gradient, "X DW DY", "X DY DW"),
    "OPERATION_POINTWISE": _pointwise,
    "OPERATION_MATMUL": _matmul,
    "OPERATION_REDUCTION": _reduction,
    "OPERATION_RESHAPE": _reshape,
    "OPERATION_RNG": _random,
}
