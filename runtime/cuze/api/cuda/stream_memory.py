"""Stream memory operations."""

from __future__ import annotations

from cuze.binding.arguments import Pointer, array_of
from cuze.driver.code.memory_operations import MemoryOperations
from cuze.driver.errors import require
from cuze.driver.streams.stream import Stream
from cuze.generated import cu

_MOST_OPERATIONS = 255


def operations_from(array: Pointer | None, count: int, flags: int) -> MemoryOperations:
    require(not flags and count <= _MOST_OPERATIONS)
    rows = (each.waitValue for each in array_of(array, count))
    return MemoryOperations([(row.operation, row.address, row.value64, row.flags) for row in rows])


def cuStreamBatchMemOp(stream: Stream, count: int, array: Pointer | None, flags: int) -> None:
    operations_from(array, count, flags).submit(stream)


def cuStreamWaitValue32(stream: Stream, address: int, value: int, flags: int) -> None:
    MemoryOperations([(cu.CU_STREAM_MEM_OP_WAIT_VALUE_32, address, value, flags)]).submit(stream)


def cuStreamWaitValue64(stream: Stream, address: int, value: int, flags: int) -> None:
    MemoryOperations([(cu.CU_STREAM_MEM_OP_WAIT_VALUE_64, address, value, flags)]).submit(stream)


def cuStreamWriteValue32(stream: Stream, address: int, value: int, flags: int) -> None:
    MemoryOperations([(cu.CU_STREAM_MEM_OP_WRITE_VALUE_32, address, value, flags)]).submit(stream)


def cuStreamWriteValue64(stream: Stream, address: int, value: int, flags: int) -> None:
    MemoryOperations([(cu.CU_STREAM_MEM_OP_WRITE_VALUE_64, address, value, flags)]).submit(stream)
