"""cuDNN's graph interface."""

import numpy as np

from maths.cases.cudnn_convolutions import SHAPES
from maths.dnn import Tensor, Window
from maths.dnn_graphs import Builder
from maths.harness import case

_PASSES = ("forward", "data", "filter")
# NVIDIA's first choice of engine may round to tf32, and approximates functions.
_TF32, _APPROXIMATE = 2e-3, 2e-3
_SHAPES = SHAPES | {"uneven": ((1, 8, 6, 5), (8, 8, 2, 2), Window(2, padding=(0, 1), padding_after=(1, 0)))}


def _convolve(gpu, which, shape, type, layout, alpha=1, beta=0):
    (x, w, window), graph = _SHAPES[shape], Builder(gpu)
    tensors = [Tensor(gpu, type, each, layout) for each in (x, w, window.output_shape(x, w))]
    graph.convolution(which, window, type, *map(graph.real, tensors), alpha, beta)
    graph.run()
    gpu.keep(which, tensors[{"data": 0, "filter": 1, "forward": 2}[which]].data, _TF32 if type == "float" else None)


@case(shape=("strided", "dilated", "grouped", "mirrored", "volume", "uneven"), layout=("nchw", "nhwc"), which=_PASSES)
def convolution(gpu, shape, layout, which):
    _convolve(gpu, which, shape, "float", layout)


@case(type=("double", "half", "bfloat16"), which=_PASSES)
def scaled_convolution(gpu, type, which):
    _convolve(gpu, which, "deep", type, "nhwc", 0.5, 0 if type == "bfloat16" else 2)


@case()
def convolution_of_integers(gpu):
    _convolve(gpu, "forward", "deep", "int8", "nhwc")


@case(type=("float", "half"), layout=("nchw", "nhwc"))
def convolution_with_addend_bias_and_relu(gpu, type, layout):
    """The operations are given last first."""
    (x, w, window), graph = SHAPES["deep"], Builder(gpu)
    shape = window.output_shape(x, w)
    tensors = [Tensor(gpu, type, each, layout) for each in (x, w, shape, (1, shape[1], 1, 1), shape)]
    x, w, z, bias, y = map(graph.real, tensors)
    sums, added, biased = (graph.virtual(shape, layout) for _ in range(3))
    graph.pointwise("RELU_FWD", XDESC=biased, YDESC=y)
    graph.pointwise("ADD", XDESC=added, BDESC=bias, YDESC=biased)
    graph.pointwise("ADD", XDESC=sums, BDESC=z, YDESC=added, ALPHA1=("FLOAT", 2), ALPHA2=("FLOAT", -0.5))
    graph.convolution("forward", window, type, x, w, sums)
    graph.run()
    gpu.keep("y", tensors[-1].data, _TF32)


_SHAPE = (1, 8, 8)


def _after_a_product(gpu, graph, is_positive=False):
    """NVIDIA's engines take most operations only there. The factors are such that the product is exact."""
    values = gpu.rng.randint(1 if is_positive else -24, 24, _SHAPE) / 8
    a, b = Tensor(gpu, "half", _SHAPE, values=values), Tensor(gpu, "half", _SHAPE, values=np.eye(8))
    graph.matmul(graph.real(a), graph.real(b), product := graph.virtual(_SHAPE))
    return product


def _finish(gpu, graph, y):
    graph.run()
    gpu.keep("y", y.data, _APPROXIMATE)


_OPTIONS = {
    "RELU": {"RELU_LOWER_CLIP": 0.5, "RELU_UPPER_CLIP": 2, "RELU_LOWER_CLIP_SLOPE": 0.25},
    "ELU": {"ELU_ALPHA": 0.5},
    "SOFTPLUS": {"SOFTPLUS_BETA": 2},
    "SWISH": {"SWISH_BETA": 2},
}
_ACTIVATIONS = ["RELU", "TANH", "SIGMOID", "ELU", "GELU", "SOFTPLUS", "SWISH", "GELU_APPROX_TANH"]
_OF_POSITIVES = ("LOG", "SQRT", "RSQRT", "RECIPROCAL", "POW")


