"""How much of each device's memory is in use, and the record through which other processes learn of it.

The record is a file in memory that only this process holds. So it ends with the process, however that ends.
"""

from __future__ import annotations

import os
import resource

from cuze.driver.device.context import active_contexts
from cuze.driver.device.device import Device
from cuze.driver.errors import require
from cuze.generated import cu
from cuze.host.descriptors import Descriptor, memory_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

RECORD_NAME = "cuze-usage-1"
MOST_DEVICES = 64
# Where the parts of the record start, in words. The first three have an entry for each device.
USED, CONTEXTS, UUIDS, PROCESS = 0, MOST_DEVICES, 2 * MOST_DEVICES, 4 * MOST_DEVICES
RECORD_SIZE = 8 * (PROCESS + 1)

#: Hooks that give back what is set aside on a device, and holds nothing.
when_memory_is_short: list[Callable[[Device], None]] = []
#: It is private until there is a context.
record = memoryview(bytearray(RECORD_SIZE)).cast("q")
_file: Descriptor | None = None


def count(device: Device, change: int) -> None:
    record[device.ordinal] = device.used_memory = device.used_memory + change


def require_room(device: Device, size: int) -> None:
    if device.total_memory - device.used_memory < size <= device.total_memory:
        for give_back in when_memory_is_short:
            give_back(device)
    require(size <= device.total_memory - device.used_memory, cu.CUDA_ERROR_OUT_OF_MEMORY)


def _share_record() -> None:
    """A process that may have no such file is only missing from the lists of others."""
    global record, _file
    if 0 <= resource.getrlimit(resource.RLIMIT_FSIZE)[0] < RECORD_SIZE:
        return
    try:
        _file = Descriptor(memory_file(RECORD_NAME))
        os.write(_file.fileno(), record)
        record = _file.mapped(RECORD_SIZE).cast("q")
    except OSError:
        pass


def note_contexts() -> None:
    """For when one has begun or ended."""
    record[PROCESS] = os.getpid()
    for device in Device.visible:
        record[CONTEXTS + device.ordinal] = sum(context.device is device for context in active_contexts)
        uuid = UUIDS + 2 * device.ordinal
        record[uuid : uuid + 2] = memoryview(device.uuid).cast("q")
    if not (_file and _file.is_ours):
        _share_record()


class Gauge:
    """A number of bytes, and the highest that it has been since a reset."""

    def __init__(self) -> None:
        self.current = self.highest = 0

    def add(self, change: int) -> None:
        self.current += change
        if self.current > self.highest:
            self.highest = self.current

    def reset_highest(self) -> None:
        self.highest = self.current
