"""Arrays and mipmaps, and the texture and surface objects that read them."""

from __future__ import annotations

from cuze.binding.arguments import Out, Pointer, bytes_of, overwrite
from cuze.driver.device.context import Context
from cuze.driver.errors import require
from cuze.driver.streams.waiting import wait_for_context
from cuze.driver.textures.array import Array, Mipmap, Texel
from cuze.driver.textures.texture import ImageObject, describe
from cuze.generated import cu
from cuze.generated._native import ffi


def _layout(desc: Pointer) -> tuple[Texel, int, int, int, int]:
    return (
        Texel(desc.Format, desc.NumChannels),
        desc.Width,
        desc.Height,
        getattr(desc, "Depth", 0),
        getattr(desc, "Flags", 0),
    )


def cuArray3DCreate(array: Out[Array], desc: Pointer, *, context: Context) -> None:
    array.value = Array(context, *_layout(desc))


def cuArrayCreate(array: Out[Array], desc: Pointer, *, context: Context) -> None:
    cuArray3DCreate(array, desc, context=context)


def cuArray3DGetDescriptor(desc: Pointer, array: Array) -> None:
    desc[0] = (array.width, array.height, array.depth, array.texel.format, array.texel.channels, array.flags)


def cuArrayGetDescriptor(desc: Pointer, array: Array) -> None:
    require(not array.depth)
    desc[0] = (array.width, array.height, array.texel.format, array.texel.channels)


def cuArrayDestroy(array: Array) -> None:
    """A mipmap's levels last as long as it does."""
    wait_for_context(array.context)
    if not array.is_level:
        array.destroy()


def cuMipmappedArrayCreate(mipmap: Out[Mipmap], desc: Pointer, levels: int, *, context: Context) -> None:
    mipmap.value = Mipmap(context, *_layout(desc), levels)


def cuMipmappedArrayGetLevel(array: Out[Array], mipmap: Mipmap, level: int) -> None:
    require(level < len(mipmap.levels))
    array.value = mipmap.levels[level]


def cuMipmappedArrayDestroy(mipmap: Mipmap) -> None:
    wait_for_context(mipmap.context)
    mipmap.destroy()


def cuTexObjectCreate(
    texture: Out[int], resource: Pointer, sampling: Pointer, view: Pointer | None, *, context: Context
) -> None:
    sources = {"resource": bytes_of(resource), "sampling": bytes_of(sampling), "view": bytes_of(view) if view else b""}
    texture.value = ImageObject.make(context, describe(resource, sampling, view), sources).address


def cuTexObjectDestroy(texture: ImageObject | None) -> None:
    if texture:
        texture.retire()


def _give_source(desc: Pointer, image: ImageObject, name: str) -> None:
    require(name in image.owner)
    overwrite(desc, image.owner[name])


def cuTexObjectGetResourceDesc(desc: Pointer, texture: ImageObject) -> None:
    _give_source(desc, texture, "resource")


def cuTexObjectGetTextureDesc(desc: Pointer, texture: ImageObject) -> None:
    _give_source(desc, texture, "sampling")


def cuTexObjectGetResourceViewDesc(desc: Pointer, texture: ImageObject) -> None:
    _give_source(desc, texture, "view")


def cuSurfObjectCreate(surface: Out[int], resource: Pointer, *, context: Context) -> None:
    require(resource.resType == cu.CU_RESOURCE_TYPE_ARRAY)
    descriptor = describe(resource, ffi.new("CUDA_TEXTURE_DESC *"))
    surface.value = ImageObject.make(context, descriptor, {"resource": bytes_of(resource)}).address


def cuSurfObjectDestroy(surface: ImageObject | None) -> None:
    cuTexObjectDestroy(surface)


def cuSurfObjectGetResourceDesc(desc: Pointer, surface: ImageObject) -> None:
    _give_source(desc, surface, "resource")
