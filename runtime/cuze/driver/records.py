"""Owns the records through which C repeats common calls; include/cuze/records.h describes them."""

from __future__ import annotations

from cuze.generated._native import ffi, lib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HEAD = ffi.typeof("cuze_record *")
_HEAD_SIZE = ffi.sizeof("cuze_record")
#: By type, the memory of records whose objects are gone. C may still be looking at it.
_spare: dict[str, list[Any]] = {}


class Record:
    """`fields` is the C structure. A `with` block holds its lock, and must neither wait nor take another."""

    def __init__(self, type: str, kind: int, handle: int, **initial: Any) -> None:
        fresh = ffi.new(f"{type} *", {"head": {"kind": kind}, **initial})
        self._spare = _spare.setdefault(type, [])
        self.fields = self._spare.pop() if self._spare else fresh
        self.head = ffi.cast(_HEAD, self.fields)
        with self:
            ffi.buffer(self.fields)[_HEAD_SIZE:] = ffi.buffer(fresh)[_HEAD_SIZE:]
            self.head.handle = handle
        self.publish()

    def __enter__(self) -> Any:
        lib.cuze_lock(self.head)
        return self.fields

    def __exit__(self, *_: object) -> None:
        lib.cuze_unlock(self.head)

    def publish(self) -> None:
        """Lets C find it by its handle. Another record may take its place, so Python renews this as it uses it."""
        lib.cuze_publish(self.head)

    def retire(self) -> None:
        with self:
            self.head.handle = 0

    def __del__(self) -> None:
        self.head.handle = 0
        self._spare.append(self.fields)
