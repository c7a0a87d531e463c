"""A context's service buffer, through which its kernels print, allocate and report faults."""

from __future__ import annotations

import _thread

from cuze.driver.device.system import system
from cuze.generated import abi, cu
from cuze.generated._native import ffi
from cuze.messages import say, say_once

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cuze.driver.device.context import Context
    from cuze.ze.base import Owned

_FAULTS = {
    abi.FAULT_ILLEGAL_ADDRESS: "used an illegal address, or overflowed its stack (see cudaLimitStackSize)",
    abi.FAULT_TRAP: "ran a trap instruction",
    abi.FAULT_ASSERT: "failed an assertion",
    abi.FAULT_NOT_SUPPORTED: "has warp operations that meet from different branches; use CUZE_DEVICE=cpu",
    cu.CUDA_ERROR_LAUNCH_TIMEOUT: "was stopped by Ctrl-C",
    cu.CUDA_ERROR_OUT_OF_MEMORY: "could not get memory for its threads",
}
# Freed blocks keep their size, so the heap is larger than the amount that may be in use at once.
_HEAP_SLACK = 4
_ERROR_TEXT = b"out of device runtime resources"


class Service:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._memory = system.ze_context.allocate(context.device.ze, abi.Service.SIZE, on_host=True)
        self.address = self._memory.handle
        self._words = ffi.cast("uint32_t *", self.address)
        ffi.memmove(self._words, bytes(abi.Service.SIZE), abi.Service.SIZE)
        ffi.memmove(self._words + abi.Service.error_text // 4, _ERROR_TEXT, len(_ERROR_TEXT))
        self._words[abi.Service.processor_count // 4] = context.device.processors
        self.log: Owned | None = None
        self.heap: Owned | None = None
        self.kernel_names: list[str] = []
        #: Launches that kernels have asked for, by the parent's launch number.
        self._launches: dict[bytes, list[bytes]] = {}
        self._lock = _thread.allocate_lock()
        self._fault_reported = False

    def _publish(self, offset: int, address: int) -> None:
        ffi.cast("uint64_t *", self.address + offset)[0] = address

    def provide_log(self) -> None:
        if not self.log:
            capacity = (
                1 << (min(max(self._context.limits[cu.CU_LIMIT_PRINTF_FIFO_SIZE], 1 << 16), 1 << 30) - 1).bit_length()
            )
            self.log = system.ze_context.allocate(self._context.device.ze, capacity, on_host=True)
            self._ring = ffi.buffer(ffi.cast("char *", self.log.handle), capacity)
            self._ring[:] = bytes(capacity)
            self._words[abi.Service.log_capacity // 4] = capacity
            self._publish(abi.Service.log_address, self.log.handle)

    def provide_heap(self) -> None:
        from cuze.driver.streams.transfer import write_now

        if not self.heap:
            limit = self._context.limits[cu.CU_LIMIT_MALLOC_HEAP_SIZE]
            capacity = abi.HeapHeader.SIZE + min(limit * _HEAP_SLACK, limit + (256 << 20))
            heap = system.ze_context.allocate(self._context.device.ze, capacity)
            fields = {
                abi.HeapHeader.limit: limit,
                abi.HeapHeader.capacity: capacity,
                abi.HeapHeader.carved: abi.HeapHeader.SIZE,
            }
            header = b"".join(fields.get(at, 0).to_bytes(8, "little") for at in range(0, abi.HeapHeader.SIZE, 8))
            write_now(self._context.device, [(heap.handle, header)])
            self.heap = heap
            if system.checker:
                system.checker.track_heap(heap.handle, capacity)
            self._publish(abi.Service.heap_address, heap.handle)

    def _take(self, start: int, size: int) -> bytes:
        """Reads from the ring and clears it, since a zero size marks a record that is not whole yet."""
        start %= len(self._ring)
        first = min(size, len(self._ring) - start)
        data: bytes = self._ring[start : start + first] + self._ring[: size - first]
        self._ring[start : start + first], self._ring[: size - first] = bytes(first), bytes(size - first)
        return data

    def _read_log(self) -> None:
        from cuze.driver.device.output import print_records

        records, position = [], self._words[abi.Service.log_consumed // 4]
        while position != self._words[abi.Service.log_reserved // 4]:
            at = position % len(self._ring)
            size = int.from_bytes(self._ring[at : at + 4], "little")
            if not 0 < size <= len(self._ring):
                break
            record = self._take(position, size)
            records.append((record[4], record))
            position = (position + size) % (1 << 32)
        self._words[abi.Service.log_consumed // 4] = position
        for kind, record in records:
            if kind == abi.RECORD_LAUNCH:
                self._launches.setdefault(record[abi.RecordHeader.SIZE :][:8], []).append(record)
        print_records(records)
        if self._words[abi.Service.log_dropped // 4]:
            say_once("the buffer for device output was full and some was lost; raise cudaLimitPrintfFifoSize")

    def take_launches(self, parent: bytes) -> list[bytes]:
        return self._launches.pop(parent, [])

    def drain(self) -> int:
        """Prints what kernels have logged, and returns their fault or 0. Any thread may call this."""
        if self.log:
            with self._lock:
                if self._words[abi.Service.log_consumed // 4] != self._words[abi.Service.log_reserved // 4]:
                    self._read_log()
        fault: int = self._words[abi.Service.fault // 4]
        if system.checker:
            system.checker.drain()
        if fault and not self._fault_reported:
            self._fault_reported = True
            number, address = (
                self._words[abi.Service.fault_kernel // 4],
                ffi.cast("uint64_t *", self.address + abi.Service.fault_address)[0],
            )
            name = self.kernel_names[number] if number < len(self.kernel_names) else "?"
            if address != abi.FAULT_REPORTED:
                say(f"cuze: kernel {name} {_FAULTS.get(fault, 'failed')}{f': address {address:#x}' if address else ''}")
        return fault

    def close(self) -> None:
        if self.heap and system.checker:
            system.checker.release(self.heap.handle, 0, None)
        for memory in (self.log, self.heap, self._memory):
            if memory:
                memory.close()
