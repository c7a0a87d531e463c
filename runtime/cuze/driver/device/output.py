"""Formats what kernels have logged: printf calls and failed assertions."""

from __future__ import annotations

import re
import struct

from cuze.generated import abi
from cuze.generated._native import ffi, lib
from cuze.messages import printable, say

_CONVERSION = re.compile(rb"%([-+ #0]*)(\*|\d*)(\.\*|\.\d*)?([hlzjtL]*)([diouxXcaAeEfFgGps%])")
_NUMBER = re.compile(rb"[1-9]\d*")
_WIDEST = 1 << 20
_WORD = struct.Struct("q")


class _Reader:
    def __init__(self, record: bytes, position: int) -> None:
        self._record = record
        self._position = position

    def word(self) -> int:
        start = self._position + -self._position % _WORD.size
        self._position = start + _WORD.size
        return int(_WORD.unpack_from(self._record, start)[0])

    def string(self) -> bytes:
        start, self._position = self._position, self._record.index(b"\0", self._position) + 1
        return self._record[start : self._position - 1]


def _bounded(number: re.Match[bytes]) -> bytes:
    return b"%d" % min(int(number[0][:9]), _WIDEST)


def _convert(reader: _Reader, conversion: re.Match[bytes]) -> bytes:
    flags, width, precision, length, kind = conversion.groups(b"")
    if kind == b"%":
        return kind
    try:
        if width == b"*":
            width = b"%d" % int(ffi.cast("int", reader.word()))
        if precision == b".*":
            wanted = int(ffi.cast("int", reader.word()))
            precision = b".%d" % wanted if wanted >= 0 else b""
        bits = reader.word()
    except struct.error:  # more conversions than the device takes arguments for
        return conversion[0]
    width, precision = (_NUMBER.sub(_bounded, each) for each in (width, precision))
    if kind == b"s":
        text = reader.string()
        argument, length = ffi.new("char[]", text if bits else b"(null)"), b""
    elif kind in b"aAeEfFgG":
        argument, length = ffi.cast("double", struct.unpack("d", struct.pack("q", bits))[0]), b""
    else:
        argument, length = ffi.cast("int64_t", bits), b"" if kind in b"cp" else length.replace(b"L", b"")
    format = b"%" + flags + width + precision + length + kind
    size = min(max(lib.snprintf(ffi.NULL, 0, format, argument), 0), _WIDEST)
    output = ffi.new("char[]", size + 1)
    lib.snprintf(output, size + 1, format, argument)
    return bytes(ffi.buffer(output, size))


def format_print(record: bytes) -> bytes:
    reader = _Reader(record, abi.RecordHeader.SIZE)
    return _CONVERSION.sub(lambda conversion: _convert(reader, conversion), reader.string())


def format_assertion(record: bytes) -> str:
    failure = ffi.from_buffer("cuze_assertion_record *", record)
    reader = _Reader(record, abi.AssertionRecord.SIZE)
    file, function, message = (reader.string().decode(errors="replace") for _ in range(3))
    block = ",".join(map(str, failure.block))
    thread = ",".join(map(str, failure.thread))
    return f"{file}:{failure.line}: {function}: block: [{block}], thread: [{thread}] Assertion `{message}` failed."


def print_records(records: list[tuple[int, bytes]]) -> None:
    text = b"".join(format_print(record) for kind, record in records if kind == abi.RECORD_PRINT)
    if text:
        lib.cuze_host_print(text, len(text))
    for kind, record in records:
        if kind == abi.RECORD_ASSERT:
            say(printable(format_assertion(record)))
