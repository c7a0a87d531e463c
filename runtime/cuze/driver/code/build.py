"""A kernel's code on a device, in whichever tier it has earned."""

from __future__ import annotations

from cuze.compiler.errors import CompileError
from cuze.driver.code.image import compiled
from cuze.driver.code.spirv_module import module_from_spirv
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError
from cuze.driver.streams import host_call
from cuze.generated import abi, cu
from cuze.generated._native import ffi
from cuze.jit import tiers
from cuze.ze import modules as ze
from cuze.ze.base import ZeError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cuze.compiler.interface import Steps
    from cuze.compiler.target import Shape, Target
    from cuze.driver.code.image import Image
    from cuze.driver.device.device import Device


class EntryPoint(ze.Kernel):
    """A Level Zero kernel, and the state that it was left in."""

    def __init__(self, module: ze.Module, target: Target) -> None:
        super().__init__(module, abi.ENTRY)
        self._target = target
        self.allow_indirect_access()
        self._most_threads = self.most_threads()
        self._threads = self._shared = 0

    def configure(self, threads: int, shared: int) -> None:
        if threads != self._threads:
            group_size = self._target.group_size(threads)
            if group_size > self._most_threads:
                reason = f"the device's compiler allows this kernel {self._most_threads} threads a block, not {threads}"
                raise CudaError(cu.CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES, f"{reason}; use smaller blocks")
            self.set_group_size(group_size)
            self._threads = threads
        if shared != self._shared:
            self.set_argument(abi.SHARED_ARGUMENT, shared)
            self._shared = shared


def _tiers_of(device: Device) -> Any:
    """The means to replace a module's code, if the device's driver has them and the user wants that."""
    address = device.ze.driver.address_of("cuze_tiers") if system.settings.tier == "auto" else 0
    return address and ffi.cast("cuze_tiers_table *", address)


class Build:
    """Code for one block shape, and the kernel through which Python launches it."""

    def __init__(self, image: Image, name: str, device: Device, shape: Shape, launch: tiers.FirstLaunch | None) -> None:
        self._name, self._device, self._shape = name, device, shape
        self._request = (image.source, name, device.target, shape)
        self._info = image.kernel(name)
        self._ticket = 0
        try:
            self.module: ze.Module = compiled(self._load, launch)
            self.kernel = EntryPoint(self.module, device.target)
        except ZeError as error:
            host_call.forget(self._ticket)
            reason = f"kernel {name}: the device's compiler failed: {error}"
            raise CudaError(cu.CUDA_ERROR_INVALID_PTX, reason) from None

    def _note(self, action: str, form: str = "") -> None:
        system.note(f"{action} {self._name} for blocks of {self._shape}{form}")

    def _from_image(self, code: bytes, form: str, options: str = "") -> ze.Module:
        self._note("loading", form)
        return ze.Module(system.ze_context, self._device.ze, code, is_native=True, options=options)

    def _native(self, code: bytes) -> ze.Module:
        return self._from_image(code, ", as native code")

    def _load(self, launch: tiers.FirstLaunch | None) -> ze.Module:
        compiler, (source, name, *_) = system.compiler, self._request
        if self._device.target.format == "spirv":
            self._note("loading")
            return module_from_spirv(self._device, compiler.build(*self._request), self._shape, self._info)
        if system.settings.tier == "interpreter":
            return self._from_image(compiler.steps(source, name)[0]["image"], ", to be interpreted")
        if not (table := _tiers_of(self._device)):
            return self._native(compiler.build(*self._request))
        if found := compiler.find(*self._request):
            return self._try_native(table, found) or self._watched(table, *compiler.steps(source, name))
        return self._load_earned(table, launch)

    def _load_earned(self, table: Any, launch: tiers.FirstLaunch | None) -> ze.Module:
        """The grid alone may show that a launch is large. Its loops are known only with the steps."""
        compiler, (source, name, *_) = system.compiler, self._request
        is_due = compiler.was_attempted(*self._request) or (launch and launch.is_large(self._info, []))
        if is_due and (module := self._try_native(table)):
            return module
        steps, is_known = compiler.steps(source, name)
        has_long_loops = not is_due and launch and launch.is_large(self._info, steps["loops"])
        if has_long_loops and (module := self._try_native(table)):
            return module
        return self._watched(table, steps, is_known)

    def _watched(self, table: Any, steps: Steps, is_known: bool) -> ze.Module:
        table.when_hot(ffi.cast("void (*)(uintptr_t)", host_call.HOST_FUNCTION))
        self._ticket = host_call.numbered(lambda: self._promote(table))
        patience = tiers.patience_for(self._info, is_known)
        options = f"-cuze-ticket={self._ticket} -cuze-patience={patience}"
        return self._from_image(steps["image"], ", to be interpreted", options)

    def _must_stay_interpreted(self, table: Any) -> bool:
        if reason := table.why_only_interpreted():
            self._note("still interpreting", f": {ffi.string(reason).decode()}")
        return bool(reason)

    def _try_native(self, table: Any, code: bytes | None = None) -> ze.Module | None:
        """The interpreter gives the same results, so a failure only costs time."""
        if self._must_stay_interpreted(table):
            return None
        try:
            return self._native(code or system.compiler.build(*self._request))
        except (CompileError, ZeError) as error:
            self._note("still interpreting", f": {error}")
            return None

    def _promote(self, table: Any) -> None:
        """On a thread of its own, and without the driver's lock. The module may be closed at any time."""
        if system.is_exiting or self._must_stay_interpreted(table):
            return
        system.compiler.note_attempt(*self._request)
        try:
            code = system.compiler.build(*self._request, in_background=True)
        except CompileError as error:
            self._note("still interpreting", f": {error}")
            return
        if failure := table.promote(self._ticket, ffi.from_buffer("uint8_t[]", code), len(code)):
            self._note("still interpreting", f": {ffi.string(failure).decode()}")
        else:
            self._note("switching", " to native code")

    def close(self) -> None:
        self.kernel.close()
        self.module.close()
        host_call.forget(self._ticket)
