"""Copies and fills."""

from __future__ import annotations

from cuze.driver.device.system import system
from cuze.driver.errors import require
from cuze.driver.memory.allocation import DEVICE
from cuze.driver.streams.stream import Stream, Work
from cuze.generated import cu
from cuze.generated._native import ffi
from cuze.ze.base import FOREVER, address_of
from cuze.ze.commands import CommandList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cuze.driver.device.device import Device

# Pageable memory up to this size is set aside, so that a copy from it need not wait for a busy stream.
_MOST_STAGED = 4 << 20
_FIRST_PAGE, _ADDRESS_LIMIT = 4096, 1 << 47
_LARGEST_REGION = (1 << 32) - 1
# A fill of more rows than this is done by copying its first row.
_MOST_ROW_FILLS = 8


class Place:
    """One side of a copy."""

    def __init__(self, address: int, pitch: int = 0, slice: int = 0, on_device: bool = False) -> None:
        self.address, self.pitch, self.slice, self.on_device = address, pitch, slice, on_device


class Copy(Work):
    NODE_TYPE = cu.CU_GRAPH_NODE_TYPE_MEMCPY

    def __init__(self, to: Place, source: Place, width: int, height: int = 1, depth: int = 1) -> None:
        self.to, self.source, self.width, self.height, self.depth = to, source, width, height, depth
        #: The CUDA_MEMCPY3D that it came from, for a graph to give back.
        self.description = b""
        self.is_empty = not (width and height and depth)
        self.to_kind, self.source_kind = (None, None) if self.is_empty else (self._kind_at(to), self._kind_at(source))

    def _extent(self, place: Place) -> int:
        return (self.depth - 1) * place.slice + (self.height - 1) * place.pitch + self.width

    def _kind_at(self, place: Place) -> str | None:
        """None for memory that CUDA does not know: pageable host memory."""
        allocation, extent = system.memory.find(place.address), self._extent(place)
        if allocation and (allocation.end - place.address >= extent or system.memory.covers(place.address, extent)):
            return allocation.kind
        require(not (place.on_device or allocation) and _FIRST_PAGE <= place.address < _ADDRESS_LIMIT - extent)
        return None

    def run(self, stream: Stream) -> None:
        to, source, width, height, depth = self.to, self.source, self.width, self.height, self.depth
        if self.is_empty:
            return
        if depth > 1 and to.slice == to.pitch * height and source.slice == source.pitch * height:
            height, depth = height * depth, 1
        if to.pitch == source.pitch == width:
            width, height = width * height, 1
        for layer in range(depth):
            destination, origin = to.address + layer * to.slice, source.address + layer * source.slice
            if height > 1 and max(to.pitch, source.pitch, height) <= _LARGEST_REGION:
                stream.commands.copy_rows(destination, to.pitch, origin, source.pitch, width, height)
            else:
                for row in range(height):
                    stream.commands.copy(destination + row * to.pitch, origin + row * source.pitch, width)

    def issue(self, stream: Stream, is_async: bool) -> None:
        """Returns when CUDA does: pageable memory is free for the program again, whatever the stream is doing."""
        if self.is_empty:
            return
        if stream.capture:
            stream.submit(self)
            return
        if self.source_kind is None and self.to_kind and self._extent(self.source) <= _MOST_STAGED and is_async:
            staged = ffi.new("char[]", self._extent(self.source))
            ffi.memmove(staged, ffi.cast("char *", self.source.address), len(staged))
            self.source = Place(address_of(staged), self.source.pitch, self.source.slice)
            stream.submit(self)
            stream.retain([staged])
            return
        stream.submit(self)
        if not (self.to_kind and self.source_kind) or not (is_async or self.to_kind == self.source_kind == DEVICE):
            stream.wait()
            stream.context.report()

    def describe(self) -> str:
        return f"MEMCPY\n{self.width} x {self.height} x {self.depth} bytes"


class Fill(Work):
    NODE_TYPE = cu.CU_GRAPH_NODE_TYPE_MEMSET

    def __init__(self, address: int, value: int, element: int, width: int, height: int = 1, pitch: int = 0) -> None:
        self.address, self.value, self.element = address, value, element
        self.width, self.height, self.pitch = width, height, pitch
        if width and height:
            require(element in (1, 2, 4) and address % element == 0)
            require(height == 1 or (pitch >= width * element and pitch % element == 0))
            require(system.memory.covers(address, (height - 1) * pitch + width * element))

    def run(self, stream: Stream) -> None:
        pattern = (self.value % 256**self.element).to_bytes(self.element, "little")
        size, height, pitch = self.width * self.element, self.height, self.pitch
        if pitch == size:
            size, height = size * height, min(height, 1)
        done = (height if height <= _MOST_ROW_FILLS or pitch > _LARGEST_REGION else 1) if size else 0
        for row in range(done):
            stream.commands.fill(self.address + row * pitch, pattern, size)
        while 0 < done < height:
            rows = min(done, height - done)
            stream.commands.copy_rows(self.address + done * pitch, pitch, self.address, pitch, size, rows)
            done += rows

    def issue(self, stream: Stream, is_async: bool) -> None:
        allocation = system.memory.find(self.address)
        if allocation and self.width and self.height:
            stream.submit(self)
            if not (is_async or allocation.kind == DEVICE or stream.capture):
                stream.wait()

    def describe(self) -> str:
        return f"MEMSET\n{self.width} x {self.height} elements of {self.element} bytes"


def _apart_from_streams(device: Device, copies: list[tuple[int, int, int]], cleared: tuple[int, int] | None) -> None:
    """The runtime's own transfers must not wait behind the program's work."""
    commands = CommandList.immediate(system.ze_context, device.ze, device.queue_group)
    try:
        if cleared:
            commands.fill(cleared[0], b"\0", cleared[1])
        for copy in copies:
            commands.copy(*copy)
        mark = device.events.take()
        commands.signal(mark.event)
        mark.event.wait(FOREVER)
    finally:
        commands.close()


def write_now(device: Device, contents: list[tuple[int, bytes]], cleared: tuple[int, int] | None = None) -> None:
    """Clears a range, if one is given, and then writes each content at its address."""
    buffers = [(address, ffi.from_buffer(data)) for address, data in contents if data]
    _apart_from_streams(device, [(address, address_of(data), len(data)) for address, data in buffers], cleared)


def read_now(device: Device, address: int, size: int) -> bytes:
    data = ffi.new("char[]", size)
    _apart_from_streams(device, [(address_of(data), address, size)], None)
    return bytes(ffi.buffer(data))
