"""A recurrent network on the device, for the cases and properties of cuDNN."""

import ctypes
from dataclasses import dataclass

import numpy as np

from maths.dnn import TYPES, Tensor, handle_of, ints, new, scratch, size_from

CELLS = {"relu": 0, "tanh": 1, "lstm": 2, "gru": 3}
BIASES = {"none": 0, "input": 1, "both": 2, "recurrent": 3}
LAYOUTS = {"by_step": 0, "packed": 1, "by_sample": 2}
INFERENCE, TRAINING = 0, 1
ADD, SET = 0, 1
# Without this, NVIDIA's rounds floats to tf32.
FMA_MATH = 3


def dropout_of(gpu, handle, rate, seed=7):
    descriptor, size = new(gpu, "Dropout"), size_from(gpu, "cudnnDropoutGetStatesSize", handle)
    gpu.call("cudnnSetDropoutDescriptor", descriptor, handle, ctypes.c_float(rate), scratch(gpu, size), size, seed)
    return descriptor


@dataclass
class Design:
    cell: str = "lstm"
    type: str = "float"
    bias: str = "both"
    directions: int = 1
    layers: int = 1
    inputs: int = 3
    hidden: int = 4
    projected: int | None = None
    skips_input: bool = False
    algorithm: int = 0
    flags: int = 1
    precision: str | None = None

    @property
    def outputs(self):
        return self.hidden if self.projected is None else self.projected

    def describe(self, gpu, dropout=None):
        descriptor = new(gpu, "RNN")
        modes = CELLS.get(self.cell, 9), BIASES.get(self.bias, 9), self.directions - 1, int(self.skips_input)
        precision = self.precision or ("double" if self.type == "double" else "float")
        types = TYPES[self.type][0], TYPES[precision][0], FMA_MATH if self.type == "float" else 0
        sizes = self.inputs, self.hidden, self.outputs, self.layers
        status = gpu.call(
            "cudnnSetRNNDescriptor_v8", descriptor, self.algorithm, *modes, *types, *sizes, dropout, self.flags
        )
        return None if status else descriptor


class Sequences:
    """Random ones."""

    def __init__(self, gpu, type, layout, lengths, width, steps=None, fill=None):
        steps, batch = steps or max(lengths), len(lengths)
        shapes = {"by_step": (steps, batch), "packed": (sum(lengths), 1), "by_sample": (batch, steps)}
        self.tensor = Tensor(gpu, type, (*shapes[layout], width))
        self.data, self.get = self.tensor.data, self.tensor.get
        self.descriptor = new(gpu, "RNNData")
        fill = None if fill is None else np.array(fill, TYPES[type][1])
        shape = steps, batch, width
        gpu.call(
            "cudnnSetRNNDataDescriptor", self.descriptor, TYPES[type][0], LAYOUTS[layout], *shape, ints(lengths), fill
        )


class Network:
    """With random operands for all three passes. Set a state to None to leave it out."""

    def __init__(self, gpu, design, lengths=(3, 3), layout="by_step", steps=None, fill=None, dropout=0):
        self._gpu, self.handle, type = gpu, handle_of(gpu), design.type
        self.descriptor = design.describe(gpu, dropout_of(gpu, self.handle, dropout) if dropout else None)
        self.x, self.dx = (Sequences(gpu, type, layout, lengths, design.inputs, steps, fill) for _ in range(2))
        width = design.outputs * design.directions
        self.y, self.dy = (Sequences(gpu, type, layout, lengths, width, steps, fill) for _ in range(2))
        states = design.layers * design.directions, len(lengths)
        self.hx, self.hy, self.dhx, self.dhy = (Tensor(gpu, type, (*states, design.outputs)) for _ in range(4))
        self.cx, self.cy, self.dcx, self.dcy = (Tensor(gpu, type, (*states, design.hidden)) for _ in range(4))
        self.h, self.c = self.hx.descriptor(), self.cx.descriptor()
        self.lengths = gpu.upload(ints(lengths))

        self.weight_size = size_from(gpu, "cudnnGetRNNWeightSpaceSize", self.handle, self.descriptor)
        shape = (self.weight_size // TYPES[type][1].itemsize,)
        self.weights = Tensor(gpu, type, shape, values=gpu.rng.uniform(-1, 1, shape) / design.hidden**0.5)
        self.d_weights = Tensor(gpu, type, shape)
        sizes = ctypes.c_size_t(), ctypes.c_size_t()
        operands = self.handle, self.descriptor, TRAINING, self.x.descriptor
        gpu.call("cudnnGetRNNTempSpaceSizes", *operands, *map(ctypes.byref, sizes))
        self.workspace, self.reserve = ((size.value, scratch(gpu, size.value)) for size in sizes)

    def _data(self, *names):
        return [getattr(self, name) and getattr(self, name).data for name in names]

    def forward(self, mode=TRAINING):
        return self._gpu.call(
            "cudnnRNNForward", self.handle, self.descriptor, mode, self.lengths,
            self.x.descriptor, self.x.data, self.y.descriptor, self.y.data,
            self.h, *self._data("hx", "hy"), self.c, *self._data("cx", "cy"),
            self.weight_size, self.weights.data, *self.workspace, *(self.reserve if mode else (0, None)),
        )  # fmt: skip

    def backward_data(self):
        return self._gpu.call(
            "cudnnRNNBackwardData_v8", self.handle, self.descriptor, self.lengths,
            self.y.descriptor, self.y.data, self.dy.data, self.x.descriptor, self.dx.data,
            self.h, *self._data("hx", "dhy", "dhx"), self.c, *self._data("cx", "dcy", "dcx"),
            self.weight_size, self.weights.data, *self.workspace, *self.reserve,
        )  # fmt: skip

    def backward_weights(self, mode=ADD):
        return self._gpu.call(
            "cudnnRNNBackwardWeights_v8", self.handle, self.descriptor, mode, self.lengths,
            self.x.descriptor, self.x.data, self.h, *self._data("hx"), self.y.descriptor, self.y.data,
            self.weight_size, self.d_weights.data, *self.workspace, *self.reserve,
        )  # fmt: skip

    def train(self):
        """Stops at the first call that fails."""
        return self.forward() or self.backward_data() or self.backward_weights()
