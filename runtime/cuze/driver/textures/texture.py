"""Texture and surface objects: descriptors in device memory, which kernels read."""

from __future__ import annotations

import struct
from functools import partial

from cuze.driver.device.context import Context
from cuze.driver.device.system import system
from cuze.driver.errors import CudaError, require, unsupported
from cuze.driver.memory.allocation import DEVICE, Allocation
from cuze.driver.streams.transfer import write_now
from cuze.driver.textures.array import Array, Mipmap, Texel
from cuze.generated import abi, cu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    #: Address, bytes in a slice, bytes in a row, width, height, depth.
    Level = tuple[int, int, int, int, int, int]

_SETTINGS, _LEVEL = struct.Struct("<8I16s2I3fI"), struct.Struct("<2Q4I")
_ALIGNMENT, _PITCH_ALIGNMENT = 512, 32


def _level_of(array: Array) -> Level:
    return (array.memory.address, array.slice, array.pitch, array.width, max(array.height, 1), max(array.depth, 1))


def _levels(resource: Any) -> tuple[Texel, list[Level]]:
    kind, source = resource.resType, resource.res
    require(not resource.flags)
    if kind in (cu.CU_RESOURCE_TYPE_ARRAY, cu.CU_RESOURCE_TYPE_MIPMAPPED_ARRAY):
        is_plain = kind == cu.CU_RESOURCE_TYPE_ARRAY
        arrays = (
            [Array.from_handle(source.array.hArray)]
            if is_plain
            else Mipmap.from_handle(source.mipmap.hMipmappedArray).levels
        )
        return arrays[0].texel, [_level_of(array) for array in arrays]
    require(kind in (cu.CU_RESOURCE_TYPE_LINEAR, cu.CU_RESOURCE_TYPE_PITCH2D))
    memory = source.linear if kind == cu.CU_RESOURCE_TYPE_LINEAR else source.pitch2D
    texel = Texel(memory.format, memory.numChannels)
    require(system.memory.find(memory.devPtr) and memory.devPtr % _ALIGNMENT == 0)
    if kind == cu.CU_RESOURCE_TYPE_LINEAR:
        return texel, [(memory.devPtr, 0, 0, memory.sizeInBytes // texel.size, 1, 1)]
    require(
        memory.pitchInBytes % _PITCH_ALIGNMENT == 0
        and 0 < memory.width * texel.size <= memory.pitchInBytes
        and memory.height
    )
    return texel, [(memory.devPtr, 0, memory.pitchInBytes, memory.width, memory.height, 1)]


def _kind(texel: Texel, flags: int) -> int:
    if texel.kind == "f":
        return abi.KIND_FLOAT
    if texel.is_normalized or not (flags & cu.CU_TRSF_READ_AS_INTEGER or texel.channel_size == 4):
        return abi.KIND_SNORM if texel.kind == "s" else abi.KIND_UNORM
    return abi.KIND_SIGNED if texel.kind == "s" else abi.KIND_UNSIGNED


def describe(resource: Any, sampling: Any, view: Any = None) -> bytes:
    texel, levels = _levels(resource)
    if view:
        require(resource.resType in (cu.CU_RESOURCE_TYPE_ARRAY, cu.CU_RESOURCE_TYPE_MIPMAPPED_ARRAY))
        texel, levels = _viewed(view, texel, levels)
    if sampling.flags & cu.CU_TRSF_SEAMLESS_CUBEMAP:
        raise unsupported("seamless cube-map filtering")
    kind, normalized = _kind(texel, sampling.flags), bool(sampling.flags & cu.CU_TRSF_NORMALIZED_COORDINATES)
    modes, linear = list(sampling.addressMode), sampling.filterMode
    require(all(0 <= mode <= abi.ADDRESS_BORDER for mode in modes) and {linear, sampling.mipmapFilterMode} <= {0, 1})
    require(kind >= abi.KIND_FLOAT or not (linear or sampling.mipmapFilterMode))
    border = struct.pack("<4f", *sampling.borderColor)
    if resource.resType == cu.CU_RESOURCE_TYPE_LINEAR:
        modes, linear, border = [abi.ADDRESS_BORDER] * 3, 0, b""
    elif not normalized:
        modes = [mode if mode == abi.ADDRESS_BORDER else abi.ADDRESS_CLAMP for mode in modes]
    detail = (sampling.mipmapLevelBias, sampling.minMipmapLevelClamp, sampling.maxMipmapLevelClamp)
    head = (
        kind,
        texel.channel_size,
        texel.channels,
        normalized,
        linear,
        *modes,
        border,
        len(levels),
        sampling.mipmapFilterMode,
    )
    return _SETTINGS.pack(*head, *detail, sampling.flags & cu.CU_TRSF_SRGB) + b"".join(
        _LEVEL.pack(*level) for level in levels
    )


def _viewed(view: Any, texel: Texel, levels: list[Level]) -> tuple[Texel, list[Level]]:
    if view.format:
        formats = (
            "UNSIGNED_INT8",
            "SIGNED_INT8",
            "UNSIGNED_INT16",
            "SIGNED_INT16",
            "UNSIGNED_INT32",
            "SIGNED_INT32",
            "HALF",
            "FLOAT",
        )
        row, column = divmod(view.format - 1, 3)
        if row >= len(formats):
            raise unsupported("a block-compressed resource view")
        seen = Texel(getattr(cu, f"CU_AD_FORMAT_{formats[row]}"), 1 << column)
        require(seen.size == texel.size)
        texel = seen
    require(
        view.firstMipmapLevel <= view.lastMipmapLevel < len(levels) and view.firstLayer <= view.lastLayer < levels[0][5]
    )
    return texel, [
        (
            address + view.firstLayer * slice,
            slice,
            pitch,
            width,
            height,
            view.lastLayer - view.firstLayer + 1 if view.lastLayer else depth,
        )
        for address, slice, pitch, width, height, depth in levels[view.firstMipmapLevel : view.lastMipmapLevel + 1]
    ]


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
        found = Allocation.starting_at(handle, DEVICE)
        if not isinstance(found, ImageObject):
            raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
        return found

    def retire(self) -> None:
        """Kernels that are under way may still read it."""
        busy = [stream for stream in self.context.streams if stream.has_work] if self.context else []
        remaining = set(busy)

        def leave(stream: object) -> None:
            remaining.difference_update([stream])
            if not remaining:
                self.destroy()

        system.memory.remove(self)
        for stream in busy:
            stream.retain(partial(leave, stream))
        leave(None)
