"""Callbacks, which would have to be linked into a kernel. The statuses are those of NVIDIA's shared library."""

from __future__ import annotations

from cuze.binding.library import StatusError
from cuze.generated import cufft
from cuze.messages import say_once


def _refusal(name: str, status: int) -> StatusError:
    say_once(f"{name}: cuFFT's callbacks are not supported; do their work in kernels before and after the transform")
    return StatusError(status)


def cufftXtSetCallback(plan: int, routines: int, type: int, callerInfo: int, *, name: str) -> None:
    raise _refusal(name, cufft.CUFFT_NOT_IMPLEMENTED)


def cufftXtClearCallback(plan: int, type: int, *, name: str) -> None:
    raise _refusal(name, cufft.CUFFT_NOT_IMPLEMENTED)


def cufftXtSetCallbackSharedSize(plan: int, type: int, sharedSize: int, *, name: str) -> None:
    raise _refusal(name, cufft.CUFFT_INVALID_PLAN)
