"""Finding devices, and asking about them."""

from __future__ import annotations

from cuze.api.nvml.session import Gpu, session
from cuze.api.nvml.text import give_whole_text
from cuze.api.nvml.versions import require_version
from cuze.binding.arguments import InvalidArgument, Out, Pointer, overwrite
from cuze.binding.library import StatusError
from cuze.generated import nvml

# Nominal, like the bus id. XLA logs an error at each start without them, and then assumes these.
_LINK_GENERATION, _LINK_LANES = 3, 16


def _first(found: list[Gpu]) -> Gpu:
    if not found:
        raise StatusError(nvml.NVML_ERROR_NOT_FOUND)
    return found[0]


def nvmlDeviceGetCount(count: Out[int]) -> None:
    count.value = len(session.gpus)


def nvmlDeviceGetHandleByIndex(index: int, result: Out[Gpu]) -> None:
    if index >= len(session.gpus):
        raise InvalidArgument
    result.value = session.gpus[index]


def nvmlDeviceGetHandleByUUID(uuid: str, result: Out[Gpu]) -> None:
    result.value = _first([gpu for gpu in session.gpus if gpu.description.uuid_text.lower() == uuid.lower()])


def nvmlDeviceGetHandleByPciBusId(bus_id: str, result: Out[Gpu]) -> None:
    without_function = bus_id.partition(".")[0]
    try:
        domain, bus, slot = (int(part, 16) for part in without_function.split(":"))
    except ValueError:
        raise InvalidArgument from None
    result.value = _first([gpu for gpu in session.gpus if gpu.description.pci_address == (domain, bus, slot)])


def nvmlDeviceGetIndex(gpu: Gpu, index: Out[int]) -> None:
    index.value = gpu.index


def nvmlDeviceGetName(gpu: Gpu, name: Pointer, size: int) -> None:
    give_whole_text(name, size, gpu.description.name)


def nvmlDeviceGetUUID(gpu: Gpu, uuid: Pointer, size: int) -> None:
    give_whole_text(uuid, size, gpu.description.uuid_text)


def nvmlDeviceGetPciInfo(gpu: Gpu, pci: Pointer) -> None:
    overwrite(pci)
    pci.domain, pci.bus, pci.device = gpu.description.pci_address
    pci.busId = gpu.description.bus_id().encode()
    pci.busIdLegacy = gpu.description.bus_id(domain_digits=4).encode()


def nvmlDeviceGetCurrPcieLinkGeneration(gpu: Gpu, generation: Out[int]) -> None:
    generation.value = _LINK_GENERATION


def nvmlDeviceGetCurrPcieLinkWidth(gpu: Gpu, lanes: Out[int]) -> None:
    lanes.value = _LINK_LANES


def nvmlDeviceGetCudaComputeCapability(gpu: Gpu, major: Out[int], minor: Out[int]) -> None:
    major.value, minor.value = divmod(gpu.description.capability, 10)


def nvmlDeviceGetComputeMode(gpu: Gpu, mode: Out[int]) -> None:
    mode.value = nvml.NVML_COMPUTEMODE_DEFAULT


def nvmlDeviceGetMemoryInfo(gpu: Gpu, memory: Pointer) -> None:
    total, used = gpu.memory()
    memory.total = total
    memory.used = used
    memory.free = total - used


def nvmlDeviceGetMemoryInfo_v2(gpu: Gpu, memory: Pointer) -> None:
    require_version(memory, 2)
    nvmlDeviceGetMemoryInfo(gpu, memory)
    memory.reserved = 0
