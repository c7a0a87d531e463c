"""Builds calls of cuBLASLt. Attributes and data types go by the ends of NVIDIA's names."""

import ctypes
from functools import cache

import ml_dtypes
import numpy as np

#: The number in cudaDataType, and the type of an element or of its two parts.
TYPES = {
    "32F": (0, "f4"),
    "64F": (1, "f8"),
    "16F": (2, "f2"),
    "8I": (3, "i1"),
    "C32F": (4, "f4"),
    "C64F": (5, "f8"),
    "C16F": (6, "f2"),
    "C8I": (7, "i1"),
    "8U": (8, "u1"),
    "32I": (10, "i4"),
    "16BF": (14, ml_dtypes.bfloat16),
    "C16BF": (15, ml_dtypes.bfloat16),
    "E4M3": (28, ml_dtypes.float8_e4m3fn),
    "E5M2": (29, ml_dtypes.float8_e5m2),
}
COMPUTE = {"16F": 64, "16FP": 65, "32F": 68, "32FP": 69, "64F": 70, "64FP": 71, "32I": 72, "32IP": 73}
COMPUTE |= {"FAST16F": 74, "FAST16BF": 75, "TF32": 77, "BFX9": 78, "FIXED": 79}
EPILOGUES = {"DEFAULT": 1, "RELU": 2, "RELU_AUX": 130, "BIAS": 4, "RELU_BIAS": 6, "RELU_AUX_BIAS": 134}
EPILOGUES |= {"GELU": 32, "GELU_AUX": 160, "GELU_BIAS": 36, "GELU_AUX_BIAS": 164}
EPILOGUES |= {"DRELU": 136, "DRELU_BGRAD": 152, "DGELU": 192, "DGELU_BGRAD": 208, "BGRADA": 256, "BGRADB": 512}
COL, ROW, COL32, COL4_4R2_8C, COL32_2R_4R4 = range(5)


def _numbered(text):
    return {name: (int(number), code) for name, number, code in (word.split(":") for word in text.split())}


#: By the kind of descriptor and then by name, the number and the type.
ATTRIBUTES = {
    "MatmulDesc": _numbered(
        """compute:0:i4 scale:1:i4 pointer_mode:2:i4 transa:3:i4 transb:4:i4 transc:5:i4 fill:6:i4 epilogue:7:i4
        bias:8:i8 bias_stride:10:i8 aux:11:i8 aux_ld:12:i8 aux_stride:13:i8 alpha_stride:14:i8 sm_count:15:i4
        a_scale:17:i8 b_scale:18:i8 c_scale:19:i8 d_scale:20:i8 amax:21:i8 aux_type:22:i4 aux_scale:23:i8
        aux_amax:24:i8 fast_accum:25:i1 bias_type:26:i4 a_mode:31:i4 b_mode:32:i4 c_mode:33:i4 d_mode:34:i4
        aux_mode:35:i4 d_out_scale:36:i8 d_out_mode:37:i4 emulation:38:i8"""
    ),
    "MatrixLayout": _numbered(
        "type:0:i4 order:1:i4 rows:2:i8 cols:3:i8 ld:4:i8 count:5:i4 stride:6:i8 plane:7:i8 batch_mode:8:i4"
    ),
    "MatmulPreference": _numbered(
        "search:0:i4 workspace:1:i8 reductions:3:i4 a:5:i4 b:6:i4 c:7:i4 d:8:i4 waves:9:f4 implementations:12:i8"
    ),
    "MatrixTransformDesc": _numbered("scale:0:i4 pointer_mode:1:i4 transa:2:i4 transb:3:i4"),
    "EmulationDesc": _numbered("strategy:0:i4 special:1:i4 control:2:i4 bits:3:i4 offset:4:i4 pointer:5:i8"),
}
RESULT = np.dtype([("algo", "u8", 8), ("workspace", "u8"), ("state", "i4"), ("waves", "f4"), ("reserved", "i4", 4)])
WORKSPACE = 4 << 20


@cache
def _workspace(driver):
    return driver.result("cuMemAlloc_v2", WORKSPACE)


def parts_of(type):
    return 2 if type.startswith("C") else 1


def numbers(gpu, type, count):
    """Small integers or quarters, which every type holds, and whose products and sums are exact."""
    element = np.dtype(TYPES[type][1])
    whole = gpu.rng.randint(0 if element.kind == "u" else -6, 7, count * parts_of(type))
    return (whole if element.kind in "iu" else whole / 4).astype(element)


def scalar(type, value):
    return np.array([value, 0.5 * bool(value)][: parts_of(type)]).astype(TYPES[type][1])


class Descriptor:
    def __init__(self, gpu, kind, *arguments):
        self.gpu, self.kind = gpu, kind
        self.handle = gpu.create(f"cublasLt{kind}Create", f"cublasLt{kind}Destroy", *arguments)

    def set(self, **values):
        for name, value in values.items():
            number, code = ATTRIBUTES[self.kind][name]
            data = np.array([getattr(value, "address", value)], code)
            assert self.gpu.status(f"cublasLt{self.kind}SetAttribute", self.handle, number, data, data.nbytes) == 0
        return self


