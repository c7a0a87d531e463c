"""Tensors and descriptors for the cases of cuDNN."""

import ctypes
import math

import ml_dtypes
import numpy as np

#: By name, the number in cudnnDataType_t and the element type.
TYPES = {
    "float": (0, np.dtype("f4")),
    "double": (1, np.dtype("f8")),
    "half": (2, np.dtype("f2")),
    "int8": (3, np.dtype("i1")),
    "int32": (4, np.dtype("i4")),
    "bfloat16": (9, np.dtype(ml_dtypes.bfloat16)),
    "int64": (10, np.dtype("i8")),
}
FORMATS = {"nchw": 0, "nhwc": 1}


def ints(values):
    return np.array(values, np.int32)


def factor(value, type):
    """An alpha or a beta."""
    return np.array(value, "f8" if type == "double" else "f4")


def handle_of(gpu):
    return gpu.create("cudnnCreate", "cudnnDestroy")


def new(gpu, kind):
    return gpu.create(f"cudnnCreate{kind}Descriptor", f"cudnnDestroy{kind}Descriptor")


def size_from(gpu, name, *arguments):
    """For a query whose last parameter receives a size. Sizes differ between libraries, so they are not kept."""
    size = ctypes.c_size_t()
    gpu.call(name, *arguments, ctypes.byref(size))
    return size.value


def scratch(gpu, size):
    return gpu.upload(np.zeros(size, np.uint8))


def strides_for(shape, layout):
    """That of "padded" is NCHW with a gap after each row."""
    order = [0, *range(2, len(shape)), 1] if layout == "nhwc" else list(range(len(shape)))
    room = [shape[axis] for axis in order]
    room[-1] += 3 * (layout == "padded")
    return [math.prod(room[order.index(axis) + 1 :]) for axis in range(len(shape))]


class Tensor:
    """On the device. Its values are random unless they are given."""

    def __init__(self, gpu, type, shape, layout="nchw", values=None):
        self._gpu, self.shape, self.layout = gpu, tuple(shape), layout
        self.data_type, self._element = TYPES[type]
        self.strides = strides_for(shape, layout)
        memory = np.zeros(self.strides[0] * shape[0], self._element)
        if values is None:
            is_integer = self._element.kind == "i"
            values = gpu.rng.randint(-5, 6, shape) if is_integer else gpu.rng.uniform(-1, 1, shape)
        self._view(memory)[...] = values
        self.data = gpu.upload(memory)

    def _view(self, memory):
        strides = [stride * memory.itemsize for stride in self.strides]
        return np.ndarray(self.shape, self._element, memory.view(np.uint8), 0, strides)

    def get(self):
        return self._view(self.data.get())

    def descriptor(self):
        descriptor = new(self._gpu, "Tensor")
        shape, strides = ints(self.shape), ints(self.strides)
        self._gpu.call("cudnnSetTensorNdDescriptor", descriptor, self.data_type, len(shape), shape, strides)
        return descriptor

    def operand(self):
        """The two arguments for a tensor."""
        return self.descriptor(), self.data

    def filter(self):
        """The two arguments for a filter."""
        descriptor, shape = new(self._gpu, "Filter"), ints(self.shape)
        self._gpu.call(
            "cudnnSetFilterNdDescriptor", descriptor, self.data_type, FORMATS[self.layout], len(shape), shape
        )
        return descriptor, self.data


class Window:
    """The arguments of a convolution, for each axis of space."""

    def __init__(self, rank, padding=0, strides=1, dilations=1, groups=1, is_mirrored=False, padding_after=None):
        each = [np.broadcast_to(value, rank).tolist() for value in (padding, strides, dilations)]
        self.padding, self.strides, self.dilations = each
        self.padding_after = self.padding if padding_after is None else list(padding_after)
        self.groups, self.mode = groups, int(not is_mirrored)

    def output_shape(self, x, w):
        axes = zip(x[2:], w[2:], self.padding, self.padding_after, self.strides, self.dilations)
        space = [(size + a + b - (taps - 1) * gap - 1) // step + 1 for size, taps, a, b, step, gap in axes]
        return (x[0], w[0], *space)

    def descriptor(self, gpu, type):
        descriptor, movement = new(gpu, "Convolution"), map(ints, (self.padding, self.strides, self.dilations))
        gpu.call(
            "cudnnSetConvolutionNdDescriptor", descriptor, len(self.padding), *movement, self.mode, computing(type)
        )
        gpu.call("cudnnSetConvolutionGroupCount", descriptor, self.groups)
        return descriptor


def computing(type):
    """The data type for the arithmetic on tensors of this one."""
    return TYPES[{"double": "double", "int8": "int32"}.get(type, "float")][0]
