"""Finds the modules in a file: a program, library or object with fatbins inside, a fatbin, a cubin or PTX."""

from __future__ import annotations

import struct

from cuze.binary import elf, fatbin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_CUDA_MACHINE, _RELOCATIONS, _RELATIVE, _EXECUTABLE_TYPES = 190, 4, 8, (2, 3)
_ARCHIVE_MAGIC = b"!<arch>\n"


def _containers(data: bytes) -> Iterator[bytes]:
    position = data.find(fatbin.MAGIC)
    while 0 <= position <= len(data) - fatbin.HEADER_SIZE:
        end = position + max(fatbin.size_of(data[position : position + fatbin.HEADER_SIZE]), fatbin.HEADER_SIZE)
        yield data[position:end]
        position = data.find(fatbin.MAGIC, min(end, len(data)))


class _Loaded:
    """Reads a linked file by address, as it would be in memory."""

    def __init__(self, file: elf.Elf) -> None:
        self.file = file
        self._relocated = {
            place: addend
            for section in file.sections
            if section.type == _RELOCATIONS
            for place, kind, _, addend in struct.iter_unpack("<QIIq", file.content(section)[: section.size // 24 * 24])
            if kind == _RELATIVE
        }

    def read(self, address: int, size: int) -> bytes:
        for section in self.file.sections:
            if section.address and 0 <= address - section.address < section.size:
                start = section.offset + address - section.address
                return self.file.data[start : start + size]
        return b""

    def pointer(self, address: int) -> int:
        return int(self._relocated.get(address) or int.from_bytes(self.read(address, 8), "little"))

    def container(self, address: int) -> bytes:
        header = self.read(address, fatbin.HEADER_SIZE)
        return self.read(address, fatbin.size_of(header)) if header.startswith(fatbin.MAGIC) else b""

    def modules(self) -> Iterator[list[bytes]]:
        """Units built with -rdc have a section of their own, and are linked into one module when the program starts."""
        addresses = [
            self.pointer(address + 8)
            for section in self.file.named(".nvFatBinSegment")
            for address in range(section.address, section.address + min(section.size, len(self.file.data)), 8)
            if self.read(address, 8) == fatbin.WRAPPER_MAGIC + b"\1\0\0\0"
        ]
        separate = [range(each.address, each.address + each.size) for each in self.file.named("__nv_relfatbin")]
        linked = [address for address in addresses if any(address in section for section in separate)]
        for group in (linked, *([address] for address in addresses if address not in linked)):
            if containers := list(filter(None, map(self.container, group))):
                yield containers


def modules_in(data: bytes) -> list[list[bytes]]:
    """Each module as the images that are linked into it."""
    if data.startswith((fatbin.MAGIC, _ARCHIVE_MAGIC)):
        return [[container] for container in _containers(data)]
    file = elf.Elf(data) if data.startswith(elf.MAGIC) else None
    if not file or file.machine == _CUDA_MACHINE:
        return [[data]]
    if data[16] in _EXECUTABLE_TYPES:
        return list(_Loaded(file).modules())
    sections = file.named(".nv_fatbin") + file.named("__nv_relfatbin")
    return [[container] for section in sections for container in _containers(file.content(section))]
