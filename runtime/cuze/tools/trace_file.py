"""The file of a timeline, which is whole JSON at every moment, since the program may die at any.

Each event is written together with the closing brackets, over the old ones. The kernel lets a fatal signal stop a
write only between pages, so no write of an event that fits a page crosses into the next.
"""

from __future__ import annotations

import errno
import fcntl
import os
import resource
import stat
import time
from contextlib import suppress
from mmap import PAGESIZE
from typing import NamedTuple

from cuze.host.descriptors import Descriptor, DescriptorLost
from cuze.messages import write_whole

_OPENING, _SEPARATOR, _CLOSING = b'{"traceEvents": [\n', b",\n", b"\n]}\n"
_BLANKS = b" " * len(_CLOSING)
# How much longer than its draft an event may be.
_GROWTH = 64


class Draft(NamedTuple):
    """The room of an event that is not final."""

    place: int
    size: int


def process_age() -> int:
    """In nanoseconds, to a clock tick. It runs on through exec."""
    with open("/proc/self/stat", "rb") as file:
        ticks = int(file.read().rpartition(b")")[2].split()[19])
    return time.clock_gettime_ns(time.CLOCK_BOOTTIME) - ticks * 10**9 // os.sysconf("SC_CLK_TCK")


def process_name() -> str:
    return f"process {os.getpid()}"


def _claim(path: str, flags: int = 0) -> Descriptor:
    """Raises BlockingIOError if another process is writing its timeline there."""
    file = Descriptor(os.open(path, os.O_RDWR | flags, 0o666))
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        file.close()
        raise
    except OSError:  # a file system without locks
        pass
    return file


def _is_from_before_exec(number: int) -> bool:
    """In a container, an earlier run had the same process id."""
    status = os.fstat(number)
    return (
        status.st_mtime_ns >= time.time_ns() - process_age()
        and f'"{process_name()}"'.encode() in os.pread(number, PAGESIZE, 0)
        and os.pread(number, len(_CLOSING), status.st_size - len(_CLOSING)) == _CLOSING
    )


class TraceFile:
    def __init__(self, path: str) -> None:
        try:
            self.path, self._file = path, _claim(path, os.O_CREAT)
        except BlockingIOError:
            stem, suffix = os.path.splitext(path)
            self.path = f"{stem}-{os.getpid()}{suffix}"
            self._file = _claim(self.path, os.O_CREAT)
        self._inode = os.fstat(self._file.fileno()).st_ino
        #: Where the closing brackets start.
        self._end = 0
        if _is_from_before_exec(self._file.fileno()):
            self._end = os.fstat(self._file.fileno()).st_size - len(_CLOSING)
        else:
            os.ftruncate(self._file.fileno(), 0)

    def _number(self) -> int:
        try:
            return self._file.fileno()
        except DescriptorLost:
            self._file = _claim(self.path)
        if os.fstat(self._file.fileno()).st_ino != self._inode:
            self._file.close()
            raise OSError(errno.ESTALE, "another file has taken its place")
        return self._file.fileno()

    def _write(self, data: bytes, place: int) -> None:
        if os.pwrite(self._number(), data, place) < len(data):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def _turn_page(self, boundary: int) -> None:
        """Only a store to memory can move the brackets from one page to the next in one step."""
        last = boundary - len(_CLOSING)
        self._write(b" " * (last - self._end) + _CLOSING + _BLANKS, self._end)
        self._end = last
        try:
            pages = self._file.mapped(2 * PAGESIZE, boundary - PAGESIZE)
        except OSError:  # a file system without shared mappings
            self._write(_BLANKS + _CLOSING, last)
        else:
            pages[PAGESIZE - len(_CLOSING) : PAGESIZE + len(_CLOSING)] = _BLANKS + _CLOSING
        self._end = boundary

    def append(self, event: bytes, draft: Draft | None = None) -> None:
        """Or puts it in the place of its draft."""
        if draft:
            self._write(event.ljust(draft.size), draft.place)
        else:
            self._extend(event)

    def append_draft(self, event: bytes) -> Draft:
        size = len(event) + _GROWTH
        return Draft(self._extend(event.ljust(size)), size)

    def _extend(self, event: bytes) -> int:
        """Returns its place."""
        lead = _SEPARATOR if self._end else _OPENING
        data = lead + event + _CLOSING
        boundary = ((self._end + len(_CLOSING) - 1) // PAGESIZE + 1) * PAGESIZE
        # Past the limit for files, a write would end the program with SIGXFSZ.
        if 0 <= resource.getrlimit(resource.RLIMIT_FSIZE)[0] < boundary + len(data):
            raise OSError(errno.EFBIG, "it has reached `ulimit -f`")
        try:
            if self._end + len(data) > boundary:
                self._turn_page(boundary)
            self._write(data, self._end)
        except OSError:
            self._drop_unfinished_write()
            raise
        place = self._end + len(lead)
        self._end = place + len(event)
        return place

    def _drop_unfinished_write(self) -> None:
        with suppress(OSError):
            if self._end and self._file.is_ours:
                self._write(_CLOSING, self._end)
                os.ftruncate(self._file.fileno(), self._end + len(_CLOSING))

    def finish(self) -> None:
        """There is nothing left to write, and later calls can still be added."""


class TraceStream:
    """For a pipe or a device, where the closing brackets can only come last."""

    def __init__(self, path: str) -> None:
        self.path, self._file = path, Descriptor(os.open(path, os.O_WRONLY))
        self._lead = _OPENING

    def append(self, event: bytes, draft: Draft | None = None) -> None:
        if self._lead:
            write_whole(self._file.fileno(), self._lead + event)
            self._lead = _SEPARATOR

    def append_draft(self, event: bytes) -> None:
        """It could not be taken back."""

    def finish(self) -> None:
        self._lead = b""
        write_whole(self._file.fileno(), _CLOSING)


def open_trace(path: str) -> TraceFile | TraceStream:
    is_stream = os.path.exists(path) and not stat.S_ISREG(os.stat(path).st_mode)
    return TraceStream(path) if is_stream else TraceFile(path)
