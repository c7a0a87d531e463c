"""Links ELF objects into the flat, position-independent image that the CPU driver loads."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from typing import NamedTuple

from cuze.binary.elf import Elf
from cuze.compiler.cpu.literals import TABLE
from cuze.compiler.errors import CompileError
from cuze.generated import abi

# From the ELF specification and its supplement for x86-64.
_ALLOCATED = 2
_SYMBOL_TABLE, _RELOCATION_TABLE = 2, 4
_SYMBOL, _RELOCATION = struct.Struct("<IHHQQ"), struct.Struct("<QIIq")
_PC32, _PLT32, _GOT_RELATIVE = 2, 4, (9, 41, 42)
# `jmp *distance(%rip)`, padded. The distance counts from the end of the instruction.
_STUB, _JUMP, _JUMP_SIZE = struct.Struct("<2si2x"), b"\xff\x25", 6
_POINTER_SIZE = 8
_BINDING = 0xF0


class _Symbol(NamedTuple):
    name: str
    #: 0 for an import.
    section: int
    offset: int
    is_global: bool


class _Placed(NamedTuple):
    """An object, and where its sections now start."""

    elf: Elf
    sections: dict[int, int]
    symbols: list[_Symbol]

    def relocations(self) -> Iterator[tuple[int, int, _Symbol, int]]:
        for section in self.elf.sections:
            if section.type == _RELOCATION_TABLE and section.info in self.sections:
                for offset, kind, index, addend in _RELOCATION.iter_unpack(self.elf.content(section)):
                    yield self.sections[section.info] + offset, kind, self.symbols[index], addend


def _align(image: bytearray, alignment: int) -> int:
    image += bytes(-len(image) % alignment)
    return len(image)


def _place_sections(elf: Elf, image: bytearray) -> dict[int, int]:
    """Returns where each section now starts."""
    placed = {}
    for index, section in enumerate(elf.sections):
        if section.flags & _ALLOCATED and section.name != ".eh_frame":
            placed[index] = _align(image, max(section.alignment, 1))
            image += elf.content(section)
    return placed


def _symbols(elf: Elf) -> list[_Symbol]:
    table = next(section for section in elf.sections if section.type == _SYMBOL_TABLE)
    rows = _SYMBOL.iter_unpack(elf.content(table))
    return [
        _Symbol(elf.string(table.link, name), section, offset, is_global=bool(info & _BINDING))
        for name, info, section, offset, _ in rows
    ]


def link_image(
    object_codes: list[bytes], literals: list[int], flags: int, argument_size: int, local_size: int, stack_size: int
) -> bytes:
    image = bytearray(abi.ImageHeader.SIZE)
    objects = [_Placed(elf, _place_sections(elf, image), _symbols(elf)) for elf in map(Elf, object_codes)]
    defined = {
        symbol.name: each.sections[symbol.section] + symbol.offset
        for each in objects
        for symbol in each.symbols
        if symbol.is_global and symbol.section in each.sections
    }
    wanted = (symbol.name for each in objects for symbol in each.symbols if symbol.name and not symbol.section)
    imports = [name for name in dict.fromkeys(wanted) if name not in defined]
    # Each import is called through a stub that jumps by way of a pointer, which the driver fills in.
    # Stubs are as long as pointers, so all have the same distance to go.
    stubs = _align(image, _POINTER_SIZE)
    slots = stubs + _STUB.size * len(imports)
    image += _STUB.pack(_JUMP, slots - stubs - _JUMP_SIZE) * len(imports)
    image += bytes(_POINTER_SIZE * len(imports))

    def target_of(kind: int, symbol: _Symbol, sections: dict[int, int]) -> int:
        if kind in (_PC32, _PLT32) and symbol.section:
            return sections[symbol.section] + symbol.offset
        if kind in (_PC32, _PLT32):
            return defined.get(symbol.name) or stubs + _STUB.size * imports.index(symbol.name)
        if kind in _GOT_RELATIVE and symbol.name in imports:
            return slots + _POINTER_SIZE * imports.index(symbol.name)
        raise CompileError(f"LLVM wrote a relocation of type {kind}", "internal")

    for each in objects:
        for place, kind, symbol, addend in each.relocations():
            struct.pack_into("<i", image, place, target_of(kind, symbol, each.sections) + addend - place)
    if literals:
        struct.pack_into(f"<{len(literals)}Q", image, defined[TABLE], *literals)
    names = len(image)
    image += "".join(f"{name}\0" for name in (abi.ENTRY, *imports)).encode()
    header = {
        "magic": abi.IMAGE_MAGIC,
        "size": len(image),
        "flags": flags,
        "entry": defined[abi.ENTRY],
        "import_slots": slots,
        "import_count": len(imports),
        "names": names,
        "argument_size": argument_size,
        "local_size": local_size,
        "stack_size": stack_size,
    }
    struct.pack_into(abi.ImageHeader.FORMAT, image, 0, *(header[name] for name in abi.ImageHeader.FIELDS))
    return bytes(image)
