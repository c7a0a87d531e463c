"""The parts of an array that lie on several devices, as a program's cudaLibXtDesc gives them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import prod

from cuze.binding.arguments import InvalidArgument, Pointer
from cuze.binding.maths import expect
from cuze.driver.device.device import Device
from cuze.driver.streams.stream import legacy_stream
from cuze.driver.streams.waiting import synchronize_stream
from cuze.math.computation import Computation
from cuze.math.elements import Array
from cuze.math.memory import Memory
from cuze.math.operands import Data, Tensor
from cuze.math.session import issue, primary_context


def complete_on(devices: Sequence[Device], computations: Sequence[Computation]) -> None:
    """Runs each on its device, and waits for all."""
    streams = [legacy_stream(primary_context(device).usable()) for device in devices]
    for computation, stream in zip(computations, streams):
        issue(computation, stream)
    for stream in streams:
        synchronize_stream(stream)


def packed(data: Data, shape: Sequence[int]) -> Tensor:
    """By rows, without gaps."""
    return data.tensor(shape, [prod(shape[axis + 1 :]) for axis in range(len(shape))])


def reading(tensor: Tensor, array: Array) -> Computation:
    """Like any copy, it may carry padding that has no value."""

    def compute(memory: Memory) -> None:
        array[...] = memory.read(tensor, in_part=True)

    return Computation(compute)


def writing(tensor: Tensor, array: Array) -> Computation:
    def compute(memory: Memory) -> None:
        memory.write(tensor)[...] = array

    return Computation(compute)


class Descriptor:
    """It need not come from cufftXtMalloc: CuPy fills in its own."""

    def __init__(self, fields: Pointer | None, devices: Sequence[Device]) -> None:
        if not (fields and fields.descriptor and fields.descriptor.nGPUs == len(devices)):
            raise InvalidArgument
        self._fields, self.devices = fields, devices
        self.addresses: list[int] = list(fields.descriptor.data[0 : len(devices)])

    @property
    def format(self) -> int:
        return int(self._fields.subFormat)

    @format.setter
    def format(self, format: int) -> None:
        self._fields.subFormat = format

    def expect_room(self, sizes: Sequence[int]) -> None:
        for size, address, room in zip(sizes, self.addresses, self._fields.descriptor.size):
            expect(not size or (address and size <= room))

    def _copy(self, arrays: Sequence[Array], copying: Callable[[Tensor, Array], Computation]) -> None:
        self.expect_room([array.nbytes for array in arrays])
        tensors = [packed(Data(address, array.dtype), array.shape) for address, array in zip(self.addresses, arrays)]
        complete_on(self.devices, list(map(copying, tensors, arrays)))

    def gather(self, arrays: Sequence[Array]) -> None:
        """Fills an array from each part."""
        self._copy(arrays, reading)

    def scatter(self, arrays: Sequence[Array]) -> None:
        self._copy(arrays, writing)
