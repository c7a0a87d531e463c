"""Results that are scaled, and added to a multiple of what their place holds."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from cuze.math.elements import Array, Element, store, widened
from cuze.math.memory import Memory
from cuze.math.operands import Tensor


class Blend(NamedTuple):
    """`tensor = alpha * result + beta * tensor`. With a beta of zero, the tensor is not read."""

    tensor: Tensor
    alpha: float = 1
    beta: float = 0

    def store(self, memory: Memory, result: Array) -> None:
        """The result is broadcast, and stays as it is."""
        scaled = result if self.alpha == 1 else result * self.alpha
        if not self.beta:
            store(memory.write(self.tensor), scaled)
            return
        place = memory.update(self.tensor)
        store(place, scaled + widened(place) * self.beta)

    @contextmanager
    def filled(self, memory: Memory, arithmetic: Element) -> Iterator[Array]:
        """An array for the whole result: the tensor itself, of any element type, if nothing is scaled or added."""
        if (self.alpha, self.beta) == (1, 0):
            yield memory.write(self.tensor)
            return
        result = np.empty_like(self.tensor.view(), arithmetic)
        yield result
        self.store(memory, result)
