"""Initialisation and versions."""

from __future__ import annotations

from cuze import releases
from cuze.api.nvml.session import session
from cuze.api.nvml.text import give_whole_text
from cuze.binding.arguments import Out, Pointer, before_init
from cuze.binding.library import StatusError
from cuze.generated import nvml
from cuze.messages import say_once
from cuze.settings import SettingError, cuda_version


def _cuda_version() -> str:
    try:
        return cuda_version()
    except SettingError as error:
        say_once(str(error))
        raise StatusError(nvml.NVML_ERROR_DRIVER_NOT_LOADED) from None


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
    give_whole_text(version, size, releases.DRIVERS[_cuda_version()])


def nvmlSystemGetNVMLVersion(version: Pointer, size: int) -> None:
    give_whole_text(version, size, f"{nvml.NVML_API_VERSION}.{releases.DRIVERS[_cuda_version()]}")


@before_init
def nvmlSystemGetCudaDriverVersion(version: Out[int]) -> None:
    version.value = releases.number_of(_cuda_version())
