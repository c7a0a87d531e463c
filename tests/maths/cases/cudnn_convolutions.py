"""Convolutions and activations in cuDNN's older interface."""

import ctypes

import numpy as np

from maths.dnn import FORMATS, TYPES, Tensor, Window, factor, handle_of, ints, new, scratch, size_from
from maths.harness import case

#: The shapes of the input and the filter, and the window.
SHAPES = {
    "plain": ((2, 3, 7, 6), (4, 3, 3, 2), Window(2)),
    "padded": ((2, 3, 5, 6), (2, 3, 3, 3), Window(2, padding=(1, 4))),
    "strided": ((1, 2, 10, 9), (3, 2, 3, 2), Window(2, padding=1, strides=(2, 3))),
    "dilated": ((2, 2, 9, 8), (2, 2, 3, 2), Window(2, padding=(2, 0), dilations=(2, 3))),
    "grouped": ((2, 6, 5, 4), (4, 3, 2, 2), Window(2, groups=2)),
    "depthwise": ((2, 4, 6, 5), (8, 1, 3, 3), Window(2, padding=1, strides=2, groups=4)),
    "mirrored": ((1, 2, 6, 5), (3, 2, 3, 2), Window(2, padding=1, is_mirrored=True)),
    "deep": ((1, 32, 4, 3), (8, 32, 2, 1), Window(2, padding=(1, 0))),
    "line": ((3, 2, 1, 17), (2, 2, 1, 5), Window(2, padding=(0, 2), strides=(1, 3))),
    "volume": ((1, 2, 4, 5, 4), (3, 2, 2, 3, 2), Window(3, padding=(1, 0, 1), strides=(1, 2, 1))),
}
_PASSES = ("Forward", "BackwardData", "BackwardFilter")
_FMA_MATH = 3
_ACTIVATIONS = {"sigmoid": 0, "relu": 1, "tanh": 2, "clipped": 3, "elu": 4, "identity": 5, "swish": 6}
_PERFORMANCE = np.dtype([("algorithm", "i4"), ("status", "i4"), ("time", "f4"), ("rest", "V36")])


class _Problem:
    def __init__(self, gpu, shape="plain", type="float", layout="nchw"):
        x, w, window = SHAPES[shape]
        self.gpu, self.handle, self.type = gpu, handle_of(gpu), type
        self.x, self.y = Tensor(gpu, type, x, layout), Tensor(gpu, type, window.output_shape(x, w), layout)
        self.w = Tensor(gpu, type, w, layout if layout in FORMATS else "nchw")
        self.window = window.descriptor(gpu, type)
        if type == "float":  # or NVIDIA's rounds to tf32
            gpu.call("cudnnSetConvolutionMathType", self.window, _FMA_MATH)

    def operands(self, name):
        """The descriptors and addresses of A, B and C."""
        x, w, y = self.x.operand(), self.w.filter(), self.y.operand()
        return {"Forward": (x, w, y), "BackwardData": (w, y, x), "BackwardFilter": (x, y, w)}[name]

    def run(self, name, alpha=1, beta=0):
        a, b, c = self.operands(name)
        described = (self.handle, a[0], b[0], self.window, c[0])
        found, count = np.zeros(8, _PERFORMANCE), ctypes.c_int()
        self.gpu.call(f"cudnnFindConvolution{name}Algorithm", *described, len(found), ctypes.byref(count), found)
        # The low numbers are the direct ones, which are the most exact.
        algorithm = min(each["algorithm"] for each in found[: count.value] if each["status"] == 0)
        size = size_from(self.gpu, f"cudnnGetConvolution{name}WorkspaceSize", *described, algorithm)
        rest = (self.window, algorithm, scratch(self.gpu, size), size, factor(beta, self.type), *c)
        self.gpu.call(f"cudnnConvolution{name}", self.handle, factor(alpha, self.type), *a, *b, *rest)
        self.gpu.keep(name, c[1])


@case(shape=SHAPES, layout=FORMATS, name=_PASSES)
def shapes(gpu, shape, layout, name):
    _Problem(gpu, shape, "float", layout).run(name)


_BEYOND_NVIDIAS = [("double", "nhwc", "BackwardData"), ("double", "nhwc", "BackwardFilter")]


@case(type=("float", "double", "half"), layout=FORMATS, name=_PASSES, but=_BEYOND_NVIDIAS)
def scaled_and_added(gpu, type, layout, name):
    _Problem(gpu, "strided", type, layout).run(name, 0.5, -2)


@case(name=("Forward",))
def with_gaps_between_rows(gpu, name):
    _Problem(gpu, layout="padded").run(name)


