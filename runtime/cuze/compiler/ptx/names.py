"""What a name in a function's body can stand for."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import get, join, put, u32
from cuze.compiler.ir.core import I1, I32, I64, INTEGERS, Type, Value, Variable, const


def word_types(size: int) -> list[Type]:
    """How a parameter of some size travels between functions."""
    return [I64] * (size // 8) if size % 8 == 0 else [I32] * -(-size // 4)


class Register:
    """One variable, or several for a vector or a 128-bit register."""

    __slots__ = ("home", "parts")

    def __init__(self, parts: list[Variable], home: tuple[int, int] | None = None) -> None:
        self.parts = parts
        #: If it is declared outside functions: its address and size in local memory.
        self.home = home


class Place:
    """Something in memory."""

    def __init__(self, space: str, address: Callable[[], Value], element_size: int = 1) -> None:
        self.space, self.address, self.element_size = space, address, element_size

    @staticmethod
    def at(space: str, offset: int, element_size: int = 1) -> Place:
        return Place(space, lambda: u32(offset), element_size)


class Parameter:
    """An argument or result of a call, held in variables rather than in memory."""

    def __init__(self, size: int, element_size: int = 1) -> None:
        self.size, self.element_size = size, element_size
        self.words = [Variable(type) for type in word_types(size)]

    def assign(self, values: Sequence[Value]) -> None:
        for word, value in zip(self.words, values):
            put(word, value)

    def clear(self) -> None:
        self.assign([const(word.type, 0) for word in self.words])

    def values(self) -> list[Value]:
        return [get(word) for word in self.words]

    def _locate(self, offset: int, size: int) -> tuple[Variable, int] | None:
        """The word that holds a range and its first bit there, or None if it spans two."""
        if not self.words or not 0 <= offset <= len(self.words) * self.words[0].type.size - size:
            raise CompileError(f"offset {offset} is outside the parameter")
        index, start = divmod(offset, self.words[0].type.size)
        return (self.words[index], 8 * start) if start + size <= self.words[0].type.size else None

    def read(self, offset: int, type: Type) -> Value:
        found = self._locate(offset, type.size)
        if found:
            return (get(found[0]) >> found[1]).resize(INTEGERS[type.bits]).bitcast(type)
        half = INTEGERS[type.bits // 2]
        return join([self.read(offset, half), self.read(offset + half.size, half)]).bitcast(type)

    def write(self, offset: int, value: Value) -> None:
        bits, found = value.bits(), self._locate(offset, value.type.size)
        if found:
            word, shift = found
            put(word, get(word) & ~(bits.type.mask << shift) | bits.resize(word.type) << shift)
            return
        half = INTEGERS[bits.type.bits // 2]
        self.write(offset, bits.resize(half))
        self.write(offset + half.size, (bits >> half.bits).resize(half))


def words_of(named: object, size: int) -> list[Value]:
    """A parameter's or register's value, as the words that a call passes."""
    if isinstance(named, Parameter) and word_types(named.size) == word_types(size):
        return named.values()
    if not isinstance(named, Register):
        raise CompileError("an argument does not match the function's parameter")
    if sum(part.type.size for part in named.parts) > max(size, 4):
        raise CompileError("an argument is wider than the function's parameter")
    packed = Parameter(size)
    packed.clear()
    for index, part in enumerate(named.parts):
        packed.write(index * part.type.size, u32(get(part)) if part.type is I1 else get(part))
    return packed.values()


def unpack_words(named: object, size: int, words: Sequence[Value]) -> None:
    if isinstance(named, Parameter) and word_types(named.size) == word_types(size):
        named.assign(words)
        return
    if not isinstance(named, Register):
        raise CompileError("a result does not match the function's")
    packed = Parameter(size)
    packed.assign(words)
    for index, part in enumerate(named.parts):
        put(part, packed.read(0, I32).ne(0) if part.type is I1 else packed.read(index * part.type.size, part.type))
