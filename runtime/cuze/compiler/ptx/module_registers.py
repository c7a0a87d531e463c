"""Registers that are declared outside functions. They live in local memory between the instructions that name them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from cuze.compiler.ir.build import load, store, u32
from cuze.compiler.ir.core import LOCAL
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.names import Register, unpack_words, word_types, words_of
from cuze.compiler.ptx.syntax import Group, Operand


def _named_in(i: Instruction, operands: Iterable[Operand]) -> Iterator[tuple[Register, int, int]]:
    """Each with its address and size."""
    for operand in operands:
        if isinstance(operand, Group):
            yield from _named_in(i, operand.items)
        elif isinstance(register := i.find(operand), Register) and register.home:
            yield register, *register.home


@contextmanager
def in_registers(i: Instruction) -> Iterator[None]:
    guard = [i.statement.guard] if i.statement.guard else []
    for register, address, size in _named_in(i, [*guard, *i.operands]):
        types = word_types(size)
        unpack_words(register, size, [load(LOCAL, u32(address + n * type.size), type) for n, type in enumerate(types)])
    results = [each for each in i.operands[:1] if i.name != "call" or isinstance(each, Group)]
    yield
    for register, address, size in _named_in(i, results):
        for index, word in enumerate(words_of(register, size)):
            store(LOCAL, u32(address + index * word.type.size), word)
