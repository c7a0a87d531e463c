"""cuDNN's batch normalisation."""

from ctypes import c_double

import numpy as np

from maths.dnn import Tensor, factor, handle_of, ints, new, scratch, size_from
from maths.harness import case

MODES = {"activation": 0, "spatial": 1, "persistent": 2}
FLOATS = ("float", "double", "half", "bfloat16")
PLAIN, RECTIFIED, ADDED = range(3)
RELU = 1


class Layer:
    """Random operands for every pass."""

    def __init__(self, gpu, type="float", mode="spatial", shape=(3, 4, 1, 3), layout="nchw", factors=(1, 0)):
        self.gpu, self.handle, self.mode = gpu, handle_of(gpu), MODES[mode]
        self.factors = [factor(each, type) for each in factors]
        self.epsilon, self.momentum = 1e-3, 0.25
        self.x, self.y, self.z, self.dx, self.dy, self.dz = (Tensor(gpu, type, shape, layout) for _ in range(6))
        shape = (1, shape[1], *(size if mode == "activation" else 1 for size in shape[2:]))
        type = "double" if type == "double" else "float"
        for name in ("scale", "bias", "mean", "variance", "saved_mean", "saved_inverse", "d_scale", "d_bias"):
            setattr(self, name, Tensor(gpu, type, shape, values=gpu.rng.uniform(0.2, 1, shape)))
        self.parameters = self.scale.descriptor()

    def _data(self, names):
        return [getattr(self, name) and getattr(self, name).data for name in names.split()]

    def _call(self, name, arguments, results):
        if status := self.gpu.call(f"cudnnBatchNormalization{name}", self.handle, self.mode, *arguments):
            return status
        for result in results.split():
            if tensor := getattr(self, result):
                self.gpu.keep(result, tensor.get())
        return 0

    def infer(self):
        vectors = self.parameters, *self._data("scale bias mean variance"), c_double(self.epsilon)
        return self._call("ForwardInference", [*self.factors, *self.x.operand(), *self.y.operand(), *vectors], "y")

    def _training_vectors(self):
        running = c_double(self.momentum), *self._data("mean variance"), c_double(self.epsilon)
        return self.parameters, *self._data("scale bias"), *running, *self._data("saved_mean saved_inverse")

    def train(self):
        arguments = [*self.factors, *self.x.operand(), *self.y.operand(), *self._training_vectors()]
        return self._call("ForwardTraining", arguments, "y mean variance saved_mean saved_inverse")

    def backward(self):
        tensors = *self.x.operand(), *self.dy.operand(), *self.dx.operand()
        vectors = self.parameters, *self._data("scale d_scale d_bias"), c_double(self.epsilon)
        arguments = [*self.factors, *self.factors, *tensors, *vectors, *self._data("saved_mean saved_inverse")]
        return self._call("Backward", arguments, "dx d_scale d_bias")

    def _space(self, query, operations, *arguments):
        name = f"cudnnGetBatchNormalization{query}Size"
        size = size_from(self.gpu, name, self.handle, self.mode, operations, *arguments)
        return scratch(self.gpu, size), size

    def fused(self, operations, function=RELU):
        activation, like = new(self.gpu, "Activation"), self.x.descriptor()
        self.gpu.call("cudnnSetActivationDescriptor", activation, function, 1, c_double(0.5))
        reserve = self._space("TrainingExReserveSpace", operations, activation, like)
        work = self._space("ForwardTrainingExWorkspace", operations, *[like] * 3, self.parameters, activation)
        tensors = *self.x.operand(), *self.z.operand(), *self.y.operand()
        arguments = [operations, *self.factors, *tensors, *self._training_vectors(), activation, *work, *reserve]
        if self._call("ForwardTrainingEx", arguments, "y mean variance saved_mean saved_inverse"):
            return
        work = self._space("BackwardExWorkspace", operations, *[like] * 5, self.parameters, activation)
        tensors = [word for each in (self.x, self.y, self.dy, self.dz, self.dx) for word in each.operand()]
        vectors = self.parameters, *self._data("scale bias d_scale d_bias"), c_double(self.epsilon)
        arguments = [operations, *self.factors, *self.factors, *tensors, *vectors]
        arguments += [*self._data("saved_mean saved_inverse"), activation, *work, *reserve]
        self._call("BackwardEx", arguments, "dx dz d_scale d_bias")

    def all_passes(self):
        self.infer()
        self.train()
        self.backward()


@case(type=FLOATS, mode=MODES, layout=("nchw", "nhwc"))
def passes(gpu, type, mode, layout):
    Layer(gpu, type, mode, (5, 3, 1, 2), layout).all_passes()