def _options(name, has_options):
    return {key: ("DOUBLE", value) for key, value in _OPTIONS.get(name, {}).items() if has_options}


@case(
    mode=[
        "ABS",
        "CEIL",
        "COS",
        "ERF",
        "EXP",
        "FLOOR",
        "IDENTITY",
        "LOG",
        "NEG",
        "RECIPROCAL",
        "RSQRT",
        "SIN",
        "SQRT",
        "TAN",
    ]
)
def unary(gpu, mode):
    graph, y = Builder(gpu), Tensor(gpu, "float", _SHAPE)
    graph.pointwise(mode, XDESC=_after_a_product(gpu, graph, mode in _OF_POSITIVES), YDESC=graph.real(y))
    _finish(gpu, graph, y)


@case(name=_ACTIVATIONS, has_options=(False, True), but=[("RELU", True)])
def activation(gpu, name, has_options):
    """Given both clips and a slope, NVIDIA's engine computes the plain ReLU, against its manual."""
    graph, y = Builder(gpu), Tensor(gpu, "float", _SHAPE)
    graph.pointwise(f"{name}_FWD", _options(name, has_options), XDESC=_after_a_product(gpu, graph), YDESC=graph.real(y))
    _finish(gpu, graph, y)


@case(name=_ACTIVATIONS, has_options=(False, True))
def gradient(gpu, name, has_options):
    graph, dx = Builder(gpu), Tensor(gpu, "float", _SHAPE)
    x = graph.real(Tensor(gpu, "float", _SHAPE, values=gpu.rng.randint(-6, 7, _SHAPE) / 2))
    operands = {"XDESC": x, "DYDESC": _after_a_product(gpu, graph), "DXDESC": graph.real(dx)}
    graph.pointwise(f"{name}_BWD", _options(name, has_options), **operands)
    _finish(gpu, graph, dx)


@case(mode=["ADD", "ADD_SQUARE", "ATAN2", "DIV", "MAX", "MIN", "MOD", "MUL", "POW", "SUB"], is_row=(False, True))
def binary(gpu, mode, is_row):
    graph, y, shape = Builder(gpu), Tensor(gpu, "float", _SHAPE), (1, 1, 8) if is_row else _SHAPE
    b = graph.real(Tensor(gpu, "float", shape, values=gpu.rng.choice([-1.5, -0.5, 0.75, 2], shape)))
    graph.pointwise(mode, XDESC=_after_a_product(gpu, graph, mode in _OF_POSITIVES), BDESC=b, YDESC=graph.real(y))
    _finish(gpu, graph, y)


@case(name=["ADD", "MIN", "MAX", "AMAX"], shape=((1, 8, 1), (1, 1, 8), (1, 1, 1)))
def reduction(gpu, name, shape):
    graph, y = Builder(gpu), Tensor(gpu, "float", shape)
    graph.reduction(name, _after_a_product(gpu, graph), graph.real(y))
    _finish(gpu, graph, y)


@case(type=("half", "bfloat16", "float"), members=(1, 3))
def product(gpu, type, members):
    graph, tensors = Builder(gpu), [Tensor(gpu, type, each) for each in ((3, 8, 16), (members, 16, 24), (3, 8, 24))]
    graph.matmul(*map(graph.real, tensors))
    graph.run()
    gpu.keep("c", tensors[-1].data, _TF32 if type == "float" else None)


@case()
def a_result_that_is_read_again(gpu):
    graph, first, second = Builder(gpu), Tensor(gpu, "float", _SHAPE), Tensor(gpu, "float", _SHAPE)
    graph.pointwise("NEG", XDESC=_after_a_product(gpu, graph), YDESC=(shared := graph.real(first)))
    graph.pointwise("EXP", XDESC=shared, YDESC=graph.real(second))
    _finish(gpu, graph, second)
    gpu.keep("first", first.data)


