"""Contexts, and the memory that belongs to them. A memory object's handle is its address."""

from __future__ import annotations

from cuze.generated import zec
from cuze.generated._native import ffi, lib
from cuze.ze.base import WORD_POINTER, Owned, ZeError, check, returned, struct
from cuze.ze.driver import Device, Driver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

ALIGNMENT = 512
_LARGEST_PAGE = 2 << 20
# With this as a hint, Intel's driver reserves the device's addresses in place of the host's.
_BEYOND_THE_HOST = 1 << 57
_OPAQUE_FD = zec.EXTERNAL_MEMORY_TYPE_FLAG_OPAQUE_FD
OUT_OF_MEMORY = (zec.RESULT_ERROR_OUT_OF_DEVICE_MEMORY, zec.RESULT_ERROR_OUT_OF_HOST_MEMORY)
#: Hooks that free what they can spare, and say whether there was any.
when_out_of_memory: list[Callable[[], bool]] = []


def _check_residency(status: int) -> None:
    """Intel's driver says UNINITIALIZED where it keeps no account of residency. A launch sees to that anyway."""
    check(0 if status == zec.RESULT_ERROR_UNINITIALIZED else status)


def _export_desc() -> Any:
    return struct("external_memory_export_desc", flags=_OPAQUE_FD)


def _any_size_desc(next: Any = None) -> Any:
    return struct(
        "relaxed_allocation_limits_exp_desc", next=next, flags=zec.RELAXED_ALLOCATION_LIMITS_EXP_FLAG_MAX_SIZE
    )


def has_made_room(status: int) -> bool:
    """Whether an allocation that failed with this status is worth another try."""
    return status in OUT_OF_MEMORY and any(free_some() for free_some in when_out_of_memory)


