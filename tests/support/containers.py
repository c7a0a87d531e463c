"""Fatbins that are made without nvcc."""

import struct

from cuze.binary import fatbin

_PTX, _CUBIN = 1, 2


def _entry(kind, flags, data, size):
    return struct.pack("<H2xIQI8xI8xQ8xQ", kind, 64, len(data), len(data), 80, flags, size) + data


def container(flags, data, size, has_cubin=False):
    entries = _entry(_PTX, flags, data, size) + (_entry(_CUBIN, 0, b"", 0) if has_cubin else b"")
    return fatbin.MAGIC + struct.pack("<HHQ", 1, 16, len(entries)) + entries
