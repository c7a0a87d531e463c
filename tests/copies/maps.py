"""The arguments of cuTensorMapEncode*, and the tensormap.replace instructions that build the same map."""

import ctypes
import struct
from typing import NamedTuple

#: In the order of CUtensorMapDataType, with their bits in global memory.
BITS = {"u8": 8, "u16": 16, "u32": 32, "s32": 32, "u64": 64, "s64": 64, "f16": 16, "f32": 32, "f64": 64, "bf16": 16}
BITS |= {"f32.ftz": 32, "tf32": 32, "tf32.ftz": 32, "b4": 4, "b4.padded": 4, "b6.padded": 6}
TYPES = list(BITS)
ON_HOPPER, FLOATS = TYPES[:13], TYPES[6:13]
_IN_PTX = [*TYPES[:8], "f32.ftz", "f64", "bf16", *TYPES[11:]]
SIZE = 128


def shown(case):
    """Without the fields that have their default value."""
    given = {name: value for name, value in case._asdict().items() if value != case._field_defaults.get(name, case)}
    return f"{type(case).__name__}({', '.join(f'{name}={value!r}' for name, value in given.items())})"


def _array(code, numbers):
    """With room for a rank that is too high."""
    return None if numbers is None else struct.pack(f"8{code}", *numbers, *[0] * (8 - len(numbers)))


def aligned_buffer(shift=0):
    storage = ctypes.create_string_buffer(3 * SIZE)
    return (ctypes.c_char * SIZE).from_buffer(storage, -ctypes.addressof(storage) % SIZE + shift)


class Map(NamedTuple):
    type: str | int
    extents: tuple | None
    strides: tuple | None
    #: For im2col, the channels and the pixels.
    box: tuple | None
    steps: tuple | None = (1, 1, 1, 1, 1)
    interleave: int = 0
    swizzle: int = 0
    fill: int = 0
    promotion: int = 0
    #: The lower and the upper ones, which make it a map for im2col.
    corners: tuple = ()
    wide_mode: int | None = None
    rank: int | None = None
    #: Of the tensor, from an aligned address.
    offset: int = 0

    __repr__ = shown

    def encode(self, driver, buffer, address):
        """Returns the status."""
        type = TYPES.index(self.type) if self.type in TYPES else self.type
        rank = len(self.extents) if self.rank is None else self.rank
        tensor = (buffer, type, rank, address + self.offset, _array("Q", self.extents), _array("Q", self.strides))
        steps, rest = _array("I", self.steps), (self.swizzle, self.promotion, self.fill)
        if not self.corners:
            box = _array("I", self.box)
            return driver.status("cuTensorMapEncodeTiled", *tensor, box, steps, self.interleave, *rest)
        if self.wide_mode is None:
            box = (*(_array("i", each) for each in self.corners), *self.box)
            return driver.status("cuTensorMapEncodeIm2col", *tensor, *box, steps, self.interleave, *rest)
        box = (*(each[0] for each in self.corners), *self.box)
        return driver.status(
            "cuTensorMapEncodeIm2colWide", *tensor, *box, steps, self.interleave, self.wide_mode, *rest
        )

    def edits(self):
        """Each is a field and its operands. The register `far` has the tensor's address."""
        edits = [("global_address", "far"), ("rank", len(self.extents) - 1), ("elemtype", _IN_PTX.index(self.type))]
        arrays = {
            "box_dim": self.box,
            "global_dim": self.extents,
            "global_stride": self.strides,
            "element_stride": self.steps[: len(self.extents)],
        }
        edits += [(field, *each) for field, values in arrays.items() for each in enumerate(values)]
        return (
            *edits,
            ("interleave_layout", self.interleave),
            ("swizzle_mode", self.swizzle),
            ("fill_mode", self.fill),
        )
