"""Where a program asks memory to be, or asks for access from."""

from __future__ import annotations

import os

from cuze.driver.device.device import Device
from cuze.driver.errors import require
from cuze.generated import cu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NOWHERE = cu.CU_MEM_LOCATION_TYPE_NONE
ON_DEVICE = cu.CU_MEM_LOCATION_TYPE_DEVICE
ON_HOST = cu.CU_MEM_LOCATION_TYPE_HOST
ON_NODE = cu.CU_MEM_LOCATION_TYPE_HOST_NUMA
ON_CURRENT_NODE = cu.CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT

#: What stands for the host, and for nothing, where a device's number is expected.
CPU_ORDINAL, NO_ORDINAL = -1, -2
#: The locality domain of memory that is not confined to one.
NO_DOMAIN = -1

NO_ACCESS = cu.CU_MEM_ACCESS_FLAGS_PROT_NONE
READ = cu.CU_MEM_ACCESS_FLAGS_PROT_READ
READ_WRITE = cu.CU_MEM_ACCESS_FLAGS_PROT_READWRITE

#: A type of location, and the number of its device or NUMA node. A node is a hint: the system places the pages.
Location = tuple[int, int]


def _is_node(number: int) -> bool:
    """A system without NUMA has node 0."""
    return number == 0 or os.path.exists(f"/sys/devices/system/node/node{number}")


def location_from(given: Any, *types: int, no_device: int = cu.CUDA_ERROR_INVALID_VALUE) -> Location:
    """Checks a CUmemLocation, which must be of one of these types."""
    require(given.type in types)
    if given.type == ON_DEVICE:
        require(0 <= given.id < len(Device.visible), no_device)
    elif given.type == ON_NODE:
        require(_is_node(given.id))
    else:
        return given.type, 0
    return given.type, given.id


def device_for(location: Location) -> Device:
    """Memory that is on no device counts as the first one's."""
    type, number = location
    return Device.visible[number if type == ON_DEVICE else 0]


def accessor_at(given: Any, no_device: int, no_type: int = cu.CUDA_ERROR_INVALID_VALUE) -> Device | None:
    """The device that a CUmemLocation names, or None for the host, whose nodes all have the same access."""
    require(given.type in (ON_DEVICE, ON_HOST, ON_NODE), no_type)
    return device_for(location_from(given, ON_DEVICE, no_device=no_device)) if given.type == ON_DEVICE else None
