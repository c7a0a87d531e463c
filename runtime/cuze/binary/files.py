"""Finds the modules in a file: a program, library or object with fatbins inside, a fatbin, a cubin or PTX."""

from __future__ import annotations

import struct
from bisect import bisect_right

from cuze.binary import elf, fatbin
from cuze.binary.errors import DamagedImage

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
            for table in file.contents([section for section in file.sections if section.type == _RELOCATIONS])
            for place, kind, _, addend in struct.iter_unpack("<QIIq", table[: len(table) // 24 * 24])
            if kind == _RELATIVE
        }
        mapped = (each for each in file.sections if each.address and each.size and each.type != elf.NO_BITS)
        self._mapped = sorted(mapped, key=lambda section: section.address)
        self._unread = len(file.data)

    def _section_at(self, address: int) -> elf.Section | None:
        index = bisect_right(self._mapped, address, key=lambda section: section.address)
        section = self._mapped[index - 1] if index else None
        return section if section and address < section.address + section.size else None

    def read(self, address: int, size: int) -> bytes:
        section = self._section_at(address)
        start = section.offset + address - section.address if section else len(self.file.data)
        return self.file.data[start : start + size]

    def pointer(self, address: int) -> int:
        return int(self._relocated.get(address) or int.from_bytes(self.read(address, 8), "little"))

    def container(self, address: int) -> bytes:
        header = self.read(address, fatbin.HEADER_SIZE)
        if len(header) < fatbin.HEADER_SIZE or not header.startswith(fatbin.MAGIC):
            return b""
        self._unread -= fatbin.size_of(header)
        if self._unread < 0:
            raise DamagedImage("the file is cut short, or its fatbins overlap")
        return self.read(address, fatbin.size_of(header))

    def modules(self) -> Iterator[list[bytes]]:
        """Units built with -rdc have a section of their own, and are linked into one module when the program starts."""
        tables = self.file.named(".nvFatBinSegment")
        addresses = dict.fromkeys(
            self.pointer(section.address + offset + 8)
            for section, table in zip(tables, self.file.contents(tables))
            for offset in range(0, len(table), 8)
            if table.startswith(fatbin.WRAPPER_MAGIC + b"\1\0\0\0", offset)
        )
        separate = set(self.file.named("__nv_relfatbin"))
        linked = [address for address in addresses if self._section_at(address) in separate]
        for group in (linked, *([address] for address in addresses if self._section_at(address) not in separate)):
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
    return [[container] for content in file.contents(sections) for container in _containers(content)]
