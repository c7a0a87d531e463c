"""Records of numbered attributes. They lie wholly in the program's memory, since it may own and copy their structs."""

from __future__ import annotations

import struct
import zlib
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, TypeVar

from cuze.binding.arguments import Out, give
from cuze.binding.maths import expect
from cuze.generated import cublaslt as lt
from cuze.generated._native import ffi, lib

Kind = TypeVar("Kind", bound="Record")
#: The structs that the library has made, by their addresses.
owned: dict[int, Any] = {}
# A descriptor starts with a mark of its kind, and the size of its struct.
_HEADER = struct.Struct("<II")
_BYTES = ffi.typeof("char *")


def attribute(number: int | None, code: str, default: int = 0) -> Any:
    """`code` is its type for `struct`. A program cannot reach one without a number."""
    return field(default=default, metadata={"number": number, "code": code})


def _bytes_at(address: int, size: int) -> Any:
    expect(address)
    return ffi.buffer(ffi.cast(_BYTES, address), size)


def give_attribute(value: bytes, buffer: int, size: int, written: Out[int] | None) -> None:
    """A size of zero asks for the size."""
    expect(size == len(value) if size else written)
    if size:
        _bytes_at(buffer, size)[:] = value
    give(written, len(value))


class _Packing:
    def __init__(self, kind: type[Record]) -> None:
        self.mark, codes = zlib.crc32(kind.__name__.encode()), "<"
        #: By an attribute's number, its bytes.
        self._spans: dict[int, slice] = {}
        for each in fields(kind):
            start = struct.calcsize(codes)
            codes += each.metadata["code"]
            self._spans[each.metadata["number"]] = slice(start, struct.calcsize(codes))
        self.format, self._names = struct.Struct(codes), [each.name for each in fields(kind)]
        self.defaults = self.pack(kind())

    def span_of(self, number: int) -> slice:
        expect(number in self._spans)
        return self._spans[number]

    def pack(self, record: Record) -> bytes:
        return self.format.pack(*[getattr(record, name) for name in self._names])


_packings: dict[type[Record], _Packing] = {}


def _packing_of(kind: type[Record]) -> _Packing:
    return _packings.get(kind) or _packings.setdefault(kind, _Packing(kind))


@dataclass(slots=True)
class Record:
    """As an annotation, a subclass receives a copy of the attributes."""

    #: That of NVIDIA's struct.
    SIZE: ClassVar[int] = 64

    @classmethod
    def memory_at(cls, address: int) -> Any:
        """That which has the attributes."""
        return _bytes_at(address, _packing_of(cls).format.size)

    @classmethod
    def bytes_at(cls, address: int) -> bytes:
        memory = cls.memory_at(address)
        return bytes(memory) + _packing_of(cls).defaults[len(memory) :]

    @classmethod
    def from_handle(cls: type[Kind], address: int) -> Kind:
        return cls(*_packing_of(cls).format.unpack(cls.bytes_at(address)))

    def to_bytes(self) -> bytes:
        return _packing_of(type(self)).pack(self)

    def store(self, address: int) -> None:
        _bytes_at(address, self.SIZE)[:] = self.to_bytes().ljust(self.SIZE, b"\0")

    def value_of(self, number: int) -> bytes:
        return self.to_bytes()[_packing_of(type(self)).span_of(number)]


@dataclass(slots=True)
class Descriptor(Record):
    """Older headers have smaller structs. The attributes that do not fit are later ones, and keep their defaults."""

    SMALLEST_SIZE: ClassVar[int] = 64

    @classmethod
    def memory_at(cls, address: int) -> Any:
        expect(address in owned or (address and lib.cuze_host_can_use(address, _HEADER.size, False)))
        packing, (mark, size) = _packing_of(cls), _HEADER.unpack(_bytes_at(address, _HEADER.size))
        expect(mark == packing.mark, lt.CUBLAS_STATUS_NOT_INITIALIZED)
        return _bytes_at(address + _HEADER.size, min(size - _HEADER.size, packing.format.size))

    def initialize(self, address: int, size: int) -> None:
        expect(size >= self.SMALLEST_SIZE, lt.CUBLAS_STATUS_ALLOC_FAILED)
        size = min(size, self.SIZE)
        data = _HEADER.pack(_packing_of(type(self)).mark, size) + self.to_bytes()
        _bytes_at(address, size)[:] = data[:size].ljust(size, b"\0")

    def create(self, result: int) -> None:
        """`result` is the address of a pointer."""
        pointer, memory = _bytes_at(result, ffi.sizeof("void *")), ffi.new("char[]", self.SIZE)
        address = int(ffi.cast("uintptr_t", memory))
        self.initialize(address, self.SIZE)
        owned[address] = memory
        pointer[:] = struct.pack("P", address)


class Place:
    """Where a record lies."""

    def __init__(self, kind: type[Record], address: int) -> None:
        self._kind, self._address = kind, address

    def get(self, number: int) -> bytes:
        return self._kind.bytes_at(self._address)[_packing_of(self._kind).span_of(number)]

    def set(self, number: int, buffer: int, size: int) -> None:
        memory, span = self._kind.memory_at(self._address), _packing_of(self._kind).span_of(number)
        expect(size == span.stop - span.start and span.stop <= len(memory))
        memory[span] = _bytes_at(buffer, size)
