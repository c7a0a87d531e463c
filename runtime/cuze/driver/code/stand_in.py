"""Shows a library's computation as a launch, since NVIDIA's libraries leave kernel nodes in a graph."""

from __future__ import annotations

from weakref import WeakValueDictionary

from cuze.driver.code.function import Function
from cuze.driver.code.image import Image
from cuze.driver.code.launch import Launch
from cuze.driver.code.module import Library
from cuze.driver.device.context import Context
from cuze.driver.errors import CudaError
from cuze.driver.streams.stream import Stream
from cuze.driver.streams.work import Work
from cuze.generated import cu

_NAME = "cuze_library_call"
# Only a node can stand for the work, so the kernel itself must not seem to succeed.
_PTX = f".version 7.0\n.target sm_52\n.address_size 64\n.visible .entry {_NAME}(.param .u64 number) {{ trap; }}\n"
_library = Library(lambda: Image([_PTX.encode()]))
_works: WeakValueDictionary[int, Work] = WeakValueDictionary()
_numbers = iter(range(1, 1 << 62))


class StandIn(Launch):
    """Its one argument is a number for the work, so a program may give its parameters to another node."""

    def __init__(self, function: Function, parameters: bytearray, attributes: dict[int, bytes] | None = None) -> None:
        super().__init__(function, (1, 1, 1), (1, 1, 1), 0, parameters, attributes)
        work = _works.get(int.from_bytes(parameters, "little"))
        if not work:
            raise CudaError(cu.CUDA_ERROR_INVALID_VALUE, "the arguments of a library's kernel node cannot be changed")
        self._work = work

    def with_attributes(self, attributes: dict[int, bytes]) -> Launch:
        return StandIn(self.function, self.parameters, attributes)

    def with_parameters(self, parameters: bytearray) -> Launch:
        return StandIn(self.function, parameters, self.attributes)

    @property
    def _stands_alone(self) -> bool:
        return False

    def perform(self, stream: Stream) -> None:
        self._work.perform(stream)

    def run(self, stream: Stream) -> None:
        self._work.run(stream)

    def describe(self) -> str:
        return self._work.describe()


def stand_in_for(work: Work, context: Context) -> StandIn:
    number = next(_numbers)
    _works[number] = work
    return StandIn(_library.module(context).function(_NAME), bytearray(number.to_bytes(8, "little")))


def is_stand_in(function: Function) -> bool:
    return function.name == _NAME and function is _library.module(function.context).function(_NAME)
