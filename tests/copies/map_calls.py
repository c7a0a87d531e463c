"""Calls of the driver's functions for tensor maps, sound and not."""

import itertools
from typing import NamedTuple

from copies import maps
from copies.maps import BITS, ON_HOPPER, Map
from copies.stage import ORIGIN

_TILED = Map("f16", (64, 8, 4), (128, 1024), (16, 2, 2))
_IMAGES = Map("f16", (64, 8, 6, 4), (128, 1024, 8192), (16, 8), corners=((0, 0), (0, 0)))


class Encoding(NamedTuple):
    map: Map
    #: Of the map itself from an aligned address, or None for a null pointer.
    shift: int | None = 0
    #: What the tensor's address counts from.
    base: str = "device"
    #: For cuTensorMapReplaceAddress, afterwards.
    new_offset: int | None = None

    __repr__ = maps.shown

    def answer(self, stage):
        buffer = maps.aligned_buffer(self.shift or 0)
        address = {"device": stage.memory + ORIGIN, "null": 0, "host": 1 << 20}[self.base]
        if self.new_offset is None:
            return f"status {self.map.encode(stage.driver, None if self.shift is None else buffer, address)}"
        self.map.encode(stage.driver, buffer, stage.memory)
        return f"status {stage.driver.status('cuTensorMapReplaceAddress', buffer, address + self.new_offset)}"


def _varied(map):
    """One argument at a time."""
    rank = len(map.extents)
    scalars = {
        "type": (*ON_HOPPER, 16, -1),
        "rank": (0, 1, 2, 3, 6),
        "interleave": (1, 2, 3, -1),
        "swizzle": (1, 2, 3, 7, -1),
        "fill": (1, 2, -1),
        "promotion": (3, 4, -1),
        "offset": (1, 8, 16, 32),
        "extents": (None,),
        "strides": (None,),
        "steps": (None,),
    }
    for name, values in scalars.items():
        yield from (map._replace(**{"rank": rank, name: value}) for value in values)
    arrays = {
        "extents": (0, 1, 1 << 31, 1 << 32, (1 << 32) + 1),
        "strides": (0, 8, 16, 24, 48, (1 << 40) - 16, 1 << 40),
        "box": (0, 1, 4, 8, 24, 128, 256, 257, 264, 1024, 1025),
        "steps": (0, 2, 8, 9),
    }
    for name, values in arrays.items():
        old = getattr(map, name)
        for index, value in itertools.product(range(len(old)), values):
            yield map._replace(**{name: (*old[:index], value, *old[index + 1 :])})


def _layouts(map):
    for type, interleave, swizzle, row in itertools.product(
        ("u8", "f32"), range(3), range(4), (4, 16, 32, 48, 64, 128, 144)
    ):
        yield map._replace(type=type, interleave=interleave, swizzle=swizzle, box=(row * 8 // BITS[type], *map.box[1:]))
    for type in ON_HOPPER:
        yield map._replace(type=type, fill=1)


def _corners():
    for rank, limit in ((3, 1 << 15), (4, 1 << 7), (5, 1 << 4)):
        for extent in (4, 1 << 17):
            map = _IMAGES._replace(extents=(64, *[extent] * (rank - 2), 2), strides=(128,) * (rank - 1))
            for value, axis in itertools.product(
                (-limit - 1, -limit, -5, -4, -3, 3, 4, 5, limit - 1, limit), range(rank - 2)
            ):
                zeros, changed = (0,) * (rank - 2), tuple(value * (each == axis) for each in range(rank - 2))
                yield from (map._replace(corners=corners) for corners in ((zeros, changed), (changed, zeros)))
    for extent, upper in itertools.product(((1 << 31) - 1, 1 << 31, 1 << 32), (-1, 0, 1, 5)):
        yield _IMAGES._replace(extents=(64, extent, 6, 4), corners=((-3, 0), (upper, 0)))
    for interleave, axis, value in itertools.product((0, 1), (0, 1), (3, 4, 5, 6, 7, 8, 63, 64)):
        yield _IMAGES._replace(interleave=interleave, box=(8, 8), corners=((value * (axis == 0), value * axis), (0, 0)))


def _large_boxes():
    for rows, step in itertools.product((128, 224, 227, 228, 229, 232, 255, 256), (1, 2)):
        yield Map("u32", (512, 512), (2048,), (256, rows), (1, step))
        yield _IMAGES._replace(box=(128, 4 * rows), steps=(1, step, 1, 1))
        yield _TILED._replace(box=(8, 8, rows), swizzle=3, steps=(1, step, 1))
        yield _TILED._replace(box=(32, 16, rows), interleave=1, steps=(step, 1, 1))
    for rows, step, first_step in itertools.product((28, 29, 56, 57, 58, 86, 87), (1, 2, 3), (1, 2)):
        yield Map("u32", (512,) * 3, (2048,) * 2, (256, 8, rows), (first_step, 1, step))
    yield Map("u32", (512,) * 4, (2048,) * 3, (256, 256, 4, 1), (1, 1, 1, 2))
    yield _IMAGES._replace(box=(256, 600), steps=(2, 1, 1, 1))
    yield Map("u8", (256,) * 5, (256,) * 4, (256, 256, 256, 256, 2))
    yield Map("u8", (256,) * 5, (256,) * 4, (256,) * 5)
    yield Map("u8", (256,) * 5, (256,) * 4, (256, 256, 256, 256, 1))


def encodings():
    for map in (_TILED, _IMAGES):
        interleaved = (map._replace(interleave=1, box=(8, *map.box[1:])), map._replace(interleave=2, swizzle=1))
        for each in (map, *interleaved):
            yield from (Encoding(changed) for changed in _varied(each))
            yield from (Encoding(each, new_offset=offset) for offset in (8, 16, 32))
        yield from (Encoding(each) for each in _layouts(map))
        yield Encoding(map, shift=None)
        for new_offset in (None, 0):
            yield from (Encoding(map, shift, new_offset=new_offset) for shift in (8, 32, 64))
            yield from (Encoding(map, base=base, new_offset=new_offset) for base in ("null", "host"))
    for bits in (47, 48, 49, 56, 57, 63):
        yield Encoding(_TILED._replace(offset=1 << bits), base="null")
        yield Encoding(_TILED, base="null", new_offset=1 << bits)
    yield Encoding(_TILED._replace(box=None))
    yield Encoding(Map("u8", (64,), None, (16,)))
    yield Encoding(_TILED._replace(type=16), new_offset=0)
    yield from (Encoding(each) for each in (*_corners(), *_large_boxes()))


def newer_encodings():
    """What Hopper lacks."""
    wide = Map("u8", (256, 8, 4), (256, 2048), (128, 2, 2))
    yield from (Encoding(wide._replace(type=type)) for type in maps.TYPES if type not in ON_HOPPER)
    yield from (Encoding(wide._replace(swizzle=swizzle)) for swizzle in (4, 5, 6))


def wide_encodings():
    map = _IMAGES._replace(swizzle=3, wide_mode=0)
    yield from (Encoding(each) for each in _varied(map))
    for mode, pixels in itertools.product((0, 1, 2), (0, 8, 2000)):
        yield Encoding(map._replace(wide_mode=mode, box=(16, pixels)))
    for value in (-32769, -32768, -8, -7, 7, 8, 32767, 32768):
        yield from (Encoding(map._replace(corners=corners)) for corners in (((value,), (0,)), ((0,), (value,))))
    yield from (Encoding(map._replace(swizzle=swizzle, box=(64, 8))) for swizzle in range(4))


GROUPS = (encodings, wide_encodings, newer_encodings)
