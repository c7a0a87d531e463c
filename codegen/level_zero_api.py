"""The model of our Level Zero subset: its functions and their places in the loader's tables."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from codegen.headers import Header

# Old loaders give up on a driver that lacks any table, so those that we leave empty are exported too.
_EMPTY_TABLES = {
    "ze": "Image Sampler DeviceExp EventExp ImageExp KernelExp FabricEdgeExp FabricVertexExp",
    "zet": "Device Context CommandList Kernel Module Debug Metric MetricExp MetricGroup MetricGroupExp MetricQuery "
    "MetricQueryPool MetricStreamer TracerExp",
    "zes": "Driver Device Diagnostics Engine FabricPort Fan Firmware Frequency Led Memory PerformanceFactor Power Psu "
    "Ras Scheduler Standby Temperature",
}


@dataclass(frozen=True)
class Slot:
    function: str
    index: int
    since: int


class LevelZeroApi:
    def __init__(self, path: Path, compiler: Sequence[str]) -> None:
        self.header = Header(path, compiler)
        self.functions = self.header.prototypes()
        self.tables: dict[str, list[Slot]] = defaultdict(list)
        for table, index, since, function in re.findall(r"ZE_SLOT\((\w+), (\d+), (\d+)\) (\w+)", path.read_text()):
            self.tables[f"zeGet{table}ProcAddrTable"].append(Slot(function, int(index), 0x10000 + int(since)))
        for prefix, tables in _EMPTY_TABLES.items():
            self.tables.update({f"{prefix}Get{table}ProcAddrTable": [] for table in tables.split()})
