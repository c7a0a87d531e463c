"""Events that several processes share."""

from __future__ import annotations

import fcntl
import mmap
import os
import struct
import threading
import time

from cuze.driver.device.context import Context
from cuze.driver.errors import CudaError, require
from cuze.driver.streams.event import Event
from cuze.driver.streams.host_call import call_in_order
from cuze.driver.streams.stream import Stream
from cuze.driver.threads import unlocked
from cuze.generated import cu

_HANDLE = struct.Struct("<3Q")
_RECORDED, _COMPLETED = range(2)
_POLL_SECONDS = 0.0001


def _path_for(handle: bytes) -> str:
    process, number, inode = _HANDLE.unpack_from(handle)
    path = f"/proc/{process}/fd/{number}"
    is_same_file = os.stat(path).st_ino == inode
    require(process != os.getpid(), cu.CUDA_ERROR_INVALID_CONTEXT)
    require(is_same_file, cu.CUDA_ERROR_INVALID_HANDLE)
    return path


class SharedEvent(Event):
    """Two counters in shared memory: records that were submitted, and the latest that was reached."""

    def __init__(self, context: Context, flags: int, handle: bytes | None = None) -> None:
        try:
            source = _path_for(handle) if handle else os.memfd_create("cuze-event")
            self._file = open(source, "r+b")  # noqa: SIM115 (open for as long as the event lives)
            self._file.truncate(mmap.PAGESIZE)
        except OSError:
            raise CudaError(cu.CUDA_ERROR_INVALID_VALUE) from None
        self._counters = memoryview(mmap.mmap(self._file.fileno(), 16)).cast("Q")
        self._raising = threading.Lock()
        super().__init__(context, flags)

    def export(self) -> bytes:
        return _HANDLE.pack(os.getpid(), self._file.fileno(), os.fstat(self._file.fileno()).st_ino)

    def _raise(self, counter: int, value: int | None = None) -> int:
        """To a value, or else by one. A file's lock keeps out other processes, but not other threads."""
        with self._raising:
            fcntl.flock(self._file, fcntl.LOCK_EX)
            current = self._counters[counter]
            result = self._counters[counter] = max(current, value or current + 1)
            fcntl.flock(self._file, fcntl.LOCK_UN)
        return result

    def _await(self, ticket: int) -> None:
        while self._counters[_COMPLETED] < ticket:
            time.sleep(_POLL_SECONDS)

    def record_in(self, stream: Stream) -> None:
        ticket = unlocked(self._raise, _RECORDED)
        self.capture = None

        def complete() -> None:
            self._raise(_COMPLETED, ticket)

        call_in_order(stream, complete)

    def hold_back(self, stream: Stream) -> None:
        ticket = self._counters[_RECORDED]
        call_in_order(stream, lambda: self._await(ticket))

    def query(self) -> bool:
        return self._counters[_COMPLETED] >= self._counters[_RECORDED]

    def synchronize(self) -> None:
        unlocked(self._await, self._counters[_RECORDED])
        self.context.report()
