"""Describes the machine's devices, from another process.

Programs count on NVML to leave CUDA untouched, so that they can still fork, and to list hidden devices too. Only where
no process can start are the devices opened in the program's own.
"""

from __future__ import annotations

from cuze.driver.device.device import Device
from cuze.driver.device.discovery import discover
from cuze.driver.errors import CudaError
from cuze.host.helper import Helper, HelperEnded
from cuze.messages import say_once
from cuze.settings import SettingError, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    Fields = tuple[str, bytes, tuple[int, int, int], int, int, int, bool, int | None]


class Description:
    def __init__(self, fields: Fields) -> None:
        self.name, self.uuid, self.pci_address, self.capability, self.total_memory = fields[:5]
        self.megahertz, self.is_the_host = fields[5:7]
        #: When it was listed, if its driver knows.
        self.free_memory = fields[7]

    @property
    def uuid_text(self) -> str:
        digits = self.uuid.hex()
        return f"GPU-{digits[:8]}-{digits[8:12]}-{digits[12:16]}-{digits[16:20]}-{digits[20:]}"

    def bus_id(self, domain_digits: int = 8) -> str:
        domain, bus, slot = self.pci_address
        return f"{domain:0{domain_digits}X}:{bus:02X}:{slot:02X}.0"


def fields_of(device: Device) -> Fields:
    name = device.ze.name.replace(",", "")  # it would split a row of nvidia-smi's CSV
    fixed = name, device.uuid, device.pci_address, device.capability, device.total_memory, device.megahertz
    return *fixed, not device.is_gpu, device.ze.free_memory()


def _answer() -> tuple[list[Fields], str]:
    """The devices, or why there are none."""
    try:
        settings = Settings()
        found, _ = discover(settings)
    except SettingError as error:
        return [], str(error)
    except CudaError as error:
        return [], error.reason or "the device is not available; run `cuze doctor`"
    return [fields_of(Device(ordinal, device, settings)) for ordinal, device in enumerate(found)], ""


def main() -> None:
    """The other process."""
    from cuze.host.serving import serve

    serve(_answer)


def list_devices() -> list[Description]:
    """Empty if that failed."""
    helper = Helper(__name__, python_options=["-S"])
    try:
        rows, problem = helper.ask()
    except OSError:
        rows, problem = _answer()
    except HelperEnded as error:
        rows, problem = [], f"cannot list the devices ({error}); run `cuze doctor`"
    helper.close()
    if problem:
        say_once(problem)
    return [Description(fields) for fields in rows]
