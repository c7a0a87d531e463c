"""NCCL's failures, and the words for them."""

from __future__ import annotations

from cuze.binding.arguments import before_init
from cuze.generated import nccl
from cuze.messages import say_once

_DESCRIPTIONS = {
    nccl.ncclSuccess: "no error",
    nccl.ncclUnhandledCudaError: "unhandled cuda error",
    nccl.ncclSystemError: "unhandled system error",
    nccl.ncclInternalError: "internal error",
    nccl.ncclInvalidArgument: "invalid argument",
    nccl.ncclInvalidUsage: "invalid usage",
    nccl.ncclRemoteError: "remote process exited or there was a network error",
    nccl.ncclInProgress: "NCCL operation in progress",
    nccl.ncclTimeout: "timeout",
}


class NcclError(Exception):
    #: The words of the last one, in any thread.
    last = ""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status

    def announce(self) -> None:
        NcclError.last = str(self)
        say_once(f"NCCL: {self}")


@before_init
def ncclGetErrorString(status: int) -> str:
    return _DESCRIPTIONS.get(status, "unknown result code")


@before_init
def ncclGetLastError(communicator: int) -> str:
    return NcclError.last
