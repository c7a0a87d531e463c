import ctypes

import numpy as np

from maths.harness import case
from maths.routines import UNUSUAL_CALLS, Routine, names

FAMILIES = ("gemm", "symm", "hemm", "syrk", "herk", "syr2k", "her2k", "syrkx", "herkx", "trmm", "trsm", "spmm")
ROUTINES = names(["XtS", "XtD", "XtC", "XtZ"], *FAMILIES)


def _devices(*numbers):
    return np.array(numbers, "i4")


@case(name=ROUTINES)
def on_the_host_and_on_the_device(gpu, name):
    routine, result = Routine(gpu, name), "B" if "trsm" in name else "C"
    transposition = 2 if "her" in name else 1
    least_on_host = "A" if "spmm" in name else ""
    for on_host, choices in (
        ("ABC", {}),
        ("A", {"side": 1, "uplo": 1}),
        (least_on_host, {"trans": transposition, "transb": 2}),
    ):
        copies = {label: routine.inputs[label].copy("F") for label in on_host}
        routine.run("" if result in on_host else result, **copies, **choices)
        if result in on_host:
            gpu.keep("on the host", copies[result])


@case(name=names(["XtC"], *FAMILIES))
def statuses(gpu, name):
    Routine(gpu, name).note_statuses([*UNUSUAL_CALLS, {"n": 0, "A": None, "C": None}])


@case()
def settings(gpu):
    handle, value = gpu.create("cublasXtCreate", "cublasXtDestroy"), np.full(1, 77, "i4")

    def note(getter):
        gpu.call(getter, handle, value)
        gpu.keep(getter, int(value[0]))

    note("cublasXtGetBlockDim")
    for count in (0, -1, 1, 1):
        gpu.call("cublasXtDeviceSelect", handle, count, _devices(0))
    note("cublasXtGetBlockDim")
    for size in (64, 0, -1):
        gpu.call("cublasXtSetBlockDim", handle, size)
        note("cublasXtGetBlockDim")
    note("cublasXtGetPinningMemMode")
    for mode in (1, 2, -1, 0):
        gpu.call("cublasXtSetPinningMemMode", handle, mode)
        note("cublasXtGetPinningMemMode")
    for operation, type in ((0, 0), (0, 3), (1, 0), (11, 1), (12, 0), (0, 4)):
        gpu.call("cublasXtSetCpuRoutine", handle, operation, type, None)
        gpu.call("cublasXtSetCpuRatio", handle, operation, type, ctypes.c_float(0))
    for ratio in (-1, 0.5, 2):
        gpu.call("cublasXtSetCpuRatio", handle, 0, 0, ctypes.c_float(ratio))
    gpu.call("cublasXtSetBlockDim", None, 64)
    gpu.call("cublasXtDestroy", None)


@case()
def without_devices(gpu):
    routine = Routine(gpu, "XtSgemm")
    routine.run(handle=gpu.create("cublasXtCreate", "cublasXtDestroy"))


@case()
def boards(gpu):
    for count, devices in ((1, _devices(0)), (0, _devices(0)), (1, _devices(99)), (-1, _devices(0))):
        boards = np.zeros(1, "i4")
        gpu.call("cublasXtGetNumBoards", count, devices, boards)
        gpu.keep("boards", boards)
    gpu.call("cublasXtMaxBoards", np.zeros(1, "i4"))