@case(name=_PASSES)
def a_beta_of_zero_leaves_nan_unread(gpu, name):
    problem = _Problem(gpu)
    role = {"Forward": "y", "BackwardData": "x", "BackwardFilter": "w"}[name]
    setattr(problem, role, Tensor(gpu, "float", getattr(problem, role).shape, values=np.nan))
    problem.run(name, alpha=2)


def _activation(gpu, name, nan_option=1):
    descriptor = new(gpu, "Activation")
    gpu.call("cudnnSetActivationDescriptor", descriptor, _ACTIVATIONS[name], nan_option, ctypes.c_double(0.6))
    return descriptor


@case(type=("float", "half"), layout=FORMATS, activation=("relu", "identity"), in_place=(False, True))
def fused(gpu, type, layout, activation, in_place):
    problem = _Problem(gpu, "deep", type, layout)
    x, w, y = problem.operands("Forward")
    z = y if in_place else Tensor(gpu, type, problem.y.shape, layout).operand()
    bias = Tensor(gpu, type, (1, problem.y.shape[1], 1, 1), layout).operand()
    size = size_from(
        gpu, "cudnnGetConvolutionForwardWorkspaceSize", problem.handle, x[0], w[0], problem.window, y[0], 1
    )
    size += 1 << 16
    rest = (1, scratch(gpu, size), size, factor(0.25, type), *z, *bias, _activation(gpu, activation), *y)
    gpu.call("cudnnConvolutionBiasActivationForward", problem.handle, factor(2, type), *x, *w, problem.window, *rest)
    gpu.keep("y", y[1])


@case(type=("float", "half"), layout=FORMATS)
def bias_gradient(gpu, type, layout):
    dy, db = Tensor(gpu, type, (3, 5, 4, 7), layout), Tensor(gpu, type, (1, 5, 1, 1))
    arguments = (factor(2, type), *dy.operand(), factor(1, type), *db.operand())
    gpu.call("cudnnConvolutionBackwardBias", handle_of(gpu), *arguments)
    gpu.keep("db", db.data)


@case(name=_ACTIVATIONS, type=("float", "double", "half"))
def activation(gpu, name, type):
    handle, descriptor = handle_of(gpu), _activation(gpu, name)
    gpu.call("cudnnSetActivationDescriptorSwishBeta", descriptor, ctypes.c_double(1.5))
    x, y, dy, dx = (Tensor(gpu, type, (2, 3, 4, 5)).operand() for _ in range(4))
    gpu.call("cudnnActivationForward", handle, descriptor, factor(1, type), *x, factor(0, type), *y)
    gpu.call("cudnnActivationBackward", handle, descriptor, factor(2, type), *y, *dy, *x, factor(0.5, type), *dx)
    gpu.keep("y", y[1]), gpu.keep("dx", dx[1])


@case(name=("relu", "clipped", "sigmoid", "tanh", "elu"), nan_option=(0, 1))
def activation_at_edges(gpu, name, nan_option):
    handle, descriptor = handle_of(gpu), _activation(gpu, name, nan_option)
    values = np.reshape([np.nan, np.inf, -np.inf, 0, 0.6, 200, -200, -0.0], (1, 8, 1, 1))
    x, y, dy, dx = (Tensor(gpu, "float", values.shape, values=each).operand() for each in (values, 7, 1, 7))
    one, zero = factor(1, "float"), factor(0, "float")
    gpu.call("cudnnActivationForward", handle, descriptor, one, *x, zero, *y)
    gpu.call("cudnnActivationBackward", handle, descriptor, one, *y, *dy, *x, zero, *dx)
    gpu.keep("y", y[1]), gpu.keep("dx", dx[1])


def _numbers(gpu, name, *arguments, count):
    """For a query that ends in places for integers."""
    places = [np.full(1, -1, np.int32) for _ in range(count)]
    gpu.call(name, *arguments, *places)
    gpu.keep(name, np.concatenate(places))


