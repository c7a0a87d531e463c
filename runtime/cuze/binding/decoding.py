"""Shows a call's arguments by their C types, for traces and reports."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any

from cuze.binding.entry import Entry, floating, signed
from cuze.binding.library import imported
from cuze.driver.handles import Handled
from cuze.generated._native import ffi, lib
from cuze.messages import printable
from cuze.tools.symbols import demangled

if TYPE_CHECKING:
    from cuze.binding.entry import Words

_LONGEST_TEXT = 200
_LONGEST_ARRAY = 16


def _peek(address: int, size: int) -> bytes:
    """A pointer that the call ignored may lead anywhere, so the kernel does the reading."""
    copy = ffi.new("char[]", size)
    return bytes(ffi.unpack(copy, lib.cuze_host_peek(address, copy, size)))


@cache
def _constant_names(table: Any, type: str) -> dict[int, str]:
    """Of several names for one value, the first."""
    constants = imported(table.CONSTANTS_MODULE)
    return {getattr(constants, name): name for name in reversed(table.ENUMS.get(type, "").split())}


def _number(value: int) -> str:
    name = getattr(Handled.find(value), "name", None)
    if isinstance(name, str):
        return f"{value:#x} <{demangled(name)}>"
    return hex(value) if value >= 1 << 32 else str(value)


def _contents(value: Any) -> str:
    """Of a structure, only the fields that are not zero; "" if all are."""
    if not isinstance(value, ffi.CData):
        if value in (0, b"\0"):
            return ""
        return _number(value) if isinstance(value, int) else repr(value)
    type = ffi.typeof(value)
    if type.kind == "pointer":
        return hex(int(ffi.cast("uintptr_t", value))) if value else ""
    if type.kind == "array":
        data = bytes(ffi.buffer(value))
        ellipsis = "..." if len(data) > _LONGEST_ARRAY else ""
        return data[:_LONGEST_ARRAY].hex() + ellipsis if any(data) else ""
    fields = [f"{name}={text}" for name, _ in type.fields or () if (text := _contents(getattr(value, name)))]
    if type.kind == "union":
        fields = fields[:1]
    return f"{{{', '.join(fields)}}}" if fields else ""


class Decoder:
    def __init__(self, table: Any) -> None:
        self._table = table

    def _constant_name(self, type: str, value: int) -> str:
        return _constant_names(self._table, type).get(value, str(value))

    def status_name(self, status: int) -> str:
        return self._constant_name(self._table.STATUS_TYPE, status)

    def _target(self, type: str, address: int) -> str:
        """What a pointer leads to, or "" if that cannot be said."""
        if type == "char":
            return repr(_peek(address, _LONGEST_TEXT).partition(b"\0")[0].decode(errors="replace"))
        try:
            copy = self._table.ffi.new(f"{type} *")
        except (TypeError, ValueError, ffi.error):  # it has no size
            return ""
        buffer = ffi.buffer(copy)
        data = _peek(address, len(buffer))
        if len(data) < len(buffer):
            return ""
        buffer[:] = data
        return self._constant_name(type, copy[0]) if type in self._table.ENUMS else _contents(copy[0]) or "0"

    def _argument(self, kind: str, type: str, word: int, succeeded: bool) -> str:
        if kind == "signed":
            return self._constant_name(type, signed(word))
        if kind in ("float", "double"):
            return f"{floating(kind, word):g}"
        if kind == "struct":
            return self._target(type, word)
        target = self._target(type[:-1].strip(), word) if word and succeeded and type.endswith("*") else ""
        return f"&{target}" if target else _number(word)

    def call_text(self, entry: Entry, words: Words, status: int) -> str:
        """`&` marks what a pointer leads to after the call."""
        arguments = (
            f"{name}={self._argument(kind, type, word, not status)}"
            for (kind, type, name), word in zip(entry.parameters, words)
        )
        return printable(f"{entry.name}({', '.join(arguments)}) = {self.status_name(status)}")
