"""Modules, which belong to a context, and libraries, which are loaded into each context that uses them."""

from __future__ import annotations

from cuze.driver.code.function import Function, Settings
from cuze.driver.code.image import Image
from cuze.driver.code.instance import MANAGED_SEGMENT, Instance, Refreshed, allocate_segment, initialize_segment
from cuze.driver.device.context import Context
from cuze.driver.device.device import Device
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError, require
from cuze.driver.handles import Handled
from cuze.driver.memory.allocation import MANAGED, Allocation
from cuze.driver.streams.waiting import finish_for_exit, wait_for_context
from cuze.driver.threads import Turnstile
from cuze.generated import cu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class RefusedFunction(Handled):
    """Stands for a kernel that cannot be translated, and tells why when it is used."""

    def __init__(self, error: CudaError) -> None:
        super().__init__()
        self.code, self.reason = error.code, error.reason


class Module(Instance):
    def __init__(self, context: Context, image: Image, library: Library | None = None) -> None:
        self.library = library
        self._functions: dict[str, Function] = {}
        self._refused: dict[str, RefusedFunction] = {}
        super().__init__(context, image, library.managed() if library else None)

    def function(self, name: str) -> Function:
        if name not in self._functions:
            require(name in self.image.info["kernels"], cu.CUDA_ERROR_NOT_FOUND)
            self.image.kernel(name)  # compiles, and so lets other threads in
            self.add_variables_for(name)
            require(self.is_alive, self.INVALID)
            if name not in self._functions:
                self._functions[name] = Function(self, name, self._settings_for(name))
        function = self._functions[name]
        function.is_asked_for = True
        return function

    def listed(self, name: str) -> Handled:
        """A function for a list of all, which neither counts as loading it nor fails because of it."""
        if known := self._functions.get(name) or self._refused.get(name):
            return known
        try:
            function = self.function(name)
        except CudaError as error:
            require(self.is_alive, self.INVALID)
            return self._refused.setdefault(name, RefusedFunction(error))
        function.is_asked_for = False
        return function

    def _settings_for(self, name: str) -> Settings:
        return self.library.kernel(name).settings_on(self.context.device) if self.library else Settings()

    def _outdate_launches(self) -> None:
        for function in self._functions.values():
            function.outdate_dependents()

    def add_reference(self, name: str, reference: Refreshed) -> None:
        self.references[name] = reference
        self._outdate_launches()

    def unload(self) -> None:
        """Level Zero does not wait for the kernels that use a module."""
        self._outdate_launches()
        is_idle = finish_for_exit(self.context) if system.is_exiting else wait_for_context(self.context)
        if is_idle:
            self.destroy()

    def destroy(self) -> None:
        if not self.is_alive:
            return
        if self.library:
            self.library.modules.pop(self.context, None)
        for function in (*self._functions.values(), *self._refused.values()):
            function.destroy()
        self._functions, self._refused = {}, {}
        super().destroy()


class Library(Handled):
    """Its image is read on first use: cudart loads all of a program's code, and gives up if any fails."""

    def __init__(self, read: Callable[[], Image]) -> None:
        super().__init__()
        self._read = read
        self._image: Image | None = None
        self._managed: Allocation | None = None
        self._kernels: dict[str, Kernel] = {}
        self._loading = Turnstile()
        self.modules: dict[Context, Module] = {}
        system.owned[self] = None

    @property
    def image(self) -> Image:
        if not self._image:
            image = self._read()
            self._image = self._image or image
        return self._image

    def managed(self) -> Allocation | None:
        """Managed variables have one address for all devices, and outlive every context."""
        segment = self.image.info["segments"][MANAGED_SEGMENT]
        with self._loading:
            if not self._managed and (memory := allocate_segment(MANAGED, segment, system.devices[0], None, self)):
                initialize_segment(memory, segment, (0, memory.address))
                self._managed = memory
        return self._managed

    def _load_into(self, context: Context) -> None:
        module = Module(context.usable(), self.image, self)
        segment = self.image.info["segments"][MANAGED_SEGMENT]
        if self._managed and segment["addresses"] and not self.modules:  # they may point at device variables
            initialize_segment(self._managed, segment, module.bases)
        self.modules[context] = module

    def module(self, context: Context) -> Module:
        if context not in self.modules:
            with self._loading:
                if context not in self.modules:
                    self._load_into(context)
        return self.modules[context]

    def kernel(self, name: str) -> Kernel:
        require(name in self.image.info["kernels"], cu.CUDA_ERROR_NOT_FOUND)
        if name not in self._kernels:
            self._kernels[name] = Kernel(self, name)
        return self._kernels[name]

    def destroy(self) -> None:
        for module in list(self.modules.values()):
            module.unload()
        super().destroy()
        system.owned.pop(self, None)
        for kernel in self._kernels.values():
            kernel.destroy()
        self._kernels = {}
        if self._managed and not self.modules:
            self._managed.destroy()


class Kernel(Handled):
    """A library's function, in whichever context it is used."""

    def __init__(self, library: Library, name: str) -> None:
        super().__init__()
        self.library, self.name = library, name
        self._settings: dict[Device, Settings] = {}

    def settings_on(self, device: Device) -> Settings:
        if device not in self._settings:
            self._settings[device] = Settings()
        return self._settings[device]

    def function(self, context: Context) -> Function:
        return self.library.module(context).function(self.name)


def function_for(handle: int, context: Context | None = None) -> Function:
    """A kernel is accepted wherever a function is."""
    found = Handled.find(handle)
    if isinstance(found, Kernel):
        return found.function(context or Context.current())
    if isinstance(found, RefusedFunction):
        raise CudaError(found.code, found.reason)
    if not isinstance(found, Function):
        raise CudaError(cu.CUDA_ERROR_INVALID_HANDLE)
    return found
