"""cublasXt's handle and its settings."""

from __future__ import annotations

from cuze.api.cublas.handle import Handle
from cuze.binding.arguments import Out, Pointer, array_of
from cuze.binding.maths import expect
from cuze.driver.device.device import Device
from cuze.driver.device.system import system
from cuze.driver.handles import Handled
from cuze.generated import cublas


class XtHandle(Handled):
    """The host's cores do all the work, so the settings that divide it among devices change no result."""

    INVALID = cublas.CUBLAS_STATUS_INVALID_VALUE

    def __init__(self) -> None:
        self.blas = Handle()
        super().__init__()
        self.devices: list[Device] = []
        self.block_size = 1024
        self.pinning_mode: int = cublas.CUBLASXT_PINNING_DISABLED

    def destroy(self) -> None:
        super().destroy()
        self.blas.destroy()


def _are_devices(numbers: list[int]) -> bool:
    return all(0 <= number < len(system.devices) for number in numbers)


def cublasXtCreate(handle: Out[XtHandle]) -> None:
    handle.value = XtHandle()


def cublasXtDestroy(handle: XtHandle) -> None:
    handle.destroy()


def cublasXtDeviceSelect(handle: XtHandle, count: int, devices: Pointer) -> None:
    expect(count > 0 and not handle.devices)
    numbers = array_of(devices, count)
    expect(_are_devices(numbers), cublas.CUBLAS_STATUS_INTERNAL_ERROR)
    handle.devices = [system.devices[number] for number in numbers]


def cublasXtGetNumBoards(count: int, devices: Pointer | None, boards: Out[int]) -> None:
    """Each device is a board of its own."""
    expect(count >= 0, cublas.CUBLAS_STATUS_ALLOC_FAILED)
    numbers = array_of(devices, count)
    expect(_are_devices(numbers))
    boards.value = len(set(numbers))


def cublasXtMaxBoards(boards: Out[int]) -> None:
    boards.value = len(system.devices)


def cublasXtSetBlockDim(handle: XtHandle, size: int) -> None:
    expect(size > 0)
    handle.block_size = size


def cublasXtGetBlockDim(handle: XtHandle, size: Out[int]) -> None:
    size.value = handle.block_size


def cublasXtSetPinningMemMode(handle: XtHandle, mode: int) -> None:
    expect(mode in (cublas.CUBLASXT_PINNING_DISABLED, cublas.CUBLASXT_PINNING_ENABLED))
    handle.pinning_mode = mode


def cublasXtGetPinningMemMode(handle: XtHandle, mode: Out[int]) -> None:
    mode.value = handle.pinning_mode


def _check_routine(operation: int, type: int) -> None:
    expect(0 <= operation < cublas.CUBLASXT_ROUTINE_MAX and 0 <= type <= cublas.CUBLASXT_DOUBLECOMPLEX)
    expect(operation == cublas.CUBLASXT_GEMM, cublas.CUBLAS_STATUS_NOT_SUPPORTED)


def cublasXtSetCpuRoutine(handle: XtHandle, operation: int, type: int, routine: int) -> None:
    """The program offers its own BLAS for a share of the work, which ours does as well."""
    _check_routine(operation, type)


def cublasXtSetCpuRatio(handle: XtHandle, operation: int, type: int, ratio: float) -> None:
    _check_routine(operation, type)
