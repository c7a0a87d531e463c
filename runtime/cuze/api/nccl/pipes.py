"""Moves messages between ranks, each direction through a Unix socket of its own."""

from __future__ import annotations

import select
import socket
import struct
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

from cuze.api.nccl.errors import NcclError
from cuze.generated import nccl
from cuze.host.descriptors import Descriptor
from cuze.math.elements import UINT8, Array

# What the call was, and the number of bytes that follow.
_HEADER = struct.Struct("64sQ")


class Pipe:
    """One end, which either sends to a rank or receives from it."""

    def __init__(self, connection: socket.socket, rank: int) -> None:
        self.rank, self._descriptor = rank, Descriptor(connection.detach())

    @contextmanager
    def opened(self) -> Iterator[socket.socket]:
        connection = socket.socket(fileno=self._descriptor.fileno())
        try:
            yield connection
        finally:
            connection.detach()

    def cut(self) -> None:
        """Wakes whoever waits at either end."""
        with suppress(OSError), self.opened() as connection:
            connection.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self.cut()
        self._descriptor.close()


class Message(NamedTuple):
    pipe: Pipe
    #: Both ends must agree on these words, and on the size.
    call: str
    #: Contiguous, with one axis.
    data: Array

    @property
    def header(self) -> bytes:
        return _HEADER.pack(self.call.encode(), self.data.nbytes)


def _send(connection: socket.socket, data: memoryview) -> Iterator[None]:
    while data:
        yield
        with suppress(BlockingIOError):
            data = data[connection.send(data, socket.MSG_DONTWAIT | socket.MSG_NOSIGNAL) :]


def _receive(connection: socket.socket, data: memoryview) -> Iterator[None]:
    while data:
        yield
        count = connection.recv_into(data)
        if not count:
            raise ConnectionError
        data = data[count:]


def _mismatch(message: Message, header: bytes) -> NcclError:
    call, size = _HEADER.unpack(header)
    theirs = call.rstrip(b"\0").decode(errors="replace")
    return NcclError(
        nccl.ncclInvalidUsage,
        f"rank {message.pipe.rank} sent {size} bytes for {theirs}, where this rank expected {message.data.nbytes} for "
        f"{message.call}; all ranks must make matching calls, in the same order",
    )


def _steps(connection: socket.socket, messages: list[Message], is_sending: bool) -> Iterator[None]:
    """Yields whenever the socket must be ready before it goes on."""
    for message in messages:
        content = message.data.view(UINT8).data
        try:
            if is_sending:
                yield from _send(connection, memoryview(message.header))
                yield from _send(connection, content)
                continue
            header = bytearray(_HEADER.size)
            yield from _receive(connection, memoryview(header))
            if header != message.header:
                raise _mismatch(message, bytes(header))
            yield from _receive(connection, content)
        except ConnectionError:
            reason = f"rank {message.pipe.rank} has ended or left, before its part in {message.call}"
            raise NcclError(nccl.ncclRemoteError, reason) from None


def exchange(outgoing: Sequence[Message], incoming: Sequence[Message]) -> None:
    """All pipes advance together, so that ranks which send to each other do not wait for each other."""
    queues: defaultdict[tuple[Pipe, bool], list[Message]] = defaultdict(list)
    for is_sending, messages in ((True, outgoing), (False, incoming)):
        for message in messages:
            queues[message.pipe, is_sending].append(message)
    readiness, busy = select.poll(), dict[int, Iterator[None]]()
    with ExitStack() as stack:
        for (pipe, is_sending), queue in queues.items():
            connection = stack.enter_context(pipe.opened())
            readiness.register(connection, select.POLLOUT if is_sending else select.POLLIN)
            busy[connection.fileno()] = _steps(connection, queue, is_sending)
            next(busy[connection.fileno()])
        while busy:
            for number, _ in readiness.poll():
                try:
                    next(busy[number])
                except StopIteration:
                    readiness.unregister(number)
                    del busy[number]
