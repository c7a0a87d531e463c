"""Making, asking about and ending communicators."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from cuze.api.nccl.communicator import Communicator
from cuze.api.nccl.groups import add_meeting, ncclGroupEnd, ncclGroupStart, without_the_lock
from cuze.api.nccl.meeting import Meeting, derived_identity, new_identity
from cuze.api.nccl.pipes import Message, exchange
from cuze.binding.arguments import Out, Pointer, array_of, before_init, bytes_of, overwrite
from cuze.binding.maths import expect
from cuze.driver.allocating import allocate, free_at
from cuze.driver.device.context import Context
from cuze.driver.device.system import system
from cuze.driver.memory.allocation import DEVICE
from cuze.driver.threads import unlocked
from cuze.generated import nccl
from cuze.math.session import current_context, primary_context


@before_init
def ncclGetVersion(version: Out[int]) -> None:
    version.value = nccl.NCCL_VERSION_CODE


@before_init
def ncclGetUniqueId(identity: Pointer) -> None:
    overwrite(identity, new_identity())


def _join(context: Context, identity: bytes, rank: int, size: int) -> Communicator:
    expect(0 <= rank < size)
    communicator = Communicator(context, Meeting(identity, rank, size))
    add_meeting(without_the_lock(communicator.meeting.stages()))
    return communicator


def ncclCommInitRank(result: Out[Communicator], size: int, identity: Pointer, rank: int) -> None:
    result.value = _join(current_context(), bytes_of(identity), rank, size)


def ncclCommInitRankConfig(result: Out[Communicator], size: int, identity: Pointer, rank: int, settings: int) -> None:
    """The settings tune NVIDIA's kernels and networks, or permit a call to return early."""
    ncclCommInitRank(result, size, identity, rank)


def ncclCommInitRankScalable(
    result: Out[Communicator], size: int, rank: int, count: int, identities: Pointer, settings: int
) -> None:
    expect(count > 0)
    ncclCommInitRank(result, size, identities, rank)


def ncclCommInitAll(results: Pointer, size: int, devices: Pointer | None) -> None:
    ordinals = array_of(devices, size) if devices else list(range(size))
    expect(size > 0 and all(0 <= ordinal < len(system.devices) for ordinal in ordinals))
    contexts, identity = [primary_context(system.devices[ordinal]) for ordinal in ordinals], new_identity()
    ncclGroupStart()
    try:
        for rank, context in enumerate(contexts):
            results[rank] = _join(context, identity, rank, size).handle
    finally:
        ncclGroupEnd()


def _stages_of_split(parent: Communicator, color: int, key: int, result: Out[Communicator | None]) -> Iterator[None]:
    parent.finish()
    parent.splits += 1
    own, wishes = np.array([color, key]), np.empty((parent.size, 2), int)
    unlocked(exchange, [Message(pipe, "ncclCommSplit", own) for pipe in parent.meeting.outgoing.values()], [])
    yield
    answers = [Message(pipe, "ncclCommSplit", wishes[rank]) for rank, pipe in parent.meeting.incoming.items()]
    unlocked(exchange, [], answers)
    if color == nccl.NCCL_SPLIT_NOCOLOR:
        return
    members = sorted((key, rank) for rank, (wished, key) in enumerate(wishes.tolist()) if wished == color)
    identity = derived_identity(parent.meeting.identity, parent.splits, color)
    meeting = Meeting(identity, members.index((key, parent.rank)), len(members))
    yield from without_the_lock(meeting.stages())
    result.value = Communicator(parent.context, meeting)


def ncclCommSplit(parent: Communicator, color: int, key: int, result: Out[Communicator | None], settings: int) -> None:
    expect(color >= 0 or color == nccl.NCCL_SPLIT_NOCOLOR)
    result.value = None
    add_meeting(_stages_of_split(parent, color, key, result))


def ncclCommFinalize(communicator: Communicator | None) -> None:
    if communicator:
        communicator.finish()


def ncclCommDestroy(communicator: Communicator | None) -> None:
    if communicator:
        communicator.destroy()


def ncclCommAbort(communicator: Communicator | None) -> None:
    if communicator:
        communicator.abort()
        communicator.destroy()


def ncclCommGetAsyncError(communicator: Communicator, status: Out[int]) -> None:
    status.value = communicator.status


def ncclCommCount(communicator: Communicator, size: Out[int]) -> None:
    size.value = communicator.size


def ncclCommUserRank(communicator: Communicator, rank: Out[int]) -> None:
    rank.value = communicator.rank


def ncclCommCuDevice(communicator: Communicator, device: Out[int]) -> None:
    device.value = communicator.context.device.ordinal


def ncclCommRegister(communicator: Communicator, address: int, size: int, registration: Out[int]) -> None:
    """A hint, which lets NVIDIA's library save a copy."""
    registration.value = address


def ncclCommDeregister(communicator: Communicator, registration: int) -> None:
    """A registration holds nothing."""


def ncclMemAlloc(address: Out[int], size: int) -> None:
    address.value = size and allocate(DEVICE, current_context(), size)


def ncclMemFree(address: int) -> None:
    free_at(address)
