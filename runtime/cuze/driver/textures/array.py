"""CUDA arrays and mipmaps. They are linear memory, since textures are sampled in software."""

from __future__ import annotations

from cuze.driver.device.attributes import TEXTURE_LIMITS
from cuze.driver.device.context import Context
from cuze.driver.errors import require, unsupported
from cuze.driver.handles import Handled
from cuze.driver.memory.allocation import DEVICE, Allocation
from cuze.driver.streams.transfer import Place
from cuze.generated import cu

# Each format's kind of number and bytes per channel, and for the normalised ones their channel count.
_FORMATS = {
    **{getattr(cu, f"CU_AD_FORMAT_UNSIGNED_INT{8 * size}"): ("u", size, 0) for size in (1, 2, 4)},
    **{getattr(cu, f"CU_AD_FORMAT_SIGNED_INT{8 * size}"): ("s", size, 0) for size in (1, 2, 4)},
    cu.CU_AD_FORMAT_HALF: ("f", 2, 0),
    cu.CU_AD_FORMAT_FLOAT: ("f", 4, 0),
    **{
        getattr(cu, f"CU_AD_FORMAT_{kind.upper()}NORM_INT{8 * size}X{channels}"): (kind, size, channels)
        for kind in "us"
        for size in (1, 2)
        for channels in (1, 2, 4)
    },
}
_FLAGS = (
    cu.CUDA_ARRAY3D_LAYERED | cu.CUDA_ARRAY3D_SURFACE_LDST | cu.CUDA_ARRAY3D_CUBEMAP | cu.CUDA_ARRAY3D_TEXTURE_GATHER
)


class Texel:
    def __init__(self, format: int, channels: int) -> None:
        if format not in _FORMATS and any(
            name.startswith("CU_AD_FORMAT_") and format == code for name, code in vars(cu).items()
        ):
            raise unsupported("a compressed, packed or planar array format")
        require(format in _FORMATS and channels in (1, 2, 4) and _FORMATS[format][2] in (0, channels))
        self.format, self.channels = format, channels
        self.kind, self.channel_size, self.is_normalized = _FORMATS[format]
        self.size = self.channel_size * channels


def _check_shape(width: int, height: int, depth: int, flags: int) -> None:
    require(width and not flags & ~_FLAGS)
    layered, sizes = flags & cu.CUDA_ARRAY3D_LAYERED, [size for size in (width, height, depth) if size]
    if flags & cu.CUDA_ARRAY3D_CUBEMAP:
        require(width == height and depth and depth % 6 == 0 and (layered or depth == 6))
        shape, sizes = "CUBEMAP", [width, depth // 6]
    else:
        require(depth if layered else height or not depth)
        shape = f"{len(sizes) - bool(layered)}D"
    require(not flags & cu.CUDA_ARRAY3D_TEXTURE_GATHER or (shape == "2D" and not layered))
    require(all(size <= limit for size, limit in zip(sizes, TEXTURE_LIMITS[shape + "_LAYERED" * bool(layered)])))


class Array(Handled):
    def __init__(self, context: Context, texel: Texel, width: int, height: int, depth: int, flags: int) -> None:
        _check_shape(width, height, depth, flags)
        self.context, self.texel, self.flags = context, texel, flags
        self.width, self.height, self.depth = width, height, depth
        self.pitch = width * texel.size
        self.slice = self.pitch * max(height, 1)
        self.memory = Allocation.create(DEVICE, context.device, context, self.slice * max(depth, 1), self)
        self.is_level = False
        super().__init__()
        context.owned[self] = None

    def place(self, origin: tuple[int, int, int], extent: tuple[int, int, int]) -> Place:
        """A box whose first measure is in bytes."""
        limits = (self.pitch, max(self.height, 1), max(self.depth, 1))
        require(all(start + size <= limit for start, size, limit in zip(origin, extent, limits)))
        require(origin[0] % self.texel.size == extent[0] % self.texel.size == 0)
        x, y, z = origin
        return Place(self.memory.address + z * self.slice + y * self.pitch + x, self.pitch, self.slice, on_device=True)

    def destroy(self) -> None:
        super().destroy()
        self.context.owned.pop(self, None)
        self.memory.destroy()


class Mipmap(Handled):
    def __init__(
        self, context: Context, texel: Texel, width: int, height: int, depth: int, flags: int, count: int
    ) -> None:
        shrinks = not flags & (cu.CUDA_ARRAY3D_LAYERED | cu.CUDA_ARRAY3D_CUBEMAP)
        self.context, self.levels = context, []
        for level in range(max(min(count, max(width, height, depth * shrinks).bit_length()), 1)):
            sizes = [size and max(size >> level, 1) for size in (width, height, depth)]
            self.levels.append(Array(context, texel, sizes[0], sizes[1], sizes[2] if shrinks else depth, flags))
            self.levels[-1].is_level = True
        super().__init__()
        context.owned[self] = None

    def destroy(self) -> None:
        super().destroy()
        self.context.owned.pop(self, None)
        for level in self.levels:
            level.destroy()
