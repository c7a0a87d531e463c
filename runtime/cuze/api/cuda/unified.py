"""Pointer attributes, and advice on managed memory."""

from __future__ import annotations

from cuze.binding.arguments import Pointer, array_of, repeated_in_c, typed
from cuze.driver.device.device import Device
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError, require
from cuze.driver.memory.allocation import DEVICE, MANAGED, Allocation, allocation_at
from cuze.driver.streams.stream import Stream
from cuze.generated import cu

_PAGE = 4096
_HOST, _NOWHERE = -1, -2
_PREFETCH = 0
_WIDE = (
    "CONTEXT",
    "DEVICE_POINTER",
    "HOST_POINTER",
    "BUFFER_ID",
    "RANGE_START_ADDR",
    "RANGE_SIZE",
    "MEMPOOL_HANDLE",
    "MAPPING_SIZE",
    "MAPPING_BASE_ADDR",
    "MEMORY_BLOCK_ID",
    "ALLOWED_HANDLE_TYPES",
)
_NAMES = {
    code: name[21:]
    for name, code in vars(cu).items()
    if name.startswith("CU_POINTER_ATTRIBUTE_") and "FLAG_" not in name
}


def _attributes(memory: Allocation | None, address: int) -> dict[str, int]:
    """What is not listed is zero."""
    if not memory:
        return {"HOST_POINTER": address, "DEVICE_ORDINAL": _NOWHERE}
    return {
        "CONTEXT": memory.context.handle if memory.context else 0,
        "MEMORY_TYPE": cu.CU_MEMORYTYPE_DEVICE if memory.kind in (DEVICE, MANAGED) else cu.CU_MEMORYTYPE_HOST,
        "DEVICE_POINTER": address,
        "HOST_POINTER": address * (memory.kind != DEVICE),
        "SYNC_MEMOPS": memory.synchronous_copies or memory.kind == MANAGED,
        "IS_MANAGED": memory.kind == MANAGED,
        "DEVICE_ORDINAL": memory.device.ordinal,
        "IS_LEGACY_CUDA_IPC_CAPABLE": memory.kind == DEVICE and type(memory) is Allocation,
        "MAPPED": True,
        "ACCESS_FLAGS": cu.CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE,
        "MEMPOOL_HANDLE": memory.pool_handle,
        **dict.fromkeys(("BUFFER_ID", "MEMORY_BLOCK_ID"), memory.handle >> 4 & 0xFFFFFFFF),
        **dict.fromkeys(("RANGE_START_ADDR", "MAPPING_BASE_ADDR"), memory.address),
        **dict.fromkeys(("RANGE_SIZE", "MAPPING_SIZE"), memory.size),
    }


def _give_attribute(result: int, attribute: int, known: dict[str, int]) -> None:
    name = _NAMES.get(attribute, "P2P_TOKENS")
    require(name != "P2P_TOKENS")
    typed(result, "uint64_t" if name in _WIDE else "int32_t")[0] = known.get(name, 0)


def cuPointerGetAttribute(result: int, attribute: int, address: int) -> None:
    memory = allocation_at(address)
    require(memory and not (attribute == cu.CU_POINTER_ATTRIBUTE_HOST_POINTER and memory.kind == DEVICE))
    _give_attribute(result, attribute, _attributes(memory, address))


@repeated_in_c("cuze_direct_pointer_attributes")
def cuPointerGetAttributes(count: int, attributes: Pointer, results: Pointer, address: int) -> None:
    require(count)
    known = _attributes(allocation_at(address), address)
    for attribute, result in zip(array_of(attributes, count), array_of(results, count)):
        _give_attribute(result, attribute, known)


def cuPointerSetAttribute(value: int, attribute: int, address: int) -> None:
    memory = allocation_at(address)
    if not memory or attribute != cu.CU_POINTER_ATTRIBUTE_SYNC_MEMOPS:
        raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
    memory.synchronous_copies = bool(typed(value, "int32_t")[0])


def _managed(address: int, size: int) -> Allocation:
    memory = allocation_at(address)
    if not (memory and memory.kind == MANAGED and 0 < size <= memory.end - address):
        raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
    return memory


def _ordinal(location: Pointer) -> int:
    require(cu.CU_MEM_LOCATION_TYPE_DEVICE <= location.type <= cu.CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT)
    return Device.from_handle(location.id).ordinal if location.type == cu.CU_MEM_LOCATION_TYPE_DEVICE else _HOST


def _note(address: int, size: int, topic: tuple[int, int], value: int) -> None:
    """Managed memory never moves, so a hint is only kept to be asked for again. Hints cover whole pages."""
    memory = _managed(address, size)
    start, end = address // _PAGE, -(-(address + size) // _PAGE)
    earlier = [hint for hint in memory.advice.get(topic, ()) if hint[0] < start or hint[1] > end]
    memory.advice[topic] = [*earlier, (start, end, value)]


