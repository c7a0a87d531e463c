"""A tensor map as a kernel reads it; see include/cuze/tensor_map.h."""

from __future__ import annotations

from functools import reduce
from operator import or_

from cuze.compiler.ir.build import choose, load, select, u32, u64
from cuze.compiler.ir.core import GENERIC, I8, I16, I32, I64, Type, Value
from cuze.generated import abi

#: In global memory.
ELEMENT_BITS = {
    **dict.fromkeys((abi.MAP_B4, abi.MAP_B4_PADDED), 4),
    abi.MAP_B6_PADDED: 6,
    abi.MAP_U8: 8,
    **dict.fromkeys((abi.MAP_U16, abi.MAP_F16, abi.MAP_BF16), 16),
    **dict.fromkeys((abi.MAP_U32, abi.MAP_S32, abi.MAP_F32, abi.MAP_F32_FTZ, abi.MAP_TF32, abi.MAP_TF32_FTZ), 32),
    **dict.fromkeys((abi.MAP_U64, abi.MAP_S64, abi.MAP_F64), 64),
}
_LAYOUT = abi.TensorMap


def is_among(element: Value, group: tuple[int, ...]) -> Value:
    return (element.like(sum(1 << each for each in group)) >> element & 1).ne(0)


class TensorMap:
    def __init__(self, address: Value) -> None:
        """The address is generic."""
        self._words = [load(GENERIC, address + offset, I64) for offset in range(0, _LAYOUT.SIZE, I64.size)]
        self.address = self._field(_LAYOUT.address, I64)
        self.kind = self._byte(_LAYOUT.kind)
        self.rank = self._byte(_LAYOUT.last_axis) + 1
        self.element = self._byte(_LAYOUT.element)
        self.interleave = self._byte(_LAYOUT.interleave)
        self.swizzle = self._byte(_LAYOUT.swizzle)
        self.atom = self._byte(_LAYOUT.atom)
        self.fills_with_nan = self._byte(_LAYOUT.fills_with_nan).ne(0)
        self.rounds_to_tf32 = self._byte(_LAYOUT.rounds_to_tf32).ne(0)
        self.pixels = u32(self._field(_LAYOUT.last_pixel, I16)) + 1
        self.global_bits = choose(self.element, [u32(bits) for _, bits in sorted(ELEMENT_BITS.items())])
        self.is_padded = self.has_element(abi.MAP_B4_PADDED, abi.MAP_B6_PADDED)
        self.shared_bits = select(self.is_padded, 8, self.global_bits)

    def _field(self, offset: int, type: Type, index: int = 0) -> Value:
        word, byte = divmod(offset + index * type.size, I64.size)
        return (self._words[word] >> 8 * byte).resize(type)

    def _byte(self, offset: int, index: int = 0) -> Value:
        return u32(self._field(offset, I8, index))

    def has_element(self, *elements: int) -> Value:
        return is_among(self.element, elements)

    def extent(self, axis: int) -> Value:
        """Has 64 bits, since it may be 2**32."""
        return u64(self._field(_LAYOUT.last_in_tensor, I32, axis)) + 1

    def stride(self, axis: int) -> Value:
        return self._field(_LAYOUT.strides, I64, axis - 1)

    def box(self, axis: int) -> Value:
        return self._byte(_LAYOUT.last_in_box, axis) + 1

    def step(self, axis: int) -> Value:
        return self._byte(_LAYOUT.last_in_step, axis) + 1

    def corners(self, index: int) -> tuple[Value, Value]:
        """How far from both ends of an image's axis its pixels start and end."""
        lower, upper = (self._field(each, I16, index) for each in (_LAYOUT.lower_corner, _LAYOUT.upper_corner))
        return lower.resize(I64, signed=True), upper.resize(I64, signed=True)

    def is_garbage(self) -> Value:
        """Whether it holds what no sound use of the driver or of tensormap.replace gives."""
        unused = self._words[_LAYOUT.rounds_to_tf32 // I64.size + 1 :]
        largest = {
            _LAYOUT.kind: abi.MAP_IM2COL_WIDE,
            _LAYOUT.element: abi.MAP_B6_PADDED,
            _LAYOUT.interleave: abi.INTERLEAVE_32,
            _LAYOUT.swizzle: abi.SWIZZLE_128,
            _LAYOUT.atom: abi.ATOM_64,
            _LAYOUT.fills_with_nan: 1,
            _LAYOUT.rounds_to_tf32: 1,
        }
        too_large = [self._byte(offset).gt(limit) for offset, limit in largest.items()]
        # On a GPU, the corners of an im2col map are where a tiled one has these.
        has_tile = reduce(or_, (self.box(axis).ne(1) for axis in range(1, abi.MAP_AXES)))
        is_mixed = has_tile & self.kind.ne(abi.MAP_TILED)
        return reduce(or_, [reduce(or_, unused).ne(0), self.pixels.gt(abi.MAP_MOST_PIXELS), is_mixed, *too_large])
