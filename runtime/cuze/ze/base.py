"""Status checks, descriptors and ownership."""

from __future__ import annotations

from cuze.generated import zec
from cuze.generated._native import ffi

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

FOREVER = (1 << 64) - 1
NULL = ffi.NULL
WORD_POINTER = ffi.typeof("uintptr_t *")


class ZeError(Exception):
    def __init__(self, status: int, log: str = "") -> None:
        name = next((name for name, value in vars(zec).items() if name.startswith("RESULT_") and value == status), "")
        super().__init__(f"{'ZE_' + name if name else hex(status)} {log}".strip())
        self.status = status


def check(status: int) -> None:
    if status:
        raise ZeError(status)


def is_ready(status: int) -> bool:
    if status and status != zec.RESULT_NOT_READY:
        raise ZeError(status)
    return not status


def struct(name: str, stype: int = 0, next: Any = None, **fields: Any) -> Any:
    """A `ze_<name>_t`. Whoever passes `next` keeps it alive."""
    stype = stype or getattr(zec, f"STRUCTURE_TYPE_{name.upper()}")
    return ffi.new(f"ze_{name}_t *", {"stype": stype, "pNext": address_of(next) if next else 0, **fields})


def address_of(data: Any) -> int:
    return int(ffi.cast("uintptr_t", data))


def returned(function: Callable[..., int], *args: Any) -> int:
    """Calls a function whose last parameter receives a handle or an address."""
    result = ffi.new(WORD_POINTER)
    check(function(*args, result))
    return int(result[0])


def listed(function: Callable[..., int], owner: int, name: str) -> list[Any]:
    """Calls a function that fills an array of `ze_<name>_t`, first for the count."""
    count = ffi.new("uint32_t *")
    check(function(owner, count, NULL))
    items = ffi.new(f"ze_{name}_t[]", count[0])
    if stype := getattr(zec, f"STRUCTURE_TYPE_{name.upper()}", 0):
        for item in items:
            item.stype = stype
    check(function(owner, count, items))
    return [item if isinstance(item, int) else ffi.new(f"ze_{name}_t *", item) for item in items]


class Owned:
    """A handle that `close` destroys, once. The caller sees to it that the device is done with it."""

    def __init__(self, handle: int, destroy: Callable[[int], int]) -> None:
        self.handle = handle
        self._destroy = destroy

    def close(self) -> None:
        if self.handle:
            check(self._destroy(self.handle))
            self.handle = 0
