import ctypes

import numpy as np

from maths.harness import case, function
from maths.lt import ATTRIBUTES, RESULT, Descriptor, Matmul

SINGLE, HALF = "32F/32F/32F/32F/32F/32F", "32F/32F/16F/16F/16F/16F"
#: What each kind is made from.
ARGUMENTS = {"MatmulDesc": (68, 0), "MatrixLayout": (2, 3, 4, 5), "MatrixTransformDesc": (1,)}
SINGLE_TYPES = (68, 0, 0, 0, 0, 0)


def read(gpu, name, descriptor, number, size, keeps_value=True):
    value, written = np.full(16, 0xEE, "u1"), np.full(1, 99, "u8")
    gpu.call(name, descriptor, number, value, size, written)
    gpu.keep(f"size of {number}", written)
    if keeps_value:
        gpu.keep(f"value of {number}", value)
    return int(written[0])


@case(kind=ATTRIBUTES, made_by=["Create", "Init"])
def attributes(gpu, kind, made_by):
    arguments, get = ARGUMENTS.get(kind, ()), f"cublasLt{kind}GetAttribute"
    if made_by == "Create":
        descriptor = Descriptor(gpu, kind, *arguments).handle
    else:
        descriptor = np.full(256 if kind == "MatmulDesc" else 64, 0xFF, "u1")
        gpu.call(f"cublasLt{kind}Init_internal", descriptor, descriptor.size, *arguments)
    sizes = {number: read(gpu, get, descriptor, number, 0) for number, _ in ATTRIBUTES[kind].values()}
    for number, size in sizes.items():
        read(gpu, get, descriptor, number, size)
        gpu.call(f"cublasLt{kind}SetAttribute", descriptor, number, gpu.rng.randint(0, 128, size, "u1"), size)
    descriptor = descriptor if made_by == "Create" else descriptor.copy()
    for number, size in sizes.items():
        read(gpu, get, descriptor, number, size)


@case(kind=ATTRIBUTES)
def misuse(gpu, kind):
    arguments, buffer = ARGUMENTS.get(kind, ()), np.zeros(256, "u1")
    descriptor, name = Descriptor(gpu, kind, *arguments).handle, f"cublasLt{kind}"
    for number, size in [(0, 2), (0, 8), (-1, 4), (99, 4), (99, 0)]:
        read(gpu, f"{name}GetAttribute", descriptor, number, size)
        gpu.call(f"{name}SetAttribute", descriptor, number, buffer, size)
    gpu.call(f"{name}GetAttribute", descriptor, 0, buffer, 4, None)
    gpu.call(f"{name}GetAttribute", descriptor, 0, buffer, 0, None)
    gpu.call(f"{name}GetAttribute", descriptor, 0, None, 4, buffer)
    gpu.call(f"{name}GetAttribute", None, 0, buffer, 4, None)
    gpu.call(f"{name}SetAttribute", descriptor, 0, None, 4)
    gpu.call(f"{name}SetAttribute", None, 0, buffer, 4)
    gpu.call(f"{name}Init_internal", buffer, 48, *arguments)
    gpu.call(f"{name}Create", None, *arguments)
    gpu.call(f"{name}Destroy", None)


@case(size=[184, 256])
def descriptors_in_the_callers_structs(gpu, size):
    call = Matmul(gpu, SINGLE, 5, 3, 7, 0, 0)
    description, layout = np.zeros(size, "u1"), np.zeros(64, "u1")
    gpu.call("cublasLtMatmulDescInit_internal", description, size, 68, 0)
    gpu.call("cublasLtMatrixLayoutInit_internal", layout, 64, 0, 5, 7, 5)
    call.description.handle = description
    call.epilogue("RELU_BIAS")
    call.description.handle, call.a.handle = description.copy(), layout.copy()
    description[:] = layout[:] = 0
    call.run()


@case()
def handle_of_cublas(gpu):
    call = Matmul(gpu, SINGLE)
    call.handle = gpu.create("cublasCreate_v2", "cublasDestroy_v2")
    call.run()


@case()
def emulation(gpu):
    call = Matmul(gpu, "FIXED/64F/64F/64F/64F/64F")
    call.set(emulation=Descriptor(gpu, "EmulationDesc").set(strategy=2).handle)
    call.run()


@case(name=["cublasLtGetStatusName", "cublasLtGetStatusString"])
def texts(gpu, name):
    function(name).restype = ctypes.c_char_p
    for status in range(-1, 18):
        gpu.keep(str(status), function(name)(status).decode())


