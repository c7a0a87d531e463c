"""Modules, which belong to a context, and libraries, which are loaded into each context that uses them."""

from __future__ import annotations

from cuze.driver.code.function import Function
from cuze.driver.code.image import Image
from cuze.driver.device.context import Context
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError, require
from cuze.driver.handles import Handled
from cuze.driver.memory.allocation import DEVICE, MANAGED, Allocation
from cuze.driver.streams.transfer import write_now
from cuze.generated import cu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from cuze.compiler.interface import Segment
    from cuze.driver.device.device import Device
    from cuze.driver.textures.reference import Reference


def _allocate(kind: str, segment: Segment, device: Device, context: Context | None, owner: object) -> Allocation | None:
    return Allocation.create(kind, device, context, segment["size"], owner) if segment["size"] else None


def _initialize(memory: Allocation, segment: Segment, bases: tuple[int, int]) -> None:
    contents = [(memory.address + offset, data) for offset, data in segment["contents"]]
    for offset, width, base, target, shift in segment["addresses"]:
        contents.append((memory.address + offset, (bases[base] + target >> shift).to_bytes(8, "little")[:width]))
    write_now(memory.device, contents, cleared=(memory.address, memory.size))


class Module(Handled):
    def __init__(self, context: Context, image: Image, library: Library | None = None) -> None:
        plain, managed = image.info["segments"]
        self.context, self.image, self.library = context, image, library
        self._memory = _allocate(DEVICE, plain, context.device, context, self)
        self._managed = library.managed() if library else _allocate(MANAGED, managed, context.device, context, self)
        self.bases = (self._memory.address if self._memory else 0, self._managed.address if self._managed else 0)
        if self._memory:
            _initialize(self._memory, plain, self.bases)
        if self._managed and (not library or (managed["addresses"] and not library.modules)):
            _initialize(self._managed, managed, self.bases)
        self._functions: dict[str, Function] = {}
        self.references: dict[str, Reference] = {}
        super().__init__()
        context.owned[self] = None

    def function(self, name: str) -> Function:
        if name not in self._functions:
            require(name in self.image.info["kernels"], cu.CUDA_ERROR_NOT_FOUND)
            self.image.kernel(name)  # compiles, and so lets other threads in
            require(self.is_alive, self.INVALID)
            if name not in self._functions:
                self._functions[name] = Function(self, name)
        return self._functions[name]

    def variable(self, name: str) -> tuple[int, int]:
        require(name in self.image.info["variables"], cu.CUDA_ERROR_NOT_FOUND)
        segment, offset, size = self.image.info["variables"][name]
        return self.bases[segment] + offset, size

    def unload(self) -> None:
        """Level Zero does not wait for the kernels that use a module."""
        if system.is_exiting:
            if self.context.finish_for_exit():
                self.destroy()
        else:
            self.context.wait()
            self.destroy()

    def destroy(self) -> None:
        if not self.is_alive:
            return
        super().destroy()
        del self.context.owned[self]
        if self.library:
            del self.library.modules[self.context]
        for part in (
            *self._functions.values(),
            *self.references.values(),
            self._memory,
            not self.library and self._managed,
        ):
            if part:
                part.destroy()


class Library(Handled):
    """Its image is read on first use: cudart loads all of a program's code, and gives up if any fails."""

    def __init__(self, read: Callable[[], Image]) -> None:
        super().__init__()
        self._read = read
        self._image: Image | None = None
        self._managed: Allocation | None = None
        self._kernels: dict[str, Kernel] = {}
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
        segment = self.image.info["segments"][1]
        if not self._managed and (memory := _allocate(MANAGED, segment, system.devices[0], None, self)):
            _initialize(memory, segment, (0, memory.address))
            self._managed = memory
        return self._managed

    def module(self, context: Context) -> Module:
        if context not in self.modules:
            image = self.image
            if context not in self.modules:
                self.modules[context] = Module(context.usable(), image, self)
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
        for part in (*self._kernels.values(), not self.modules and self._managed):
            if part:
                part.destroy()


class Kernel(Handled):
    """A library's function, in whichever context it is used."""

    def __init__(self, library: Library, name: str) -> None:
        super().__init__()
        self.library, self.name = library, name
        #: Function attributes that were set, for each device.
        self.settings: dict[Device, dict[int, int]] = {}

    def function(self, context: Context) -> Function:
        return self.library.module(context).function(self.name)


def function_for(handle: int, context: Context | None = None) -> Function:
    """A kernel is accepted wherever a function is."""
    found = Handled.find(handle)
    if isinstance(found, Kernel):
        return found.function(context or Context.current())
    if not isinstance(found, Function):
        raise CudaError(cu.CUDA_ERROR_INVALID_HANDLE)
    return found
