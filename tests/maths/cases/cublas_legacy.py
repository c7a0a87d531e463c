"""The interface of cublas.h, which has no handles. Each case leaves the library shut down."""

import ctypes
from functools import cache

import numpy as np

from maths.blas_routines import LEVEL1, LEVEL2, LEVEL3, Routine, plain
from maths.harness import TYPES, case, function

NAMES = [name for name in LEVEL1 | LEVEL2 | LEVEL3 if name[1:] not in ("symv", "syr", "syr2") or name[0] in "SD"]
LETTERS = {"trans": "NTC", "transb": "NTC", "uplo": "LU", "diag": "NU", "side": "LR"}


@cache
def c_type(type):
    part = np.ctypeslib.as_ctypes_type(np.empty(0, type).real.dtype)

    class Complex(ctypes.Structure):
        _fields_ = (("x", part), ("y", part))

    return Complex if type.kind == "c" else part


def by_value(array):
    return c_type(array.dtype).from_buffer_copy(array)


class Legacy(Routine):
    def _invoke(self, arguments):
        passed, result = [], None
        for name, argument in zip(map(plain, self.parameters), arguments):
            if name in LETTERS:
                passed.append(ord(argument if isinstance(argument, str) else LETTERS[name][argument]))
            elif name in ("result", "index"):
                result = argument
            else:
                passed.append(by_value(argument) if name in ("alpha", "beta", "c", "s") else argument)
        function(f"cublas{self.name}").restype = None if result is None else c_type(result.dtype)
        value = self.gpu.status(f"cublas{self.name}", *passed)
        if result is not None:
            result[0] = complex(value.x, value.y) if result.dtype.kind == "c" else value
        return self.gpu.status("cublasGetError")


@case(name=NAMES)
def routine(gpu, name):
    gpu.call("cublasInit")
    legacy = Legacy(gpu, name)
    legacy.call(incx=2, incy=-1)
    legacy.call(trans=2 if "he" in name else 1, transb=2, uplo=1, diag=1, side=1)
    gpu.call("cublasShutdown")


@case(name=["Sgbmv", "Ctrmv", "Strsm", "Sgemm"])
def letters(gpu, name):
    gpu.call("cublasInit")
    legacy = Legacy(gpu, name)
    legacy.call(trans="c", transb="n", uplo="u", diag="u", side="r")
    legacy.call(trans="t", transb="t", uplo="l", diag="n", side="l")
    for option in filter(legacy.takes, LETTERS):
        legacy.call(**{option: "?"})
    gpu.call("cublasShutdown")


@case(letter="SDCZ")
def rotations(gpu, letter):
    gpu.call("cublasInit")
    a, b, s = (gpu.random(TYPES[letter], 1) for _ in range(3))
    c = s.real.copy()
    gpu.status(f"cublas{letter}rotg", a, by_value(b) if letter in "CZ" else b, c, s)
    gpu.keep("rotg", np.concatenate([a, b, c, s]))
    if letter in "SD":
        numbers = np.array([2, 3, 4, 1, 0, 0, 0, 0, 0], TYPES[letter])
        gpu.status(f"cublas{letter}rotmg", *(numbers[position:] for position in range(5)))
        gpu.keep("rotmg", numbers)
    gpu.call("cublasGetError")
    gpu.call("cublasShutdown")


@case()
def errors(gpu):
    x = gpu.upload(np.ones(4, "f4"))

    def solve(n):
        gpu.status("cublasStpsv", *b"LNN", n, x, x + 3, 1)

    gpu.call("cublasInit")
    gpu.call("cublasGetError")
    solve(-1)
    gpu.call("cublasGetError")
    gpu.call("cublasGetError")
    solve(-1)
    solve(1)
    gpu.call("cublasGetError")
    solve(-1)
    gpu.call("cublasInit")
    gpu.call("cublasGetError")
    gpu.call("cublasSetVector", -1, 4, np.ones(4), 1, x, 1)
    gpu.call("cublasGetError")
    gpu.call("cublasAlloc", -1, 4, np.zeros(1, "u8"))
    gpu.call("cublasGetError")
    gpu.call("cublasShutdown")


@case()
def memory_and_streams(gpu):
    gpu.call("cublasInit")
    for n, size in ((5, 4), (0, 4), (-1, 4), (5, 0), (5, -1), (1 << 30, 1 << 30)):
        address = np.full(1, 7, "u8")
        status = gpu.call("cublasAlloc", n, size, address)
        gpu.keep(f"address for {n} of {size}", min(int(address[0]), 8))
        if not status:
            gpu.call("cublasFree", int(address[0]))
    gpu.call("cublasFree", None)
    gpu.call("cublasFree", np.zeros(4))
    stream = gpu.create("cuStreamCreate", "cuStreamDestroy_v2", 0)
    gpu.call("cublasSetKernelStream", stream)
    Legacy(gpu, "Saxpy").call()
    gpu.call("cublasSetKernelStream", None)
    gpu.call("cublasShutdown")


@case()
def without_init(gpu):
    gpu.call("cublasGetError")
    gpu.call("cublasShutdown")
    gpu.call("cublasSetKernelStream", None)
    address = np.zeros(1, "u8")
    gpu.call("cublasAlloc", 4, 4, address)
    gpu.call("cublasFree", int(address[0]))
    Legacy(gpu, "Saxpy").call()
    Legacy(gpu, "Sdot").call()
    gpu.call("cublasShutdown")
