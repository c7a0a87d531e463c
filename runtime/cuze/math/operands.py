"""Where a computation's operands lie. Nothing here touches the device's memory."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from cuze.math.elements import Array, Element, number_in

_LARGEST_ADDRESS = (1 << 63) - 1


class _Window:
    """Shows NumPy some bytes of the process."""

    def __init__(self, start: int, size: int) -> None:
        self.__array_interface__ = {"version": 3, "typestr": "|u1", "shape": (size,), "data": (start, False)}


# Views are made from this, since that is several times faster than giving NumPy each address anew.
_FIRST_BYTE = 1
_ALL_MEMORY = np.asarray(_Window(_FIRST_BYTE, _LARGEST_ADDRESS - _FIRST_BYTE))


def apart_from(operand: Array, result: Array) -> Array:
    """The operand, or a copy of it if writing the result could change it."""
    return operand.copy("K") if np.may_share_memory(operand, result) else operand


class Tensor(NamedTuple):
    """Elements at strides of bytes, which may be zero or negative. The address is that of the element at index 0."""

    address: int
    element: Element
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    #: Whether the program may give memory of the host's here.
    may_be_on_host: bool = False

    @property
    def is_empty(self) -> bool:
        return 0 in self.shape

    @property
    def T(self) -> Tensor:
        return Tensor(self.address, self.element, self.shape[::-1], self.strides[::-1], self.may_be_on_host)

    def at(self, address: int) -> Tensor:
        return Tensor(address, *self[1:])

    def extent(self) -> tuple[int, int]:
        """The lowest address, and the one after the highest."""
        start = end = self.address
        for count, stride in zip(self.shape, self.strides):
            if stride < 0:
                start += (count - 1) * stride
            else:
                end += (count - 1) * stride
        return start, end + self.element.itemsize

    def view(self) -> Array:
        """For memory that the host may touch now. A computation asks its `Memory` instead."""
        if self.is_empty:
            return np.empty(self.shape, self.element, order="F")
        return np.ndarray(self.shape, self.element, _ALL_MEMORY, self.address - _FIRST_BYTE, self.strides)


#: A number that was read from the host during the call, or the place on the device that will hold one.
Scalar = complex | Tensor


class Data:
    """An address that a program has passed, with its element type. Sizes and strides count elements."""

    __slots__ = ("address", "element", "may_be_on_host")

    def __init__(self, address: int, element: Element, may_be_on_host: bool = False) -> None:
        self.address, self.element, self.may_be_on_host = address, element, may_be_on_host

    def __bool__(self) -> bool:
        return self.address != 0

    def __add__(self, count: int) -> Data:
        return Data(self.address + count * self.element.itemsize, self.element, self.may_be_on_host)

    def of(self, element: Element) -> Data:
        return Data(self.address, element, self.may_be_on_host)

    def anywhere(self) -> Data:
        """For a parameter that takes memory of the host's."""
        return Data(self.address, self.element, True)

    def tensor(self, shape: Sequence[int], strides: Sequence[int]) -> Tensor:
        size = self.element.itemsize
        in_bytes = tuple([stride * size for stride in strides])
        return Tensor(self.address, self.element, tuple(shape), in_bytes, self.may_be_on_host)

    def scalar(self) -> Tensor:
        return Tensor(self.address, self.element, (), (), self.may_be_on_host)

    def vector(self, count: int, increment: int = 1) -> Tensor:
        """As in BLAS, a vector with a negative increment starts at its highest address."""
        stride = increment * self.element.itemsize
        first = self.address - (count - 1) * stride if increment < 0 else self.address
        return Tensor(first, self.element, (count,), (stride,), self.may_be_on_host)

    def matrix(self, rows: int, columns: int, leading: int) -> Tensor:
        """Stored by columns."""
        size = self.element.itemsize
        return Tensor(self.address, self.element, (rows, columns), (size, leading * size), self.may_be_on_host)

    def value_on_host(self) -> Any:
        """The number that lies here now. The address must not be null."""
        return number_in(self.scalar().view())


class Pointers:
    """An array of addresses, as batched calls take. `element` is the type of what they lead to."""

    __slots__ = ("address", "element")

    def __init__(self, address: int, element: Element) -> None:
        self.address, self.element = address, element

    def __bool__(self) -> bool:
        return self.address != 0

    def __add__(self, count: int) -> Pointers:
        return Pointers(self.address + count * 8, self.element)

    def of(self, element: Element) -> Pointers:
        return Pointers(self.address, element)
