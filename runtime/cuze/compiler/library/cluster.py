"""A block's place in its cluster, and the shared memory of its neighbours."""

from __future__ import annotations

from cuze.compiler.ir.build import header, special, u32
from cuze.compiler.ir.core import I8, Value
from cuze.generated import abi

#: The bits of a shared address that say where it is within its block.
OFFSET_BITS = (1 << abi.RANK_SHIFT) - 1


def extent(axis: str) -> Value:
    return u32(header(abi.LaunchHeader.cluster + "xyz".index(axis), I8))


def size() -> Value:
    return extent("x") * extent("y") * extent("z")


def own_shared() -> Value:
    return special("rank") << abi.RANK_SHIFT


def in_block(address: Value, rank: Value) -> Value:
    """The same place in the shared memory of another block. The place behind the last possible block faults."""
    return address & OFFSET_BITS | rank.min(abi.MOST_CLUSTER_BLOCKS) << abi.RANK_SHIFT
