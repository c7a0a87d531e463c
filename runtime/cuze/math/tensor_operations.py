"""Products, reductions and random numbers over whole tensors, in which a short axis stands for groups of a long one."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from cuze.math import cores
from cuze.math.elements import Array, Element, store, widened

Shape = tuple[int, ...]
#: From an array and some of its axes, to an array without those.
Reducer = Callable[[Array, Shape], Any]
#: From a generator and a shape, to numbers.
Distribution = Callable[[np.random.Generator, Shape], Any]

_WORD = (1 << 64) - 1


def divides(short: Shape, long: Shape) -> bool:
    return len(short) == len(long) and not any(whole % part for part, whole in zip(short, long))


def reduced(reducer: Reducer, x: Array, shape: Shape) -> Any:
    """Neighbours along each axis are combined, so that the result has this shape."""
    split = [count for kept, whole in zip(shape, x.shape) for count in (kept, whole // kept)]
    return reducer(x.reshape(split), tuple(range(1, len(split), 2)))


def _member_of(stack: Array, index: Shape, batch: Shape) -> Any:
    return stack[tuple(place * own // whole for place, own, whole in zip(index, stack.shape, batch))]


def multiply(
    arithmetic: Element, filler: float, a: Array, b: Array, m: Array | None, n: Array | None, k: Array | None, c: Array
) -> None:
    """The last two axes are the matrices'. `m`, `n` and `k` may give each a smaller size; the rest of C is filled."""
    batch = c.shape[:-2]
    members = list(np.ndindex(batch))

    def compute(number: int) -> None:
        index = members[number]
        rows, columns, depth = (
            slice(None if size is None else max(int(_member_of(size, index, batch).item()), 0)) for size in (m, n, k)
        )
        left, right = _member_of(a, index, batch)[rows, depth], _member_of(b, index, batch)[depth, columns]
        place = c[index][rows, columns]
        if place.shape != c.shape[-2:]:
            store(c[index], filler)
        store(place, np.matmul(widened(left, arithmetic), widened(right, arithmetic)))

    cores.share(len(members), compute, math.prod(c.shape) * a.shape[-1])


def draw(distribution: Distribution, seed: int, offset: int, shape: Shape) -> Any:
    """The same seed, offset and shape give the same numbers."""
    key = np.array([seed & _WORD, offset & _WORD], np.uint64)
    return distribution(np.random.Generator(np.random.Philox(key=key)), shape)
