"""Copies in two and three dimensions, and to and from arrays."""

from __future__ import annotations

from cuze.api.cuda.memcpy import NO_INDEX
from cuze.binding.arguments import Out, Pointer, array_of, bytes_of, give
from cuze.driver.errors import require
from cuze.driver.memory.allocation import DEVICE
from cuze.driver.streams.stream import Stream
from cuze.driver.streams.transfer import Copy, Place
from cuze.driver.textures.array import Array
from cuze.generated import cu
from cuze.generated._native import ffi

Extent = tuple[int, int, int]


def _place(box: Pointer, side: str, extent: Extent) -> Place:
    def field(name: str) -> int:
        return int(getattr(box, side + name, 0))

    kind, (x, y, z), (width, height, depth) = field("MemoryType"), map(field, ("XInBytes", "Y", "Z")), extent
    require(cu.CU_MEMORYTYPE_HOST <= kind <= cu.CU_MEMORYTYPE_UNIFIED and not field("LOD"))
    if kind == cu.CU_MEMORYTYPE_ARRAY:
        return Array.from_handle(field("Array")).place((x, y, z), extent)
    pitch, rows = field("Pitch") or width, field("Height") or height
    require((height == depth == 1 or x + width <= pitch) and (depth == 1 or y + height <= rows))
    base = field("Host" if kind == cu.CU_MEMORYTYPE_HOST else "Device")
    require(base)
    return Place(base + (z * rows + y) * pitch + x, pitch, pitch * rows, on_device=kind == cu.CU_MEMORYTYPE_DEVICE)


def box_copy(box: Pointer) -> Copy:
    """From a CUDA_MEMCPY2D, CUDA_MEMCPY3D or CUDA_MEMCPY3D_PEER."""
    extent = (box.WidthInBytes, box.Height, getattr(box, "Depth", 1))
    copy = (
        Copy(_place(box, "dst", extent), _place(box, "src", extent), *extent)
        if all(extent)
        else Copy(Place(0), Place(0), 0)
    )
    copy.description = bytes_of(box) if hasattr(box, "reserved0") else b""
    return copy


def describe_copy(copy: Copy) -> bytes:
    """A CUDA_MEMCPY3D for any copy."""
    box = ffi.new("CUDA_MEMCPY3D *", {"WidthInBytes": copy.width, "Height": copy.height, "Depth": copy.depth})
    for side, place, kind in (("dst", copy.to, copy.to_kind), ("src", copy.source, copy.source_kind)):
        setattr(box, f"{side}MemoryType", cu.CU_MEMORYTYPE_DEVICE if kind == DEVICE else cu.CU_MEMORYTYPE_HOST)
        setattr(box, f"{side}Device" if kind == DEVICE else f"{side}Host", place.address)
        setattr(box, f"{side}Pitch", place.pitch)
        setattr(box, f"{side}Height", place.slice // (place.pitch or 1))
    return copy.description or bytes_of(box)


def cuMemcpy2D(box: Pointer, *, stream: Stream) -> None:
    box_copy(box).issue(stream, is_async=False)


def cuMemcpy2DUnaligned(box: Pointer, *, stream: Stream) -> None:
    cuMemcpy2D(box, stream=stream)


def cuMemcpy3D(box: Pointer, *, stream: Stream) -> None:
    cuMemcpy2D(box, stream=stream)


def cuMemcpy3DPeer(box: Pointer, *, stream: Stream) -> None:
    cuMemcpy2D(box, stream=stream)


def cuMemcpy2DAsync(box: Pointer, stream: Stream) -> None:
    box_copy(box).issue(stream, is_async=True)


def cuMemcpy3DAsync(box: Pointer, stream: Stream) -> None:
    cuMemcpy2DAsync(box, stream)


def cuMemcpy3DPeerAsync(box: Pointer, stream: Stream) -> None:
    cuMemcpy2DAsync(box, stream)


def _row(array: Array, offset: int, size: int) -> Place:
    return array.place((offset % array.pitch, offset // array.pitch, 0), (size, 1, 1))


def cuMemcpyHtoA(to: Array, offset: int, source: int, size: int, *, stream: Stream) -> None:
    Copy(_row(to, offset, size), Place(source), size).issue(stream, is_async=False)


def cuMemcpyHtoAAsync(to: Array, offset: int, source: int, size: int, stream: Stream) -> None:
    Copy(_row(to, offset, size), Place(source), size).issue(stream, is_async=True)


def cuMemcpyDtoA(to: Array, offset: int, source: int, size: int, *, stream: Stream) -> None:
    Copy(_row(to, offset, size), Place(source, on_device=True), size).issue(stream, is_async=False)


def cuMemcpyAtoH(to: int, source: Array, offset: int, size: int, *, stream: Stream) -> None:
    Copy(Place(to), _row(source, offset, size), size).issue(stream, is_async=False)


def cuMemcpyAtoHAsync(to: int, source: Array, offset: int, size: int, stream: Stream) -> None:
    Copy(Place(to), _row(source, offset, size), size).issue(stream, is_async=True)


def cuMemcpyAtoD(to: int, source: Array, offset: int, size: int, *, stream: Stream) -> None:
    Copy(Place(to, on_device=True), _row(source, offset, size), size).issue(stream, is_async=False)


def cuMemcpyAtoA(to: Array, to_offset: int, source: Array, from_offset: int, size: int, *, stream: Stream) -> None:
    Copy(_row(to, to_offset, size), _row(source, from_offset, size), size).issue(stream, is_async=False)


def _batched_copy(operation: Pointer) -> Copy:
    """Sizes count elements: an array's texels if there is one, else bytes."""
    sides = (operation.dst, operation.src)
    require(all(side.type in (cu.CU_MEMCPY_OPERAND_TYPE_POINTER, cu.CU_MEMCPY_OPERAND_TYPE_ARRAY) for side in sides))
    arrays = [
        Array.from_handle(side.op.array.array) if side.type == cu.CU_MEMCPY_OPERAND_TYPE_ARRAY else None
        for side in sides
    ]
    sizes = {array.texel.size for array in arrays if array} or {1}
    element, wanted = sizes.pop(), operation.extent
    extent, places = (wanted.width * element, wanted.height, wanted.depth), []
    require(all(extent) and not sizes)
    for side, array in zip(sides, arrays):
        if array:
            offset = side.op.array.offset
            places.append(array.place((offset.x * element, offset.y, offset.z), extent))
        else:
            row, rows = side.op.ptr.rowLength or wanted.width, side.op.ptr.layerHeight or wanted.height
            require(row >= wanted.width and rows >= wanted.height)
            places.append(Place(side.op.ptr.ptr, row * element, row * element * rows))
    return Copy(places[0], places[1], *extent)


def cuMemcpy3DBatchAsync_v2(count: int, operations: Pointer, flags: int, stream: Stream) -> None:
    require(count and not flags and not stream.is_legacy)
    for copy in [_batched_copy(operation) for operation in array_of(operations, count)]:
        copy.issue(stream, is_async=True)


def cuMemcpy3DBatchAsync(count: int, operations: Pointer, failed: Out[int] | None, flags: int, stream: Stream) -> None:
    give(failed, NO_INDEX)
    cuMemcpy3DBatchAsync_v2(count, operations, flags, stream)


def cuMemcpy3DWithAttributesAsync(operation: Pointer, flags: int, stream: Stream) -> None:
    require(not flags)
    _batched_copy(operation).issue(stream, is_async=True)
