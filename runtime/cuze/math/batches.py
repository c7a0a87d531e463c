"""Opens the matrices of a batch, as one array wherever that is possible."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from cuze.driver.memory.address_space import may_copy
from cuze.math import lapack, openblas
from cuze.math.elements import ADDRESS, INT64, Array
from cuze.math.memory import Memory
from cuze.math.operands import Data, Pointers, Tensor
from cuze.math.products import Matrices

#: An array, or for a batch that is scattered in memory a list of matrices.
Stack = Any


def _stacked(first: Tensor, step: int, count: int) -> Tensor:
    return first._replace(shape=(count, *first.shape), strides=(step, *first.strides))


def _as_one_tensor(first: Tensor, addresses: Array, writes: bool) -> Tensor | None:
    """Most arrays of addresses lead to equal steps through one allocation."""
    steps = np.diff(addresses.view(INT64))
    step = int(steps[0]) if steps.size else 0
    whole = _stacked(first.at(int(addresses[0])), step, len(addresses))
    start, end = whole.extent()
    is_regular = (steps == step).all() and 0 < start < end < 1 << 64
    return whole if is_regular and may_copy(start, end - start, writes, False) else None


def stack_of(memory: Memory, matrices: Matrices, count: int, reads: bool, writes: bool, in_part: bool = False) -> Stack:
    """The members of a batch, by their first index."""

    def open(tensor: Tensor) -> Array:
        if not writes:
            return memory.read(tensor, in_part)
        return memory.update(tensor, in_part) if reads else memory.write(tensor)

    first, step = matrices.first, matrices.step
    if not isinstance(step, Pointers):
        return open(_stacked(first, step, count))
    addresses = memory.read(Data(step.address, ADDRESS).vector(count))
    whole = _as_one_tensor(first, addresses, writes)
    return open(whole) if whole else [open(first.at(address)) for address in addresses.tolist()]


def _gathered(stack: Stack) -> Array:
    if not isinstance(stack, list):
        return np.asarray(stack)
    return np.array([member.T for member in stack]).swapaxes(1, 2)


def read_all(memory: Memory, matrices: Matrices, count: int, in_part: bool = False) -> Array:
    """As one array of matrices that are stored by columns, which is a copy if they are scattered."""
    return _gathered(stack_of(memory, matrices, count, True, False, in_part))


@contextmanager
def changing_all(memory: Memory, matrices: Matrices, count: int, reads: bool = True) -> Iterator[Array]:
    """The same, for matrices that are written."""
    stack = stack_of(memory, matrices, count, reads, True)
    whole = _gathered(stack)
    yield whole
    if isinstance(stack, list):
        for member, values in zip(stack, whole):
            member[...] = values


def each_matrix(matrices: Array) -> tuple[lapack.Each, int]:
    """Their two arguments in `lapack.call_for_each`."""
    return lapack.Each(matrices), openblas.matrix(matrices[0])[1]
