"""Builds and runs graphs through cuDNN's backend descriptors, for the cases."""

import ctypes
import itertools
import re
from functools import cache
from pathlib import Path

import numpy as np

from maths.dnn import TYPES, computing, scratch, strides_for

_HEADERS = Path(__file__).parents[2] / "include/maths/cudnn"
_C_TYPES = {"INT64": "i8", "BOOLEAN": "u1", "CHAR": "u1", "FLOAT": "f4", "DOUBLE": "f8"}
_C_TYPES |= dict.fromkeys(("HANDLE", "VOID_PTR", "BACKEND_DESCRIPTOR"), "u8")
_HEURISTICS = {"A": 3, "fallback": 2}
_MOST_ENGINES = 64
_PASSES = {
    "forward": ("FORWARD", "X", "W", "Y"),
    "data": ("BACKWARD_DATA", "DX", "W", "DY"),
    "filter": ("BACKWARD_FILTER", "X", "DW", "DY"),
}


@cache
def _constants():
    """From our headers, which a test holds against NVIDIA's."""
    found = {}
    for body in re.findall(r"enum \{(.*?)\}", "".join(map(Path.read_text, _HEADERS.glob("*.h"))), re.S):
        value = -1
        for name, given in re.findall(r"(CUDNN_\w+)(?: = (\d+))?", body):
            found[name] = value = int(given) if given else value + 1
    return found


def constant(name):
    return _constants()[f"CUDNN_{name}"]


def attribute(kind, name):
    return constant(f"ATTR_{kind.replace('BACKWARD', 'BWD')}_{name}")


