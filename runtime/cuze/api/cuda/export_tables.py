"""The undocumented function tables that cudart 11 to 13 ask the driver for."""

from __future__ import annotations

import _thread
import os

from cuze import releases
from cuze.api.cuda import handshake
from cuze.binding.arguments import Out, Pointer, before_init, bytes_of, give, repeated_in_c
from cuze.binding.dispatch import slot_address
from cuze.driver.code.image import image_at
from cuze.driver.code.module import Module
from cuze.driver.device.context import Context, GreenContext, context_stack
from cuze.driver.device.device import Device
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError, require
from cuze.generated import cu
from cuze.generated._native import ffi
from cuze.ze.base import address_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from cuze.binding.arguments import Entry

# Each table's id, and the size in bytes that its first slot states; the storage table has a function there.
_TABLES = {
    "runtime": ("6bd5fb6c5bf4e74a8987d93912fd9df9", 104),
    "hooks": ("a094798c2e742e7493f20800200c0a66", 56),
    "tools": ("42d85a8123f6cb478298f6e78a3aecdc", 32),
    "context-id": ("21318c60971432488ca641ff7324c8f2", 192),
    "storage": ("c693336e1121df11a8c368f355d89593", 0),
    "context-query": ("263e88607cd2614392f6bbd5006dfa7e", 32),
    "handshake": ("d4082055bde6704b8d34ba123c66e1f2", 24),
}
# cudart has called slots beyond the stated size, and cuBLAS far beyond. Those all lead to the last one.
_SLOTS_PER_TABLE, _PADDED_SLOTS = 32, 1024
# cudart asks for others that it can do without.
_NEEDED_BY_LIBRARIES = ("6e163fbeb958444d835ce182aff1991e",)
_WORD = 0xFFFFFFFF

_slots: dict[tuple[str, int], tuple[Callable[..., Any], tuple[str, ...]]] = {}
_built: dict[str, Any] = {}
# Tracing switches, all off.
_switches = ffi.new("uint32_t[]", 2048)


def _slot(table: str, index: int, *types: str) -> Callable[[Entry], Entry]:
    def register(function: Entry) -> Entry:
        _slots[table, index] = (function, types)
        return function

    return register


def slot_function(number: int) -> tuple[str, Callable[..., Any] | None, tuple[str, ...]]:
    table, index = list(_TABLES)[number // _SLOTS_PER_TABLE], number % _SLOTS_PER_TABLE
    function, types = _slots.get((table, index), (None, ()))
    return f"slot {index}{' or later' * (index + 1 == _SLOTS_PER_TABLE)} of the {table} export table", function, types


def _table(name: str) -> Any:
    if name not in _built:
        first = list(_TABLES).index(name) * _SLOTS_PER_TABLE
        slots = [slot_address("cuda", first + index) for index in range(_SLOTS_PER_TABLE)]
        _built[name] = ffi.new("uintptr_t[]", slots + slots[-1:] * (_PADDED_SLOTS - len(slots)))
        _built[name][0] = _TABLES[name][1] or _built[name][0]
    return _built[name]


@before_init
def cuGetExportTable(table: Out[int], identity: Pointer) -> None:
    table.value, wanted = 0, bytes_of(identity).hex()
    name = next((name for name, (known, _) in _TABLES.items() if known == wanted), None)
    if not name:
        if system.devices:
            system.note(f"export table {wanted} is unknown")
        raise CudaError(cu.CUDA_ERROR_INVALID_VALUE, is_a_gap=wanted in _NEEDED_BY_LIBRARIES)
    table.value = address_of(_table(name))


@_slot("runtime", 2, "CUcontext *", "int")
def _primary_context_unretained(result: Out[Context], ordinal: int) -> None:
    result.value = Context.primary_of(Device.from_handle(ordinal & _WORD))


@_slot("runtime", 1, "CUmodule *", "uintptr_t")
@_slot("runtime", 6, "CUmodule *", "uintptr_t")
def _load_wrapper(module: Out[Module], wrapper: int, *, context: Context) -> None:
    require(wrapper)
    module.value = Module(context, image_at(wrapper))


@_slot("runtime", 7)
@_slot("runtime", 12)
@_slot("context-query", 3)
@before_init
def _acknowledge() -> None:
    """Notices that ask nothing of this driver."""


@_slot("hooks", 2, "uintptr_t *", "size_t *")
@_slot("hooks", 6, "uintptr_t *", "size_t *")
def _tracing_switches(array: Out[int], count: Out[int]) -> None:
    array.value, count.value = address_of(_switches), len(_switches)


@_slot("tools", 2, "CUcontext *")
def _current_context(result: Out[Context | None]) -> None:
    result.value = context_stack.top


@_slot("context-id", 4, "CUcontext", "uint64_t *")
def _context_identity(context: Context | None, identity: Out[int]) -> None:
    identity.value = (context or Context.current()).usable().identity


@_slot("context-query", 2, "CUcontext", "uint32_t *", "CUcontext *")
@repeated_in_c("cuze_direct_wraps_context")
def _wraps_another_context(handle: int, answer: Out[bool], wrapped: Out[Context] | None) -> None:
    """Told of the primary context behind a green one, cudart works with that."""
    green = GreenContext.find(handle) if handle else context_stack.green
    answer.value = bool(green)
    if green:
        give(wrapped, green.primary)


def _storing_context(handle: int) -> Context:
    context = Context.from_handle(handle) if handle else context_stack.top
    if not context:
        raise CudaError(cu.CUDA_ERROR_INVALID_CONTEXT)
    return context


@_slot("storage", 0, "CUcontext", "uintptr_t", "uintptr_t", "uintptr_t")
def _store(handle: int, key: int, value: int, destructor: int) -> None:
    context = _storing_context(handle)

    def release() -> None:
        if destructor and not system.is_exiting:
            ffi.cast("void (*)(uintptr_t, uintptr_t, uintptr_t)", destructor)(context.handle, key, value)

    context.storage.put(key, value, release)


@_slot("storage", 1, "CUcontext", "uintptr_t")
def _forget(handle: int, key: int) -> None:
    _storing_context(handle).storage.forget(key)


@_slot("storage", 2, "uintptr_t *", "CUcontext", "uintptr_t")
@repeated_in_c("cuze_direct_stored_value")
def _look_up(value: Out[int], handle: int, key: int) -> int:
    found = _storing_context(handle).storage.get(key)
    value.value = found or 0
    return cu.CUDA_ERROR_INVALID_HANDLE if found is None else cu.CUDA_SUCCESS


@_slot("handshake", 1, "uint32_t", "uint64_t", "char *")
def _shake_hands(code: int, time: int, result: Pointer) -> None:
    addresses = [address_of(_table("runtime")), address_of(_table("handshake")), _table("handshake")[1]]
    devices = [(device.uuid, *device.pci_address) for device in system.devices]
    version = releases.number_of(system.settings.cuda_version)
    reply = handshake.answer(code & _WORD, time, version, os.getpid(), _thread.get_ident(), addresses, devices)
    ffi.memmove(result, reply, len(reply))
