"""Texture and surface objects: descriptors in device memory, which kernels read."""

from __future__ import annotations

from functools import partial

from cuze.driver.device.context import Context
from cuze.driver.device.writes import write_now
from cuze.driver.errors import CudaError, require, unsupported
from cuze.driver.memory.allocation import DEVICE, Allocation, allocation_at, allocation_starting_at
from cuze.driver.streams.stream import Stream, busy_streams
from cuze.driver.textures.array import Array, Mipmap, Texel
from cuze.generated import abi, cu
from cuze.generated._native import ffi

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    #: A cuze_texture_level.
    Level = Any

_ALIGNMENT, _PITCH_ALIGNMENT = 512, 32
# A view's format counts through these, each with 1, 2 and 4 channels.
_VIEW_FORMATS = (
    cu.CU_AD_FORMAT_UNSIGNED_INT8,
    cu.CU_AD_FORMAT_SIGNED_INT8,
    cu.CU_AD_FORMAT_UNSIGNED_INT16,
    cu.CU_AD_FORMAT_SIGNED_INT16,
    cu.CU_AD_FORMAT_UNSIGNED_INT32,
    cu.CU_AD_FORMAT_SIGNED_INT32,
    cu.CU_AD_FORMAT_HALF,
    cu.CU_AD_FORMAT_FLOAT,
)
_VIEW_CHANNELS = (1, 2, 4)
_DEPTH = 2


def _level(address: int, extent: tuple[int, int, int], pitch: int = 0, slice: int = 0) -> Level:
    return ffi.new("cuze_texture_level *", {"address": address, "slice": slice, "pitch": pitch, "extent": extent})


def _level_of(array: Array) -> Level:
    extent = (array.width, max(array.height, 1), max(array.depth, 1))
    return _level(array.memory.address, extent, array.pitch, array.slice)


def _shape_of(array: Array) -> int:
    is_layered = array.flags & cu.CUDA_ARRAY3D_LAYERED
    if array.flags & cu.CUDA_ARRAY3D_CUBEMAP:
        return abi.SHAPE_CUBEMAP_LAYERED if is_layered else abi.SHAPE_CUBEMAP
    if is_layered:
        return abi.SHAPE_2D_LAYERED if array.height else abi.SHAPE_1D_LAYERED
    return abi.SHAPE_3D if array.depth else abi.SHAPE_2D if array.height else abi.SHAPE_1D


