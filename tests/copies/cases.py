"""The copies whose results are recorded. Each group is a function that yields them."""

import math
import random

from copies.instructions import (
    BULK_PREFETCH,
    TENSOR_PREFETCH,
    between_blocks,
    bulk_load,
    bulk_store,
    in_block,
    tensor_load,
    tensor_store,
)
from copies.maps import BITS, FLOATS, ON_HOPPER, Map
from copies.stage import GLOBAL_SIZE, ORIGIN, SHARED_SIZE, Copy

HINT, MULTICAST = ("L2::cache_hint",), ("multicast::cluster",)
MATRIX = Map("f16", (100, 50), (208,), (32, 8))
IMAGES = Map("f16", (24, 6, 5, 3), (48, 288, 1440), (16, 20), corners=((-1, -1), (-1, -1)))
SLICES = Map("f16", (12, 3, 3), (384, 1152), (8, 2, 2), interleave=2, swizzle=1)
_ROOM = SHARED_SIZE - 2048
_LOGIC = ("and", "or", "xor")
#: The operations that the manual gives each type of a tensor.
OPERATIONS = {
    "u32": ("add", "min", "max", "inc", "dec", *_LOGIC),
    "s32": ("add", "min", "max", *_LOGIC),
    "u64": ("add", "min", "max", *_LOGIC),
    "s64": ("min", "max"),
    **dict.fromkeys(("f16", "bf16"), ("add", "min", "max")),
    **dict.fromkeys(("f32", "f32.ftz", "tf32", "tf32.ftz", "f64"), ("add",)),
}


def _data_for(type):
    return "bf16" if type == "bf16" else f"f{BITS[type]}" if BITS[type] > 8 else ""


