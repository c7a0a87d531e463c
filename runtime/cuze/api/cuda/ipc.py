"""Sharing memory and events with other processes."""

from __future__ import annotations

import os
import struct

from cuze.api.cuda.memory import free_when_idle
from cuze.binding.arguments import Out, Pointer, bytes_of, overwrite
from cuze.driver.device.context import Context
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError, require, unsupported
from cuze.driver.memory.allocation import DEVICE, Allocation, allocation_at, allocation_starting_at, watchers
from cuze.driver.streams.event import Event
from cuze.driver.streams.shared_event import SharedEvent
from cuze.driver.streams.waiting import wait_for_context
from cuze.generated import cu

# Level Zero's own handle, as far as drivers fill it, then the exporting process and the size.
_EXPORTED_SIZE = 52
_HANDLE = struct.Struct(f"<{_EXPORTED_SIZE}sIQ")


class _Imported(Allocation):
    owner: bytes
    opens = 1


def cuIpcGetMemHandle(handle: Pointer, address: int, *, context: Context) -> None:
    memory = allocation_at(address)
    if not (memory and memory.kind == DEVICE and memory.owner is None):
        raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
    memory.is_exported = True
    wait_for_context(context)
    for watcher in watchers:
        watcher.note_exported(memory)
    exported = system.ze_context.export_memory(memory.address)
    if any(exported[_EXPORTED_SIZE:]):
        raise unsupported("on this Level Zero driver, sharing memory between processes")
    overwrite(handle, _HANDLE.pack(exported, os.getpid(), memory.size))


def cuIpcOpenMemHandle(address: Out[int], handle: Pointer, flags: int, *, context: Context) -> None:
    exported, process, size = _HANDLE.unpack(bytes_of(handle))
    require(flags <= cu.CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS and process)
    require(process != os.getpid(), cu.CUDA_ERROR_INVALID_CONTEXT)
    opened = next((each for each in context.owned if isinstance(each, _Imported) and each.owner == exported), None)
    if opened:
        opened.opens += 1
    else:
        memory = system.ze_context.import_memory(context.device.ze, exported.ljust(_HANDLE.size, b"\0"))
        opened = _Imported(DEVICE, context.device, context, memory.handle, size, memory, owner=exported)
    address.value = opened.address


def cuIpcCloseMemHandle(address: int) -> None:
    memory = allocation_starting_at(address, DEVICE)
    if not isinstance(memory, _Imported):
        raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
    memory.opens -= 1
    if not memory.opens:
        free_when_idle(memory)


def cuIpcGetEventHandle(handle: Pointer, event: Event) -> None:
    if not isinstance(event, SharedEvent):
        raise CudaError(cu.CUDA_ERROR_INVALID_HANDLE)
    overwrite(handle, event.export())


def cuIpcOpenEventHandle(event: Out[Event], handle: Pointer, *, context: Context) -> None:
    event.value = SharedEvent(context, cu.CU_EVENT_INTERPROCESS | cu.CU_EVENT_DISABLE_TIMING, bytes_of(handle))
