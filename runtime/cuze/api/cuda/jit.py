"""JIT options and logs, and the linker."""

from __future__ import annotations

import struct
import time

from cuze.binary import fatbin
from cuze.binary.payload import Payload, check_size, plain, unpacked_size
from cuze.binding.arguments import Out, Pointer, array_of, give, give_text, typed
from cuze.compiler.errors import CompileError
from cuze.driver.code.image import compiled, parsed
from cuze.driver.code.module import Module
from cuze.driver.device.context import Context
from cuze.driver.device.device import WARP_SIZE
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError, require, unsupported
from cuze.driver.handles import Handled
from cuze.driver.threads import unlocked
from cuze.generated import cu
from cuze.generated._native import ffi
from cuze.jit.source import Source
from cuze.ze.base import address_of

_WORD = 0xFFFFFFFF
_EMPTY_MODULE = plain(b".version 7.0\n.target sm_70\n.address_size 64\n")
_LOGS = (
    (cu.CU_JIT_INFO_LOG_BUFFER, cu.CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES),
    (cu.CU_JIT_ERROR_LOG_BUFFER, cu.CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES),
)


class JitOptions:
    """Fills the logs and the figures when a block ends, and adds up over blocks.

    The other options tune NVIDIA's compiler, and cannot change a result."""

    def __init__(self, count: int, options: Pointer | None, values: Pointer | None) -> None:
        names = array_of(options, count)
        require(all(0 <= name < cu.CU_JIT_NUM_OPTIONS for name in names))
        self._given = dict(zip(names, array_of(values, count)))
        self._positions, self._values = {name: index for index, name in enumerate(names)}, values
        if self._given.get(cu.CU_JIT_GLOBAL_SYMBOL_COUNT):
            raise unsupported("CU_JIT_GLOBAL_SYMBOL_NAMES")
        self._notes: list[str] = []
        self._errors: list[str] = []
        self._seconds = self._start = 0.0

    def __enter__(self) -> JitOptions:
        self._start = time.perf_counter()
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

    def _report_logs(self) -> None:
        for (buffer, size), text in zip(_LOGS, map("\n".join, (self._notes, self._errors))):
            capacity = self._given.get(size, 0) & _WORD
            if self._given.get(buffer) and capacity:
                give_text(typed(self._given[buffer], "char"), capacity, text)
                self._report(size, min(len(text.encode()), capacity - 1))

    def _report_figures(self) -> None:
        milliseconds = int.from_bytes(struct.pack("<f", 1000 * self._seconds), "little")
        self._report(cu.CU_JIT_WALL_TIME, self._given.get(cu.CU_JIT_WALL_TIME, 0) & ~_WORD | milliseconds)
        # No kernel is short of registers, so the wish is met, in whole warps, as far as a block may be that large.
        wished = self._given.get(cu.CU_JIT_THREADS_PER_BLOCK, 0) & _WORD
        most = min(device.most_threads for device in system.devices)
        self._report(cu.CU_JIT_THREADS_PER_BLOCK, min(wished + -wished % WARP_SIZE, most) or most)

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        self._seconds += time.perf_counter() - self._start
        if isinstance(error, CudaError) and error.reason:
            self._errors.append(error.reason)
        self._report_logs()
        self._report_figures()


def _contents_of(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def read_file(path: str) -> bytes:
    try:
        return unlocked(_contents_of, path)
    except OSError:
        raise CudaError(cu.CUDA_ERROR_FILE_NOT_FOUND) from None


def _check_link(source: Source, lacks_inputs: bool) -> bool:
    try:
        is_complete = system.compiler.check_link(source, lacks_inputs)
        system.compiler.describe_module(source)
    except CompileError as error:
        if error.kind == "unresolved":
            raise CudaError(cu.CUDA_ERROR_UNKNOWN, str(error)) from None  # as from NVIDIA's linker
        raise
    return is_complete


class Link(Handled):
    """Its result holds the inputs' PTX, and can be saved and loaded like the cubin that it stands in for."""

    def __init__(self, options: JitOptions) -> None:
        super().__init__()
        self.options = options
        self.result: Pointer = None
        self._units: list[Payload] = []
        #: Why a part of a library gave no PTX, which matters only if it is called.
        self._gap: CudaError | None = None

    def _sound_units(self, code: fatbin.Code) -> list[Payload]:
        """The first candidate without mistakes."""
        errors = []
        for units in code.candidates:
            try:
                if code.is_alone:
                    compiled(system.compiler.check_input, units)
                return units
            except CudaError as error:
                errors.append(error)
        raise errors[0]

    def add(self, kind: int, data: bytes) -> None:
        from cuze.binary.files import modules_in

        require(0 <= kind < cu.CU_JIT_NUM_INPUT_TYPES and data)
        with self.options:
            if kind == cu.CU_JIT_INPUT_NVVM:
                raise CudaError(cu.CUDA_ERROR_NOT_SUPPORTED, "linking NVVM IR is not supported; build without -dlto")
            units, gap = [], None
            for image in (image for module in parsed(modules_in, data) for image in module):
                try:
                    units += self._sound_units(parsed(fatbin.code_of, [image], system.settings.capability))
                except CudaError as error:
                    if not error.is_a_gap:
                        raise
                    gap = error
            if gap and not units and kind != cu.CU_JIT_INPUT_LIBRARY:
                raise gap
            parsed(check_size, sum(map(unpacked_size, self._units + units)))
            self._units += units
            self._gap = gap or self._gap

    def complete(self) -> bytes:
        with self.options:
            if self._gap and not self._units:
                raise self._gap
            source = Source(self._units or [_EMPTY_MODULE], system.settings.is_checked)
            is_complete = compiled(_check_link, source, bool(self._gap))
            return parsed(fatbin.pack_linked, source.units, is_complete)


def cuLinkCreate(
    count: int, options: Pointer | None, values: Pointer | None, link: Out[Link], *, context: Context
) -> None:
    with JitOptions(count, options, values) as jit:
        link.value = Link(jit)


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
    linked = link.complete()
    link.result = ffi.from_buffer(linked)
    result.value = address_of(link.result)
    give(size, len(linked))


def cuLinkDestroy(link: Link) -> None:
    link.destroy()