def _strides(source, row_size, extents, unit=16):
    strides = [-(-row_size // unit) * unit + source.choice((0, 0, unit, 3 * unit))]
    for extent in extents[1:]:
        strides.append(strides[-1] * extent + source.choice((0, 0, unit)))
    return tuple(strides[:-1]), strides[-1]


def _random_map(source, rank, types):
    """With the first length of its box."""
    while True:
        type, swizzle = source.choice(types), source.randrange(4)
        size = BITS[type] // 8
        row = 16 * source.randint(1, 1 << swizzle if swizzle else 12)
        row = 16 << swizzle if swizzle and source.random() < 0.6 else row
        longest = {1: 1, 2: 70, 3: 14, 4: 7, 5: 5}[rank]
        extents = (source.randint(1, 3 * row // size), *(source.randint(1, longest) for _ in range(rank - 1)))
        strides, total = _strides(source, extents[0] * size, extents)
        steps = (1, *(source.choice((1, 1, 1, 2, 3, 8)) for _ in range(rank - 1)))
        fill = source.randrange(2) if type in FLOATS else 0
        if total < GLOBAL_SIZE - 2 * ORIGIN:
            options = {"fill": fill, "promotion": source.randrange(4), "offset": 16 * source.randrange(9)}
            return Map(type, extents, strides, (row // size,), steps, swizzle=swizzle, **options)


def _first_coordinate(source, map, is_store):
    unit = 128 // BITS[map.type]
    return unit * source.choice((0, source.randint(0 if is_store else -2, map.extents[0] // unit)))


def _pitch(map):
    return max(16 << map.swizzle, map.box[0] * BITS[map.type] // 8)


def random_tile(source, rank, instruction, types=ON_HOPPER):
    is_store = "bulk_group" in instruction
    while True:
        map = _random_map(source, rank, types)
        map = map._replace(box=(*map.box, *(source.randint(1, extent + 2) for extent in map.extents[1:])))
        if math.prod(map.box[1:]) * _pitch(map) <= _ROOM:
            rest = (source.choice((0, 0, source.randint(0 if is_store else -3, extent))) for extent in map.extents[1:])
            coordinates = (_first_coordinate(source, map, is_store), *rest)
            return Copy(instruction, map, coordinates, near=128 * source.randrange(9))


def _random_pixels(source, rank, instruction, types=ON_HOPPER):
    is_store = "bulk_group" in instruction
    while True:
        map = _random_map(source, rank, types)
        lower = tuple(source.randint(0 if is_store else -3, 2) for _ in range(rank - 2))
        upper = tuple(source.randint(-2, 0 if is_store else 3) for _ in range(rank - 2))
        ranges = [range(start, extent + end) for start, extent, end in zip(lower, map.extents[1:], upper)]
        if all(ranges):
            pixels = source.randint(1, min(_ROOM // _pitch(map), 150))
            map = map._replace(box=(*map.box, pixels), corners=(lower, upper))
            image = source.choice((0, source.randint(0 if is_store else -1, map.extents[-1])))
            coordinates = (_first_coordinate(source, map, is_store), *(source.choice(each) for each in ranges), image)
            offsets = () if is_store else tuple(source.randrange(4) for _ in ranges)
            return Copy(instruction, map, coordinates, offsets, near=128 * source.randrange(9))


def bulk():
    instructions = (bulk_load(), bulk_load("shared::cta", HINT), bulk_store(), bulk_store(extras=HINT))
    for instruction in instructions:
        for size, near, far in (
            (0, 0, 0),
            (16, 16, 48),
            (496, 112, 16),
            (528, 0, 0),
            (4112, 48, 80),
            (SHARED_SIZE, 0, 0),
        ):
            yield Copy(instruction, size=size, near=near, far=far)
    yield Copy(BULK_PREFETCH, size=256)
    yield Copy(TENSOR_PREFETCH, MATRIX, (-8, 3))
    yield Copy(
        "cp.async.bulk.prefetch.tensor.4d.L2.global.im2col.L2::cache_hint [map, {c0, c1, c2, c3}], {o0, o1}, policy;",
        IMAGES,
    )


def bulk_reductions():
    forms = [
        f"{operation}.{type}" for operation in ("min", "max") for type in ("u32", "s32", "u64", "s64", "f16", "bf16")
    ]
    forms += [f"add.{type}" for type in ("u32", "s32", "u64", "f32", "f64", "noftz.f16", "noftz.bf16")]
    forms += ["inc.u32", "dec.u32", *(f"{operation}.{type}" for operation in _LOGIC for type in ("b32", "b64"))]
    for form in forms:
        yield Copy(
            bulk_store(form),
            size=10000,
            data=_data_for(form.rpartition(".")[2].replace("b32", "u32").replace("b64", "u64")),
        )


def clusters():
    for mask in (0b1111, 0b0110, 0b1000, 0b0001):
        yield Copy(bulk_load(extras=MULTICAST), size=1040, near=32, mask=mask, blocks=4)
        yield Copy(tensor_load(2, extras=MULTICAST + HINT), MATRIX._replace(swizzle=2), (80, 45), mask=mask, blocks=4)
    yield Copy(in_block(1) + bulk_load(extras=MULTICAST), size=64, mask=0b1100, blocks=4)
    yield Copy(tensor_load(4, "im2col", extras=MULTICAST), IMAGES, (8, -1, 2, 0), (1, 2), mask=3, blocks=2)
    yield Copy(in_block(1) + bulk_load(), size=528, near=16, blocks=2)
    yield Copy(in_block(1) + tensor_load(2), MATRIX._replace(swizzle=2), (8, -2), near=384, blocks=2)
    yield Copy(between_blocks(2), size=2064, near=48, other=4000, blocks=4)
    forms = ["add.u32", "add.s32", "add.u64", "min.u32", "min.s32", "max.u32", "max.s32", "inc.u32", "dec.u32"]
    for form in (*forms, *(f"{operation}.b32" for operation in _LOGIC)):
        yield Copy(between_blocks(1, form), size=10000, blocks=2, data=f"f{form[-2:]}")


def tiles():
    source = random.Random(2)
    for rank in range(1, 6):
        for instruction in (tensor_load(rank), tensor_store(rank)):
            for _ in range(60):
                yield random_tile(source, rank, instruction)
    for coordinates in ((-32, 2**31 - 2), (0, -(2**31)), (-(2**31), 0), (16, -2)):
        yield Copy(tensor_load(2), Map("u8", (1 << 31, 1 << 31), (0,), (64, 4)), coordinates)
    yield Copy(tensor_load(2), MATRIX, (2**31 - 8, 0))
    yield Copy(tensor_load(2), MATRIX._replace(strides=(16,)), (8, 3))
    yield Copy(tensor_load(2), Map("u8", (300, 300), (304,), (48, 256)), (272, 10))
    yield Copy(tensor_load(1), Map("f64", (300,), (), (256,)), (100,))


def first_steps():
    source = random.Random(3)
    for instruction in (tensor_load(2), tensor_store(2)):
        for step in (2, 4, 8):
            yield Copy(instruction, Map("u32", (100, 50), (400,), (32, 4), (step, 1)), (8, 1))
            yield Copy(instruction, Map("u32", (100, 50), (400,), (32, 4), (step, 1), swizzle=3), (80, 1))
        for _ in range(10):
            copy = random_tile(source, 2, instruction)
            yield copy._replace(map=copy.map._replace(steps=(source.randint(2, 8), 1)))
    for step in (2, 3):
        yield Copy(tensor_load(4, "im2col"), IMAGES._replace(steps=(step, 1, 1, 1)), (8, 0, 0, 0), (0, 0))


def pixels():
    source = random.Random(4)
    for rank in (3, 4, 5):
        for instruction in (tensor_load(rank, "im2col"), tensor_store(rank, "im2col_no_offs")):
            for _ in range(50):
                yield _random_pixels(source, rank, instruction)
    for rank, bits in ((3, 16), (4, 8), (5, 5)):
        lowest, axes = -(1 << bits - 1), rank - 2
        map = Map(
            "u32",
            (4, *[4] * axes, 2),
            (16, 64, 256, 1024)[: rank - 1],
            (4, 40),
            corners=((lowest,) * axes, (0,) * axes),
        )
        for offset in (-lowest, (1 << bits) - 1, (1 << bits) + 1, -2 * lowest - lowest):
            for start in (lowest, 0):
                yield Copy(
                    tensor_load(rank, "im2col"), map, (0, *[start] * axes, 0), (offset % 65536, *[-start] * (axes - 1))
                )
    cubes = Map("u32", (4, 4, 4, 4, 2), (16, 64, 256, 1024), (4, 40), corners=((0, 0, 0), (0, 0, 0)))
    for offsets in ((33, 1, 0), (0, 33, 1), (0, 0, 33), (1025, 0, 1)):
        yield Copy(tensor_load(5, "im2col"), cubes, offsets=offsets)
    yield Copy(tensor_load(4, "im2col"), IMAGES._replace(box=(8, 1024)), (8, 0, 0, 0), (0, 0))


def _random_slices(source, rank, instruction):
    is_store, interleave, type = "bulk_group" in instruction, source.randint(1, 2), source.choice(ON_HOPPER)
    extents = (source.randint(4, 12), *(source.randint(2, 4) for _ in range(rank - 1)))
    strides, _ = _strides(source, extents[0] * 16 * interleave, extents, 16 * interleave)
    steps, fill = tuple(source.choice((1, 1, 2)) for _ in extents), int(type in FLOATS)
    map = Map(type, extents, strides, (), steps, interleave, source.randrange(4), fill)
    coordinates = tuple(source.choice((0, 1, 1, 0 if is_store else -1)) for _ in extents)
    width, offsets = 128 // BITS[type] * source.randint(1, 2), ()
    if "im2col" in instruction:
        corners = ((0 if is_store else -1,) * (rank - 2), (0,) * (rank - 2))
        map = map._replace(box=(width, source.randint(5, 40)), corners=corners)
        offsets = tuple(source.randrange(2) for _ in range(rank - 2))
    else:
        map = map._replace(box=(width, *(source.randint(1, 2 if rank == 5 else 3) for _ in extents[1:])))
    return Copy(instruction, map, coordinates, offsets, near=128 * source.randrange(3))


def interleaves():
    source = random.Random(5)
    for rank in (3, 4, 5):
        loads = (tensor_load(rank), tensor_load(rank, "im2col"))
        for instruction in (*loads, tensor_store(rank), tensor_store(rank, "im2col_no_offs")):
            for _ in range(25):
                yield _random_slices(source, rank, instruction)
    yield Copy(tensor_load(3), SLICES, (1, 3, 0))
    yield Copy(tensor_store(3, operation="add"), SLICES, (1, 1, 0))


def _of_edges(type):
    length = 2048 // BITS[type]
    return Map(type, (length, 40), (256,), (length, 40))


def element_types():
    for type in ON_HOPPER:
        for instruction in (tensor_load(2), tensor_store(2)):
            yield Copy(instruction, _of_edges(type), (0, 0), data=_data_for(type))
    for type in FLOATS:
        yield Copy(tensor_load(2), Map(type, (3, 2), (32,), (16, 4), fill=1), (0, -1))


def tensor_reductions():
    source = random.Random(6)
    for type, operations in OPERATIONS.items():
        for operation in operations:
            yield Copy(tensor_store(2, operation=operation), _of_edges(type), (0, 0), data=_data_for(type))
    for _ in range(30):
        yield random_tile(source, 2, tensor_store(2, operation="add"), ("u32", "u64", "f16", "bf16", "f32"))
    for _ in range(10):
        yield random_tile(source, 5, tensor_store(5, operation="max", extras=HINT), ("s32", "s64", "f16"))
        yield _random_pixels(source, 4, tensor_store(4, "im2col_no_offs", "add"), ("u32", "f16"))


def places():
    load, other = tensor_load(2), Map("u32", (30, 7, 4), (128, 1024), (16, 5, 3), (1, 2, 1), swizzle=2)
    for place in ("param", "const"):
        yield Copy(load, MATRIX, (8, 45), place=place)
        yield Copy(tensor_store(2), MATRIX, (80, 3), place=place)
    yield Copy(tensor_load(2, space="shared::cta", extras=HINT), MATRIX, (8, 45), map_shift=64)
    yield Copy(load, Map("u8", (512, 512), (512,), (64, 8)), (16, 2), clears_bit=True)
    for place in ("shared", "global", "generic"):
        yield Copy(tensor_load(3), None, (16, 1, 2), place=place, edits=other.edits())
    yield Copy(tensor_load(3), MATRIX, (16, 1, 2), place="shared", edits=other.edits())
    for type in FLOATS:
        edits = _of_edges(type)._replace(fill=1).edits()
        yield Copy(load, None, (0, 2), place="shared", edits=edits, data=_data_for(type))
    changes = [("global_address", "far"), ("global_dim", 0, 20), ("global_dim", 1, 6), ("global_stride", 0, 400)]
    changes += [("box_dim", 0, 64), ("box_dim", 1, 3), ("element_stride", 1, 3), ("elemtype", 2), ("swizzle_mode", 3)]
    for change in changes:
        yield Copy(load, MATRIX, (8, 2), far=4096, place="shared", edits=(change,))
    yield Copy(tensor_load(1), MATRIX, (8,), place="shared", edits=(("rank", 0),))
    yield Copy(load, _of_edges("tf32"), (0, 0), place="shared", edits=(("elemtype", 7),), data="f32")
    yield Copy(load, _of_edges("f32"), (0, 0), place="shared", edits=(("elemtype", 11), ("elemtype", 7)), data="f32")
    yield Copy(
        tensor_store(2, operation="add"), _of_edges("tf32"), place="shared", edits=(("elemtype", 2),), data="f32"
    )
    unused = (("global_dim", 4, "c4"), ("box_dim", 3, "c4"), ("element_stride", 2, "c4"), ("global_stride", 4, 1024))
    yield Copy(load, MATRIX, (8, 2), place="shared", edits=unused)
    for change in (("global_address", "far"), ("global_dim", 1, 4), ("global_stride", 2, 2880)):
        yield Copy(tensor_load(4, "im2col"), IMAGES, (8, 0, 3, 0), (1, 1), far=4096, place="shared", edits=(change,))


GROUPS = (
    bulk,
    bulk_reductions,
    clusters,
    tiles,
    first_steps,
    pixels,
    interleaves,
    element_types,
    tensor_reductions,
    places,
)
