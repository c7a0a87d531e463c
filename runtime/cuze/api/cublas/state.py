"""Handles and their settings."""

from __future__ import annotations

from cuze.api.cublas.handle import Handle
from cuze.binding.arguments import Out
from cuze.binding.maths import expect
from cuze.generated import cublas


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
