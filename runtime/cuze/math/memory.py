"""How a running computation reaches its operands: in place, or through copies where the host cannot touch them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

import numpy as np

from cuze.driver.device.device import Device
from cuze.driver.device.system import system
from cuze.driver.memory.address_space import may_copy
from cuze.generated import abi
from cuze.generated._native import lib
from cuze.math.elements import ADDRESS, Array, number_in
from cuze.math.errors import Fault
from cuze.math.operands import Data, Pointers, Scalar, Tensor
from cuze.ze.commands import CommandList

_LARGEST_PITCH = (1 << 32) - 1
#: Hook, for at most one: a computation with this name and launch number is about to read or write a tensor.
inspectors: list[Callable[[str, int, Tensor, bool, bool], None]] = []


def rows_of(tensor: Tensor) -> Iterator[tuple[int, int, int, int]]:
    """Its bytes and no others, in groups of rows: the first one's address, their width, pitch and count."""
    start, width = tensor.extent()[0], tensor.element.itemsize
    axes = sorted((abs(stride), count) for count, stride in zip(tensor.shape, tensor.strides) if count > 1 and stride)
    while axes and axes[0][0] <= width:
        stride, count = axes.pop(0)
        width += stride * (count - 1)
    pitch, height = axes.pop(0) if axes else (width, 1)
    while axes and axes[0][0] == pitch * height:
        height *= axes.pop(0)[1]
    for offsets in product(*(range(0, stride * count, stride) for stride, count in axes)):
        yield start + sum(offsets), width, pitch, height


class Memory:
    """That of a device which shares the host's. Arrays are valid until the computation returns.

    Ask for an operand only if it is used, as BLAS reads no C when beta is zero. On other devices two arrays never
    overlap, even if their tensors do, so what is written through one cannot be read through another.
    """

    def __init__(self, name: str, launch_number: int) -> None:
        self._name, self._launch_number = name, launch_number

    def read(self, tensor: Tensor, in_part: bool = False) -> Array:
        """`in_part` says that some elements need not have a value, as in the other triangle of a matrix."""
        return self._open(tensor, not in_part, False)

    def write(self, tensor: Tensor) -> Array:
        """Elements that are not assigned keep their values."""
        return self._open(tensor, False, True)

    def update(self, tensor: Tensor, in_part: bool = False) -> Array:
        return self._open(tensor, not in_part, True)

    def value(self, scalar: Scalar) -> Any:
        return number_in(self.read(scalar)) if isinstance(scalar, Tensor) else scalar

    def pointers(self, array: Pointers, count: int) -> list[Data]:
        addresses = self.read(Data(array.address, ADDRESS).vector(count))
        return [Data(address, array.element) for address in addresses.tolist()]

    def finish(self) -> None:
        """Makes what was written reach the device."""

    def _open(self, tensor: Tensor, reads: bool, writes: bool) -> Array:
        if tensor.is_empty:
            return tensor.view()
        for inspect in inspectors:
            inspect(self._name, self._launch_number, tensor, reads, writes)
        start, end = tensor.extent()
        is_plausible = 0 < start < end < 1 << 64
        if not (is_plausible and (may_copy(start, end - start, writes, False) or self._exists(start, end, writes))):
            raise Fault(abi.FAULT_ILLEGAL_ADDRESS, f"used an illegal address: {end - start} bytes at {start:#x}")
        return self._array_for(tensor, writes)

    def _exists(self, start: int, end: int, writes: bool) -> bool:
        """A kernel may use the host's memory too, and what the program has since freed in the stream's order."""
        return bool(lib.cuze_host_can_use(start, end - start, writes))

    def _array_for(self, tensor: Tensor, writes: bool) -> Array:
        return tensor.view()


class StagedMemory(Memory):
    """That of any other device. Use it on a thread that may call Level Zero."""

    def __init__(self, name: str, launch_number: int, device: Device) -> None:
        super().__init__(name, launch_number)
        self._commands = CommandList.immediate(system.ze_context, device.ze, device.queue_group, synchronous=True)
        self._written: list[tuple[Tensor, Array]] = []

    def _exists(self, start: int, end: int, writes: bool) -> bool:
        return start >= 1 << lib.CUZE_ADDRESS_BITS or bool(lib.cuze_host_has_reserved(start, end - start))

    def _copy(self, tensor: Tensor, copy: Array, to_device: bool) -> None:
        """Padding stays as it is, since another stream may be using it."""
        shift = copy.ctypes.data - tensor.extent()[0]
        for address, width, pitch, height in rows_of(tensor):
            to, source = (address, address + shift) if to_device else (address + shift, address)
            if height > 1 and max(pitch, height) <= _LARGEST_PITCH:
                self._commands.copy_rows(to, pitch, source, pitch, width, height)
            else:
                for row in range(height):
                    self._commands.copy(to + row * pitch, source + row * pitch, width)

    def _array_for(self, tensor: Tensor, writes: bool) -> Array:
        start, end = tensor.extent()
        copy = np.empty(end - start, np.uint8)
        self._copy(tensor, copy, to_device=False)
        if writes:
            self._written.append((tensor, copy))
        return np.ndarray(tensor.shape, tensor.element, copy, tensor.address - start, tensor.strides)

    def finish(self) -> None:
        try:
            for tensor, copy in self._written:
                self._copy(tensor, copy, to_device=True)
        finally:
            self._commands.close()
