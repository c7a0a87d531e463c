"""Handles and their settings."""

from __future__ import annotations

from cuze.api.cublas.handle import Handle
from cuze.binding.arguments import Out, typed
from cuze.binding.maths import expect
from cuze.generated import cublas

# A program may aim at as many as any GPU has, even if this device has fewer.
_MOST_MULTIPROCESSORS = 256
_MATH_FLAGS = (
    cublas.CUBLAS_FP32_EMULATED_BF16X9_MATH
    | cublas.CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH
    | cublas.CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION
)


def cublasCreate(handle: Out[Handle]) -> None:
    handle.value = Handle()


def cublasDestroy(handle: Handle) -> None:
    handle.destroy()


def cublasSetStream(handle: Handle, stream: int) -> None:
    handle.stream_handle = stream


def cublasGetStream(handle: Handle, stream: Out[int]) -> None:
    stream.value = handle.stream_handle


def cublasSetPointerMode(handle: Handle, mode: int) -> None:
    expect(mode in (cublas.CUBLAS_POINTER_MODE_HOST, cublas.CUBLAS_POINTER_MODE_DEVICE))
    handle.pointer_mode = mode


def cublasGetPointerMode(handle: Handle, mode: Out[int]) -> None:
    mode.value = handle.pointer_mode


def cublasSetWorkspace(handle: Handle, workspace: int, size: int) -> None:
    """Our routines take their scratch memory from the host."""


def cublasSetAtomicsMode(handle: Handle, mode: int) -> None:
    expect(mode in (cublas.CUBLAS_ATOMICS_NOT_ALLOWED, cublas.CUBLAS_ATOMICS_ALLOWED))
    handle.atomics_mode = mode


def cublasGetAtomicsMode(handle: Handle, mode: Out[int]) -> None:
    mode.value = handle.atomics_mode


def cublasSetMathMode(handle: Handle, mode: int) -> None:
    expect(0 <= mode & ~_MATH_FLAGS <= cublas.CUBLAS_TF32_TENSOR_OP_MATH)
    handle.math_mode = mode


def cublasGetMathMode(handle: Handle, mode: Out[int]) -> None:
    mode.value = handle.math_mode


def cublasSetSmCountTarget(handle: Handle, count: int) -> None:
    expect(0 <= count <= max(handle.context.device.processors, _MOST_MULTIPROCESSORS))
    handle.sm_count_target = count


def cublasGetSmCountTarget(handle: Handle, count: Out[int]) -> None:
    count.value = handle.sm_count_target


def cublasSetEmulationStrategy(handle: Handle, strategy: int) -> None:
    expect(0 <= strategy <= cublas.CUBLAS_EMULATION_STRATEGY_EAGER)
    handle.emulation.strategy = strategy


def cublasGetEmulationStrategy(handle: Handle, strategy: Out[int]) -> None:
    strategy.value = handle.emulation.strategy


def cublasSetEmulationSpecialValuesSupport(handle: Handle, mask: int) -> None:
    expect(0 <= mask <= cublas.CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT)
    handle.emulation.special_values = mask


def cublasGetEmulationSpecialValuesSupport(handle: Handle, mask: Out[int]) -> None:
    mask.value = handle.emulation.special_values


def cublasSetFixedPointEmulationMantissaControl(handle: Handle, control: int) -> None:
    expect(0 <= control <= cublas.CUDA_EMULATION_MANTISSA_CONTROL_FIXED)
    handle.emulation.mantissa_control = control


def cublasGetFixedPointEmulationMantissaControl(handle: Handle, control: Out[int]) -> None:
    control.value = handle.emulation.mantissa_control


def cublasSetFixedPointEmulationMaxMantissaBitCount(handle: Handle, count: int) -> None:
    expect(count >= 0)
    handle.emulation.most_mantissa_bits = count


def cublasGetFixedPointEmulationMaxMantissaBitCount(handle: Handle, count: Out[int]) -> None:
    count.value = handle.emulation.most_mantissa_bits


def cublasSetFixedPointEmulationMantissaBitOffset(handle: Handle, offset: int) -> None:
    handle.emulation.mantissa_bit_offset = offset


def cublasGetFixedPointEmulationMantissaBitOffset(handle: Handle, offset: Out[int]) -> None:
    offset.value = handle.emulation.mantissa_bit_offset


def cublasSetFixedPointEmulationMantissaBitCountPointer(handle: Handle, address: int) -> None:
    handle.emulation.bit_count_address = address


def cublasGetFixedPointEmulationMantissaBitCountPointer(handle: Handle, place: int) -> None:
    typed(place, "uintptr_t")[0] = handle.emulation.bit_count_address