class Builder:
    def __init__(self, gpu):
        self.gpu, self.handle = gpu, gpu.create("cudnnCreate", "cudnnDestroy")
        self.operations, self.addresses = [], {}
        self._numbers, self._on_host = itertools.count(1), []

    def empty(self, kind):
        descriptor = ctypes.c_uint64()
        type = constant(f"BACKEND_{kind}_DESCRIPTOR")
        assert self.gpu.status("cudnnBackendCreateDescriptor", type, ctypes.byref(descriptor)) == 0
        self.gpu.end_with("cudnnBackendDestroyDescriptor", descriptor.value)
        return descriptor.value

    def set(self, descriptor, kind, name, type, values):
        array = np.atleast_1d(np.array(values, _C_TYPES.get(type, "i4")))
        words = (attribute(kind, name), constant(f"TYPE_{type}"), array.size, array)
        return self.gpu.status("cudnnBackendSetAttribute", descriptor, *words)

    def get(self, descriptor, kind, name, type, room):
        """`room` is a count, or the descriptors that are to be filled. Returns the status and the elements."""
        array = np.array(room, "u8") if isinstance(room, list) else np.zeros(room, _C_TYPES.get(type, "i4"))
        count = ctypes.c_int64()
        words = (attribute(kind, name), constant(f"TYPE_{type}"), array.size, ctypes.byref(count), array)
        return self.gpu.status("cudnnBackendGetAttribute", descriptor, *words), array[: count.value]

    def attempt(self, kind, **attributes):
        """A value is a descriptor, or a type and its elements. Returns the descriptor and the status."""
        descriptor = self.empty(kind)
        for name, value in attributes.items():
            type, values = value if isinstance(value, tuple) else ("BACKEND_DESCRIPTOR", value)
            if status := self.set(descriptor, kind, name, type, values):
                return descriptor, status
        return descriptor, self.gpu.status("cudnnBackendFinalize", descriptor)

    def make(self, kind, **attributes):
        descriptor, status = self.attempt(kind, **attributes)
        assert status == 0, (kind, status)
        return descriptor

    def described(self, data_type, shape, strides, address=None, **more):
        number = next(self._numbers)
        if address:
            self.addresses[number] = address
        sizes = {"DIMENSIONS": shape, "STRIDES": strides, "UNIQUE_ID": number, "BYTE_ALIGNMENT": 16}
        more |= {name: ("INT64", value) for name, value in sizes.items()}
        return self.make("TENSOR", DATA_TYPE=("DATA_TYPE", data_type), IS_VIRTUAL=("BOOLEAN", not address), **more)

    def real(self, tensor):
        return self.described(tensor.data_type, tensor.shape, tensor.strides, tensor.data.address)

    def virtual(self, shape, layout="nchw", type="float"):
        data_type = constant("DATA_BOOLEAN") if type == "boolean" else TYPES[type][0]
        return self.described(data_type, shape, strides_for(shape, layout))

    def by_value(self, number, rank):
        self._on_host.append(value := np.array(number, "f4"))
        return self.described(0, [1] * rank, [1] * rank, value.ctypes.data, IS_BY_VALUE=("BOOLEAN", True))

    def operation(self, kind, **attributes):
        self.operations.append(self.make(f"OPERATION_{kind}", **attributes))

    def window(self, window, type):
        sizes = {"SPATIAL_DIMS": len(window.strides), "FILTER_STRIDES": window.strides, "DILATIONS": window.dilations}
        sizes |= {"PRE_PADDINGS": window.padding, "POST_PADDINGS": window.padding_after}
        mode = {"CONV_MODE": ("CONVOLUTION_MODE", window.mode), "COMP_TYPE": ("DATA_TYPE", computing(type))}
        return self.make("CONVOLUTION", **mode, **{name: ("INT64", value) for name, value in sizes.items()})

    def convolution(self, which, window, type, x, w, y, alpha=1, beta=0):
        kind, *roles = _PASSES[which]
        real = "DOUBLE" if type == "double" else "FLOAT"
        operands = dict(zip(roles, (x, w, y)), CONV_DESC=self.window(window, type))
        self.operation(f"CONVOLUTION_{kind}", ALPHA=(real, alpha), BETA=(real, beta), **operands)

    def pointwise(self, mode, options=None, precision="FLOAT", **operands):
        settings = {"MODE": ("POINTWISE_MODE", constant(f"POINTWISE_{mode}")), **(options or {})}
        description = self.make("POINTWISE", MATH_PREC=("DATA_TYPE", constant(f"DATA_{precision}")), **settings)
        self.operation("POINTWISE", PW_DESCRIPTOR=description, **operands)

    def matmul(self, a, b, c, **sizes):
        description = self.make("MATMUL", COMP_TYPE=("DATA_TYPE", 0))
        self.operation("MATMUL", DESC=description, ADESC=a, BDESC=b, CDESC=c, **sizes)

    def reduction(self, name, x, y):
        operator = ("REDUCTION_OPERATOR_TYPE", constant(f"REDUCE_TENSOR_{name}"))
        description = self.make("REDUCTION", OPERATOR=operator, COMP_TYPE=("DATA_TYPE", 0))
        self.operation("REDUCTION", DESC=description, XDESC=x, YDESC=y)

    def plan(self):
        """With the first engine that takes the graph."""
        graph = self.make("OPERATIONGRAPH", HANDLE=("HANDLE", self.handle), OPS=self.operations)
        for mode in _HEURISTICS.values():
            heuristics, _ = self.attempt("ENGINEHEUR", OPERATION_GRAPH=graph, MODE=("HEUR_MODE", mode))
            room = [self.empty("ENGINECFG") for _ in range(_MOST_ENGINES)]
            for configuration in self.get(heuristics, "ENGINEHEUR", "RESULTS", "BACKEND_DESCRIPTOR", room)[1].tolist():
                plan, status = self.attempt(
                    "EXECUTION_PLAN", HANDLE=("HANDLE", self.handle), ENGINE_CONFIG=configuration
                )
                if status == 0:
                    return plan
        raise AssertionError("no engine takes the graph")

    def execute(self, plan):
        (size,) = self.get(plan, "EXECUTION_PLAN", "WORKSPACE_SIZE", "INT64", 1)[1]
        pack = self.make(
            "VARIANT_PACK",
            UNIQUE_IDS=("INT64", list(self.addresses)),
            DATA_POINTERS=("VOID_PTR", list(self.addresses.values())),
            WORKSPACE=("VOID_PTR", scratch(self.gpu, size).address),
        )
        return self.gpu.call("cudnnBackendExecute", self.handle, plan, pack)

    def run(self):
        return self.execute(self.plan())
