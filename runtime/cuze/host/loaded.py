"""Which file of the program's an address belongs to."""

from __future__ import annotations

import os

from cuze.generated._native import ffi, lib


def file_name_at(address: int) -> str:
    path = lib.cuze_host_file_at(address)
    return os.path.basename(ffi.string(path)).decode(errors="replace") if path else ""


def holds_pytorchs_kernels(file_name: str) -> bool:
    return file_name.startswith("libtorch_cuda")
