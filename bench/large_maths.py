"""Times large calls of the maths libraries beside SciPy's own, interleaved. It runs under cuze, and prints JSON."""

from __future__ import annotations

import ctypes
import json
import time
from collections.abc import Callable

import ml_dtypes
import numpy as np
import scipy.fft
from scipy.linalg import blas

from maths.harness import Gpu
from support.driver import Driver

ROUNDS, SIZE, FFT_SIZE = 9, 2048, 1024
# The threads of this process's own OpenBLAS spin for a while after its call.
PAUSE = 0.15
DATA_TYPES = {"fp16": (np.float16, 2), "bf16": (ml_dtypes.bfloat16, 14)}
COMPUTE_32F, DEFAULT_ALGORITHM, C2C, FORWARD = 68, -1, 0x29, -1

Pair = tuple[Callable[[], object], Callable[[], np.ndarray]]


def on_device(gpu: Gpu, output, name: str, *arguments) -> Pair:
    def call() -> None:
        assert gpu.status(name, *arguments) == 0
        gpu.driver.call("cuCtxSynchronize")

    return call, output.get


def products(gpu: Gpu) -> dict[str, Pair]:
    """The operands are small integers, so all types give the same sums."""
    handle, rows = gpu.create("cublasCreate_v2", "cublasDestroy_v2"), {}
    values = [np.asfortranarray(gpu.rng.randint(-1, 2, (SIZE, SIZE))) for _ in range(3)]
    sizes = (handle, 0, 0, SIZE, SIZE, SIZE)
    for letter, type, direct in (("S", "f4", blas.sgemm), ("D", "f8", blas.dgemm)):
        own = [each.astype(type) for each in values]
        (a, b, c), one, zero = map(gpu.upload, own), np.ones(1, type), np.zeros(1, type)
        rows[f"{letter}GEMM"] = on_device(
            gpu, c, f"cublas{letter}gemm_v2", *sizes, one, a, SIZE, b, SIZE, zero, c, SIZE
        )
        rows[f"OpenBLAS's {letter}GEMM"] = (
            lambda own=own, direct=direct: direct(1, own[0], own[1], 0, own[2], overwrite_c=True),
            lambda own=own: own[2],
        )
    for name, (type, code) in DATA_TYPES.items():
        a, b, c = (gpu.upload(each.astype(type)) for each in values)
        operands = (np.ones(1, "f4"), a, code, SIZE, b, code, SIZE, np.zeros(1, "f4"), c, code, SIZE)
        rows[name] = on_device(gpu, c, "cublasGemmEx", *sizes, *operands, COMPUTE_32F, DEFAULT_ALGORITHM)
    return rows


def transforms(gpu: Gpu) -> dict[str, Pair]:
    plan, values = ctypes.c_int(), gpu.random("c8", FFT_SIZE, FFT_SIZE)
    assert gpu.status("cufftPlan2d", ctypes.byref(plan), FFT_SIZE, FFT_SIZE, C2C) == 0
    source, result = gpu.upload(values), gpu.upload(values)

    def direct() -> np.ndarray:
        return scipy.fft.fft2(values.T, workers=-1).T

    return {
        "FFT": on_device(gpu, result, "cufftExecC2C", plan, source, result, FORWARD),
        "SciPy's FFT": (direct, direct),
    }


def best_times(rows: dict[str, Pair], rounds: int, pause: float) -> dict[str, float]:
    best = dict.fromkeys(rows, np.inf)
    for _ in range(rounds):
        for name, (call, _) in rows.items():
            time.sleep(pause)
            start = time.perf_counter()
            call()
            best[name] = min(best[name], time.perf_counter() - start)
    first, *others = (result().astype("c16") for _, result in rows.values())
    assert all(np.allclose(each, first, rtol=0, atol=0.01) for each in others), "the results differ"
    return best


if __name__ == "__main__":
    gpu = Gpu(Driver(), "bench")
    print(json.dumps(best_times(products(gpu), ROUNDS, PAUSE) | best_times(transforms(gpu), 10 * ROUNDS, 0)))
