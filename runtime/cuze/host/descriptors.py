"""Descriptors that outlive a call. The program may close any of them, and reuse its number.

One that is closed within its call needs none of this: front/root_descriptors.c keeps it off the standard streams.
Python's own holders (files, sockets, `mmap` objects) must not outlive a call, since they close by number.
"""

from __future__ import annotations

import errno
import fcntl
import os
from mmap import MAP_SHARED, PROT_READ, PROT_WRITE

from cuze.generated._native import ffi, lib

_STANDARD_STREAMS = 3
_MFD_CLOEXEC = 1
_MAP_FAILED = ffi.cast("void *", -1)


class DescriptorLost(OSError):
    def __init__(self) -> None:
        super().__init__(errno.EBADF, "the program has closed a descriptor of cuze's")


def memory_file(name: str, is_inheritable: bool = False) -> int:
    """A Python that was built for old systems, as conda-forge's is, has no `os.memfd_create`."""
    number = int(lib.memfd_create(name.encode(), 0 if is_inheritable else _MFD_CLOEXEC))
    if number < 0:
        raise OSError(ffi.errno, os.strerror(ffi.errno), "memfd_create")
    return number


def _identity(number: int) -> tuple[int, int]:
    status = os.fstat(number)
    return status.st_dev, status.st_ino


class Descriptor:
    """Takes over a number that was just opened, and is not inheritable. As include/cuze/descriptors.h."""

    def __init__(self, number: int) -> None:
        self._number = number
        if number < _STANDARD_STREAMS:
            self._number = fcntl.fcntl(number, fcntl.F_DUPFD_CLOEXEC, _STANDARD_STREAMS)
            os.close(number)
        self._identity = _identity(self._number)

    @property
    def is_ours(self) -> bool:
        """The program may have been given the same file, but a copy that it makes with dup2 is inheritable."""
        try:
            return _identity(self._number) == self._identity and not os.get_inheritable(self._number)
        except OSError:
            return False

    def fileno(self) -> int:
        """Ask at each use."""
        if not self.is_ours:
            raise DescriptorLost
        return self._number

    def mapped(self, size: int, offset: int = 0) -> memoryview:
        """Shared and writable. It needs no descriptor, and lasts as long as the view."""
        start = lib.mmap(ffi.NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, self.fileno(), offset)
        if start == _MAP_FAILED:
            raise OSError(ffi.errno, os.strerror(ffi.errno))
        return memoryview(ffi.buffer(ffi.gc(start, lambda start: lib.munmap(start, size)), size))

    def close(self) -> None:
        if self.is_ours:
            os.close(self._number)
        self._number = -1
