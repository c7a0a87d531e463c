"""Finds the devices, once, and holds what the whole process shares."""

from __future__ import annotations

import os

from cuze.driver.errors import CudaError
from cuze.driver.memory.address_space import AddressSpace
from cuze.generated import cu, zec
from cuze.jit.client import Compiler
from cuze.messages import say
from cuze.settings import LIBRARY_FOLDER, SettingError, Settings
from cuze.ze import driver as ze
from cuze.ze.memory import Context as ZeContext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cuze.driver.device.context import Context
    from cuze.driver.device.device import Device
    from cuze.driver.graphs.capture import Capture
    from cuze.driver.handles import Handled
    from cuze.tools.checker import Checker
    from cuze.tools.timeline import Timeline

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


def _discover(settings: Settings) -> tuple[list[ze.Device], bool]:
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


def _visible(devices: list[ze.Device], names: str | None) -> list[ze.Device]:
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


class System:
    settings: Settings
    compiler: Compiler
    ze_context: ZeContext

    def __init__(self) -> None:
        #: What entry points return while there are no devices to use.
        self.unavailable = cu.CUDA_ERROR_NOT_INITIALIZED
        self.devices: list[Device] = []
        self.memory = AddressSpace()
        #: Active contexts, and the other objects that hold device resources, oldest first.
        self.contexts: list[Context] = []
        self.owned: dict[Handled, None] = {}
        self.captures: list[Capture] = []
        self.is_exiting = False
        self.uses_loader = False
        #: Kernels are numbered as they enter a stream.
        self.next_launch = 1
        self.checker: Checker | None = None
        self.timeline: Timeline | None = None

    def start(self) -> None:
        from cuze.driver.device.device import Device

        if self.unavailable != cu.CUDA_ERROR_NOT_INITIALIZED:
            return
        self.unavailable = cu.CUDA_ERROR_NO_DEVICE
        try:
            self.settings = Settings()
        except SettingError as error:
            self.unavailable = cu.CUDA_ERROR_INVALID_VALUE
            raise CudaError(self.unavailable, str(error)) from None
        found, self.uses_loader = _discover(self.settings)
        visible = _visible(found, self.settings.visible_devices)
        if visible:
            self.compiler = Compiler(self.settings.cache_folder, self.settings.cache_size)
            self.ze_context = ZeContext(visible[0].driver)
            self.ze_context.resets_new_lists = self.settings.loader_tracks_handles
            self.devices = [Device(ordinal, device) for ordinal, device in enumerate(visible)]
            if self.settings.is_checked:
                from cuze.tools.checker import Checker

                self.checker = Checker(visible[0].driver, self.settings.check_marker)
            self.unavailable = 0
            self.note(f"using {', '.join(device.name for device in visible)}")

    def forbid_during_capture(self) -> None:
        """For calls that act at once, and so would be missing from a graph that is being captured."""
        broken = [
            capture.invalidate(cu.CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED)
            for capture in self.captures
            if capture.binds_this_thread
        ]
        if broken:
            raise broken[0]

    def note(self, text: str) -> None:
        if self.settings.verbose:
            say(f"cuze: {text}")

    def prepare_for_exit(self) -> None:
        """The loader is about to shut down, so all that came through it is released now. Our own driver never
        shuts down, and stays usable for the program's destructors."""
        self.is_exiting = True
        idle = [context.finish_for_exit() for context in list(self.contexts)]
        if self.timeline:
            self.timeline.close()
        if self.checker:
            self.checker.note_leaks(self.memory)
            self.checker.finish()
        if not self.uses_loader:
            return
        self.unavailable = cu.CUDA_ERROR_DEINITIALIZED
        if all(idle):
            for context in list(self.contexts):
                context.deactivate()
            for each in reversed(list(self.owned)):
                each.destroy()
            self.ze_context.close()


system = System()
