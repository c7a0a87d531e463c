"""Sharing memory and events with other processes."""

from __future__ import annotations

import os
import struct

from cuze.binding.arguments import Out, Pointer, bytes_of, overwrite
from cuze.driver.allocating import free_when_idle
from cuze.driver.device.context import Context
from cuze.driver.errors import CudaError, require
from cuze.driver.memory.allocation import DEVICE, Allocation, allocation_at, allocation_starting_at, closer_of
from cuze.driver.memory.sharing import TICKET_SIZE, open_ticket, ticket_for
from cuze.driver.streams.event import Event
from cuze.driver.streams.shared_event import SharedEvent
from cuze.driver.streams.waiting import wait_for_context
from cuze.generated import cu

# A ticket, the exporting process and the size.
_HANDLE = struct.Struct(f"<{TICKET_SIZE}sIQ")


class _Imported(Allocation):
    #: By context and ticket.
    opened: dict[tuple[Context | None, bytes], _Imported] = {}
    is_counted = False
    owner: bytes
    opens = 1

    def forget_ticket(self) -> None:
        if self.opened.get((self.context, self.owner)) is self:
            del self.opened[self.context, self.owner]

    def destroy(self) -> None:
        self.forget_ticket()
        super().destroy()


def cuIpcGetMemHandle(handle: Pointer, address: int, *, context: Context) -> None:
    memory = allocation_at(address)
    if not (memory and memory.is_shareable):
        raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
    memory.is_exported = True
    wait_for_context(context)
    require(memory.is_alive)
    overwrite(handle, _HANDLE.pack(ticket_for(memory), os.getpid(), memory.size))


def cuIpcOpenMemHandle(address: Out[int], handle: Pointer, flags: int, *, context: Context) -> None:
    ticket, process, size = _HANDLE.unpack(bytes_of(handle))
    require(flags <= cu.CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS and process)
    require(process != os.getpid(), cu.CUDA_ERROR_INVALID_CONTEXT)
    opened = _Imported.opened.get((context, ticket))
    if opened:
        opened.opens += 1
    else:
        memory = open_ticket(context.device, ticket)
        opened = _Imported(DEVICE, context.device, context, memory.handle, size, closer_of(memory), ticket)
        _Imported.opened[context, ticket] = opened
    address.value = opened.address


def cuIpcCloseMemHandle(address: int) -> None:
    memory = allocation_starting_at(address, DEVICE)
    if not isinstance(memory, _Imported):
        raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
    memory.opens -= 1
    if not memory.opens:
        memory.forget_ticket()
        free_when_idle(memory)


def cuIpcGetEventHandle(handle: Pointer, event: Event) -> None:
    overwrite(handle)  # Warp tells a failure by the zeros
    if not isinstance(event, SharedEvent):
        raise CudaError(cu.CUDA_ERROR_INVALID_HANDLE)
    overwrite(handle, event.export())


def cuIpcOpenEventHandle(event: Out[Event], handle: Pointer, *, context: Context) -> None:
    event.value = SharedEvent(context, cu.CU_EVENT_INTERPROCESS | cu.CU_EVENT_DISABLE_TIMING, bytes_of(handle))
