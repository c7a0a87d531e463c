"""What NVML knows between nvmlInit and nvmlShutdown."""

from __future__ import annotations

import _thread
import os

from cuze.api.nvml.listing import Description, list_devices
from cuze.binding.arguments import InvalidArgument
from cuze.driver.device.system import system

# No program's pointer looks like these.
_FIRST_HANDLE = 0x0CDD_0000_0000


class Gpu:
    def __init__(self, index: int, description: Description) -> None:
        self.index, self.description = index, description
        self.handle = _FIRST_HANDLE + 16 * index

    @staticmethod
    def from_handle(handle: int) -> Gpu:
        for gpu in session.gpus:
            if gpu.handle == handle:
                return gpu
        raise InvalidArgument

    def memory(self) -> tuple[int, int]:
        """The total, and how much of it this process has allocated. CUDA may number the devices otherwise."""
        for device in system.devices:
            if device.uuid == self.description.uuid:
                return device.total_memory, min(device.used_memory, device.total_memory)
        return self.description.total_memory, 0


class Session:
    def __init__(self) -> None:
        #: They stay after the last shutdown, so that they are listed only once.
        self.gpus: list[Gpu] = []
        self.users = 0
        self._renew_lock()
        os.register_at_fork(after_in_child=self._renew_lock)

    def _renew_lock(self) -> None:
        self._lock = _thread.allocate_lock()

    def join(self, needs_gpus: bool) -> bool:
        with self._lock:
            if not self.gpus:
                self.gpus = [Gpu(index, description) for index, description in enumerate(list_devices())]
            if needs_gpus and not self.gpus:
                return False
            self.users += 1
            return True

    def leave(self) -> bool:
        with self._lock:
            if not self.users:
                return False
            self.users -= 1
            return True


session = Session()
