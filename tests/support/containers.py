"""Fatbins that are made without nvcc."""

import struct

from cuze.binary import fatbin


def container(flags, data, size):
    entry = struct.pack("<H2xIQI8xI8xQ8xQ", 1, 64, len(data), len(data), 80, flags, size) + data
    return fatbin.MAGIC + struct.pack("<HHQ", 1, 16, len(entry)) + entry