@case()
def a_plan_that_was_saved_as_text(gpu):
    graph, y = Builder(gpu), Tensor(gpu, "float", _SHAPE)
    graph.pointwise("ABS", XDESC=_after_a_product(gpu, graph), YDESC=graph.real(y))
    status, text = graph.get(graph.plan(), "EXECUTION_PLAN", "JSON_REPRESENTATION", "CHAR", 1 << 23)
    gpu.keep("status", status)
    graph.execute(graph.make("EXECUTION_PLAN", HANDLE=("HANDLE", graph.handle), JSON_REPRESENTATION=("CHAR", text)))
    gpu.keep("y", y.data)


def _tensor_with(graph, **changes):
    attributes = {"DATA_TYPE": ("DATA_TYPE", 0), "DIMENSIONS": ("INT64", [2, 3]), "STRIDES": ("INT64", [3, 1])}
    attributes |= {"UNIQUE_ID": ("INT64", 1), "BYTE_ALIGNMENT": ("INT64", 16)} | changes
    return graph.attempt("TENSOR", **{name: value for name, value in attributes.items() if value})


def _convolution_with(graph, y):
    tensors = [graph.virtual(each) for each in ((1, 2, 5, 5), (3, 2, 3, 3), y)]
    window = graph.window(Window(2), "float")
    return graph.attempt("OPERATION_CONVOLUTION_FORWARD", CONV_DESC=window, **dict(zip("XWY", tensors)))[1]


def _product_with(graph, b):
    tensors = dict(zip(("ADESC", "BDESC", "CDESC"), map(graph.virtual, (_SHAPE, b, _SHAPE))))
    return graph.attempt("OPERATION_MATMUL", DESC=graph.make("MATMUL", COMP_TYPE=("DATA_TYPE", 0)), **tensors)[1]


_MISTAKES = {
    "no_strides": lambda graph: _tensor_with(graph, STRIDES=None)[1],
    "no_type": lambda graph: _tensor_with(graph, DATA_TYPE=None)[1],
    "no_alignment": lambda graph: _tensor_with(graph, BYTE_ALIGNMENT=None)[1],
    "few_strides": lambda graph: _tensor_with(graph, STRIDES=("INT64", [1]))[1],
    "type_of_attribute": lambda graph: _tensor_with(graph, UNIQUE_ID=("INT32", 1))[1],
    "set_when_final": lambda graph: graph.set(_tensor_with(graph)[0], "TENSOR", "UNIQUE_ID", "INT64", 2),
    "final_twice": lambda graph: graph.gpu.status("cudnnBackendFinalize", _tensor_with(graph)[0]),
    "get_too_early": lambda graph: graph.get(graph.empty("TENSOR"), "TENSOR", "UNIQUE_ID", "INT64", 1)[0],
    "attribute_of_another": lambda graph: graph.set(graph.empty("TENSOR"), "CONVOLUTION", "DILATIONS", "INT64", 1),
    "part_not_final": lambda graph: graph.attempt("OPERATION_MATMUL", ADESC=graph.empty("TENSOR"))[1],
    "no_operations": lambda graph: graph.attempt("OPERATIONGRAPH", HANDLE=("HANDLE", graph.handle))[1],
    "null": lambda graph: graph.gpu.status("cudnnBackendFinalize", None),
    "larger_output": lambda graph: _convolution_with(graph, (1, 3, 4, 3)),
    "smaller_output": lambda graph: _convolution_with(graph, (1, 3, 2, 3)),
    "depths_differ": lambda graph: _product_with(graph, (1, 4, 8)),
}


@case(mistake=_MISTAKES)
def mistakes(gpu, mistake):
    gpu.keep("status", _MISTAKES[mistake](Builder(gpu)))


@case()
def a_missing_address(gpu):
    graph, y = Builder(gpu), Tensor(gpu, "float", _SHAPE)
    graph.pointwise("ABS", XDESC=_after_a_product(gpu, graph), YDESC=graph.real(y))
    plan = graph.plan()
    graph.addresses.popitem()
    graph.execute(plan)
