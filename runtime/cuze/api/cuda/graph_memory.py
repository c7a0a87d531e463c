"""The memory that a device holds for graphs."""

from __future__ import annotations

from cuze.binding.arguments import typed
from cuze.driver.device.device import Device
from cuze.driver.errors import require
from cuze.driver.graphs.backing import Chunks
from cuze.generated import cu


def cuDeviceGetGraphMemAttribute(device: Device, attribute: int, value: int) -> None:
    chunks = Chunks.of(device)
    figures = {
        cu.CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT: chunks.used.current,
        cu.CU_GRAPH_MEM_ATTR_USED_MEM_HIGH: chunks.used.highest,
        cu.CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT: chunks.reserved.current,
        cu.CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH: chunks.reserved.highest,
    }
    require(attribute in figures)
    typed(value, "uint64_t")[0] = figures[attribute]


def cuDeviceSetGraphMemAttribute(device: Device, attribute: int, value: int) -> None:
    chunks = Chunks.of(device)
    gauges = {cu.CU_GRAPH_MEM_ATTR_USED_MEM_HIGH: chunks.used, cu.CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH: chunks.reserved}
    require(attribute in gauges and typed(value, "uint64_t")[0] == 0)
    gauges[attribute].reset_highest()


def cuDeviceGraphMemTrim(device: Device) -> None:
    Chunks.of(device).trim()
