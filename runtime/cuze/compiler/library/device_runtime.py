"""CUDA's device runtime. A launch is logged, and the host starts it once the parent grid has ended."""

from __future__ import annotations

from cuze.compiler import abi
from cuze.compiler.ir.build import count, get, header, load, put, select, store, u32, u64, variable, when
from cuze.compiler.ir.core import GENERIC, GLOBAL, I32, I64, Value
from cuze.compiler.library import heap
from cuze.compiler.library.log import Writer, write_record

# Before a launch's parameters: the kernel, grid, block and shared size, and how many bytes follow.
_PREFIX = 48
_LAUNCH_PENDING_COUNT_EXCEEDED = 69


def parameter_buffer(capacity: Value, kernel: Value, *configuration: Value) -> list[Value]:
    (block,) = heap.allocate(u64(capacity) + _PREFIX)
    with when(block.ne(0)):
        store(GLOBAL, block, kernel)
        for index, word in enumerate((*configuration, capacity)):
            store(GLOBAL, block + 8 + 4 * index, word)
    return [select(block.eq(0), block, block + _PREFIX)]


def launch(buffer: Value, stream: Value) -> list[Value]:
    status = variable(u32(_LAUNCH_PENDING_COUNT_EXCEEDED))

    def fill(writer: Writer) -> None:
        writer.append(header(abi.LAUNCH_NUMBER))
        writer.append(stream)
        with count(load(GLOBAL, buffer - _PREFIX + 36, I32) + _PREFIX, step=8) as offset:
            writer.append(load(GLOBAL, buffer - _PREFIX + u64(offset), I64))

    with when(buffer.ne(0)):
        put(status, select(write_record(abi.RECORD_LAUNCH, fill), 0, get(status)))
        heap.release(buffer - _PREFIX)
    return [get(status)]


def _defer(operation: int, stream: Value, *operands: Value) -> list[Value]:
    def fill(writer: Writer) -> None:
        for word in (header(abi.LAUNCH_NUMBER), stream, u64(operation), *map(u64, operands), u64(0), u64(0)):
            writer.append(word)

    return [select(write_record(abi.RECORD_LAUNCH, fill), 0, _LAUNCH_PENDING_COUNT_EXCEEDED)]


def copy(to: Value, source: Value, size: Value, kind: Value, stream: Value) -> list[Value]:
    return _defer(abi.REQUEST_COPY, stream, to, source, size)


def fill_bytes(to: Value, value: Value, size: Value, stream: Value) -> list[Value]:
    return _defer(abi.REQUEST_FILL, stream, to, value, size)


def create_handle(result: Value, flags: Value) -> list[Value]:
    """Launches run one after another in the order of their calls, so a stream or event has nothing to keep."""
    store(GENERIC, result, u64(0x100))
    return [u32(0)]
