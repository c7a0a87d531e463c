"""What a plan transforms: the lengths, the element types, and where the elements lie."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from cuze.binding.maths import expect
from cuze.generated import cufft
from cuze.math.elements import Element, is_complex
from cuze.math.operands import Data, Tensor


class Layout(NamedTuple):
    """cuFFT's advanced layout. Of the lengths of the array that the data are embedded in, the first has no effect."""

    embedding: Sequence[int]
    stride: int
    distance: int

    def strides(self) -> list[int]:
        strides = [self.stride]
        for length in reversed(self.embedding[1:]):
            strides.insert(0, strides[0] * length)
        return [self.distance, *strides]


class Problem(NamedTuple):
    lengths: tuple[int, ...]
    batch: int
    source: Element
    target: Element
    #: Of the input and of the output, unless they are the basic ones.
    layouts: tuple[Layout, Layout] | None = None

    @property
    def is_real(self) -> bool:
        return self.source != self.target

    def is_forward(self, direction: int) -> bool:
        if self.is_real:
            return is_complex(self.target)
        expect(direction in (cufft.CUFFT_FORWARD, cufft.CUFFT_INVERSE))
        return bool(direction == cufft.CUFFT_FORWARD)

    def shape_of(self, element: Element) -> tuple[int, ...]:
        """The spectrum of real data has only the terms that are not conjugates of others."""
        *outer, last = self.lengths
        return (self.batch, *outer, last // 2 + 1 if self.is_real and is_complex(element) else last)

    def _basic_layout(self, element: Element, is_in_place: bool) -> Layout:
        """In place, real rows are padded to the size of their spectra."""
        _, *embedding = self.shape_of(element)
        if is_in_place and not is_complex(element):
            embedding[-1] = 2 * (embedding[-1] // 2 + 1)
        return Layout(embedding, 1, prod(embedding))

    def operands(self, input: int, output: int) -> tuple[Tensor, Tensor]:
        sides = Data(input, self.source), Data(output, self.target)
        layouts = self.layouts or [self._basic_layout(side.element, input == output) for side in sides]
        source, target = (
            side.tensor(self.shape_of(side.element), each.strides()) for side, each in zip(sides, layouts)
        )
        return source, target
