"""Events that several processes share."""

from __future__ import annotations

import mmap
import os
import struct
import time
import weakref

from cuze.driver.device.context import Context
from cuze.driver.errors import CudaError, require
from cuze.driver.streams.event import Event
from cuze.driver.streams.host_call import call_in_order
from cuze.driver.streams.stream import Stream
from cuze.driver.threads import unlocked
from cuze.generated import cu
from cuze.generated._native import ffi, lib
from cuze.host.descriptors import Descriptor, DescriptorLost, memory_file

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
            self._file = Descriptor(os.open(_path_for(handle), os.O_RDWR) if handle else memory_file("cuze-event"))
            weakref.finalize(self, self._file.close)
            os.ftruncate(self._file.fileno(), mmap.PAGESIZE)
            self._counters = self._file.mapped(mmap.PAGESIZE).cast("Q")
        except OSError:
            raise CudaError(cu.CUDA_ERROR_INVALID_VALUE) from None
        super().__init__(context, flags)

    def export(self) -> bytes:
        try:
            number = self._file.fileno()
        except DescriptorLost as error:
            raise CudaError(cu.CUDA_ERROR_OPERATING_SYSTEM, f"{error.strerror}; create the event after that") from None
        return _HANDLE.pack(os.getpid(), number, os.fstat(number).st_ino)

    def _raise(self, counter: int, value: int | None = None) -> int:
        """To a value, or else by one."""
        place = ffi.from_buffer("uint64_t[]", self._counters) + counter
        while True:
            current = self._counters[counter]
            result = max(current, value or current + 1)
            if lib.cuze_compare_and_swap(place, current, result):
                return result

    def _await(self, ticket: int) -> None:
        while self._counters[_COMPLETED] < ticket:
            time.sleep(_POLL_SECONDS)

    def record_in(self, stream: Stream) -> None:
        ticket = self._raise(_RECORDED)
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
