"""How several devices share a problem. Programs run kernels on the parts, so the layouts are NVIDIA's."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import replace
from itertools import accumulate

import numpy as np

from cuze.api.cufft.parts import Descriptor, complete_on
from cuze.api.cufft.problem import Problem
from cuze.binding.maths import expect
from cuze.generated import cufft
from cuze.math import fourier
from cuze.math.computation import Computation
from cuze.math.elements import UINT8, Array, Element, is_complex
from cuze.math.errors import NotSupported

_INPUT, _OUTPUT, _NATURAL = cufft.CUFFT_XT_FORMAT_INPUT, cufft.CUFFT_XT_FORMAT_OUTPUT, cufft.CUFFT_XT_FORMAT_INPLACE
_SHUFFLED, _INPUT_SHUFFLED = cufft.CUFFT_XT_FORMAT_INPLACE_SHUFFLED, cufft.CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED

_SHORTEST_LINE = 64
_SHORTEST_SLAB_AXIS = 32
# The second factor of a line's length is its cube root, rounded up to a power of two, but for these.
_UNUSUAL_SECOND_FACTORS = {1 << 20: 256, 1 << 21: 512, 1 << 22: 512, 1 << 23: 512}
_LARGEST_SECOND_FACTOR = 512
_STRINGS_PER_DEVICE = 4


class Distribution(ABC):
    """The whole array, in its natural order, passes through the host."""

    def __init__(self, problem: Problem, count: int) -> None:
        self.problem, self.count = problem, count

    @abstractmethod
    def sizes(self, format: int) -> list[int]:
        """The bytes to allocate on each device."""

    @abstractmethod
    def whole(self, format: int) -> Array:
        """A new array for all the data."""

    @abstractmethod
    def parts(self, whole: Array, format: int) -> list[Array]:
        """A view for each device, whose elements it stores by rows."""

    @abstractmethod
    def check_upload(self, format: int) -> None: ...

    @abstractmethod
    def check_download(self, format: int) -> None: ...

    @abstractmethod
    def copy(self, source: Descriptor, target: Descriptor) -> None: ...

    @abstractmethod
    def execute(self, source: Descriptor, target: Descriptor, is_forward: bool) -> None: ...

    def gathered(self, source: Descriptor) -> Array:
        whole = self.whole(source.format)
        source.gather(self.parts(whole, source.format))
        return whole

    def scatter(self, whole: Array, target: Descriptor, format: int) -> None:
        target.scatter(self.parts(whole, format))
        target.format = format


class Batches(Distribution):
    """Each device has whole transforms, and the first devices have one more than the others."""

    def __init__(self, problem: Problem, count: int) -> None:
        super().__init__(problem, count)
        each, more = divmod(problem.batch, count)
        self._shares = [replace(problem, batch=each + (index < more)) for index in range(min(count, problem.batch))]

    def _sizes(self, format: int) -> list[int]:
        if self.problem.is_real and format in (_INPUT, _OUTPUT):
            sizes = [share.sizes(is_in_place=False)[format == _OUTPUT] for share in self._shares]
        else:
            sizes = [max(share.sizes(is_in_place=True)) for share in self._shares]
        return sizes + [0] * (self.count - len(sizes))

    def sizes(self, format: int) -> list[int]:
        expect(format != _INPUT_SHUFFLED, cufft.CUFFT_INVALID_PLAN)
        expect(format in (_INPUT, _OUTPUT, _NATURAL))
        return self._sizes(format)

    def whole(self, format: int) -> Array:
        return np.empty(sum(self._sizes(format)), UINT8)

    def parts(self, whole: Array, format: int) -> list[Array]:
        return np.split(whole, list(accumulate(self._sizes(format)[:-1])))

    def check_upload(self, format: int) -> None:
        """Any format will do. CuPy gives that of a shuffled input."""

    def check_download(self, format: int) -> None:
        """Any format will do."""

    def copy(self, source: Descriptor, target: Descriptor) -> None:
        """NVIDIA's library reports success here, and copies nothing."""
        target.scatter(self.parts(self.gathered(source), source.format))

    def execute(self, source: Descriptor, target: Descriptor, is_forward: bool) -> None:
        shares = list(zip(self._shares, source.addresses, target.addresses))
        inputs, outputs = zip(*(share.sizes(input == output) for share, input, output in shares))
        source.expect_room(inputs)
        target.expect_room(outputs)
        computations = [
            share.computation(*share.operands(input, output), is_forward) for share, input, output in shares
        ]
        complete_on(source.devices, computations)


class _OneTransform(Distribution):
    """The whole is a complex array. Real data lie in its rows, padded as for a transform in place."""

    #: The status for a descriptor in a format that a call does not take.
    WRONG_FORMAT: int
    UPLOADED: tuple[int, ...]

    def whole(self, format: int) -> Array:
        element = self.problem.complex_element
        return np.empty(self.problem.shape_of(element)[1:], element)

    def check_upload(self, format: int) -> None:
        expect(format in self.UPLOADED, self.WRONG_FORMAT)

    def check_download(self, format: int) -> None:
        expect(format in (_NATURAL, _SHUFFLED), self.WRONG_FORMAT)

    def copy(self, source: Descriptor, target: Descriptor) -> None:
        expect(source.format == _SHUFFLED, self.WRONG_FORMAT)
        self.scatter(self.gathered(source), target, _NATURAL)

    def _transform(self, source: Descriptor, target: Descriptor, format: int, is_forward: bool) -> None:
        whole, lengths = self.gathered(source), self.problem.lengths

        def view(element: Element) -> Array:
            return whole[None] if is_complex(element) else whole.view(element)[None, ..., : lengths[-1]]

        arrays = view(self.problem.source), view(self.problem.target)
        complete_on(source.devices[:1], [Computation(lambda _: fourier.transform(*arrays, len(lengths), is_forward))])
        self.scatter(whole, target, format)


