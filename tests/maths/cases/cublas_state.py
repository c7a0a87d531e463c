import ctypes

import numpy as np

from maths.blas_routines import new_handle
from maths.harness import case, function

SETTINGS = {
    "PointerMode_v2": range(-1, 4),
    "AtomicsMode": range(-1, 4),
    "MathMode": [*range(-1, 34), 64],
    "SmCountTarget": [-1, 0, 1, 2, 1 << 20, 0],
    "EmulationStrategy": range(-1, 5),
    "EmulationSpecialValuesSupport": [-1, 0, 1, 2, 3, 4, 7, 0xFFFF, 0x10000],
    "FixedPointEmulationMantissaControl": range(-1, 4),
    "FixedPointEmulationMaxMantissaBitCount": [-1, 0, 1, 53, 1000, 1 << 20],
    "FixedPointEmulationMantissaBitOffset": [-1000, -1, 0, 1, 1000],
}


@case(name=SETTINGS)
def setting(gpu, name):
    handle, value = new_handle(gpu), np.array([-7], "i4")
    gpu.call(f"cublasGet{name}", handle, value)
    gpu.keep("default", int(value[0]))
    for each in SETTINGS[name]:
        gpu.keep(f"status for {each}", gpu.status(f"cublasSet{name}", handle, each))
        gpu.status(f"cublasGet{name}", handle, value)
        gpu.keep(f"after {each}", int(value[0]))
    gpu.call(f"cublasSet{name}", None, 0)
    gpu.call(f"cublasGet{name}", None, value)


@case()
def place_for_the_bit_count(gpu):
    handle, count, address = new_handle(gpu), gpu.upload(np.array([-7], "i4")), np.ones(1, "u8")
    gpu.call("cublasGetFixedPointEmulationMantissaBitCountPointer", handle, address)
    gpu.keep("default", address)
    gpu.call("cublasSetFixedPointEmulationMantissaBitCountPointer", handle, count)
    gpu.call("cublasGetFixedPointEmulationMantissaBitCountPointer", handle, address)
    gpu.keep("offset", int(address[0]) - count.address)
    a, c = gpu.upload(np.ones(4)), gpu.upload(np.ones(4))
    gpu.call("cublasDgemm_v2", handle, 0, 0, 2, 2, 2, np.ones(1), a, 2, a, 2, np.ones(1), c, 2)
    gpu.keep("after a product that is not emulated", count)


@case()
def workspace(gpu):
    handle, room = new_handle(gpu), gpu.upload(np.zeros(1 << 16, "u1"))
    for offset, size in ((0, 1 << 16), (0, 0), (0, 1), (256, 1024), (128, 1024), (16, 1024), (1, 1024), (1, 0)):
        gpu.keep(f"{size} at {offset}", gpu.status("cublasSetWorkspace_v2", handle, room + offset, size))
    gpu.call("cublasSetWorkspace_v2", handle, None, 0)
    gpu.call("cublasSetWorkspace_v2", handle, None, 1024)
    gpu.call("cublasSetWorkspace_v2", None, room, 1024)


@case()
def statuses_in_words(gpu):
    for name in ("cublasGetStatusName", "cublasGetStatusString"):
        function(name).restype = ctypes.c_char_p
        for status in range(-1, 18):
            gpu.keep(f"{name}({status})", function(name)(status).decode())


@case()
def versions(gpu):
    version, parts = np.zeros(1, "i4"), np.zeros((5, 1), "i4")
    for type in range(-1, 4):
        gpu.call("cublasGetProperty", type, parts[type])
    gpu.call("cublasGetProperty", 0, None)
    gpu.call("cublasGetVersion_v2", new_handle(gpu), None)
    gpu.call("cublasGetVersion_v2", None, version)
    gpu.keep("major", int(parts[0, 0]))
    gpu.keep("difference from its parts", int(version[0] - parts[:3, 0] @ [10000, 100, 1]))
    gpu.keep("the runtime's major", function("cublasGetCudartVersion")() // 1000)
