"""Seeded small calls of the routines that C repeats, many of them at the edge of what it takes."""

import zlib

import numpy as np

from maths.harness import TYPES

LEADING = 25
ROUTINES = {
    "SDCZ gemm": "trans trans size size size scalar matrix matrix scalar matrix",
    "SDCZ gemv": "trans size size scalar matrix vector scalar vector",
    "SDCZ symm": "flag flag size size scalar matrix matrix scalar matrix",
    "SDCZ syrk": "flag trans size size scalar matrix scalar matrix",
    "SDCZ trsm": "flag flag trans flag size size scalar matrix matrix",
    "SDCZ trsv": "flag trans flag size matrix vector",
    "SD ger": "size size scalar vector vector matrix",
    "SDCZ axpy": "size scalar vector vector",
    "SDCZ scal": "size scalar vector",
    "SDCZ copy": "size vector vector",
    "SD dot": "size vector vector result",
    "CZ dotu": "size vector vector result",
    "CZ dotc": "size vector vector result",
    "SD nrm2": "size vector result",
}


def _call(gpu, blas, name, type, parameters):
    """Returns the status, and all that the call might have changed."""
    rng, arguments, arrays = gpu.rng, [], []
    on_device = int(rng.rand() < 0.3)
    gpu.status("cublasSetPointerMode_v2", blas, on_device)
    for kind in parameters.split():
        if kind in ("scalar", "result"):
            value = gpu.random(type, 1) * (rng.rand() < 0.8)
            arrays.append(gpu.upload(value) if on_device else value)
            arguments.append(arrays[-1])
        elif kind in ("matrix", "vector"):
            values = gpu.random(type, LEADING, LEADING)
            values[0, 0] = np.nan if rng.rand() < 0.2 else 1
            arrays.append(gpu.upload(values))
            usual, unusual = (LEADING, [2, LEADING - 1]) if kind == "matrix" else (1, [-1, 2])
            arguments += [arrays[-1], usual if rng.rand() < 0.9 else rng.choice(unusual)]
        else:
            arguments.append(rng.randint({"flag": 2, "trans": 3, "size": LEADING}[kind]))
    status = gpu.status(name, blas, *arguments)
    return status, [each if isinstance(each, np.ndarray) else each.get() for each in arrays]


def print_results(gpu, blas):
    for title, parameters in ROUTINES.items():
        letters, family = title.split()
        for letter in letters * 20:
            name = f"cublas{letter}{family}_v2"
            status, arrays = _call(gpu, blas, name, TYPES[letter], parameters)
            values = np.concatenate([each.ravel() for each in arrays])
            print(name, status, zlib.crc32(np.where(np.isnan(values), 7, values + 0).tobytes()))