class Matrix(Descriptor):
    """A layout, and a buffer of random numbers for it. `pointer` is what a call takes."""

    def __init__(self, gpu, type, rows, columns, order=COL, padding=0, count=1, pointers=False, planar=False):
        if order in (COL, ROW):
            inner, outer = (rows, columns) if order == COL else (columns, rows)
        else:
            height = {COL32: 1, COL4_4R2_8C: 8, COL32_2R_4R4: 32}[order]
            inner, outer = -(-rows // height) * height * 32, -(-columns // 32)
        self.type, self.shape, self.order = type, (rows, columns), order
        self.ld = max(inner + padding, 1)
        self.size = self.ld * outer + padding
        super().__init__(gpu, "MatrixLayout", TYPES[type][0], rows, columns, self.ld)
        self.values = numbers(gpu, type, self.size * count)
        self.pointer = self.buffer = gpu.upload(self.values)
        self.set(order=order, count=count, stride=0 if pointers or count == 1 else self.size)
        if planar:
            self.set(plane=self.values.nbytes // 2)
        if pointers:
            self.set(batch_mode=1)
            self.pointer = gpu.pointers(
                [self.buffer + each * self.size * parts_of(type) for each in range(count)][::-1]
            )

    def fill(self, value):
        self.values[...] = value
        self.pointer = self.buffer = self.gpu.upload(self.values)


class Matmul:
    """`types` are those of the computation, the scalars, A, B, C and D. `orders` are those of A, B, and C with D."""

    def __init__(self, gpu, types, m=16, n=8, k=16, transa=1, transb=0, orders=(COL, COL, COL), **storage):
        compute, self.scale, a, b, c, self.d_type = types.split("/")
        self.gpu, self.m, self.n, self.count = gpu, m, n, storage.get("count", 1)
        self.handle = gpu.create("cublasLtCreate", "cublasLtDestroy")
        self.description = Descriptor(gpu, "MatmulDesc", COMPUTE[compute], TYPES[self.scale][0])
        self.set = self.description.set
        self.set(transa=transa, transb=transb)
        self.preference = Descriptor(gpu, "MatmulPreference").set(workspace=WORKSPACE)
        self.a = Matrix(gpu, a, *((k, m) if transa in (1, 2) else (m, k)), orders[0], **storage)
        self.b = Matrix(gpu, b, *((n, k) if transb in (1, 2) else (k, n)), orders[1], **storage)
        self.c = Matrix(gpu, c, m, n, orders[2], **storage)
        self.d = Matrix(gpu, self.d_type, m, n, orders[2], **storage)
        self.alpha, self.beta = (scalar(self.scale, each) for each in ((1, 1) if self.scale == "32I" else (0.5, 2)))
        self.algo, self.stream, self.workspace = None, 0, _workspace(gpu.driver)
        #: By label, other buffers that the call writes.
        self.outputs = {}
        self.mask = None

    def scales(self, **counts):
        for name, count in counts.items():
            self.set(**{name: self.gpu.upload(self.gpu.rng.choice([0.25, 0.5, 1.5, 2], count).astype("f4"))})

    def output(self, name, values):
        self.outputs[name] = self.gpu.upload(values)
        self.set(**{name: self.outputs[name]})

    def epilogue(self, name, bias_type=None, aux_type=None):
        """With the buffers that it needs, in types that the descriptor is not told."""
        self.set(epilogue=EPILOGUES[name])
        if "BIAS" in name or "BGRAD" in name:
            length = -(-(self.n if name == "BGRADB" else self.m) // 16) * 16 + 16
            self.output("bias", numbers(self.gpu, bias_type or self.d_type, length * self.count))
            self.set(bias_stride=length if self.count > 1 else 0)
        if "AUX" in name or name.startswith(("DRELU", "DGELU")):
            ld = -(-self.m // 128) * 128 if "RELU" in name else -(-self.m // 16) * 16 + 16
            if "RELU" in name:
                self.mask = self.gpu.upload(self.gpu.rng.randint(0, 256, (ld // 8, self.n * self.count), "u1"))
                self.set(aux=self.mask)
            else:
                self.output("aux", numbers(self.gpu, aux_type or self.d_type, ld * self.n * self.count))
            self.set(aux_ld=ld, aux_stride=ld * self.n if self.count > 1 else 0)

    @property
    def descriptors(self):
        return [each.handle for each in (self.description, self.a, self.b, self.c, self.d)]

    def search(self):
        """The status of the heuristic, and the results that it found."""
        results, found = np.zeros(2, RESULT), ctypes.c_int(-1)
        arguments = (*self.descriptors, self.preference.handle, 2, results, ctypes.byref(found))
        status = self.gpu.status("cublasLtMatmulAlgoGetHeuristic", self.handle, *arguments)
        return status, results[: max(found.value, 0)]

    def multiply(self):
        a, b, c, d = ((each.pointer, each.handle) for each in (self.a, self.b, self.c, self.d))
        operands = (self.alpha, *a, *b, self.beta, *c, *d)
        options = (self.algo, self.workspace, WORKSPACE, self.stream)
        return self.gpu.status("cublasLtMatmul", self.handle, self.description.handle, *operands, *options)

    def run(self, tolerance=None):
        """Notes what the heuristic and the product answer, and all that the product may write."""
        status, results = self.search()
        self.gpu.keep("heuristic", status)
        self.gpu.keep("has an algorithm", min(len(results), 1))
        self.gpu.keep("matmul", self.multiply())
        for label, buffer in {"D": self.d.buffer, **self.outputs}.items():
            self.gpu.keep(label, buffer, tolerance)
        if self.mask:
            self.gpu.keep("mask", np.unpackbits(self.mask.get(), 0, self.m, "little"))
