"""The model of the kernel ABI: the constants, layouts and services that its C headers declare."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cffi

from codegen.headers import Header, Parameter

_HEADERS = ("kernel_abi.h", "check.h", "kernel_services.h", "steps.h", "tensor_map.h", "tuned.h")
_STRUCT_CODES = {"char": "s", "int": "i", "uint8_t": "B", "uint16_t": "H"}
_STRUCT_CODES |= {"uint32_t": "I", "uint64_t": "Q", "uintptr_t": "Q", "float": "f"}


def _struct_code(type: Any) -> str | None:
    """How the struct module spells a number or an array of numbers."""
    if type.kind == "array":
        item = _struct_code(type.item)
        return item and f"{type.length}{item}"
    return _STRUCT_CODES.get(type.cname)


@dataclass(frozen=True)
class Layout:
    c_name: str
    size: int
    offsets: dict[str, int]
    #: For the struct module. None if a field is not made of numbers.
    format: str | None

    @property
    def class_name(self) -> str:
        return self.c_name.removeprefix("cuze_").title().replace("_", "")


def _layout(ffi: cffi.FFI, name: str) -> Layout:
    structure: Any = ffi.typeof(name)
    fields = dict(structure.fields)
    offsets = {key: field.offset for key, field in fields.items() if not key.startswith("padding")}
    codes = [_struct_code(fields[key].type) for key in offsets]
    if None in codes:
        return Layout(name, ffi.sizeof(name), offsets, None)
    format, end = "<", 0
    for (key, offset), code in zip(offsets.items(), codes):
        format += f"{'x' * (offset - end)}{code}"
        end = offset + ffi.sizeof(fields[key].type)
    return Layout(name, ffi.sizeof(name), offsets, format + "x" * (ffi.sizeof(name) - end))


def _passed_as(parameter: Parameter) -> str:
    return "pointer" if parameter.kind == "pointer" else parameter.python_type


class KernelAbi:
    def __init__(self, folder: Path, compiler: Sequence[str]) -> None:
        self.paths = [folder / name for name in _HEADERS]
        self.constants: dict[str, int | str] = {}
        #: For each function that a kernel may import, the types of its result and of its parameters.
        self.services: dict[str, tuple[str, dict[str, str]]] = {}
        ffi = cffi.FFI()
        for path in self.paths:
            header = Header(path, compiler)
            ffi.cdef("\n".join(header.python_typedefs()))
            self.constants.update(header.constants)
            self.constants.update(re.findall(r'^#define (\w+) "(.*)"$', path.read_text(), re.M))
            for function in header.prototypes():
                parameters = {parameter.name: _passed_as(parameter) for parameter in function.parameters}
                self.services[function.name] = (_passed_as(function.result), parameters)
        typedefs, _, _ = ffi.list_types()
        self.layouts = [_layout(ffi, name) for name in typedefs if ffi.typeof(name).kind == "struct"]
