"""A kernel launch."""

from __future__ import annotations

from _struct import Struct

from cuze.compiler.target import Shape
from cuze.driver.code.function import Function
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError, require
from cuze.driver.streams.stream import Stream, Work
from cuze.generated import abi, cu
from cuze.generated._native import ffi
from cuze.ze.base import address_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HEADER = Struct(abi.LaunchHeader.FORMAT)
_POINTERS, _BYTES = ffi.typeof("char **"), ffi.typeof("char *")
_EXTRA_END, _EXTRA_BUFFER, _EXTRA_SIZE = 0, 1, 2
# A kernel with any of these needs a new launch number each time.
_NUMBERED = frozenset(("launch", "number"))


def pack_parameters(function: Function, pointers: int, extra: int) -> bytearray:
    """Copies a launch's arguments, given as pointers to each or as one buffer."""
    layout, packed = function.info["parameters"], bytearray(function.info["parameter_size"])
    if extra:
        words, found, index = ffi.cast("uintptr_t *", extra), {}, 0
        while words[index] != _EXTRA_END:
            require(words[index] in (_EXTRA_BUFFER, _EXTRA_SIZE))
            found[words[index]], index = words[index + 1], index + 2
        if found:
            require(not pointers and found.get(_EXTRA_BUFFER) and found.get(_EXTRA_SIZE))
            size = min(ffi.cast("size_t *", found[_EXTRA_SIZE])[0], len(packed))
            ffi.memmove(packed, ffi.cast(_BYTES, found[_EXTRA_BUFFER]), size)
            return packed
    if layout:
        require(pointers)
        for (offset, size), pointer in zip(layout, ffi.unpack(ffi.cast(_POINTERS, pointers), len(layout))):
            require(pointer)
            packed[offset : offset + size] = ffi.buffer(pointer, size)
    return packed


class Launch(Work):
    NODE_TYPE = cu.CU_GRAPH_NODE_TYPE_KERNEL
    _pointers: Any = None
    #: The argument block of the last start, if another start would need nothing but new parameters in it.
    repeatable = b""

    def __init__(
        self,
        function: Function,
        grid: Shape,
        block: Shape,
        shared: int,
        parameters: bytearray,
        cooperative: bool = False,
    ) -> None:
        self.function, self.grid, self.block, self.shared = function, grid, block, shared
        self.parameters, self.cooperative = parameters, cooperative
        self.threads, info = block[0] * block[1] * block[2], function.info
        require(0 < self.threads <= function.most_threads and block[2] <= 64 and info["required_shape"] in ((), block))
        require(0 < grid[0] < 1 << 31 and 0 < grid[1] < 1 << 16 and 0 < grid[2] < 1 << 16)
        require(not shared or shared <= function.most_dynamic_shared)
        self._local_size = function.shared_size(shared)
        self.build = function.build_for(block)
        if cooperative:
            require(function.context.device.cooperates, cu.CUDA_ERROR_NOT_SUPPORTED)
            require(
                grid[0] * grid[1] * grid[2] <= self.most_cooperative_blocks(),
                cu.CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE,
            )

    def most_cooperative_blocks(self) -> int:
        self.build.configure(self.threads, self._local_size)
        resident = self.function.resident_blocks(self.threads, self.shared) * self.function.context.device.processors
        return min(resident, self.build.kernel.most_cooperative_groups())

    def _temporary(self, stream: Stream, content: bytes, on_host: bool) -> int:
        """Memory that lives until this launch is done."""
        memory = system.ze_context.allocate(stream.context.device.ze, len(content), on_host)
        stream.retain(memory.close)
        if on_host:
            ffi.memmove(ffi.cast(_BYTES, memory.handle), content, len(content))
        else:
            stream.commands.fill(memory.handle, content[:1], len(content))
        return memory.handle

    def _provide(self, stream: Stream) -> int:
        """Sets up the services that the kernel uses, and returns the address of its workspace."""
        needs, service = self.function.info["needs"], stream.context.service
        if "log" in needs:
            service.provide_log()
        if "heap" in needs:
            service.provide_heap()
        return (
            self._temporary(stream, bytes(abi.WORKSPACE_SIZE), False)
            if self.cooperative and "workspace" in needs
            else 0
        )

    def parameter_pointers(self) -> Any:
        """An array that points at each parameter, and lasts as long as this object."""
        if self._pointers is None:
            start = address_of(ffi.from_buffer(self.parameters))
            self._pointers = ffi.new("uintptr_t[]", [start + offset for offset, _ in self.function.info["parameters"]])
        return self._pointers

    def start(self, stream: Stream) -> int:
        """Returns the launch's number."""
        function, build, context = self.function, self.build, stream.context
        if not build.kernel.handle or function.context is not context:
            raise CudaError(cu.CUDA_ERROR_INVALID_HANDLE)
        for reference in function.module.references.values():
            reference.refresh(stream)
        workspace = self._provide(stream) if function.info["needs"] else 0
        stack = context.limits[cu.CU_LIMIT_STACK_SIZE] * abi.STACK_SLACK
        header = _HEADER.pack(
            context.service.address,
            *function.module.bases,
            workspace,
            *self.block,
            self.shared,
            function.number,
            stack,
            number := system.next_launch,
        )
        system.next_launch += 1
        arguments = header + self.parameters + bytes(-len(self.parameters) % 8)
        if not context.device.target.fits_in_arguments(len(arguments)):
            arguments = header + self._temporary(stream, arguments, True).to_bytes(8, "little")
        elif not function.module.references and _NUMBERED.isdisjoint(function.info["needs"]):
            self.repeatable = arguments
        view: Any = ffi.from_buffer(arguments)
        build.configure(self.threads, self._local_size)
        build.kernel.set_argument(0, len(arguments), address_of(view))
        stream.commands.launch(build.kernel, self.grid, self.cooperative)
        return number

    def run(self, stream: Stream) -> None:
        number = self.start(stream)
        if "launch" in self.function.info["needs"]:
            from cuze.driver.code.device_launch import run_children

            run_children(stream, self.function.module, number)

    def issue(self, stream: Stream) -> None:
        stream.submit(self)
        if system.settings.launch_blocking and not stream.capture:
            stream.synchronize()

    def describe(self) -> str:
        return f"KERNEL\n{self.function.name}\n<<<{self.grid}, {self.block}, {self.shared}>>>"
