"""The 16 bytes that bulk and tensor copies move at a time, as two 64-bit words."""

from __future__ import annotations

from collections.abc import Sequence

from cuze.compiler.ir.build import load_many, select, u64
from cuze.compiler.ir.core import I64, Access, Value
from cuze.generated import abi

Chunk = Sequence[Value]
SIZE = abi.COPY_CHUNK
WORD_OFFSETS = range(0, SIZE, I64.size)


def load_chunk(space: str, address: Value) -> Chunk:
    return load_many(Access(space, I64, len(WORD_OFFSETS)), address)


def first_bytes(size: Value) -> Chunk:
    """A mask of so many bytes, from none to all."""
    sizes = [(size - offset).max(0, signed=True) for offset in WORD_OFFSETS]
    return [select(each.ge(I64.size), u64(-1), (u64(1) << each * 8) - 1) for each in sizes]
