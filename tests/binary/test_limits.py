"""A container past the stated limits is refused quickly, with little memory."""

import struct

import lz4.block
import pytest
import zstandard

from support.containers import container
from support.refusals import assert_refused, each_command


def zstd_bomb():
    """Four gigabytes of spaces, in blocks that each repeat one byte."""
    frame = zstandard.FRAME_HEADER + b"\0\x50"
    return frame + ((1 << 17 << 3 | 2).to_bytes(3, "little") + b" ") * (1 << 15)


def elf_of_overlapping_sections(count=60_000):
    header = b"\x7fELF".ljust(16, b"\0") + struct.pack("<HH20xQI8xHH", 2, 190, 96, 0, count, 0)
    section = struct.pack("<IIQQQQ24x", 0, 1, 0, 0, 64, 64 * count)
    return header + b".nv_debug_ptx_txt".ljust(32, b"\0") + section * count


CASES = {
    "zstd that says it is huge": (lambda: container(0x8000, zstd_bomb(), 4 << 30), "over cuze's limit"),
    "zstd that lies about its size": (lambda: container(0x8000, zstd_bomb(), 1000), "does not unpack to the size"),
    "lz4 that says it is huge": (lambda: container(0x2000, lz4.block.compress(b"x"), 1 << 30), "limit of 256 MiB"),
    "overlapping sections": (elf_of_overlapping_sections, "sections overlap"),
}


@each_command
@pytest.mark.parametrize("case", CASES)
def test_a_refusal_names_the_limit(case, command, tmp_path):
    make, message = CASES[case]
    assert_refused(make(), message, command, tmp_path)
