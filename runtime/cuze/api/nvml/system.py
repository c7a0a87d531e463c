"""Initialisation and versions."""

from __future__ import annotations

from cuze.api.nvml.listing import DRIVER_VERSION
from cuze.api.nvml.session import session
from cuze.api.nvml.text import give_whole_text
from cuze.binding.arguments import Out, Pointer, before_init
from cuze.binding.library import StatusError
from cuze.generated import cu, nvml


@before_init
def nvmlInitWithFlags(flags: int) -> None:
    if not session.join(needs_gpus=not flags & nvml.NVML_INIT_FLAG_NO_GPUS):
        raise StatusError(nvml.NVML_ERROR_DRIVER_NOT_LOADED)


@before_init
def nvmlInit() -> None:
    nvmlInitWithFlags(0)


@before_init
def nvmlShutdown() -> None:
    if not session.leave():
        raise StatusError(nvml.NVML_ERROR_UNINITIALIZED)


def nvmlSystemGetDriverVersion(version: Pointer, size: int) -> None:
    if not session.gpus:
        raise StatusError(nvml.NVML_ERROR_DRIVER_NOT_LOADED)
    give_whole_text(version, size, DRIVER_VERSION)


def nvmlSystemGetNVMLVersion(version: Pointer, size: int) -> None:
    give_whole_text(version, size, f"{nvml.NVML_API_VERSION}.{DRIVER_VERSION}")


@before_init
def nvmlSystemGetCudaDriverVersion(version: Out[int]) -> None:
    version.value = cu.CUDA_VERSION
