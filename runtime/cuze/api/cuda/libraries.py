"""Names the library behind a call that cannot be served, since its user can neither rebuild nor change it."""

from __future__ import annotations

import os
from functools import lru_cache

from cuze.driver.errors import CudaError
from cuze.generated._native import ffi, lib

_TITLES = {
    "libcublas": "cuBLAS",
    "libcufft": "cuFFT",
    "libcudnn": "cuDNN",
    "libcusolver": "cuSOLVER",
    "libcusparse": "cuSPARSE",
    "libcurand": "cuRAND",
    "libcutensor": "cuTENSOR",
    "libnccl": "NCCL",
    "libnpp": "NPP",
    "libnvjpeg": "nvJPEG",
    "libtorch": "PyTorch",
}


@lru_cache
def _title_at(address: int) -> str | None:
    path = lib.cuze_host_file_at(address)
    file_name = os.path.basename(ffi.string(path)).decode(errors="replace") if path else ""
    return next((title for prefix, title in _TITLES.items() if file_name.startswith(prefix)), None)


def reason_for(error: CudaError, caller: int) -> str:
    """All that one library lacks gets the same words, so that they are said once."""
    title = _title_at(error.image) or _title_at(caller)
    if not title:
        return error.reason
    return (
        f"{title} is not supported: it asked for kernels that it ships without PTX, or for a private part of NVIDIA's "
        "driver; where its calls fail, compute on the host or in kernels that you build with PTX"
    )
