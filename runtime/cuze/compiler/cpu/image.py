"""Links an ELF object into the flat, position-independent image that the CPU driver loads."""

from __future__ import annotations

import struct

from cuze.binary.elf import Elf
from cuze.compiler.errors import CompileError
from cuze.generated import abi

_ALLOCATED, _RELOCATIONS, _SYMBOLS = 2, 4, 2
_PC32, _PLT32, _GOT_RELATIVE = 2, 4, (9, 41, 42)
_STUB = 8


def link_image(object_code: bytes, flags: int, argument_size: int, local_size: int, stack_size: int) -> bytes:
    elf, image, placed = Elf(object_code), bytearray(abi.ImageHeader.SIZE), {}
    for index, section in enumerate(elf.sections):
        if section.flags & _ALLOCATED and section.name != ".eh_frame":
            image += bytes(-len(image) % max(section.alignment, 1))
            placed[index] = len(image)
            image += elf.content(section)
    table = next(section for section in elf.sections if section.type == _SYMBOLS)
    symbols = [
        (elf.string(table.link, name), section, value)
        for name, _, section, value, _ in struct.iter_unpack("<IHHQQ", elf.content(table))
    ]
    imports = [name for name, section, _ in symbols if name and not section]
    # Each import is called through a stub that jumps by way of a pointer, which the driver fills in.
    stubs = len(image) + -len(image) % 8
    slots = stubs + _STUB * len(imports)
    image = image.ljust(stubs, b"\0") + (b"\xff\x25" + struct.pack("<iH", slots - stubs - 6, 0)) * len(imports)
    image += bytes(8 * len(imports))
    for section in elf.sections:
        if section.type != _RELOCATIONS or section.info not in placed:
            continue
        for offset, kind, index, addend in struct.iter_unpack("<QIIq", elf.content(section)):
            name, home, value = symbols[index]
            if kind in (_PC32, _PLT32):
                target = placed[home] + value if home else stubs + _STUB * imports.index(name)
            elif kind in _GOT_RELATIVE and not home:
                target = slots + 8 * imports.index(name)
            else:
                raise CompileError(f"LLVM wrote a relocation of type {kind}", "internal")
            place = placed[section.info] + offset
            struct.pack_into("<i", image, place, target + addend - place)
    entry = next(placed[section] + value for name, section, value in symbols if name == abi.ENTRY)
    names = len(image)
    image += "".join(f"{name}\0" for name in (abi.ENTRY, *imports)).encode()
    header = {
        "magic": abi.IMAGE_MAGIC,
        "size": len(image),
        "flags": flags,
        "entry": entry,
        "import_slots": slots,
        "import_count": len(imports),
        "names": names,
        "argument_size": argument_size,
        "local_size": local_size,
        "stack_size": stack_size,
    }
    struct.pack_into(abi.ImageHeader.FORMAT, image, 0, *(header[name] for name in abi.ImageHeader.FIELDS))
    return bytes(image)
