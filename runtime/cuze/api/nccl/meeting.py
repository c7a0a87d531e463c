"""How the ranks of a new communicator find each other, under names in Linux's abstract space of sockets."""

from __future__ import annotations

import errno
import hashlib
import os
import socket
import struct
import time
from collections.abc import Iterator
from pathlib import Path

from cuze.api.nccl.errors import NcclError
from cuze.api.nccl.pipes import Pipe
from cuze.generated import nccl

_PLACE_SIZE = _SECRET_SIZE = 16
_SECONDS_TO_JOIN, _SECONDS_BETWEEN_TRIES = 1800, 0.01
# A rank's number, and how many it takes there to be.
_GREETING = struct.Struct("ii")
_CREDENTIALS = struct.Struct("iII")


def _this_place() -> bytes:
    """The same for all processes that share these names."""
    boot = Path("/proc/sys/kernel/random/boot_id").read_text()
    return hashlib.sha256((boot + os.readlink("/proc/self/ns/net")).encode()).digest()[:_PLACE_SIZE]


def new_identity() -> bytes:
    return _this_place() + os.urandom(_SECRET_SIZE)


def derived_identity(parent: bytes, *numbers: int) -> bytes:
    return parent[:_PLACE_SIZE] + hashlib.sha256(parent + repr(numbers).encode()).digest()[:_SECRET_SIZE]


def _is_this_user(connection: socket.socket) -> bool:
    credentials = connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, _CREDENTIALS.size)
    _, user, _ = _CREDENTIALS.unpack(credentials)
    return bool(user == os.geteuid())


class Meeting:
    def __init__(self, identity: bytes, rank: int, size: int) -> None:
        if not identity.startswith(_this_place()):
            reason = "the unique id is not from cuze on this machine; run all ranks here under `cuze run`, or use gloo"
            raise NcclError(nccl.ncclInvalidUsage, reason)
        self.identity, self.rank, self.size = identity[: _PLACE_SIZE + _SECRET_SIZE], rank, size
        self._deadline = time.monotonic() + _SECONDS_TO_JOIN
        #: By rank, with this one's own.
        self.outgoing: dict[int, Pipe] = {}
        self.incoming: dict[int, Pipe] = {}

    def _address_of(self, rank: int) -> str:
        return f"\0cuze-nccl-{self.identity[_PLACE_SIZE:].hex()}-{rank}"

    def _seconds_left(self) -> float:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError
        return left

    def _listen(self, listener: socket.socket) -> None:
        try:
            listener.bind(self._address_of(self.rank))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            raise NcclError(nccl.ncclInvalidUsage, f"two ranks have the number {self.rank}") from None
        listener.listen(self.size)

    def _call(self, rank: int) -> None:
        with socket.socket(socket.AF_UNIX) as connection:
            while connection.connect_ex(self._address_of(rank)):
                time.sleep(min(_SECONDS_BETWEEN_TRIES, self._seconds_left()))
            if not _is_this_user(connection):
                raise NcclError(nccl.ncclInvalidUsage, f"rank {rank} belongs to another user")
            connection.sendall(_GREETING.pack(self.rank, self.size), socket.MSG_NOSIGNAL)
            self.outgoing[rank] = Pipe(connection, rank)

    def _answer(self, listener: socket.socket) -> None:
        listener.settimeout(self._seconds_left())
        with listener.accept()[0] as connection:
            greeting = connection.recv(_GREETING.size, socket.MSG_WAITALL) if _is_this_user(connection) else b""
            if len(greeting) < _GREETING.size:
                return
            rank, size = _GREETING.unpack(greeting)
            if size != self.size:
                raise NcclError(nccl.ncclInvalidUsage, f"rank {rank} expects {size} ranks, and this one {self.size}")
            self.incoming[rank] = Pipe(connection, rank)

    def stages(self) -> Iterator[None]:
        """One thread can bring several ranks together, if it takes them all through each stage in turn."""
        try:
            with socket.socket(socket.AF_UNIX) as listener:
                self._listen(listener)
                yield
                for rank in range(self.size):
                    self._call(rank)
                yield
                while len(self.incoming) < self.size:
                    self._answer(listener)
        except TimeoutError:
            reason = f"not all of {self.size} ranks have joined within {_SECONDS_TO_JOIN} s"
            raise NcclError(nccl.ncclRemoteError, reason) from None
        except ConnectionError:
            raise NcclError(nccl.ncclRemoteError, "a rank has ended while the others were joining") from None

    @property
    def pipes(self) -> list[Pipe]:
        return [*self.outgoing.values(), *self.incoming.values()]
