"""Names the library behind a call that cannot be served, since its user can neither rebuild nor change it."""

from __future__ import annotations

import os

from cuze.driver.errors import CudaError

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


def _title_at(addresses: list[int]) -> str | None:
    with open("/proc/self/maps", errors="replace") as file:
        rows = [line.split(maxsplit=5) for line in file]
    for address in addresses:
        for span, *_, path in rows:
            start, end = (int(each, 16) for each in span.split("-"))
            if start <= address < end:
                for prefix, title in _TITLES.items():
                    if os.path.basename(path).startswith(prefix):
                        return title
    return None


def reason_for(error: CudaError, caller: int) -> str:
    """All that one library lacks gets the same words, so that they are said once."""
    title = _title_at([error.image, caller])
    if not title:
        return error.reason
    return (
        f"{title} is not supported: it asked for kernels that it ships without PTX, or for a private part of NVIDIA's "
        "driver; where its calls fail, compute on the host or in kernels that you build with PTX"
    )
