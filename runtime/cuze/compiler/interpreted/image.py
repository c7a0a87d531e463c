"""Lays steps, tables and constants out in the image that the CPU driver loads."""

from __future__ import annotations

import struct
from collections.abc import Sequence

from cuze.compiler.interpreted.frame import size_of
from cuze.compiler.ir.core import Function, Value
from cuze.compiler.ir.patterns import WARP
from cuze.generated import abi


class Image:
    def __init__(self, functions: Sequence[Function]) -> None:
        self._data = bytearray(abi.ImageHeader.SIZE)
        self._constants: dict[tuple[int, int], int] = {}
        #: Where each one's cuze_step_function lies.
        self.functions = {function: self.add_bytes(bytes(abi.StepFunction.SIZE)) for function in functions}

    def add_bytes(self, data: bytes, alignment: int = 4) -> int:
        self._data += bytes(-len(self._data) % alignment)
        offset = len(self._data)
        self._data += data
        return offset

    def add_words(self, words: Sequence[int]) -> int:
        return self.add_bytes(struct.pack(f"<{len(words)}I", *words))

    def constant(self, value: Value) -> int:
        """Its word in a step."""
        size, bits = key = size_of(value.type), value.attr
        if key not in self._constants:
            lanes = bits.to_bytes(size, "little") * WARP
            self._constants[key] = self.add_bytes(lanes, abi.VALUE_ALIGNMENT) + abi.IN_IMAGE
        return self._constants[key]

    def define(self, function: Function, **fields: int) -> None:
        words = (fields[name] for name in abi.StepFunction.FIELDS)
        struct.pack_into(abi.StepFunction.FORMAT, self._data, self.functions[function], *words)

    def finish(self, kernel: Function, **fields: int) -> bytes:
        names = self.add_bytes(f"{abi.ENTRY}\0".encode())
        fields |= {"magic": abi.IMAGE_MAGIC, "size": len(self._data), "entry": self.functions[kernel], "names": names}
        fields |= {"import_slots": 0, "import_count": 0}
        struct.pack_into(abi.ImageHeader.FORMAT, self._data, 0, *(fields[name] for name in abi.ImageHeader.FIELDS))
        return bytes(self._data)
