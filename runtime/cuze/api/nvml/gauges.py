"""How fast and how busy a device is."""

from __future__ import annotations

from cuze.api.nvml.session import Gpu
from cuze.binding.arguments import InvalidArgument, Out, Pointer
from cuze.binding.library import Unimplemented
from cuze.generated import nvml

# Linux counts in hundredths of a second, and NVIDIA's samples take at least a sixth of one.
_FEWEST_TICKS = 16


class _Load:
    """The share of time that the machine's processors worked, since the last question or else the boot."""

    def __init__(self) -> None:
        self._busy = self._total = self._percent = 0

    def percent(self) -> int:
        with open("/proc/stat", "rb") as file:
            user, nice, system, idle, waiting, *others = map(int, file.readline().split()[1:9])
        busy = user + nice + system + sum(others)
        total = busy + idle + waiting
        if total - self._total >= _FEWEST_TICKS:
            self._percent = min(100 * (busy - self._busy) // (total - self._total), 100)
            self._busy, self._total = busy, total
        return self._percent


_load = _Load()


def nvmlDeviceGetUtilizationRates(gpu: Gpu, rates: Pointer) -> None:
    """A processor that works also uses its memory."""
    if not gpu.description.is_the_host:
        raise Unimplemented
    rates.gpu = rates.memory = _load.percent()


def nvmlDeviceGetClockInfo(gpu: Gpu, clock: int, megahertz: Out[int]) -> None:
    """The rate at which a kernel's `clock` counts."""
    if clock >= nvml.NVML_CLOCK_COUNT:
        raise InvalidArgument
    if clock not in (nvml.NVML_CLOCK_GRAPHICS, nvml.NVML_CLOCK_SM):
        raise Unimplemented
    megahertz.value = gpu.description.megahertz


def nvmlDeviceGetMaxClockInfo(gpu: Gpu, clock: int, megahertz: Out[int]) -> None:
    nvmlDeviceGetClockInfo(gpu, clock, megahertz)
