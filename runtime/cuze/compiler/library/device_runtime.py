"""CUDA's device runtime. A launch is logged, and the host starts it once the parent grid has ended."""

from __future__ import annotations

from collections.abc import Sequence

from cuze.compiler.ir.build import count, get, header, load, put, select, store, u32, u64, variable, when
from cuze.compiler.ir.core import GENERIC, GLOBAL, I32, I64, Value
from cuze.compiler.library import heap
from cuze.compiler.library.log import Writer, write_record
from cuze.generated import abi

# What comes before a launch's parameters.
_PREFIX = abi.GridRequest.SIZE
_LAUNCH_PENDING_COUNT_EXCEEDED = 69


def parameter_buffer(capacity: Value, kernel: Value, *configuration: Value) -> list[Value]:
    """The configuration is the grid's shape, the block's, and the size of shared memory."""
    fields = {
        abi.GridRequest.kernel: [kernel],
        abi.GridRequest.grid: configuration[:3],
        abi.GridRequest.block: configuration[3:6],
        abi.GridRequest.dynamic_shared: configuration[6:],
        abi.GridRequest.parameter_size: [capacity],
    }
    (block,) = heap.allocate(u64(capacity) + _PREFIX)
    with when(block.ne(0)):
        for offset, words in fields.items():
            for index, word in enumerate(words):
                store(GLOBAL, block + (offset + index * word.type.size), word)
    return [select(block.eq(0), block, block + _PREFIX)]


def _origin(stream: Value) -> dict[int, Sequence[Value]]:
    return {abi.LaunchRecord.parent: [header(abi.LaunchHeader.launch_number)], abi.LaunchRecord.stream: [stream]}


def launch(buffer: Value, stream: Value) -> list[Value]:
    status = variable(u32(_LAUNCH_PENDING_COUNT_EXCEEDED))

    def fill(writer: Writer) -> None:
        writer.append_fields(_origin(stream))
        parameter_size = load(GLOBAL, buffer - _PREFIX + abi.GridRequest.parameter_size, I32)
        with count(parameter_size + _PREFIX, step=I64.size) as offset:
            writer.append(load(GLOBAL, buffer - _PREFIX + u64(offset), I64))

    with when(buffer.ne(0)):
        put(status, select(write_record(abi.RECORD_LAUNCH, fill), 0, get(status)))
        heap.release(buffer - _PREFIX)
    return [get(status)]


def _defer(operation: int, stream: Value, to: Value, source: Value, size: Value) -> list[Value]:
    def fill(writer: Writer) -> None:
        start = abi.LaunchRecord.memory
        end = start + abi.MemoryRequest.SIZE
        fields = _origin(stream) | {
            start + abi.MemoryRequest.operation: [u64(operation)],
            start + abi.MemoryRequest.to: [u64(to)],
            start + abi.MemoryRequest.source: [u64(source)],
            start + abi.MemoryRequest.size: [u64(size)],
            end: [u64(0)] * ((abi.LaunchRecord.SIZE - end) // I64.size),
        }
        writer.append_fields(fields)

    return [select(write_record(abi.RECORD_LAUNCH, fill), 0, _LAUNCH_PENDING_COUNT_EXCEEDED)]


def copy(to: Value, source: Value, size: Value, kind: Value, stream: Value) -> list[Value]:
    return _defer(abi.REQUEST_COPY, stream, to, source, size)


def fill_bytes(to: Value, value: Value, size: Value, stream: Value) -> list[Value]:
    return _defer(abi.REQUEST_FILL, stream, to, value, size)


def create_handle(result: Value, flags: Value) -> list[Value]:
    """Launches run one after another in the order of their calls, so a stream or event has nothing to keep."""
    store(GENERIC, result, u64(0x100))
    return [u32(0)]
