"""Copies that the manual forbids. Most of them fault."""

from copies.cases import IMAGES, MATRIX, MULTICAST, OPERATIONS, SLICES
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
from copies.maps import BITS, ON_HOPPER, Map
from copies.stage import SHARED_SIZE, Copy

_LOAD, _STORE = tensor_load(2), tensor_store(2)
_UNMAPPED = 1 << 44


def bad_ranges():
    for instruction in (bulk_load(), bulk_store()):
        yield Copy(instruction, size=64, near=8)
        yield Copy(instruction, size=64, far=8)
        yield Copy(instruction, size=72)
        yield Copy(instruction, size=32, near=SHARED_SIZE - 16)
        yield Copy(instruction, size=64, near=1 << 17)
        yield Copy(instruction, size=64, far=_UNMAPPED)
    yield Copy(bulk_load(), size=1 << 20)
    yield Copy(bulk_load(), size=64, bar=4)
    yield Copy(bulk_load(), size=64, bar=1 << 17)
    yield Copy(bulk_store("add.u32"), size=64, far=4)
    for size in (128, 144):
        yield Copy(bulk_load(), size=size, near=SHARED_SIZE, spare=16)
    yield Copy(bulk_load(), size=0, near=(1 << 17) + 8)
    yield Copy(bulk_store(), size=(1 << 20) + 32)
    yield Copy(BULK_PREFETCH, size=32, far=8)
    yield Copy(BULK_PREFETCH, size=0, far=8)
    yield Copy(BULK_PREFETCH, size=24, far=_UNMAPPED)


def bad_neighbours():
    for mask, blocks in ((0b101, 2), (0, 2), (0b10, 1), (1, 1)):
        yield Copy(bulk_load(extras=MULTICAST), size=64, mask=mask, blocks=blocks)
    yield Copy(in_block(3) + bulk_load(), size=64, blocks=2)
    for instruction in (bulk_load(extras=MULTICAST), in_block(1) + _LOAD, between_blocks(0), between_blocks(1)):
        yield Copy(instruction, MATRIX, size=64, mask=1, near=SHARED_SIZE, blocks=2)
    for other in (8, SHARED_SIZE):
        yield Copy(between_blocks(1), size=64, other=other, blocks=2)
    yield Copy(between_blocks(0), size=64, other=128, blocks=2)
    for register in ("near", "used_bar"):
        for instruction in (bulk_load(), _LOAD):
            yield Copy(in_block(1, [register]) + instruction, MATRIX, size=64, blocks=2)
    for instruction in (bulk_store(), _STORE):
        yield Copy(in_block(1) + instruction, MATRIX, size=64, blocks=2)


def bad_boxes():
    for instruction in (_LOAD, _STORE):
        yield Copy(instruction, MATRIX, (0, 0), near=64)
        yield Copy(instruction, MATRIX, (4, 0))
        yield Copy(instruction, MATRIX, (0, 0), near=SHARED_SIZE - 384)
        yield Copy(instruction, MATRIX._replace(offset=_UNMAPPED), (0, 0))
    yield Copy(_LOAD, MATRIX, (0, 0), bar=4)
    yield Copy(_LOAD, MATRIX, (204, 0))
    yield Copy(TENSOR_PREFETCH, MATRIX, (4, 0))
    yield Copy(_STORE, MATRIX, (0, 48), near=SHARED_SIZE - 128)
    yield Copy(_STORE, MATRIX, (0, 50), near=1 << 17)
    yield Copy(tensor_store(3), SLICES, (-1, 0, 0))
    yield Copy(_STORE, MATRIX, (-8, 0))
    yield Copy(_STORE, MATRIX, (0, -1))
    yield Copy(tensor_store(2, operation="add"), MATRIX, (0, -1))
    for coordinates in ((0, -2, 0, 0), (0, 5, 0, 0), (0, 0, 4, 0), (4, 0, 0, 0)):
        yield Copy(tensor_load(4, "im2col"), IMAGES, coordinates, (0, 0))
    for corners in (((-1, 0), (0, 0)), ((0, 0), (0, 1))):
        yield Copy(tensor_store(4, "im2col_no_offs"), IMAGES._replace(corners=corners), (0, 0, 0, 0))


def bad_maps():
    for garbage in (b"\0", b"\xff", b"not a tensor map"):
        yield Copy(_LOAD, garbage=garbage)
    yield Copy(tensor_load(1))
    yield Copy(TENSOR_PREFETCH)
    yield Copy("mov.u64 map, 0; " + _LOAD, MATRIX)
    yield Copy(_LOAD, MATRIX, map_shift=32)
    yield Copy(tensor_load(1), MATRIX)
    yield Copy(tensor_load(3), MATRIX)
    yield Copy(tensor_load(4), IMAGES)
    yield Copy(tensor_load(4, "im2col"), IMAGES._replace(corners=(), box=(16, 2, 2, 2)))
    for extents in (((1 << 31) + 1, 8), (64, 1 << 32)):
        yield Copy(_LOAD, MATRIX._replace(extents=extents))


def bad_edits():
    changes = [("box_dim", 0, 12), ("swizzle_mode", 1), ("global_address", "far"), ("interleave_layout", 1)]
    changes += [("global_stride", 0, 216), ("global_stride", 0, (1 << 40) + 208), ("rank", "size")]
    changes += [("box_dim", 1, "size"), ("global_dim", 1, "c2"), ("element_stride", 1, "c3")]
    for change in changes:
        yield Copy(_LOAD, MATRIX, (0, 0, 0, 10), size=265, far=8, place="shared", edits=(change,))
    yield Copy(_LOAD, MATRIX._replace(type="u16"), (0, -1), place="shared", edits=(("fill_mode", 1),))
    yield Copy(_LOAD, MATRIX._replace(type="tf32"), place="shared", edits=(("elemtype", 2),))
    for change in (("global_address", "far"), ("global_stride", 0, 400)):
        yield Copy(tensor_load(3), SLICES, far=16, place="shared", edits=(change,))
    yield Copy(tensor_load(4, "im2col"), IMAGES, place="shared", edits=(("box_dim", 1, 7),))


def bad_reductions():
    for operation in ("add", "min", "inc", "xor"):
        for type in ON_HOPPER:
            if operation not in OPERATIONS.get(type, ()):
                yield Copy(tensor_store(2, operation=operation), Map(type, (64, 4), (512,), (512 // BITS[type], 4)))


GROUPS = (bad_ranges, bad_neighbours, bad_boxes, bad_maps, bad_edits, bad_reductions)
