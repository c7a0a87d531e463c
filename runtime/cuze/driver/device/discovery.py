"""Finds the Level Zero devices that a program may use."""

from __future__ import annotations

import os

from cuze.driver.errors import CudaError
from cuze.generated import cu, zec
from cuze.settings import LIBRARY_FOLDER, Settings
from cuze.ze import driver as ze

_LOADER = "libze_loader.so.1"
_GPU_NODES = ("/dev/dri", "/dev/dxg")


def _no_device(reason: str) -> CudaError:
    return CudaError(cu.CUDA_ERROR_NO_DEVICE, reason)


def _devices_of_loader(settings: Settings) -> list[ze.Device]:
    """All from one driver, since memory and events cannot pass between drivers."""
    any_kind = settings.loader_chosen and settings.device != "gpu"
    for driver in ze.open_drivers(_LOADER):
        usable = [
            device
            for device in driver.devices
            if (any_kind or device.core.type == zec.DEVICE_TYPE_GPU) and 32 in list(device.compute.subGroupSizes)
        ]
        if usable:
            return usable
    return []


def discover(settings: Settings) -> tuple[list[ze.Device], bool]:
    """The devices, and whether they come through the loader."""
    insists = settings.device == "gpu" or settings.loader_chosen
    if insists or (not settings.device and any(map(os.path.exists, _GPU_NODES))):
        try:
            devices, problem = _devices_of_loader(settings), "Level Zero found no GPU; install Intel's compute runtime"
        except OSError:
            devices, problem = [], f"{_LOADER} cannot be loaded; install Level Zero (Debian: libze1)"
        if devices:
            return devices, True
        if insists:
            raise _no_device(f"{problem}, or use CUZE_DEVICE=cpu")
    try:
        drivers = ze.open_drivers(os.path.join(LIBRARY_FOLDER, "libcuze_cpu.so"))
    except OSError as error:
        raise _no_device(f"{error}; reinstall cuze") from None
    if not drivers:
        raise _no_device("")  # the driver has said why
    return drivers[0].devices, False


def visible_among(devices: list[ze.Device], names: str | None) -> list[ze.Device]:
    """The list ends at its first entry that names no device."""
    if names is None:
        return devices
    chosen: list[ze.Device] = []
    for name in names.replace(" ", "").split(","):
        prefix = name[4:].replace("-", "").lower() if name.startswith("GPU-") else None
        matches = [
            device
            for index, device in enumerate(devices)
            if name == str(index) or (prefix and bytes(device.core.uuid).hex().startswith(prefix))
        ]
        if len(matches) != 1 or matches[0] in chosen:
            break
        chosen += matches
    return chosen
