"""JIT options and logs, and the linker."""

from __future__ import annotations

from cuze.binary import fatbin
from cuze.binding.arguments import Out, Pointer, array_of, give, give_text, typed
from cuze.driver.code.image import Image, parsed
from cuze.driver.code.module import Module
from cuze.driver.device.context import Context
from cuze.driver.errors import CudaError, require, unsupported
from cuze.driver.handles import Handled
from cuze.driver.threads import unlocked
from cuze.generated import cu
from cuze.generated._native import ffi
from cuze.ze.base import address_of

_LOGS = (
    (cu.CU_JIT_INFO_LOG_BUFFER, cu.CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES),
    (cu.CU_JIT_ERROR_LOG_BUFFER, cu.CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES),
)


class JitOptions:
    """Fills the logs when its block ends. The other options tune NVIDIA's compiler, and cannot change a result."""

    def __init__(self, count: int, options: Pointer | None, values: Pointer | None) -> None:
        names = array_of(options, count)
        require(all(0 <= name < cu.CU_JIT_NUM_OPTIONS for name in names))
        self._given = dict(zip(names, array_of(values, count)))
        self._positions, self._values = {name: index for index, name in enumerate(names)}, values
        if self._given.get(cu.CU_JIT_GLOBAL_SYMBOL_COUNT):
            raise unsupported("CU_JIT_GLOBAL_SYMBOL_NAMES")
        self._notes: list[str] = []
        self._errors: list[str] = []

    def __enter__(self) -> JitOptions:
        return self

    def build_if_verbose(self, module: Module) -> None:
        """Kernels are normally built at their first launch, too late for these logs."""
        for name in module.image.info["kernels"] if self._given.get(cu.CU_JIT_LOG_VERBOSE) else ():
            try:
                self._notes.append(f"{name}: built\n{module.function(name).build_log()}".strip())
            except CudaError as error:
                self._errors.append(error.reason)

    def _report(self, name: int, value: int) -> None:
        if self._values and name in self._positions:
            self._values[self._positions[name]] = value

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        errors = [error.reason] if isinstance(error, CudaError) else self._errors
        for (buffer, size), text in zip(_LOGS, map("\n".join, (self._notes, errors))):
            capacity = self._given.get(size, 0) & 0xFFFFFFFF
            if self._given.get(buffer) and capacity:
                give_text(typed(self._given[buffer], "char"), capacity, text)
                self._report(size, min(len(text.encode()), capacity - 1))
        self._report(cu.CU_JIT_WALL_TIME, 0)


def _contents_of(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def read_file(path: str) -> bytes:
    try:
        return unlocked(_contents_of, path)
    except OSError:
        raise CudaError(cu.CUDA_ERROR_FILE_NOT_FOUND) from None


class Link(Handled):
    """Its result holds the inputs' PTX, and can be saved and loaded like the cubin that it stands in for."""

    def __init__(self, options: JitOptions) -> None:
        super().__init__()
        self.options = options
        self.inputs: list[bytes] = []
        self.result: Pointer = None

    def add(self, kind: int, data: bytes) -> None:
        require(0 <= kind < cu.CU_JIT_NUM_INPUT_TYPES and data)
        with self.options:
            if kind == cu.CU_JIT_INPUT_NVVM:
                raise unsupported("linking NVVM IR")
            from cuze.binary.files import modules_in

            images = [image for module in parsed(modules_in, data) for image in module]
            if kind != cu.CU_JIT_INPUT_LIBRARY:
                Image(images)
            self.inputs += images


def cuLinkCreate(
    count: int, options: Pointer | None, values: Pointer | None, link: Out[Link], *, context: Context
) -> None:
    link.value = Link(JitOptions(count, options, values))


def cuLinkAddData(
    link: Link, kind: int, data: int, size: int, name: int, count: int, options: Pointer | None, values: Pointer | None
) -> None:
    with JitOptions(count, options, values):
        link.add(kind, ffi.unpack(typed(data, "char"), size))


def cuLinkAddFile(
    link: Link, kind: int, path: str, count: int, options: Pointer | None, values: Pointer | None
) -> None:
    with JitOptions(count, options, values):
        link.add(kind, read_file(path))


def cuLinkComplete(link: Link, result: Out[int], size: Out[int] | None) -> None:
    with link.options:
        linked = parsed(fatbin.pack_linked, Image(link.inputs).source.units)
    link.result = ffi.from_buffer(linked)
    result.value = address_of(link.result)
    give(size, len(linked))


def cuLinkDestroy(link: Link) -> None:
    link.destroy()
