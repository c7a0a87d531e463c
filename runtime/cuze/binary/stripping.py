"""Cuts debugging information and symbol tables off a program or a library, as `strip` does where it is installed."""

from __future__ import annotations

import struct

from cuze.binary.elf import Elf

_IS_LOADED = 2
_SECTION_SIZE, _SEGMENT_SIZE = 64, 56
# Offsets in the file's header, and in a section's.
_SEGMENTS_AT, _SECTIONS_AT, _SEGMENT_COUNT_AT, _SECTION_COUNT_AT = 32, 40, 56, 60
_CONTENT_AT = 24


def _end_of_segments(data: bytes) -> int:
    (table,) = struct.unpack_from("<Q", data, _SEGMENTS_AT)
    (count,) = struct.unpack_from("<H", data, _SEGMENT_COUNT_AT)
    segments = struct.iter_unpack("<8xQ16xQ16x", data[table : table + count * _SEGMENT_SIZE])
    return int(max(table + count * _SEGMENT_SIZE, *(offset + size for offset, size in segments)))


def stripped(data: bytes) -> bytes:
    """The loaded sections keep their numbers, so a file that has others among them stays as it is."""
    file = Elf(data)
    kept = 1 + sum(bool(section.flags & _IS_LOADED) for section in file.sections)
    if kept == 1 or any(section.flags & _IS_LOADED for section in file.sections[kept:]):
        return data
    (table,) = struct.unpack_from("<Q", data, _SECTIONS_AT)
    _, names_number = struct.unpack_from("<HH", data, _SECTION_COUNT_AT)
    rows = [data[at : at + _SECTION_SIZE] for at in range(table, len(data), _SECTION_SIZE)[: len(file.sections)]]

    result = bytearray(data[: _end_of_segments(data)])
    names_row = bytearray(rows[names_number])
    struct.pack_into("<Q", names_row, _CONTENT_AT, len(result))
    result += file.content(file.sections[names_number])
    result += bytes(-len(result) % 8)
    struct.pack_into("<Q", result, _SECTIONS_AT, len(result))
    struct.pack_into("<HH", result, _SECTION_COUNT_AT, kept + 1, kept)
    result += b"".join([*rows[:kept], names_row])
    return bytes(result)
