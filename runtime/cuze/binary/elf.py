"""Reads the sections of a 64-bit ELF file."""

from __future__ import annotations

import struct

from cuze.binary.errors import DamagedImage

MAGIC = b"\x7fELF"
HEADER_SIZE = 64
NO_BITS = 8
_DYNAMIC, _DYNAMIC_SYMBOLS, _NEEDED = 6, 11, 1
# Longer names are those of kernels, and only their start is ever compared.
_LONGEST_NAME = 128


class Section:
    def __init__(self, row: tuple[int, ...]) -> None:
        self.name_offset, self.type, self.flags, self.address, self.offset, self.size = row[:6]
        self.link, self.info, self.alignment = row[6:9]
        self.name = ""


def size_of(header: bytes) -> int:
    """The length of a cubin, whose tables come last."""
    programs, sections, _, _, program_size, program_count, section_size, section_count = struct.unpack_from(
        "<QQIHHHHH", header, 32
    )
    return int(max(programs + program_size * program_count, sections + section_size * section_count))


class Elf:
    def __init__(self, data: bytes) -> None:
        self.data = data
        try:
            self.machine, table, self.flags, count, self._names = struct.unpack_from("<H20xQI8xHH", data, 18)
            self.sections = [
                Section(struct.unpack_from("<IIQQQQIIQ", data, table + 64 * index)) for index in range(count)
            ]
            for section in self.sections:
                section.name = self.string(self._names, section.name_offset)
        except (struct.error, IndexError, OverflowError):
            raise DamagedImage("the ELF file is cut short or damaged") from None

    def content(self, section: Section) -> bytes:
        return b"" if section.type == NO_BITS else self.data[section.offset : section.offset + section.size]

    def contents(self, sections: list[Section]) -> list[bytes]:
        if sum(each.size for each in sections if each.type != NO_BITS) > len(self.data):
            raise DamagedImage("the ELF file is cut short, or its sections overlap")
        return list(map(self.content, sections))

    def string(self, table: int, offset: int) -> str:
        start = self.sections[table].offset + offset
        return self.data[start : start + _LONGEST_NAME].partition(b"\0")[0].decode(errors="replace")

    def named(self, prefix: str) -> list[Section]:
        return [section for section in self.sections if section.name.startswith(prefix)]

    def size_of_section(self, name: str) -> int:
        """For a name of any length. 0 if there is none."""
        wanted, start = name.encode() + b"\0", self.sections[self._names].offset if self.sections else 0
        return next((each.size for each in self.sections if self.data.startswith(wanted, start + each.name_offset)), 0)

    def _rows(self, type: int, format: str) -> list[tuple[int, ...]]:
        """Those of the first table of a type, each after the number of the section that holds its strings."""
        table = next((each for each in self.sections if each.type == type and each.link < len(self.sections)), None)
        if not table:
            return []
        content = self.content(table)
        whole = content[: len(content) - len(content) % struct.calcsize(format)]
        return [(table.link, *row) for row in struct.iter_unpack(format, whole)]

    def needed_libraries(self) -> list[str]:
        return [self.string(strings, name) for strings, tag, name in self._rows(_DYNAMIC, "<QQ") if tag == _NEEDED]

    def imported_symbols(self) -> set[str]:
        rows = self._rows(_DYNAMIC_SYMBOLS, "<I2xH16x")
        return {self.string(strings, name) for strings, name, section in rows if not section}
