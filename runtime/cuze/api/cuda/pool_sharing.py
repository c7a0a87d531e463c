"""Sharing pools, and their allocations, with other processes."""

from __future__ import annotations

import os
import struct

from cuze.api.cuda.handle_types import FILE, import_failure, require_file
from cuze.binding.arguments import Out, Pointer, bytes_of, overwrite, typed
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError, require
from cuze.driver.memory.allocation import allocation_at
from cuze.driver.memory.location import ON_DEVICE, ON_NODE, Location
from cuze.driver.memory.sharing import OUT_OF_FILES, TICKET_SIZE, ticket_for
from cuze.driver.streams.imported_pool import ImportedPool
from cuze.driver.streams.memory_pool import MemoryPool
from cuze.generated import cu
from cuze.host.descriptors import memory_file

# What a pool's descriptor holds: a signature, the pool's token, its location, and its device's UUID.
_POOL = struct.Struct("<8sIii16s")
_SIGNATURE = b"cuzepool"
# A ticket, the pool's token and the size.
_POINTER = struct.Struct(f"<{TICKET_SIZE}sIQ")


def cuMemPoolExportToShareableHandle(result: int, pool: MemoryPool, kind: int, flags: int) -> None:
    place = typed(result, "int")
    require(not flags and kind == FILE == pool.handle_types)
    pool.token = pool.token or int.from_bytes(os.urandom(4), "little") | 1
    try:
        file = place[0] = memory_file("cuze-pool", is_inheritable=True)
    except OSError:
        raise CudaError(cu.CUDA_ERROR_OUT_OF_MEMORY, OUT_OF_FILES) from None
    os.write(file, _POOL.pack(_SIGNATURE, pool.token, *pool.location, pool.device.uuid))


def _location_here(type: int, number: int, uuid: bytes) -> Location:
    """Each process numbers the devices in its own way."""
    if type != ON_DEVICE:
        return ON_NODE, number
    for device in system.devices:
        if device.uuid == uuid:
            return ON_DEVICE, device.ordinal
    reason = "the pool to import is on a device that this process does not see; add it to CUDA_VISIBLE_DEVICES"
    raise CudaError(cu.CUDA_ERROR_INVALID_DEVICE, reason)


def cuMemPoolImportFromShareableHandle(pool: Out[ImportedPool], file: int, kind: int, flags: int) -> None:
    require(not flags)
    require_file(kind)
    try:
        signature, token, *where = _POOL.unpack(os.pread(file, _POOL.size, 0))
    except (OSError, OverflowError, struct.error):
        signature = b""
    if signature != _SIGNATURE:
        raise import_failure("cuMemPoolExportToShareableHandle")
    pool.value = ImportedPool(_location_here(*where), token)


def cuMemPoolExportPointer(data: Pointer, address: int) -> None:
    memory = allocation_at(address)
    if not (memory and memory.address == address and isinstance(memory.owner, MemoryPool) and memory.owner.token):
        raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
    overwrite(data, _POINTER.pack(ticket_for(memory), memory.owner.token, memory.size))


def cuMemPoolImportPointer(address: Out[int], pool: ImportedPool, data: Pointer) -> None:
    ticket, token, size = _POINTER.unpack(bytes_of(data))
    require(token == pool.token and size)
    address.value = pool.open(ticket, size)
