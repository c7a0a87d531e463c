"""Dropout, from a generator whose state is in the program's memory, so that each run of a graph draws anew."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from cuze.math.elements import ADDRESS, FLOAT32, UINT8, Array, store, widened
from cuze.math.memory import Memory
from cuze.math.operands import Data, Tensor
from cuze.math.tensor_operations import draw

#: A seed, and the number of masks that have been drawn.
STATE_SIZE = 2 * ADDRESS.itemsize


def mask_size(count: int) -> int:
    """In bytes, with a bit for each element."""
    return -(-count // 8)


def mask_at(address: int, shape: tuple[int, ...]) -> Tensor:
    return Data(address, UINT8).vector(mask_size(math.prod(shape)))


class Dropout(NamedTuple):
    rate: float = 0
    state_address: int = 0

    @property
    def _state(self) -> Tensor:
        return Data(self.state_address, ADDRESS).vector(2)

    def seed(self, memory: Memory, seed: int) -> None:
        memory.write(self._state)[...] = (seed, 0)

    def draw(self, memory: Memory, count: int) -> Array:
        """A mask of the elements that stay."""
        state = memory.update(self._state)
        seed, drawn = state.tolist()
        state[1:] += 1
        numbers = draw(lambda generator, shape: generator.random(shape, FLOAT32), seed, drawn, (count,))
        return np.packbits(numbers >= self.rate)

    def applied(self, mask: Array, values: Array) -> Array:
        stays = np.unpackbits(mask, count=values.size).reshape(values.shape)
        return np.where(stays, values * (1 / (1 - self.rate) if self.rate < 1 else 0), 0)

    def forward(self, memory: Memory, x: Tensor, mask: Tensor, y: Tensor) -> None:
        drawn = memory.write(mask)[...] = self.draw(memory, math.prod(x.shape))
        store(memory.write(y), self.applied(drawn, widened(memory.read(x))))

    def backward(self, memory: Memory, dy: Tensor, mask: Tensor, dx: Tensor) -> None:
        store(memory.write(dx), self.applied(memory.read(mask), widened(memory.read(dy))))