@case(layout=FORMATS)
def descriptors_give_back_what_was_set(gpu, layout):
    tensor, filter, window = new(gpu, "Tensor"), new(gpu, "Filter"), new(gpu, "Convolution")
    gpu.call("cudnnSetTensor4dDescriptor", tensor, FORMATS[layout], TYPES["half"][0], 2, 3, 9, 8)
    gpu.call("cudnnSetFilter4dDescriptor", filter, TYPES["half"][0], FORMATS[layout], 5, 3, 3, 2)
    gpu.call("cudnnSetConvolution2dDescriptor", window, 1, 2, 2, 3, 2, 1, 1, 0)
    _numbers(gpu, "cudnnGetTensor4dDescriptor", tensor, count=9)
    _numbers(gpu, "cudnnGetFilter4dDescriptor", filter, count=6)
    _numbers(gpu, "cudnnGetConvolution2dDescriptor", window, count=8)
    _numbers(gpu, "cudnnGetConvolution2dForwardOutputDim", window, tensor, filter, count=4)
    for name in ("GroupCount", "MathType", "ReorderType"):
        _numbers(gpu, f"cudnnGetConvolution{name}", window, count=1)
    gpu.keep("bytes", size_from(gpu, "cudnnGetTensorSizeInBytes", tensor))
    gpu.keep("bytes", size_from(gpu, "cudnnGetFilterSizeInBytes", filter))
    gpu.call("cudnnSetTensorNdDescriptorEx", tensor, FORMATS[layout], 0, 5, ints([2, 3, 4, 5, 6]))
    type, count, shape, strides = ints([-1]), ints([-1]), ints([-1] * 8), ints([-1] * 8)
    gpu.call("cudnnGetTensorNdDescriptor", tensor, 8, type, count, shape, strides)
    gpu.keep("described", np.concatenate([type, count, shape[:5], strides[:5]]))


@case(rank=(1, 2, 3))
def tensors_of_few_axes(gpu, rank):
    tensor = new(gpu, "Tensor")
    gpu.call("cudnnSetTensorNdDescriptor", tensor, 0, rank, ints([2, 3, 4][-rank:]), ints([12, 4, 1][-rank:]))
    type, count, shape, strides = ints([-1]), ints([-1]), ints([-1] * 8), ints([-1] * 8)
    gpu.call("cudnnGetTensorNdDescriptor", tensor, 8, type, count, shape, strides)
    gpu.keep("described", np.concatenate([type, count, shape[:rank], strides[:rank]]))


_BAD_DESCRIPTIONS = {
    "empty": ("Tensor4d", 0, 0, 2, 0, 3, 3),
    "negative": ("Tensor4d", 0, 0, 2, -1, 3, 3),
    "format": ("Tensor4d", 7, 0, 2, 1, 3, 3),
    "type": ("Tensor4d", 0, 99, 2, 1, 3, 3),
    "huge": ("Tensor4d", 0, 0, 2, 1 << 20, 1 << 10, 1 << 10),
    "zero_stride": ("TensorNd", 0, 4, ints([2, 2, 2, 2]), ints([4, 0, 2, 1])),
    "nine_axes": ("TensorNd", 0, 9, ints([1] * 9), ints([1] * 9)),
    "no_axes": ("TensorNd", 0, 0, ints([1]), ints([1])),
    "empty_filter": ("Filter4d", 0, 0, 2, 0, 3, 3),
    "padding": ("Convolution2d", -1, 0, 1, 1, 1, 1, 1, 0),
    "stride": ("Convolution2d", 0, 0, 0, 1, 1, 1, 1, 0),
    "dilation": ("Convolution2d", 0, 0, 1, 1, 1, 0, 1, 0),
    "mode": ("Convolution2d", 0, 0, 1, 1, 1, 1, 2, 0),
    "activation": ("Activation", 9, 0, ctypes.c_double(0)),
}


@case(name=_BAD_DESCRIPTIONS)
def bad_descriptions(gpu, name):
    form, *arguments = _BAD_DESCRIPTIONS[name]
    kind = form[:-2] if form.endswith("d") else form
    gpu.call(f"cudnnSet{form}Descriptor", new(gpu, kind), *arguments)


_BAD_OUTPUTS = {"smaller": (2, 4, 4, 4), "larger": (2, 4, 6, 5), "channels": (2, 5, 5, 5), "samples": (1, 4, 5, 5)}


@case(fault=(*_BAD_OUTPUTS, "handle", "alpha", "x", "descriptor", "algorithm", "groups", "types"))
def bad_calls(gpu, fault):
    problem = _Problem(gpu)
    if fault in _BAD_OUTPUTS:
        problem.y = Tensor(gpu, "float", _BAD_OUTPUTS[fault])
    if fault == "types":
        problem.w = Tensor(gpu, "double", problem.w.shape)
    if fault == "groups":
        gpu.call("cudnnSetConvolutionGroupCount", problem.window, 2)
    x, w, y = problem.operands("Forward")
    first = {"handle": problem.handle, "alpha": factor(1, "float"), "descriptor": x[0], "x": x[1]}
    first = [None if name == fault else value for name, value in first.items()]
    algorithm = 99 * (fault == "algorithm")
    gpu.call("cudnnConvolutionForward", *first, *w, problem.window, algorithm, None, 0, factor(0, "float"), *y)
    gpu.keep("y", y[1])
