"""Collects a thread's calls until its group ends, and makes those of each stream one computation."""

from __future__ import annotations

import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from cuze.api.nccl.communicator import Communicator
from cuze.api.nccl.errors import NcclError
from cuze.api.nccl.pipes import Message, exchange
from cuze.binding.arguments import before_init
from cuze.driver.device.device import Device
from cuze.driver.device.service import Service
from cuze.driver.streams.event import WaitForEvent
from cuze.driver.streams.stream import Stream
from cuze.driver.threads import unlocked
from cuze.generated import abi, nccl
from cuze.math.computation import Computation, Compute
from cuze.math.errors import Fault, NotSupported
from cuze.math.memory import Memory

Transfer = Callable[[Memory], Message]


class Operation(NamedTuple):
    """It has one of the last three."""

    communicator: Communicator
    stream: Stream
    collective: Compute | None = None
    send: Transfer | None = None
    receive: Transfer | None = None


class _Batch(Computation):
    def __init__(self, operations: list[Operation]) -> None:
        super().__init__(self._communicate)
        self._operations = operations
        self._communicators = {each.communicator for each in operations}

    def _communicate(self, memory: Memory) -> None:
        if any(each.is_aborted for each in self._communicators):
            return
        try:
            exchange(
                [each.send(memory) for each in self._operations if each.send],
                [each.receive(memory) for each in self._operations if each.receive],
            )
            for each in self._operations:
                if each.collective:
                    each.collective(memory)
        except NcclError as error:
            self._fail(error)

    def _attempt(self, service: Service, device: Device, launch_number: int, is_late: bool) -> None:
        super()._attempt(service, device, launch_number, is_late)
        if service.has_fault:
            self._leave(nccl.ncclUnhandledCudaError)

    def _leave(self, status: int) -> None:
        """The other ranks would wait for ever."""
        for communicator in self._communicators:
            communicator.status = communicator.status or status
            communicator.cut()

    def _fail(self, error: NcclError) -> None:
        if not any(each.is_aborted for each in self._communicators):
            error.announce()
            self._leave(error.status)
            raise Fault(abi.FAULT_TRAP, "could not be completed")

    def run(self, stream: Stream) -> None:
        for communicator in self._communicators:
            if not communicator.is_alive:
                raise NcclError(nccl.ncclInvalidUsage, "a graph uses a communicator that has been destroyed")
            WaitForEvent(communicator.latest).run(stream)
        super().run(stream)
        for communicator in self._communicators:
            communicator.latest.record_in(stream)


class _Group(threading.local):
    def __init__(self) -> None:
        self.depth = 0
        self.operations: list[Operation] = []
        self.meetings: list[Iterator[None]] = []


_group = _Group()


def _submit(operations: list[Operation]) -> None:
    batches: defaultdict[Stream, list[Operation]] = defaultdict(list)
    for each in operations:
        batches[each.stream].append(each)
    if len({(each.communicator, each.stream) for each in operations}) > len({each.communicator for each in operations}):
        raise NotSupported("a group that uses one communicator in several streams")
    for stream, batch in batches.items():
        _Batch(batch).submit(stream)


def _carry_out() -> None:
    if _group.depth:
        return
    meetings, operations = _group.meetings, _group.operations
    _group.meetings, _group.operations = [], []
    for _ in zip_longest(*meetings):
        pass
    _submit(operations)


def add_operation(operation: Operation) -> None:
    _group.operations.append(operation)
    _carry_out()


def add_meeting(stages: Iterator[None]) -> None:
    _group.meetings.append(stages)
    _carry_out()


def without_the_lock(stages: Iterator[None]) -> Iterator[None]:
    while unlocked(next, stages, True) is None:
        yield


@before_init
def ncclGroupStart() -> None:
    _group.depth += 1


@before_init
def ncclGroupEnd() -> None:
    if not _group.depth:
        raise NcclError(nccl.ncclInvalidUsage, "ncclGroupEnd was called without ncclGroupStart")
    _group.depth -= 1
    _carry_out()