def _noted(address: int, size: int, topic: tuple[int, int]) -> int:
    """The value that holds for all of a range, if one does."""
    hints = _managed(address, size).advice.get(topic, [])
    start, end = address // _PAGE, -(-(address + size) // _PAGE)
    pages = {start, *(edge for hint in hints for edge in hint[:2] if start < edge < end)}
    values = {next((value for low, high, value in reversed(hints) if low <= page < high), _NOWHERE) for page in pages}
    return values.pop() if len(values) == 1 else _NOWHERE


def cuMemAdvise(address: int, size: int, advice: int, device: int) -> None:
    require(cu.CU_MEM_ADVISE_SET_READ_MOSTLY <= advice <= cu.CU_MEM_ADVISE_UNSET_ACCESSED_BY)
    sets, kind = advice % 2, advice - (advice + 1) % 2  # each advice is followed by its opposite
    if (
        device != _HOST
        and kind != cu.CU_MEM_ADVISE_SET_READ_MOSTLY
        and advice != cu.CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION
    ):
        Device.from_handle(device)
    value = 1 if kind == cu.CU_MEM_ADVISE_SET_READ_MOSTLY else device
    _note(address, size, (kind, device * (kind == cu.CU_MEM_ADVISE_SET_ACCESSED_BY)), value if sets else _NOWHERE)


def cuMemAdvise_v2(address: int, size: int, advice: int, location: Pointer) -> None:
    ignored = (
        cu.CU_MEM_ADVISE_SET_READ_MOSTLY,
        cu.CU_MEM_ADVISE_UNSET_READ_MOSTLY,
        cu.CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION,
    )
    cuMemAdvise(address, size, advice, _HOST if advice in ignored else _ordinal(location))


def cuMemPrefetchAsync(address: int, size: int, device: int, stream: Stream) -> None:
    _note(address, size, (_PREFETCH, 0), device if device == _HOST else Device.from_handle(device).ordinal)


def cuMemPrefetchAsync_v2(address: int, size: int, location: Pointer, flags: int, stream: Stream) -> None:
    require(not flags)
    cuMemPrefetchAsync(address, size, _ordinal(location), stream)


def cuMemPrefetchBatchAsync(
    addresses: Pointer,
    sizes: Pointer,
    count: int,
    locations: Pointer,
    starts: Pointer,
    location_count: int,
    flags: int,
    stream: Stream,
) -> None:
    require(0 < location_count <= count and starts[0] == 0 and not stream.is_legacy)
    for index in range(count):
        location = locations + sum(start <= index for start in array_of(starts, location_count)) - 1
        cuMemPrefetchAsync_v2(addresses[index], sizes[index], location, flags, stream)


def cuMemDiscardBatchAsync(addresses: Pointer, sizes: Pointer, count: int, flags: int, stream: Stream) -> None:
    """Discarded contents are undefined, so they may as well stay."""
    require(count and not flags and not stream.is_legacy)
    for address, size in zip(array_of(addresses, count), array_of(sizes, count)):
        _managed(address, size)


def cuMemDiscardAndPrefetchBatchAsync(
    addresses: Pointer,
    sizes: Pointer,
    count: int,
    locations: Pointer,
    starts: Pointer,
    location_count: int,
    flags: int,
    stream: Stream,
) -> None:
    cuMemPrefetchBatchAsync(addresses, sizes, count, locations, starts, location_count, flags, stream)


def cuMemRangeGetAttribute(result: int, result_size: int, attribute: int, address: int, size: int) -> None:
    require(
        result_size
        and result_size % 4 == 0
        and (result_size == 4 or attribute == cu.CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY)
    )
    devices = (*range(len(system.devices)), _HOST)
    answers = {
        cu.CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY: [int(_noted(address, size, (cu.CU_MEM_ADVISE_SET_READ_MOSTLY, 0)) == 1)],
        cu.CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY: [
            device for device in devices if _noted(address, size, (cu.CU_MEM_ADVISE_SET_ACCESSED_BY, device)) == device
        ],
    }
    for name, topic in (("PREFERRED", cu.CU_MEM_ADVISE_SET_PREFERRED_LOCATION), ("LAST_PREFETCH", _PREFETCH)):
        place = _noted(address, size, (topic, 0))
        kind = {_NOWHERE: cu.CU_MEM_LOCATION_TYPE_INVALID, _HOST: cu.CU_MEM_LOCATION_TYPE_HOST}.get(
            place, cu.CU_MEM_LOCATION_TYPE_DEVICE
        )
        for suffix, value in (("", place), ("_ID", place), ("_TYPE", kind)):
            answers[getattr(cu, f"CU_MEM_RANGE_ATTRIBUTE_{name}_LOCATION{suffix}")] = [value]
    require(attribute in answers)
    count = result_size // 4
    typed(result, "int32_t")[0:count] = [*answers[attribute], *[_NOWHERE] * count][:count]


def cuMemRangeGetAttributes(
    results: Pointer, sizes: Pointer, attributes: Pointer, count: int, address: int, size: int
) -> None:
    require(count)
    for index in range(count):
        cuMemRangeGetAttribute(results[index], sizes[index], attributes[index], address, size)
