"""Reads the image that a program loads, and asks the compiler about it."""

from __future__ import annotations

from cuze import capabilities
from cuze.binary import elf, fatbin
from cuze.binary.errors import DamagedImage, NoPtx
from cuze.compiler.errors import CompileError
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError
from cuze.driver.threads import unlocked
from cuze.generated import cu
from cuze.generated._native import ffi
from cuze.jit.client import SPARE_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from cuze.compiler.interface import KernelInfo, Segment

    Result = TypeVar("Result")

_STATUS = {
    "invalid": cu.CUDA_ERROR_INVALID_PTX,
    "image": cu.CUDA_ERROR_INVALID_IMAGE,
    "version": cu.CUDA_ERROR_UNSUPPORTED_PTX_VERSION,
    "unresolved": cu.CUDA_ERROR_INVALID_PTX,
    "internal": cu.CUDA_ERROR_JIT_COMPILER_NOT_FOUND,
}
_LARGEST = 1 << 34


def compiled(function: Callable[..., Result], *args: Any) -> Result:
    try:
        return unlocked(function, *args)
    except CompileError as error:
        raise CudaError(_STATUS[error.kind], str(error)) from None


def parsed(function: Callable[..., Result], *args: Any) -> Result:
    try:
        return function(*args)
    except NoPtx as error:
        raise CudaError(cu.CUDA_ERROR_NO_BINARY_FOR_GPU, str(error), is_a_gap=True) from None
    except DamagedImage as error:
        raise CudaError(cu.CUDA_ERROR_INVALID_IMAGE, str(error)) from None


def _bytes_at(address: int, size: int) -> bytes:
    if size > _LARGEST:
        raise CudaError(cu.CUDA_ERROR_INVALID_IMAGE, "the image's header is damaged")
    return bytes(ffi.unpack(ffi.cast("char *", address), size))


def _magic_at(address: int) -> bytes:
    return bytes(ffi.string(ffi.cast("char *", address), 4))


def read_images(address: int) -> list[bytes]:
    """Copies an image out of the program's memory. One built with -rdc has a container for each object file."""
    magic = _magic_at(address)
    if magic == fatbin.WRAPPER_MAGIC:
        version, container, table = ffi.unpack(ffi.cast("uintptr_t *", address), 3)
        parts = [container]
        if version >> 32 == 2 and table:
            pointers, parts = ffi.cast("uintptr_t *", table), []
            while pointers[len(parts)]:
                parts.append(pointers[len(parts)])
        return [image for part in parts or [container] if part for image in read_images(part)]
    if magic == fatbin.MAGIC:
        return [_bytes_at(address, fatbin.size_of(_bytes_at(address, fatbin.HEADER_SIZE)))]
    if magic == elf.MAGIC:
        return [_bytes_at(address, elf.size_of(_bytes_at(address, elf.HEADER_SIZE)))]
    return [ffi.string(ffi.cast("char *", address))]


class Image:
    """A module's code, apart from any context."""

    def __init__(self, images: list[bytes], is_embedded: bool = False, address: int = 0) -> None:
        #: Where the program had it.
        self.address = address
        code = parsed(fatbin.code_of, images, system.settings.capability, is_embedded)
        self.source, self.info = compiled(system.compiler.open_module, code, system.settings.is_checked)
        #: What to keep free after the variables in device memory.
        self.spare_bytes = SPARE_BYTES if self.source.alternatives else 0
        self._passed_over = code.passed_over
        self._kernels: dict[str, KernelInfo] = {}

    def kernel(self, name: str) -> KernelInfo:
        if name not in self._kernels:
            self._kernels[name] = compiled(system.compiler.describe_kernel, self.source, name)
        return self._kernels[name]

    def why_hollow(self, name: str) -> str:
        """A kernel's body may stand in an #if for some targets, while host code chooses it by the device's capability.
        Running the empty one would give wrong results in silence. Returns "" for any other kernel."""
        info = self.kernel(name)
        cubins = [] if info["operations"] else self._passed_over
        target = next((each.target for each in cubins if parsed(each.has_instructions_for, name)), None)
        if not target:
            return ""
        remedy = f"build it with PTX for compute_{target}"
        if info["target"] != system.settings.capability and info["target"] in capabilities.LIMITS:
            remedy += f", or try CUZE_COMPUTE_CAPABILITY={capabilities.spelled(info['target'])}"
        return (
            f"kernel {name} has machine code for sm_{target}, but is empty in its PTX for sm_{info['target']}; {remedy}"
        )

    def additions_for(self, name: str) -> dict[bytes, Segment]:
        """If a kernel comes from the PTX for another target: the variables that this brings, by its digest."""
        additions, source = {}, self.source.fallbacks.get(name)
        while source and source.base:
            additions[source.digest] = compiled(system.compiler.describe_module, source)["segments"][0]
            source = source.base
        return additions

    def kernel_at(self, address: int) -> str:
        """The name of the kernel that device code knows by an address, or ""."""
        return next((name for name, known in self.info["kernels"].items() if known == address), "")


def image_at(address: int) -> Image:
    try:
        return Image(read_images(address), is_embedded=_magic_at(address) == fatbin.WRAPPER_MAGIC, address=address)
    except CudaError as error:
        error.image = address
        raise
