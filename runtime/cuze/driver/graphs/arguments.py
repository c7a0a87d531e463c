"""The arguments of a kernel node, as a program sees them."""

from __future__ import annotations

from cuze.driver.code.launch import Launch
from cuze.generated._native import ffi
from cuze.ze.base import address_of


class LentArguments:
    """On NVIDIA's driver they stay in place when the node is set again, and writing to them changes the node.
    llama.cpp counts on both."""

    def __init__(self, launch: Launch) -> None:
        self._layout = launch.function.info["parameters"]
        self._values = ffi.new("char[]", len(launch.parameters))
        self.pointers = ffi.new("uintptr_t[]", len(self._layout))
        self.take_from(launch)

    def fit(self, launch: Launch) -> bool:
        return launch.function.info["parameters"] == self._layout and len(launch.parameters) == len(self._values)

    def take_from(self, launch: Launch) -> None:
        """The program may have pointed the array at values of its own."""
        ffi.buffer(self._values)[:] = launch.parameters
        for index, (offset, _) in enumerate(self._layout):
            self.pointers[index] = address_of(self._values) + offset

    def applied_to(self, launch: Launch) -> Launch:
        values = bytearray(ffi.buffer(self._values))
        return launch if values == launch.parameters else launch.with_parameters(values)
