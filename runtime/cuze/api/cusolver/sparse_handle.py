"""The handle of the sparse solvers, most of which have one form for the device and one for the host."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

import numpy as np

from cuze.binding.arguments import InvalidArgument, Out
from cuze.driver.threads import unlocked
from cuze.generated import abi, cusolver
from cuze.generated._native import lib
from cuze.math.computation import Compute
from cuze.math.elements import Array
from cuze.math.errors import Fault
from cuze.math.memory import Memory
from cuze.math.operands import Tensor
from cuze.math.session import Session
from cuze.messages import say_once

Result = TypeVar("Result")


class _HostMemory(Memory):
    """The checker knows only what a device can reach."""

    def _open(self, tensor: Tensor, reads: bool, writes: bool) -> Array:
        start, end = tensor.extent()
        if not (tensor.is_empty or (start and lib.cuze_host_can_use(start, end - start, writes))):
            raise Fault(abi.FAULT_ILLEGAL_ADDRESS, f"was given {end - start} bytes at {start:#x} that the host lacks")
        return tensor.view()


def on_host(name: str, compute: Callable[[Memory], Result]) -> Result:
    """On the caller's thread, whatever the stream is doing. A fault leaves the context alive."""
    try:
        with np.errstate(all="ignore"):
            return unlocked(compute, _HostMemory(name, 0))
    except Fault as fault:
        say_once(f"{name} {fault}")
        raise InvalidArgument from None


class SparseSession(Session):
    """The name of the function that was called tells where its operands are."""

    INVALID = cusolver.CUSOLVER_STATUS_NOT_INITIALIZED

    def start(self, name: str, compute: Compute) -> None:
        if name.endswith("Host"):
            on_host(name, compute)
        else:
            self.submit(compute)

    def result_of(self, name: str, compute: Callable[[Memory], Result]) -> Result:
        return on_host(name, compute) if name.endswith("Host") else self.wait_for(compute)

    def wait_for(self, compute: Callable[[Memory], Result]) -> Result:
        results: list[Result] = []
        self.complete(lambda memory: results.append(compute(memory)))
        return results[0]


class Handle(SparseSession):
    """Not to be taken for a handle of the refactorisation."""


def cusolverSpCreate(handle: Out[Handle]) -> None:
    handle.value = Handle()


def cusolverSpDestroy(handle: Handle) -> None:
    handle.destroy()


def cusolverSpSetStream(handle: Handle, stream: int) -> None:
    handle.stream_handle = stream


def cusolverSpGetStream(handle: Handle, stream: Out[int]) -> None:
    stream.value = handle.stream_handle
