"""Turns the arguments that describe a transform into a problem, or refuses them."""

from __future__ import annotations

from collections.abc import Sequence

from cuze.api.cufft.problem import Layout, Problem
from cuze.binding.arguments import Pointer, array_of
from cuze.binding.maths import expect
from cuze.generated import cufft
from cuze.math.elements import BY_DATA_TYPE, COMPLEX64, COMPLEX128, FLOAT32, FLOAT64, Element

#: Of the input and of the output.
Elements = tuple[Element, Element]

_ELEMENTS: dict[int, Elements] = {
    cufft.CUFFT_C2C: (COMPLEX64, COMPLEX64),
    cufft.CUFFT_R2C: (FLOAT32, COMPLEX64),
    cufft.CUFFT_C2R: (COMPLEX64, FLOAT32),
    cufft.CUFFT_Z2Z: (COMPLEX128, COMPLEX128),
    cufft.CUFFT_D2Z: (FLOAT64, COMPLEX128),
    cufft.CUFFT_Z2D: (COMPLEX128, FLOAT64),
}
_PRECISIONS = [
    (cufft.CUDA_R_16F, cufft.CUDA_C_16F),
    (cufft.CUDA_R_16BF, cufft.CUDA_C_16BF),
    (cufft.CUDA_R_32F, cufft.CUDA_C_32F),
    (cufft.CUDA_R_64F, cufft.CUDA_C_64F),
]
_MOST_DIMENSIONS = 3
_MOST_BYTES = (1 << 63) - 1


def elements_of(type: int) -> Elements:
    expect(type in _ELEMENTS, cufft.CUFFT_INVALID_TYPE)
    return _ELEMENTS[type]


def typed_elements(input: int, output: int, execution: int) -> Elements:
    """All three have one precision, and the input or the output is complex."""
    is_valid = any({input, output, execution} <= {real, both} and both in (input, output) for real, both in _PRECISIONS)
    expect(is_valid, cufft.CUFFT_INVALID_TYPE)
    return BY_DATA_TYPE[input], BY_DATA_TYPE[output]


def basic(
    lengths: Sequence[int], elements: Elements, batch: int = 1, layouts: tuple[Layout, Layout] | None = None
) -> Problem:
    """NVIDIA's library takes a later length below 1 for 1, unless it is that of real rows."""
    expect(lengths[0] > 0 and batch > 0, cufft.CUFFT_INVALID_SIZE)
    problem = Problem(tuple(max(length, 1) for length in lengths), batch, *elements, layouts)
    expect(lengths[-1] > 0 or not problem.is_real, cufft.CUFFT_INTERNAL_ERROR)
    expect(max(problem.sizes(is_in_place=False)) <= _MOST_BYTES, cufft.CUFFT_INVALID_SIZE)
    if problem.is_half:
        expect(all(length.bit_count() == 1 for length in problem.lengths), cufft.CUFFT_NOT_SUPPORTED)
    return problem


def _layout(rank: int, embedding: Pointer | None, stride: int, distance: int) -> Layout:
    expect(stride > 0 and distance > 0)
    layout = Layout(array_of(embedding, rank), stride, distance)
    expect(min(layout.strides()) >= 0, cufft.CUFFT_INVALID_SIZE)
    return layout


def many(
    rank: int,
    n: Pointer | None,
    inembed: Pointer | None,
    istride: int,
    idist: int,
    onembed: Pointer | None,
    ostride: int,
    odist: int,
    elements: Elements,
    batch: int,
) -> Problem:
    """Without embeddings the strides and distances are ignored. One embedding without the other is invalid."""
    expect(1 <= rank <= _MOST_DIMENSIONS)
    if not (inembed or onembed):
        return basic(array_of(n, rank), elements, batch)
    layouts = _layout(rank, inembed, istride, idist), _layout(rank, onembed, ostride, odist)
    return basic(array_of(n, rank), elements, batch, layouts)
