"""Describes the machine's devices, from another process.

Programs count on NVML to leave CUDA untouched, so that they can still fork, and to list hidden devices too.
"""

from __future__ import annotations

import marshal
import os
import sys

from cuze.driver.device.system import system
from cuze.driver.errors import CudaError
from cuze.messages import say_once
from cuze.settings import LIBRARY_FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cuze.driver.device.device import Device

    Fields = tuple[str, bytes, tuple[int, int, int], int, int]

#: NVIDIA's first driver for the CUDA version that cuze implements.
DRIVER_VERSION = "580.65.06"
_LAUNCHER = "import sys; sys.path.append(sys.argv[1]); from cuze.api.nvml.listing import answer; answer()"
# A GPU's driver may print to standard output.
_ANSWER_DESCRIPTOR = 3


class Description:
    def __init__(self, fields: Fields) -> None:
        self.name, self.uuid, self.pci_address, self.capability, self.total_memory = fields

    @property
    def uuid_text(self) -> str:
        digits = self.uuid.hex()
        return f"GPU-{digits[:8]}-{digits[8:12]}-{digits[12:16]}-{digits[16:20]}-{digits[20:]}"

    def bus_id(self, domain_digits: int = 8) -> str:
        domain, bus, slot = self.pci_address
        return f"{domain:0{domain_digits}X}:{bus:02X}:{slot:02X}.0"


def fields_of(device: Device) -> Fields:
    name = device.ze.name.replace(",", "")  # it would split a row of nvidia-smi's CSV
    return name, device.uuid, device.pci_address, system.settings.capability, device.total_memory


def answer() -> None:
    """The other process."""
    from cuze.driver import lifecycle

    try:
        lifecycle.start()
    except CudaError as error:
        say_once(error.reason or "the device is not available")
    os.write(_ANSWER_DESCRIPTOR, marshal.dumps([fields_of(device) for device in system.devices]))


def _run_to_its_end(output: int) -> None:
    site_packages = os.path.dirname(os.path.dirname(LIBRARY_FOLDER))
    command = [sys.executable, "-I", "-S", "-c", _LAUNCHER, site_packages]
    environment = {name: value for name, value in os.environ.items() if name != "CUDA_VISIBLE_DEVICES"}
    descriptors = [(os.POSIX_SPAWN_DUP2, output, _ANSWER_DESCRIPTOR)]
    try:
        os.waitpid(os.posix_spawn(command[0], command, environment, file_actions=descriptors, setsigmask=()), 0)
    except ChildProcessError:  # the host reaps children itself
        pass
    except OSError as error:
        say_once(f"cannot list the devices with {command[0]}: {error.strerror}")


def list_devices() -> list[Description]:
    """Empty if that failed. The answer is a file, since a fork meanwhile would keep a pipe from ending."""
    output = os.memfd_create("cuze-devices")
    try:
        _run_to_its_end(output)
        data = os.pread(output, os.fstat(output).st_size, 0)
    finally:
        os.close(output)
    return [Description(fields) for fields in marshal.loads(data)] if data else []
