"""Links an ELF object into the flat, position-independent image that the CPU driver loads."""

from __future__ import annotations

import struct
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


class _Symbol(NamedTuple):
    name: str
    #: 0 for an import.
    section: int
    offset: int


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
    return [_Symbol(elf.string(table.link, name), section, offset) for name, _, section, offset, _ in rows]


def link_image(
    object_code: bytes, literals: list[int], flags: int, argument_size: int, local_size: int, stack_size: int
) -> bytes:
    elf, image = Elf(object_code), bytearray(abi.ImageHeader.SIZE)
    placed, symbols = _place_sections(elf, image), _symbols(elf)
    imports = [symbol.name for symbol in symbols if symbol.name and not symbol.section]
    # Each import is called through a stub that jumps by way of a pointer, which the driver fills in.
    # Stubs are as long as pointers, so all have the same distance to go.
    stubs = _align(image, _POINTER_SIZE)
    slots = stubs + _STUB.size * len(imports)
    image += _STUB.pack(_JUMP, slots - stubs - _JUMP_SIZE) * len(imports)
    image += bytes(_POINTER_SIZE * len(imports))

    def target_of(kind: int, symbol: _Symbol) -> int:
        if kind in (_PC32, _PLT32) and symbol.section:
            return placed[symbol.section] + symbol.offset
        if kind in (_PC32, _PLT32):
            return stubs + _STUB.size * imports.index(symbol.name)
        if kind in _GOT_RELATIVE and not symbol.section:
            return slots + _POINTER_SIZE * imports.index(symbol.name)
        raise CompileError(f"LLVM wrote a relocation of type {kind}", "internal")

    for section in elf.sections:
        if section.type == _RELOCATION_TABLE and section.info in placed:
            for offset, kind, index, addend in _RELOCATION.iter_unpack(elf.content(section)):
                place = placed[section.info] + offset
                struct.pack_into("<i", image, place, target_of(kind, symbols[index]) + addend - place)
    defined = {symbol.name: placed[symbol.section] + symbol.offset for symbol in symbols if symbol.section in placed}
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
