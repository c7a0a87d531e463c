"""Sets the bodies of a unit's functions aside, so that only those which are used are ever read."""

from __future__ import annotations

from collections.abc import Iterator

from cuze.binary.payload import Payload, in_utf8
from cuze.compiler.ptx.unit import SET_ASIDE, Outline
from cuze.generated._native import ffi, lib


def _plain_bodies(data: memoryview) -> Iterator[tuple[int, int, int]]:
    """The start, the end and the lines of each."""
    start, end, lines = (ffi.new("size_t *") for _ in range(3))
    while lib.cuze_next_plain_body(ffi.from_buffer(data), len(data), start, end, lines):
        yield start[0], end[0], lines[0]


def outline_of(payload: Payload) -> Outline:
    data = in_utf8(payload)
    pieces: list[bytes | memoryview] = []
    bodies: list[memoryview] = []
    position = 0
    for start, end, lines in _plain_bodies(data):
        pieces += (data[position:start], f"{SET_ASIDE}{len(bodies)}".encode(), b"\n" * lines)
        bodies.append(data[start:end])
        position = end
    return Outline(b"".join([*pieces, data[position:]]).decode(errors="replace"), bodies)
