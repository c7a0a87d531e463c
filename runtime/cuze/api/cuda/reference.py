"""Texture and surface references, which CUDA 11 and earlier programs bind in place of objects."""

from __future__ import annotations

from cuze.binding.arguments import Out, Pointer, give
from cuze.driver.code.module import Module
from cuze.driver.errors import require
from cuze.driver.handles import Handled
from cuze.driver.textures.array import Array, Mipmap, Texel
from cuze.driver.textures.reference import Reference
from cuze.generated import cu

_ALIGNMENT = 512


def cuModuleGetTexRef(reference: Out[Handled], module: Module, name: str) -> None:
    if name not in module.references:
        module.add_reference(name, Reference(module, module.variable(name)[0]))
    reference.value = module.references[name]


def cuModuleGetSurfRef(reference: Out[Handled], module: Module, name: str) -> None:
    cuModuleGetTexRef(reference, module, name)


def cuTexRefCreate(reference: Out[Reference]) -> None:
    reference.value = Reference()


def cuTexRefDestroy(reference: Reference) -> None:
    require(not reference.module)
    reference.destroy()


def cuTexRefSetArray(reference: Reference, array: Array, flags: int) -> None:
    require(flags <= cu.CU_TRSA_OVERRIDE_FORMAT)
    reference.format, reference.channels = array.texel.format, array.texel.channels
    reference.bind(cu.CU_RESOURCE_TYPE_ARRAY, array=[array.handle])


def cuSurfRefSetArray(reference: Reference, array: Array, flags: int) -> None:
    require(not flags and array.flags & cu.CUDA_ARRAY3D_SURFACE_LDST)
    cuTexRefSetArray(reference, array, 0)


def cuTexRefSetMipmappedArray(reference: Reference, mipmap: Mipmap, flags: int) -> None:
    cuTexRefSetArray(reference, mipmap.levels[0], flags)
    reference.bind(cu.CU_RESOURCE_TYPE_MIPMAPPED_ARRAY, mipmap=[mipmap.handle])


def cuTexRefSetAddress(offset: Out[int] | None, reference: Reference, address: int, size: int) -> None:
    excess = address % _ALIGNMENT
    give(offset, excess)
    reference.bind(cu.CU_RESOURCE_TYPE_LINEAR, linear={"devPtr": address - excess, "sizeInBytes": size + excess})


def cuTexRefSetAddress2D(reference: Reference, desc: Pointer, address: int, pitch: int) -> None:
    cuTexRefSetFormat(reference, desc.Format, desc.NumChannels)
    reference.bind(
        cu.CU_RESOURCE_TYPE_PITCH2D, pitch2D=(address, desc.Format, desc.NumChannels, desc.Width, desc.Height, pitch)
    )


def cuTexRefGetAddress(address: Out[int], reference: Reference) -> None:
    address.value = reference.bound(cu.CU_RESOURCE_TYPE_LINEAR, cu.CU_RESOURCE_TYPE_PITCH2D).linear.devPtr


def cuTexRefGetArray(array: Out[int], reference: Reference) -> None:
    array.value = reference.bound(cu.CU_RESOURCE_TYPE_ARRAY).array.hArray


def cuSurfRefGetArray(array: Out[int], reference: Reference) -> None:
    cuTexRefGetArray(array, reference)


def cuTexRefGetMipmappedArray(mipmap: Out[int], reference: Reference) -> None:
    mipmap.value = reference.bound(cu.CU_RESOURCE_TYPE_MIPMAPPED_ARRAY).mipmap.hMipmappedArray


def cuTexRefSetFormat(reference: Reference, format: int, channels: int) -> None:
    Texel(format, channels)
    reference.format, reference.channels = format, channels


def cuTexRefGetFormat(format: Out[int] | None, channels: Out[int] | None, reference: Reference) -> None:
    give(format, reference.format)
    give(channels, reference.channels)


def cuTexRefSetAddressMode(reference: Reference, axis: int, mode: int) -> None:
    require(0 <= axis < 3 and 0 <= mode <= cu.CU_TR_ADDRESS_MODE_BORDER)
    reference.sampling.addressMode[axis] = mode


def cuTexRefGetAddressMode(mode: Out[int], reference: Reference, axis: int) -> None:
    require(0 <= axis < 3)
    mode.value = reference.sampling.addressMode[axis]


def cuTexRefSetMipmapLevelClamp(reference: Reference, low: float, high: float) -> None:
    reference.sampling.minMipmapLevelClamp, reference.sampling.maxMipmapLevelClamp = low, high


def cuTexRefGetMipmapLevelClamp(low: Out[float], high: Out[float], reference: Reference) -> None:
    low.value, high.value = reference.sampling.minMipmapLevelClamp, reference.sampling.maxMipmapLevelClamp


def cuTexRefSetBorderColor(reference: Reference, colour: Pointer) -> None:
    reference.sampling.borderColor = list(colour[0:4])


def cuTexRefGetBorderColor(colour: Pointer, reference: Reference) -> None:
    colour[0:4] = list(reference.sampling.borderColor)


def cuTexRefSetFilterMode(reference: Reference, value: int) -> None:
    require(value in (0, 1))
    reference.sampling.filterMode = value


def cuTexRefGetFilterMode(value: Out[int], reference: Reference) -> None:
    value.value = reference.sampling.filterMode


def cuTexRefSetMipmapFilterMode(reference: Reference, value: int) -> None:
    require(value in (0, 1))
    reference.sampling.mipmapFilterMode = value


def cuTexRefGetMipmapFilterMode(value: Out[int], reference: Reference) -> None:
    value.value = reference.sampling.mipmapFilterMode


def cuTexRefSetMipmapLevelBias(reference: Reference, value: float) -> None:
    reference.sampling.mipmapLevelBias = value


def cuTexRefGetMipmapLevelBias(value: Out[float], reference: Reference) -> None:
    value.value = reference.sampling.mipmapLevelBias


def cuTexRefSetMaxAnisotropy(reference: Reference, value: int) -> None:
    reference.sampling.maxAnisotropy = value


def cuTexRefGetMaxAnisotropy(value: Out[int], reference: Reference) -> None:
    value.value = reference.sampling.maxAnisotropy


def cuTexRefSetFlags(reference: Reference, value: int) -> None:
    reference.sampling.flags = value


def cuTexRefGetFlags(value: Out[int], reference: Reference) -> None:
    value.value = reference.sampling.flags