@case(mode=("activation", "spatial"), layout=("nchw", "nhwc", "padded"))
def volumes(gpu, mode, layout):
    Layer(gpu, "float", mode, (4, 2, 2, 1, 3), layout).all_passes()


@case(type=("float", "double", "half"), factors=((0.5, 0), (-2, 0.75), (0, 1)))
def blending(gpu, type, factors):
    Layer(gpu, type, factors=factors).all_passes()


@case(type=FLOATS, mode=MODES, layout=("nchw", "nhwc"))
def extended(gpu, type, mode, layout):
    Layer(gpu, type, mode, (5, 4, 1, 2), layout).fused(PLAIN)


@case(type=("float", "half", "bfloat16"), operations=(RECTIFIED, ADDED), factors=((1, 0), (2, 0.5)))
def fused(gpu, type, operations, factors):
    Layer(gpu, type, "persistent", (3, 8, 1, 2), "nhwc", factors).fused(operations)


@case(function=(0, 2, 3, 5))
def fused_with_another_function(gpu, function):
    Layer(gpu, "half", "persistent", (2, 8, 1, 2), "nhwc").fused(RECTIFIED, function)


@case(mode=("activation", "spatial"))
def one_value_for_each_feature(gpu, mode):
    layer = Layer(gpu, "double", mode, (1, 3, 1, 1))
    layer.train()


@case(bad=(np.nan, np.inf))
def a_bad_value_spoils_only_its_channel(gpu, bad):
    layer = Layer(gpu)
    values = layer.x.get()
    values[1, 2, 0, 1] = bad
    layer.x = Tensor(gpu, "float", values.shape, values=values)
    layer.all_passes()


@case(momentum=(0, 1))
def results_start_as_nan(gpu, momentum):
    layer = Layer(gpu)
    layer.momentum = momentum
    for name in ("y", "dx", "mean", "variance", "d_scale", "d_bias"):
        setattr(layer, name, Tensor(gpu, "float", getattr(layer, name).shape, values=np.nan))
    layer.train()
    layer.backward()


@case()
def in_place(gpu):
    layer = Layer(gpu)
    layer.y, layer.dx = layer.x, layer.dy
    layer.all_passes()


@case(absent=("mean variance", "saved_mean saved_inverse", "mean", "saved_mean", "scale", "bias", "d_scale"))
def vectors_left_out(gpu, absent):
    layer = Layer(gpu)
    vars(layer).update(dict.fromkeys(absent.split()))
    layer.all_passes()


FAULTS = {
    "mode": lambda gpu: {"mode": 3},
    "other_mode": lambda gpu: {"mode": 0},
    "epsilon": lambda gpu: {"epsilon": -1e-5},
    "no_epsilon": lambda gpu: {"epsilon": 0},
    "no_alpha": lambda gpu: {"factors": [None, factor(0, "float")]},
    "parameter_shape": lambda gpu: {"parameters": Tensor(gpu, "float", (1, 3, 1, 1)).descriptor()},
    "parameter_axes": lambda gpu: {"parameters": Tensor(gpu, "float", (1, 4, 1, 1, 1)).descriptor()},
    "parameter_type": lambda gpu: {"parameters": Tensor(gpu, "half", (1, 4, 1, 1)).descriptor()},
    "result_shape": lambda gpu: dict.fromkeys(("y", "dx"), Tensor(gpu, "float", (3, 4, 3, 1))),
    "result_type": lambda gpu: dict.fromkeys(("y", "dx"), Tensor(gpu, "double", (3, 4, 1, 3))),
    "result_layout": lambda gpu: dict.fromkeys(("y", "dx"), Tensor(gpu, "float", (3, 4, 1, 3), "nhwc")),
    "three_axes": lambda gpu: dict.fromkeys(("x", "y", "dx", "dy"), Tensor(gpu, "float", (3, 4, 3))),
}


@case(fault=FAULTS)
def unusual_arguments(gpu, fault):
    layer = Layer(gpu)
    vars(layer).update(FAULTS[fault](gpu))
    layer.all_passes()


@case(type=(*FLOATS, "int8"), mode=(0, 1, 3), shape=((2, 3, 4), (2, 3, 4, 5), (2, 3, 4, 5, 6)), layout=("nchw", "nhwc"))
def derived_descriptor(gpu, type, mode, shape, layout):
    derived, fields = new(gpu, "Tensor"), ints([0] * 12)
    if not gpu.call("cudnnDeriveBNTensorDescriptor", derived, Tensor(gpu, type, shape, layout).descriptor(), mode):
        gpu.call("cudnnGetTensorNdDescriptor", derived, 5, fields, fields[1:], fields[2:], fields[7:])
        gpu.keep("fields", fields)
