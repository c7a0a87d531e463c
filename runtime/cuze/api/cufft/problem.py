"""What a plan transforms: the lengths, the element types, and where the elements lie."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import prod
from typing import NamedTuple

from cuze.binding.maths import expect
from cuze.generated import cufft
from cuze.math import fourier
from cuze.math.computation import Computation
from cuze.math.elements import LETTERS, Element, is_complex
from cuze.math.memory import Memory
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


@dataclass(frozen=True)
class Problem:
    lengths: tuple[int, ...]
    batch: int
    source: Element
    target: Element
    #: Of the input and of the output, unless they are the basic ones.
    layouts: tuple[Layout, Layout] | None = None

    @property
    def is_real(self) -> bool:
        return self.source != self.target

    @property
    def is_half(self) -> bool:
        return self.source not in LETTERS

    @cached_property
    def complex_element(self) -> Element:
        return self.source if is_complex(self.source) else self.target

    def shape_of(self, element: Element) -> tuple[int, ...]:
        """The spectrum of real data has only the terms that are not conjugates of others."""
        *outer, last = self.lengths
        return (self.batch, *outer, last // 2 + 1 if self.is_real and is_complex(element) else last)

    def _tensor(self, element: Element, layout: Layout | None, is_in_place: bool) -> Tensor:
        """In the basic layout in place, real rows are padded to the size of their spectra."""
        shape = self.shape_of(element)
        if not layout:
            embedding = list(shape[1:])
            if is_in_place and not is_complex(element):
                embedding[-1] = 2 * (embedding[-1] // 2 + 1)
            layout = Layout(embedding, 1, prod(embedding))
        return Data(0, element).tensor(shape, layout.strides())

    @cached_property
    def tensors(self) -> dict[bool, tuple[Tensor, Tensor]]:
        """The input and the output at address 0, by whether the transform is in place."""
        input, output = self.layouts or (None, None)
        return {
            is_in_place: (self._tensor(self.source, input, is_in_place), self._tensor(self.target, output, is_in_place))
            for is_in_place in (False, True)
        }

    def sizes(self, is_in_place: bool) -> list[int]:
        """In bytes, of the input and of the output."""
        return [tensor.extent()[1] for tensor in self.tensors[is_in_place]]

    def has_basic_layouts_in_place(self) -> bool:
        """Of one transform, so that the distances do not matter."""
        pairs = zip(self.tensors[True], replace(self, layouts=None).tensors[True])
        return all(own.strides[1:] == basic.strides[1:] for own, basic in pairs)

    def is_forward(self, direction: int) -> bool:
        expect(direction in (cufft.CUFFT_FORWARD, cufft.CUFFT_INVERSE))
        is_forward: bool = direction == cufft.CUFFT_FORWARD
        expect(self.complex_element == (self.target if is_forward else self.source))
        return is_forward

    def operands(self, input: int, output: int) -> tuple[Tensor, Tensor]:
        """Even real data must be aligned as complex data are."""
        expect(input and output and (input | output) % self.complex_element.itemsize == 0)
        source, target = self.tensors[input == output]
        return source.at(input), target.at(output)

    def computation(self, source: Tensor, target: Tensor, is_forward: bool) -> Computation:
        def compute(memory: Memory) -> None:
            arrays = memory.read(source), memory.write(target)
            fourier.transform(*arrays, len(self.lengths), is_forward)

        return Computation(compute, fourier.cost_of(self.lengths, self.batch))
