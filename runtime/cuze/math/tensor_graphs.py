"""Operations on tensors that feed each other, carried out one after another."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from graphlib import TopologicalSorter
from typing import NamedTuple

import numpy as np

from cuze.math.blending import Blend
from cuze.math.elements import FLOAT64, Array, Element
from cuze.math.errors import NotSupported
from cuze.math.memory import Memory
from cuze.math.operands import Tensor


class Value(NamedTuple):
    """A tensor that has no address yet. Those with one number share their memory, but perhaps not their layout."""

    number: int
    tensor: Tensor
    #: Whether it exists only between steps.
    is_virtual: bool = False
    #: Whether it is a few numbers on the host, to be read when the work is submitted.
    is_by_value: bool = False


class Step(NamedTuple):
    #: It takes an array for each input, or None, and then one to store the result in.
    compute: Callable[..., None]
    inputs: tuple[Value | None, ...]
    output: Value
    cost: int
    alpha: float = 1
    beta: float = 0
    #: The type in which a result is scaled.
    arithmetic: Element = FLOAT64

    @property
    def numbers_read(self) -> set[int]:
        return {each.number for each in self.inputs if each}


class _Scratch(Memory):
    """The host's own, which needs no checks and no copies."""

    def _open(self, tensor: Tensor, reads: bool, writes: bool) -> Array:
        return tensor.view()


_SCRATCH = _Scratch("", 0)


def _buffer_for(value: Value) -> Array:
    return np.empty(value.tensor.extent()[1], np.uint8)


class Graph:
    """Each value is written by at most one step. A circle raises graphlib.CycleError."""

    def __init__(self, steps: Sequence[Step]) -> None:
        writers = {step.output.number: step for step in steps}
        order = TopologicalSorter({number: step.numbers_read for number, step in writers.items()}).static_order()
        self._steps = [writers[number] for number in order if number in writers]
        self._last_reader = {number: step for step in self._steps for number in step.numbers_read}
        if any(step.beta and self._stays_on_host(step.output) for step in steps):
            raise NotSupported("adding to a tensor that is virtual, or that is read again")
        values = (value for step in steps for value in (*step.inputs, step.output))
        #: Those that need an address.
        self.operands = {value.number: value for value in values if value and not value.is_virtual}
        self.cost = sum(step.cost for step in steps)

    def _stays_on_host(self, output: Value) -> bool:
        """What a computation writes to the device cannot be read back by it."""
        return output.is_virtual or output.number in self._last_reader

    def bound(self, addresses: Mapping[int, int]) -> Callable[[Memory], None]:
        constants = {number: _buffer_for(value) for number, value in self.operands.items() if value.is_by_value}
        for number, buffer in constants.items():
            tensor = self.operands[number].tensor
            tensor.at(buffer.ctypes.data).view()[...] = tensor.at(addresses[number]).view()
        return lambda memory: self._run(memory, addresses, dict(constants))

    def _run(self, memory: Memory, addresses: Mapping[int, int], buffers: dict[int, Array]) -> None:
        def place_of(value: Value) -> tuple[Memory, Tensor]:
            if value.number in buffers:
                return _SCRATCH, value.tensor.at(buffers[value.number].ctypes.data)
            return memory, value.tensor.at(addresses[value.number])

        def read(value: Value) -> Array:
            owner, tensor = place_of(value)
            return owner.read(tensor)

        for step in self._steps:
            inputs, output = [value and read(value) for value in step.inputs], step.output
            if self._stays_on_host(output):
                buffers[output.number] = _buffer_for(output)
            owner, tensor = place_of(output)
            with Blend(tensor, step.alpha, step.beta).filled(owner, step.arithmetic) as result:
                step.compute(*inputs, result)
            if owner is _SCRATCH and not output.is_virtual:
                memory.write(output.tensor.at(addresses[output.number]))[...] = tensor.view()
            for number in step.numbers_read:
                if self._last_reader[number] is step:
                    buffers.pop(number, None)
