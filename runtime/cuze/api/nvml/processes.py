"""The processes that use a device: this one, and the user's others that run on cuze."""

from __future__ import annotations

from cuze.api.nvml.session import Gpu
from cuze.api.nvml.versions import require_version
from cuze.binding.arguments import InvalidArgument, Pointer, give_text
from cuze.binding.library import StatusError
from cuze.driver.memory.users import name_of, users_of
from cuze.generated import nvml

_NO_INSTANCE = 0xFFFFFFFF
_COMPUTE_MODE, _LAST_MODE = 0, 2


def _give(users: dict[int, int], entries: Pointer, room: int) -> None:
    if room and not entries:
        raise InvalidArgument
    if room < len(users):
        raise StatusError(nvml.NVML_ERROR_INSUFFICIENT_SIZE)
    for index, (process, used) in enumerate(users.items()):
        entry = entries[index]
        entry.pid, entry.usedGpuMemory = process, used
        if hasattr(entry, "gpuInstanceId"):
            entry.gpuInstanceId = entry.computeInstanceId = _NO_INSTANCE
        if hasattr(entry, "usedGpuCcProtectedMemory"):
            entry.usedGpuCcProtectedMemory = 0


def nvmlDeviceGetComputeRunningProcesses(gpu: Gpu, count: Pointer, entries: Pointer | None) -> None:
    users = users_of(gpu.description.uuid)
    room, count[0] = count[0], len(users)
    _give(users, entries, room)


def nvmlDeviceGetGraphicsRunningProcesses(gpu: Gpu, count: Pointer, entries: Pointer | None) -> None:
    """Nothing draws through cuze."""
    count[0] = 0


def nvmlDeviceGetMPSComputeRunningProcesses(gpu: Gpu, count: Pointer, entries: Pointer | None) -> None:
    """There is no MPS server."""
    count[0] = 0


def nvmlDeviceGetRunningProcessDetailList(gpu: Gpu, details: Pointer) -> None:
    require_version(details, 1)
    if details.mode > _LAST_MODE:
        raise InvalidArgument
    users = users_of(gpu.description.uuid) if details.mode == _COMPUTE_MODE else {}
    room, details.numProcArrayEntries = details.numProcArrayEntries, len(users)
    _give(users, details.procArray, room)


def nvmlSystemGetProcessName(process: int, name: Pointer, size: int) -> None:
    """A name that is too long is cut."""
    text = name_of(process)
    if not text:
        raise StatusError(nvml.NVML_ERROR_NOT_FOUND)
    give_text(name, size, text)
