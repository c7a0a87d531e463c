import numpy as np

from maths.harness import case
from maths.lt import COL, ROW, TYPES, Descriptor, Matrix, scalar


class Transform:
    """`types` are those of the scalars, A, B and C."""

    def __init__(self, gpu, types="32F/32F/32F/32F", m=5, n=3, transa=0, transb=0, orders=(COL,) * 3, **storage):
        self.scale, a, b, c = types.split("/")
        self.gpu, self.handle = gpu, gpu.create("cublasLtCreate", "cublasLtDestroy")
        self.description = Descriptor(gpu, "MatrixTransformDesc", TYPES[self.scale][0])
        self.description.set(transa=transa, transb=transb)
        self.a = Matrix(gpu, a, *((n, m) if transa else (m, n)), orders[0], **storage)
        self.b = Matrix(gpu, b, *((n, m) if transb else (m, n)), orders[1], **storage)
        self.c = Matrix(gpu, c, m, n, orders[2], **storage)
        self.alpha, self.beta = scalar(self.scale, 1.5), scalar(self.scale, 30)

    def run(self):
        a, b, c = ((each.pointer, each.handle) for each in (self.a, self.b, self.c))
        self.gpu.call(
            "cublasLtMatrixTransform", self.handle, self.description.handle, self.alpha, *a, self.beta, *b, *c, 0
        )
        self.gpu.keep("C", self.c.buffer)


@case(type=["32F", "C64F"], transa=range(3), transb=range(3), order=[COL, ROW])
def transposes(gpu, type, transa, transb, order):
    Transform(gpu, "/".join([type] * 4), 5, 3, transa, transb, (order, COL, ROW), padding=2).run()


@case(
    types=[
        "64F/64F/64F/64F",
        "16F/16F/16F/16F",
        "32F/16F/16F/16F",
        "32F/16BF/16BF/16BF",
        "32F/8I/8I/8I",
        "32I/8I/8I/8I",
        "32I/32I/32I/32I",
        "32F/32I/32I/32I",
        "32F/32F/32F/16F",
        "32F/16F/16F/32F",
        "C32F/C32F/C32F/C32F",
        "32F/C32F/C32F/C32F",
        "C32F/32F/32F/32F",
        "32F/E4M3/E4M3/E4M3",
        "32F/8U/8U/8U",
        "16BF/16BF/16BF/16BF",
    ]
)
def types(gpu, types):
    Transform(gpu, types, padding=1).run()


@case(route=["8I-0-2", "8I-1-3", "8I-0-3", "8I-0-4", "8I-2-0", "8I-2-1", "32I-0-2", "32I-2-1"], transa=[0, 1])
def tiles(gpu, route, transa):
    type, source, target = route.split("-")
    call = Transform(gpu, f"32F/{type}/{type}/{type}", 11, 35, transa, 0, (int(source), COL, int(target)), padding=32)
    call.alpha, call.beta = scalar("32F", 1), scalar("32F", 0)
    call.b.pointer = call.b.handle = None
    call.run()


@case()
def batches(gpu):
    Transform(gpu, padding=1, count=3).run()


@case()
def scalars_on_the_device(gpu):
    call = Transform(gpu)
    call.description.set(pointer_mode=1)
    call.alpha, call.beta = gpu.upload(call.alpha), gpu.upload(call.beta)
    call.run()


@case()
def in_place(gpu):
    call = Transform(gpu, padding=1)
    call.a = call.c
    call.run()


@case(zero=["alpha", "beta"])
def nan_times_zero(gpu, zero):
    call = Transform(gpu)
    (call.a if zero == "alpha" else call.b).fill(np.nan)
    setattr(call, zero, scalar("32F", 0))
    call.run()


@case(m=[0, 3], n=[0])
def zero_sizes(gpu, m, n):
    Transform(gpu, m=m, n=n).run()


@case(matrix="abc", change=["rows=4", "type=99", "order=7", "count=2"])
def bad_layouts(gpu, matrix, change):
    call, (name, value) = Transform(gpu), change.split("=")
    getattr(call, matrix).set(**{name: int(value)})
    call.run()


@case()
def one_column_for_all(gpu):
    call = Transform(gpu)
    call.b.set(ld=0)
    call.run()


@case(matrix="abc", has_layout=[False, True])
def null_matrices(gpu, matrix, has_layout):
    call = Transform(gpu)
    setattr(call, "alpha" if matrix == "a" else "beta", scalar("32F", 0))
    getattr(call, matrix).pointer = None
    if not has_layout:
        getattr(call, matrix).handle = None
    call.run()
