import numpy as np

from maths.harness import case
from maths.lt import COL, COL32, Matmul, scalar

SINGLE, HALF = "32F/32F/32F/32F/32F/32F", "32F/32F/16F/16F/16F/16F"
WHOLE, FP8 = "32I/32I/8I/8I/32I/32I", "32F/32F/E4M3/E4M3/16BF/16BF"


def setting(text):
    name, value = text.split("=")
    return {name: int(value)}


@case(
    matrix="abcd",
    change=["rows=4", "cols=2", "ld=4", "ld=-8", "type=99", "type=1", "order=7", "count=2", "plane=64"],
)
def layouts(gpu, matrix, change):
    call = Matmul(gpu, SINGLE, 5, 3, 7)
    getattr(call, matrix).set(**setting(change))
    call.run()


@case(change=["type=99", "plane=64"])
def all_layouts(gpu, change):
    call = Matmul(gpu, SINGLE, 5, 3, 7)
    for each in (call.a, call.b, call.c, call.d):
        each.set(**setting(change))
    call.run()


@case(matrix="abcd")
def one_member_in_a_batch(gpu, matrix):
    call = Matmul(gpu, SINGLE, 5, 3, 7, count=2)
    getattr(call, matrix).set(count=1)
    call.run()


@case(
    change=[
        "compute=0",
        "compute=99",
        "scale=99",
        "pointer_mode=5",
        "pointer_mode=-1",
        "transc=1",
        "fill=0",
        "fill=1",
        "fill=3",
        "epilogue=260",
        "epilogue=1024",
        "sm_count=-1",
        "sm_count=4",
        "fast_accum=1",
        "bias_type=2",
        "bias_type=99",
        "aux_type=2",
        "a_mode=3",
        "c_mode=3",
        "d_mode=2",
        "d_out_mode=2",
        "alpha_stride=8",
        "bias_stride=8",
        "aux_ld=3",
    ],
    types=[SINGLE, FP8],
)
def descriptions(gpu, change, types):
    call = Matmul(gpu, types, 16, 16, 16)
    call.set(**setting(change))
    call.run()


@case(epilogue=["RELU_AUX", "GELU_AUX", "DRELU", "DGELU"], ld=[0, 8, 24])
def aux_layouts(gpu, epilogue, ld):
    call = Matmul(gpu, HALF)
    call.epilogue(epilogue)
    call.set(aux_ld=ld)
    call.run()


@case(transa=[0, 1], transb=[0, 1])
def transposes_of_bytes(gpu, transa, transb):
    Matmul(gpu, WHOLE, 16, 16, 16, transa, transb).run()


@case(types=[WHOLE, FP8], sizes=["5x8x16", "16x3x16", "16x8x7", "4x4x4"])
def unaligned_bytes(gpu, types, sizes):
    Matmul(gpu, types, *map(int, sizes.split("x"))).run()


@case(orders=[(COL32, COL, COL), (COL32, COL32, COL32)], types=[SINGLE, WHOLE])
def tiles_out_of_place(gpu, orders, types):
    Matmul(gpu, types, 8, 8, 8, 0, 1, orders).run()


@case()
def in_place_with_two_layouts(gpu):
    call = Matmul(gpu, SINGLE, 5, 3, 7, padding=2)
    call.c.pointer = call.d.pointer
    call.c.set(ld=5)
    gpu.keep("matmul", call.multiply())


@case()
def null_handle(gpu):
    call = Matmul(gpu, SINGLE, 5, 3, 7)
    call.handle = None
    call.run()


@case(missing=["preference", "a", "c", "d"])
def null_descriptors(gpu, missing):
    call = Matmul(gpu, SINGLE, 5, 3, 7)
    getattr(call, missing).handle = None
    call.run()


@case(missing="abcd")
def null_matrices(gpu, missing):
    call = Matmul(gpu, SINGLE, 5, 3, 7)
    getattr(call, missing).pointer = None
    call.run()


@case(missing=["pointer", "both"], mode=[0, 1])
def no_c(gpu, missing, mode):
    call = Matmul(gpu, SINGLE, 5, 3, 7)
    call.beta, call.c.pointer = scalar("32F", 0), None
    if missing == "both":
        call.c.handle = None
    if mode:
        call.alpha, call.beta = gpu.upload(call.alpha), gpu.upload(call.beta)
        call.set(pointer_mode=mode)
    call.run()


@case(epilogue=["BIAS", "BGRADA", "GELU_AUX", "RELU_AUX", "DRELU", "DGELU"])
def null_buffers_of_epilogues(gpu, epilogue):
    call = Matmul(gpu, HALF, 16, 8, 16, 0, 1)
    call.epilogue(epilogue)
    call.set(bias=0, aux=0)
    call.run()


@case(offset=["null", 4, 8, 16, 128, 256])
def workspaces(gpu, offset):
    call = Matmul(gpu, SINGLE, 5, 3, 7)
    call.workspace = None if offset == "null" else call.workspace + offset
    call.run()


@case()
def algorithm_of_zeros(gpu):
    call = Matmul(gpu, SINGLE, 5, 3, 7)
    call.algo = np.zeros(8, "u8")
    call.run()