class Line(_OneTransform):
    """One transform in one dimension, whose length has two factors.

    Shuffled, its data are a matrix with one factor for its rows and the other for its columns. That is cut between
    columns into strings, and each device has some of these, one after another.
    """

    WRONG_FORMAT = cufft.CUFFT_INVALID_TYPE
    UPLOADED = (_NATURAL, _INPUT_SHUFFLED)

    def __init__(self, problem: Problem, count: int) -> None:
        super().__init__(problem, count)
        (length,) = problem.lengths
        cube_root = 1 << (length.bit_length() + 1) // 3
        self.factor2 = _UNUSUAL_SECOND_FACTORS.get(length, min(cube_root, _LARGEST_SECOND_FACTOR))
        self.factor1 = length // self.factor2
        self.string_count = count * _STRINGS_PER_DEVICE if count * _STRINGS_PER_DEVICE <= self.factor2 else count
        are_powers_of_two = length.bit_count() == count.bit_count() == 1
        is_long_enough = length >= _SHORTEST_LINE and self.factor2 >= count
        expect(are_powers_of_two and is_long_enough and not problem.is_real, cufft.CUFFT_INVALID_SIZE)

    def sizes(self, format: int) -> list[int]:
        expect(_INPUT <= format <= _INPUT_SHUFFLED)
        return [self.problem.lengths[0] // self.count * self.problem.source.itemsize] * self.count

    def parts(self, whole: Array, format: int) -> list[Array]:
        if format == _NATURAL:
            return np.split(whole, self.count)
        rows = self.factor1 if format == _INPUT_SHUFFLED else self.factor2
        strings = whole.reshape(rows, self.string_count, -1).swapaxes(0, 1)
        return np.split(strings, self.count)

    def execute(self, source: Descriptor, target: Descriptor, is_forward: bool) -> None:
        self.check_upload(source.format)
        self._transform(source, target, _SHUFFLED, is_forward)


class Slabs(_OneTransform):
    """One transform in two or three dimensions. It is cut along the first axis, or if shuffled along the second."""

    WRONG_FORMAT = cufft.CUFFT_INTERNAL_ERROR
    UPLOADED = (_NATURAL, _SHUFFLED)

    def __init__(self, problem: Problem, count: int) -> None:
        super().__init__(problem, count)
        expect(min(problem.lengths[:2]) >= _SHORTEST_SLAB_AXIS, cufft.CUFFT_INVALID_SIZE)

    def sizes(self, format: int) -> list[int]:
        """Each part has room for both orders. NVIDIA's library gives other formats no memory."""
        expect(format != _INPUT_SHUFFLED, cufft.CUFFT_INVALID_PLAN)
        if format not in self.UPLOADED:
            return [0] * self.count
        element = self.problem.complex_element
        like = np.broadcast_to(np.empty((), element), self.problem.shape_of(element)[1:])
        return [
            max(one.nbytes, other.nbytes) for one, other in zip(self.parts(like, _NATURAL), self.parts(like, _SHUFFLED))
        ]

    def parts(self, whole: Array, format: int) -> list[Array]:
        return np.array_split(whole, self.count, axis=int(format == _SHUFFLED))

    def copy(self, source: Descriptor, target: Descriptor) -> None:
        expect(target.format == _NATURAL, self.WRONG_FORMAT)
        super().copy(source, target)

    def execute(self, source: Descriptor, target: Descriptor, is_forward: bool) -> None:
        self.check_upload(source.format)
        if self.problem.is_real and len(self.problem.lengths) == 2:  # real rows cannot be cut
            expect(source.format == (_NATURAL if is_forward else _SHUFFLED), self.WRONG_FORMAT)
        expect(source.addresses == target.addresses, cufft.CUFFT_EXEC_FAILED)
        self._transform(source, target, _SHUFFLED if source.format == _NATURAL else _NATURAL, is_forward)


def distribute(problem: Problem, count: int) -> Distribution:
    """Over a count of devices. Axes of length 1 play no part, except for the last of a real transform."""
    expect(not problem.is_half, cufft.CUFFT_SETUP_FAILED)
    if problem.batch > 1:
        return Batches(problem, count)
    if problem.layouts and not problem.has_basic_layouts_in_place():
        raise NotSupported("one transform with an advanced layout on several devices")
    lengths = [length for length in problem.lengths if length > 1]
    expect(lengths, cufft.CUFFT_INVALID_SIZE)
    kind = Line if len(lengths) == 1 else Slabs
    if kind is Slabs and problem.is_real and problem.lengths[-1] == 1:
        lengths.append(1)
    return kind(replace(problem, lengths=tuple(lengths), layouts=None), count)