def _levels(resource: Any) -> tuple[Texel, int, list[Level]]:
    kind, source = resource.resType, resource.res
    require(not resource.flags)
    if kind in (cu.CU_RESOURCE_TYPE_ARRAY, cu.CU_RESOURCE_TYPE_MIPMAPPED_ARRAY):
        is_plain = kind == cu.CU_RESOURCE_TYPE_ARRAY
        arrays = (
            [Array.from_handle(source.array.hArray)]
            if is_plain
            else Mipmap.from_handle(source.mipmap.hMipmappedArray).levels
        )
        return arrays[0].texel, _shape_of(arrays[0]), [_level_of(array) for array in arrays]
    require(kind in (cu.CU_RESOURCE_TYPE_LINEAR, cu.CU_RESOURCE_TYPE_PITCH2D))
    memory = source.linear if kind == cu.CU_RESOURCE_TYPE_LINEAR else source.pitch2D
    texel = Texel(memory.format, memory.numChannels)
    require(allocation_at(memory.devPtr) and memory.devPtr % _ALIGNMENT == 0)
    if kind == cu.CU_RESOURCE_TYPE_LINEAR:
        return texel, abi.SHAPE_LINEAR, [_level(memory.devPtr, (memory.sizeInBytes // texel.size, 1, 1))]
    require(
        memory.pitchInBytes % _PITCH_ALIGNMENT == 0
        and 0 < memory.width * texel.size <= memory.pitchInBytes
        and memory.height
    )
    return texel, abi.SHAPE_2D, [_level(memory.devPtr, (memory.width, memory.height, 1), memory.pitchInBytes)]


def _kind(texel: Texel, flags: int) -> int:
    if texel.kind == "f":
        return abi.KIND_FLOAT
    if texel.is_normalized or not (flags & cu.CU_TRSF_READ_AS_INTEGER or texel.channel_size == 4):
        return abi.KIND_SNORM if texel.kind == "s" else abi.KIND_UNORM
    return abi.KIND_SIGNED if texel.kind == "s" else abi.KIND_UNSIGNED


def describe(resource: Any, sampling: Any, view: Any = None) -> bytes:
    texel, shape, levels = _levels(resource)
    if view:
        require(resource.resType in (cu.CU_RESOURCE_TYPE_ARRAY, cu.CU_RESOURCE_TYPE_MIPMAPPED_ARRAY))
        texel, levels = _viewed(view, texel, levels)
    if sampling.flags & cu.CU_TRSF_SEAMLESS_CUBEMAP:
        raise unsupported("seamless cube-map filtering")
    kind, normalized = _kind(texel, sampling.flags), bool(sampling.flags & cu.CU_TRSF_NORMALIZED_COORDINATES)
    modes, linear = list(sampling.addressMode), sampling.filterMode
    require(all(0 <= mode <= abi.ADDRESS_BORDER for mode in modes) and {linear, sampling.mipmapFilterMode} <= {0, 1})
    require(kind >= abi.KIND_FLOAT or not (linear or sampling.mipmapFilterMode))
    border = list(sampling.borderColor)
    if resource.resType == cu.CU_RESOURCE_TYPE_LINEAR:
        modes, linear, border = [abi.ADDRESS_BORDER] * 3, 0, []
    elif not normalized:
        modes = [mode if mode == abi.ADDRESS_BORDER else abi.ADDRESS_CLAMP for mode in modes]
    settings = {
        "kind": kind,
        "channel_size": texel.channel_size,
        "channels": texel.channels,
        "normalized": normalized,
        "linear": linear,
        "address_modes": modes,
        "border": border,
        "level_count": len(levels),
        "levels_linear": sampling.mipmapFilterMode,
        "level_bias": sampling.mipmapLevelBias,
        "lowest_level": sampling.minMipmapLevelClamp,
        "highest_level": sampling.maxMipmapLevelClamp,
        "srgb": sampling.flags & cu.CU_TRSF_SRGB,
        "stored_kind": _kind(texel, cu.CU_TRSF_READ_AS_INTEGER),
        "shape": shape,
    }
    return b"".join(bytes(ffi.buffer(part)) for part in (ffi.new("cuze_texture *", settings), *levels))


def _viewed(view: Any, texel: Texel, levels: list[Level]) -> tuple[Texel, list[Level]]:
    if view.format:
        row, column = divmod(view.format - 1, len(_VIEW_CHANNELS))
        if row >= len(_VIEW_FORMATS):
            raise unsupported("a block-compressed resource view")
        seen = Texel(_VIEW_FORMATS[row], _VIEW_CHANNELS[column])
        require(seen.size == texel.size)
        texel = seen
    require(view.firstMipmapLevel <= view.lastMipmapLevel < len(levels))
    require(view.firstLayer <= view.lastLayer < levels[0].extent[_DEPTH])
    chosen = levels[view.firstMipmapLevel : view.lastMipmapLevel + 1]
    for level in chosen:
        level.address += view.firstLayer * level.slice
        if view.lastLayer:
            level.extent[_DEPTH] = view.lastLayer - view.firstLayer + 1
    return texel, chosen


class ImageObject(Allocation):
    """A texture or surface object. `owner` holds the structures that it was made from, as bytes."""

    owner: dict[str, bytes]

    @staticmethod
    def make(context: Context, descriptor: bytes, sources: dict[str, bytes]) -> ImageObject:
        made = ImageObject.create(DEVICE, context.device, context, len(descriptor), sources)
        write_now(context.device, [(made.address, descriptor)])
        return made

    @classmethod
    def from_handle(cls, handle: int) -> ImageObject:
        found = allocation_starting_at(handle, DEVICE)
        if not isinstance(found, ImageObject):
            raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
        return found

    def retire(self) -> None:
        """Kernels that are under way may still read it."""
        busy = busy_streams(self.context) if self.context else []
        remaining = set(busy)

        def leave(stream: Stream | None) -> None:
            remaining.difference_update([stream])
            if not remaining:
                self.destroy()

        self.forget_address()
        for stream in busy:
            stream.after_work(partial(leave, stream))
        leave(None)