class Context(Owned):
    def __init__(self, driver: Driver) -> None:
        super().__init__(returned(lib.zeContextCreate, driver.handle, struct("context_desc")), self._destroy_context)
        self.driver = driver
        #: Whether the loader's validation layer tracks handles, whose mistakes must then be borne.
        self.is_tracked = False
        self._keeps_physical_memory = False
        self._device_desc, self._host_desc = struct("device_mem_alloc_desc"), struct("host_mem_alloc_desc")
        #: Bound once, for all allocations.
        self.free: Callable[[int], int] = self._free

    def _destroy_context(self, handle: int) -> int:
        return 0 if self._keeps_physical_memory else int(lib.zeContextDestroy(handle))

    def destroy_physical(self, memory: int) -> int:
        """Handle tracking takes this for the end of the context, and refuses. The memory then lasts until the exit."""
        status: int = lib.zePhysicalMemDestroy(self.handle, memory)
        if self.is_tracked and status == zec.RESULT_ERROR_HANDLE_OBJECT_IN_USE:
            self._keeps_physical_memory = True
            return 0
        return status

    def allocate(self, device: Device, size: int, on_host: bool = False) -> Owned:
        return Owned(self.allocate_bare(device, size, on_host), self.free)

    def allocate_bare(self, device: Device, size: int, on_host: bool, for_export: bool = False) -> int:
        """An address for `free`, where there may be too many to have an object for each."""
        desc = self._host_desc if on_host else self._device_desc
        if for_export or size > device.largest_allocation:
            export = _export_desc() if for_export else None
            extensions = _any_size_desc(export) if size > device.largest_allocation else export
            desc = struct("host_mem_alloc_desc" if on_host else "device_mem_alloc_desc", next=extensions)
        address = ffi.new(WORD_POINTER)
        if on_host:
            status = lib.zeMemAllocHost(self.handle, desc, size, ALIGNMENT, address)
        else:
            status = lib.zeMemAllocDevice(self.handle, desc, size, ALIGNMENT, device.handle, address)
        if not status:
            return int(address[0])
        if has_made_room(status):
            return self.allocate_bare(device, size, on_host, for_export)
        raise ZeError(status)

    def allocate_migrating(self, device: Device, size: int) -> int:
        """Memory that the driver moves to the device for kernels, and back when the host touches it."""
        desc = struct("device_mem_alloc_desc", next=_any_size_desc() if size > device.largest_allocation else None)
        try:
            return returned(lib.zeMemAllocShared, self.handle, desc, self._host_desc, size, ALIGNMENT, device.handle)
        except ZeError as error:
            if not has_made_room(error.status):
                raise
        return self.allocate_migrating(device, size)

    def map_host_memory(self, address: int, size: int, is_read_only: bool) -> Owned:
        """Lets devices use whole pages of the program's, at the same address."""
        pages = struct("external_memmap_sysmem_ext_desc", pSystemMemory=address, size=size)
        desc = struct("host_mem_alloc_desc", next=pages, flags=zec.HOST_MEM_ALLOC_FLAG_MEM_READ_ONLY * is_read_only)
        mapped = Owned(returned(lib.zeMemAllocHost, self.handle, desc, size, 0), self.free)
        if mapped.handle != address:
            mapped.close()
            raise ZeError(zec.RESULT_ERROR_UNSUPPORTED_FEATURE)
        return mapped

    def _free(self, address: int) -> int:
        status: int = lib.zeMemFree(self.handle, address)
        return status

    def make_resident(self, device: Device, address: int, size: int) -> None:
        _check_residency(lib.zeContextMakeMemoryResident(self.handle, device.handle, address, size))

    def export_memory(self, address: int) -> bytes:
        handle = ffi.new("ze_ipc_mem_handle_t *")
        check(lib.zeMemGetIpcHandle(self.handle, address, handle))
        return bytes(ffi.buffer(handle))

    def import_memory(self, device: Device, handle: bytes) -> Owned:
        address = returned(lib.zeMemOpenIpcHandle, self.handle, device.handle, {"data": handle}, 0)
        return Owned(address, lambda address: lib.zeMemCloseIpcHandle(self.handle, address))

    def reserve(self, hint: int, size: int) -> Owned:
        try:
            address = returned(lib.zeVirtualMemReserve, self.handle, hint, size)
        except ZeError as error:
            if error.status == zec.RESULT_ERROR_OUT_OF_HOST_MEMORY and hint != _BEYOND_THE_HOST:
                return self.reserve(_BEYOND_THE_HOST, size)
            if hint or error.status != zec.RESULT_ERROR_INVALID_NULL_POINTER:
                raise
            # Level Zero once required a hint. An address that is in use is as good as none.
            return self.reserve(id(self) // _LARGEST_PAGE * _LARGEST_PAGE, size)
        return Owned(address, lambda address: lib.zeVirtualMemFree(self.handle, address, size))

    def map(self, address: int, size: int, memory: PhysicalMemory, access: int) -> Owned:
        status = lib.zeVirtualMemMap(self.handle, address, size, memory.handle, 0, access)
        if status == zec.RESULT_ERROR_OUT_OF_DEVICE_MEMORY:  # Intel's driver has mapped it, and then found no room
            self._unmap(address, size)
        _check_residency(status)
        return Owned(address, lambda address: self._unmap(address, size))

    def _unmap(self, address: int, size: int) -> int:
        """A launch visits all allocations. Intel's driver keeps a free from meeting one, but not an unmapping."""
        lib.cuze_pause_launches()
        try:
            return int(lib.zeVirtualMemUnmap(self.handle, address, size))
        finally:
            lib.cuze_resume_launches()

    def set_access(self, address: int, size: int, access: int) -> None:
        check(lib.zeVirtualMemSetAccessAttribute(self.handle, address, size, access))


class PhysicalMemory(Owned):
    """New memory, or with `file` another process's."""

    def __init__(
        self,
        context: Context,
        device: Device,
        size: int,
        on_host: bool = False,
        for_export: bool = False,
        file: int | None = None,
    ) -> None:
        sharing = _export_desc() if for_export else None
        if file is not None:
            sharing = struct("external_memory_import_fd", flags=_OPAQUE_FD, fd=file)
        flags = zec.PHYSICAL_MEM_FLAG_ALLOCATE_ON_HOST if on_host else 0
        desc = struct("physical_mem_desc", next=sharing, flags=flags, size=size)
        handle = returned(lib.zePhysicalMemCreate, context.handle, device.handle, desc)
        super().__init__(handle, context.destroy_physical)
        self._context = context

    def file(self) -> int:
        """A descriptor that stays the driver's."""
        wanted = struct("external_memory_export_fd", flags=_OPAQUE_FD)
        check(
            lib.zePhysicalMemGetProperties(
                self._context.handle, self.handle, struct("physical_mem_properties", next=wanted)
            )
        )
        return int(wanted.fd)
