"""Shows the members of a batch as NumPy's matrices, also those that are stored in tiles or in two planes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np

from cuze.math.batches import Stack, stack_of
from cuze.math.elements import INT64, Array, real_part_of
from cuze.math.memory import Memory
from cuze.math.operands import Data, Pointers, Tensor
from cuze.math.products import Digits, Matrices


def _offsets(length: int, digits: Digits, stride: int) -> Array:
    remaining, offsets = np.arange(length), np.zeros(length, INT64)
    for radix, digit_stride in digits:
        remaining, digit = np.divmod(remaining, radix)
        offsets += digit * digit_stride
    return offsets + remaining * stride


def _pieces(
    memory: Memory, matrices: Matrices, open: Callable[[Tensor], Array], copy: Array
) -> Iterator[tuple[Array, Array, Array]]:
    """For each plane of each member: the memory that it spans, its elements' indices there, and its part of a copy."""
    first, step, count = matrices.first, matrices.step, len(copy)
    element = real_part_of(first.element) if matrices.plane_offset else first.element
    down, across = map(_offsets, first.shape, matrices.tiling or ((), ()), first.strides)
    indices = np.add.outer(down, across) // element.itemsize
    length = int(indices.max()) + 1
    if isinstance(step, Pointers):
        addresses = [member.address for member in memory.pointers(step, count)]
    else:
        addresses = [first.address + member * step for member in range(count)]
    parts = copy[..., np.newaxis].view(element)
    for member, address in enumerate(addresses):
        for part in range(parts.shape[-1]):
            span = Data(address + part * matrices.plane_offset, element).vector(length)
            yield open(span), indices, parts[member, ..., part]


def _room_for(matrices: Matrices, count: int) -> Array:
    return np.empty((count, *matrices.first.shape), matrices.first.element)


def read(memory: Memory, matrices: Matrices, count: int) -> Stack:
    """They are not conjugated."""
    if matrices.is_strided or matrices.first.is_empty:
        return stack_of(memory, matrices, count, True, False)
    copy = _room_for(matrices, count)
    for span, indices, part in _pieces(memory, matrices, lambda tensor: memory.read(tensor, in_part=True), copy):
        part[...] = span[indices]
    return copy


@contextmanager
def written(memory: Memory, matrices: Matrices, count: int) -> Iterator[Stack]:
    """Assign all of their elements."""
    if matrices.is_strided:
        yield stack_of(memory, matrices, count, False, True)
        return
    copy = _room_for(matrices, count)
    yield copy
    for span, indices, part in _pieces(memory, matrices, memory.write, copy):
        span[indices] = part
