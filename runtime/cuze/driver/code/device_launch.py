"""Runs the grids that a kernel has launched from device code."""

from __future__ import annotations

import struct

from cuze.driver.code.launch import Launch
from cuze.driver.code.module import Module
from cuze.driver.errors import CudaError
from cuze.driver.streams.stream import Stream
from cuze.generated import abi, cu

# The parent's launch number, the stream, the kernel, grid, block and shared size; then the parameters.
_REQUEST = struct.Struct("<3Q7I12x")
_TAIL_STREAM = 3


def _requests_of(stream: Stream, parent: int) -> list[bytes]:
    """Tail launches come after the others and all their descendants."""
    stream.wait()
    stream.context.report()
    service, number = stream.context.service, parent.to_bytes(8, "little")
    own = [record[abi.RecordHeader.SIZE :] for record in service.take_launches(number)]
    return sorted(own, key=lambda request: _REQUEST.unpack_from(request)[1] == _TAIL_STREAM)


def run_children(stream: Stream, module: Module, parent: int) -> None:
    """The host thread waits for each grid, to learn what that one has launched."""
    names = {address: name for name, address in module.image.info["kernels"].items()}
    pending = _requests_of(stream, parent)[::-1]
    while pending:
        request = pending.pop()
        _, _, address, gx, gy, gz, bx, by, bz, shared = _REQUEST.unpack_from(request)
        if address in (abi.REQUEST_COPY, abi.REQUEST_FILL):
            to, source, size = struct.unpack_from("<3Q", request, 24)
            stream.begin()
            if address == abi.REQUEST_COPY:
                stream.commands.copy(to, source, size)
            else:
                stream.commands.fill(to, bytes([source & 0xFF]), size)
            continue
        function = module.function(names.get(address, ""))
        parameters = bytearray(request[_REQUEST.size :][: function.info["parameter_size"]])
        try:
            child = Launch(function, (gx, gy, gz), (bx, by, bz), shared, parameters)
        except CudaError as error:
            stream.context.error = cu.CUDA_ERROR_LAUNCH_FAILED
            reason = error.reason or f"device code launched {function.name} with an invalid configuration"
            raise CudaError(cu.CUDA_ERROR_LAUNCH_FAILED, reason) from None
        stream.begin()
        number = child.start(stream)
        if "launch" in function.info["needs"]:
            pending += _requests_of(stream, number)[::-1]
