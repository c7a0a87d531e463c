"""Shows a call's arguments by their types in cuda.h, for traces and reports."""

from __future__ import annotations

import os
import struct
from collections.abc import Sequence
from functools import cache
from typing import Any

from cuze.driver.handles import Handled
from cuze.generated import cu
from cuze.generated._native import ffi
from cuze.generated.enum_table import ENUMS
from cuze.messages import printable
from cuze.tools.symbols import demangled

_LONGEST_TEXT = 200


@cache
def constant_name(type: str, value: int) -> str:
    return next((name for name in ENUMS.get(type, "").split() if getattr(cu, name) == value), str(value))


def _peek(address: int, size: int) -> bytes:
    """A pointer that the call ignored may lead anywhere, so the kernel does the reading."""
    try:
        with open("/proc/self/mem", "rb", buffering=0) as memory:
            return os.pread(memory.fileno(), size, address)
    except (OSError, OverflowError):
        return b""


def _number(value: int) -> str:
    name = getattr(Handled.find(value), "name", None)
    return f"{value:#x} <{demangled(name)}>" if isinstance(name, str) else hex(value) if value >> 32 > 0 else str(value)


def _contents(value: Any) -> str:
    """Of a structure, only the fields that are not zero; "" if all are."""
    if not isinstance(value, ffi.CData):
        return "" if value in (0, b"\0") else _number(value) if isinstance(value, int) else repr(value)
    type = ffi.typeof(value)
    if type.kind == "pointer":
        return hex(int(ffi.cast("uintptr_t", value))) if value else ""
    if type.kind == "array":
        data = bytes(ffi.buffer(value))
        return data[:16].hex() + "..." * (len(data) > 16) if any(data) else ""
    fields = [f"{name}={text}" for name, _ in type.fields or () if (text := _contents(getattr(value, name)))]
    return f"{{{', '.join(fields[:1] if type.kind == 'union' else fields)}}}" if fields else ""


def _target(type: str, address: int) -> str:
    """What a pointer leads to, or "" if that cannot be said."""
    if type == "char":
        return repr(_peek(address, _LONGEST_TEXT).partition(b"\0")[0].decode(errors="replace"))
    try:
        copy = ffi.new(f"{type} *")
    except (TypeError, ValueError, ffi.error):  # it has no size
        return ""
    if len(data := _peek(address, len(ffi.buffer(copy)))) < len(ffi.buffer(copy)):
        return ""
    ffi.buffer(copy)[:] = data
    return constant_name(type, copy[0]) if type in ENUMS else _contents(copy[0]) or "0"


def _argument(kind: str, type: str, word: int, succeeded: bool) -> str:
    if kind == "signed":
        return constant_name(type, word - (word >> 63 << 64))
    if kind == "float":
        return f"{struct.unpack('<f4x', word.to_bytes(8, 'little'))[0]:g}"
    if kind == "struct":
        return _target(type, word)
    target = _target(type[:-1].strip(), word) if word and succeeded and type.endswith("*") else ""
    return f"&{target}" if target else _number(word)


def call_text(name: str, parameters: Sequence[Sequence[str]], words: Sequence[int], status: int) -> str:
    """`&` marks what a pointer leads to after the call."""
    shown = (
        f"{label}={_argument(kind, type, word, not status)}" for (kind, type, label), word in zip(parameters, words)
    )
    return printable(f"{name}({', '.join(shown)}) = {constant_name('CUresult', status)}")