@case()
def versions(gpu):
    values = np.zeros((4, 1), "i4")
    for property in range(4):
        gpu.call("cublasLtGetProperty", property, values[property])
    gpu.call("cublasLtGetProperty", 0, None)
    gpu.keep("major", int(values[0, 0]))
    gpu.keep("agrees", int(gpu.status("cublasLtGetVersion") == values[:3, 0] @ [10000, 100, 1]))
    gpu.keep("major of cudart", gpu.status("cublasLtGetCudartVersion") // 1000)


@case()
def settings(gpu):
    capacity = np.zeros(1, "u8")
    for wanted in (1024, 0, 8192):
        gpu.call("cublasLtHeuristicsCacheGetCapacity", capacity)
        gpu.keep("capacity", capacity)
        gpu.call("cublasLtHeuristicsCacheSetCapacity", wanted)
    gpu.call("cublasLtHeuristicsCacheGetCapacity", None)
    for level in (-1, 7, 1, 0):
        gpu.call("cublasLtLoggerSetLevel", level)
    gpu.call("cublasLtLoggerSetMask", 0)
    gpu.call("cublasLtLoggerSetCallback", None)
    gpu.call("cublasLtLoggerOpenFile", b"/no/such/folder/log")
    gpu.call("cublasLtDestroy", None)


@case(types=[SINGLE, HALF])
def heuristic_then_check_then_product(gpu, types):
    call = Matmul(gpu, types)
    _, results = call.search()
    call.algo, checked = results["algo"][0].copy(), np.full(1, -1).astype(RESULT)
    gpu.keep("states", int(results["state"].any()))
    gpu.call("cublasLtMatmulAlgoCheck", call.handle, *call.descriptors, call.algo, checked)
    gpu.keep("state", checked["state"])
    gpu.keep("algo is left alone", int((checked["algo"] == np.uint64(2**64 - 1)).all()))
    call.run()
    call.a.set(rows=3)
    gpu.call("cublasLtMatmulAlgoCheck", call.handle, *call.descriptors, call.algo, checked)


@case()
def algorithm_for_other_types(gpu):
    call = Matmul(gpu, SINGLE)
    call.algo = Matmul(gpu, HALF).search()[1]["algo"][0].copy()
    gpu.call("cublasLtMatmulAlgoCheck", call.handle, *call.descriptors, call.algo, np.zeros(1, RESULT))
    call.run()


@case(requested=[-1, 0, 1])
def requested_counts(gpu, requested):
    call, found = Matmul(gpu, SINGLE), np.full(1, -5, "i4")
    arguments = (*call.descriptors, call.preference.handle, requested, np.zeros(1, RESULT), found)
    gpu.call("cublasLtMatmulAlgoGetHeuristic", call.handle, *arguments)
    gpu.keep("found", found)
    gpu.call("cublasLtMatmulAlgoGetIds", call.handle, *SINGLE_TYPES, requested, np.zeros(1, "i4"), found)
    gpu.keep("found", found)


@case(types=[SINGLE, "32F/32F/64F/32F/32F/32F"])
def unused_results(gpu, types):
    call, found, results = Matmul(gpu, types), np.full(1, -5, "i4"), np.full(200, 77).astype(RESULT)
    gpu.call(
        "cublasLtMatmulAlgoGetHeuristic", call.handle, *call.descriptors, call.preference.handle, 200, results, found
    )
    gpu.keep("found", np.minimum(found, 1))
    gpu.keep("last state", results["state"][-1:])


@case(
    name_and_value=[
        "search=1",
        "search=2",
        "search=99",
        "workspace=0",
        "reductions=0",
        "a=4",
        "a=0",
        "implementations=0",
    ]
)
def preferences(gpu, name_and_value):
    call, (name, value) = Matmul(gpu, SINGLE), name_and_value.split("=")
    call.preference.set(**{name: int(value)})
    call.run()


@case(types=[SINGLE_TYPES, (68, 0, 1, 0, 0, 0), (68, 0, 99, 99, 0, 0)])
def identifiers(gpu, types):
    handle, found = gpu.create("cublasLtCreate", "cublasLtDestroy"), np.full(1, -5, "i4")
    gpu.call("cublasLtMatmulAlgoGetIds", handle, *types, 4, np.zeros(4, "i4"), found)
    gpu.keep("found", np.minimum(found, 1))
    for identifier in (-1, 0, 1, 1000):
        gpu.call("cublasLtMatmulAlgoInit", handle, *types, identifier, np.zeros(8, "u8"))
    gpu.call("cublasLtMatmulAlgoInit", handle, *types, 0, None)


@case()
def configuration(gpu):
    handle, algo = gpu.create("cublasLtCreate", "cublasLtDestroy"), np.zeros(8, "u8")
    gpu.call("cublasLtMatmulAlgoInit", handle, *SINGLE_TYPES, 1, algo)
    for number in range(9):
        size = read(gpu, "cublasLtMatmulAlgoConfigGetAttribute", algo, number, 0)
        read(gpu, "cublasLtMatmulAlgoConfigGetAttribute", algo, number, size)
        gpu.call("cublasLtMatmulAlgoConfigSetAttribute", algo, number, np.array([2]), size)
        gpu.call("cublasLtMatmulAlgoConfigSetAttribute", algo, number, np.array([2]), 8)
        read(gpu, "cublasLtMatmulAlgoConfigGetAttribute", algo.copy(), number, size)
    read(gpu, "cublasLtMatmulAlgoConfigGetAttribute", algo, 99, 4)
    read(gpu, "cublasLtMatmulAlgoConfigGetAttribute", np.zeros(8, "u8"), 0, 4)


@case()
def capabilities(gpu):
    handle, algo = gpu.create("cublasLtCreate", "cublasLtDestroy"), np.zeros(8, "u8")
    gpu.call("cublasLtMatmulAlgoInit", handle, *SINGLE_TYPES, 1, algo)
    for number in (*range(6), 7, 10, 11, 12, *range(14, 20), 21, 22, 99):
        size = read(gpu, "cublasLtMatmulAlgoCapGetAttribute", algo, number, 0)
        read(gpu, "cublasLtMatmulAlgoCapGetAttribute", algo, number, size, keeps_value=False)
        read(gpu, "cublasLtMatmulAlgoCapGetAttribute", algo, number, 16, keeps_value=False)
    for number in (6, 13):
        gpu.call("cublasLtMatmulAlgoCapGetAttribute", algo, number, None, 0, np.zeros(1, "u8"))
        gpu.call("cublasLtMatmulAlgoCapGetAttribute", algo, number, np.zeros(999, "u4"), 3996, np.zeros(1, "u8"))
