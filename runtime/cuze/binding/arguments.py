"""What an entry point's annotations ask for.

`int`, `float` and `str` are values. `Out` is a place for a result, `Pointer` a typed C pointer, and a class with
`from_handle` an object; each must be valid and not null, unless `| None` allows that. A struct that is passed by value
comes as a `Pointer`, but `complex` takes a real or complex number by value. What keyword-only parameters receive is
the library's choice.

An entry point returns nothing for success, or a status. If its C function returns something else, it returns that.
"""

from __future__ import annotations

from cuze.generated._native import ffi, lib
from cuze.ze.base import address_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Generic, TypeVar

    Pointer = Any
    Result = TypeVar("Result")
    Entry = TypeVar("Entry", bound=Callable[..., Any])

    class Out(Generic[Result]):
        value: Result

        def __init__(self, pointer: Pointer) -> None: ...

else:
    Pointer = object

    class Out:
        """An object is stored as its handle."""

        __slots__ = ("_pointer",)

        def __init__(self, pointer):
            self._pointer = pointer

        def _store(self, value):
            self._pointer[0] = getattr(value, "handle", value or 0)

        value = property(lambda self: self._pointer[0], _store)


class InvalidArgument(Exception):
    """Each library has its own status for this."""


def before_init(function: Entry) -> Entry:
    """Marks an entry point that works before its library is initialised."""
    function.__dict__["before_init"] = True
    return function


def binds_itself(function: Entry) -> Entry:
    """Marks a definition that serves many signatures. From the library and an entry, it makes a function of words."""
    function.__dict__["binds_itself"] = True
    return function


def repeated_in_c(function_name: str, options: int = 0) -> Callable[[Entry], Entry]:
    """Names a C function of the front that gets each later call first, and declines whatever is unusual."""

    def mark(entry_point: Entry) -> Entry:
        entry_point.__dict__["direct"] = (address_of(ffi.addressof(lib, function_name)), options)
        return entry_point

    return mark


def give(out: Out[Result] | None, value: Result) -> None:
    if out:
        out.value = value


def give_text(buffer: Pointer, size: int, text: str) -> None:
    if size <= 0:
        raise InvalidArgument
    data = text.encode()[: size - 1] + b"\0"
    ffi.memmove(buffer, data, len(data))


def give_list(items: Sequence[int], array: Pointer | None, count: Pointer) -> None:
    """Fills an array whose length comes in `count`, or without one gives the length that is needed."""
    if array:
        array[0 : count[0]] = [*items, *[0] * count[0]][: count[0]]
    count[0] = min(count[0], len(items)) if array else len(items)


def array_of(pointer: Pointer | None, count: int) -> list[Any]:
    if count and not pointer:
        raise InvalidArgument
    return [pointer[index] for index in range(count)] if pointer else []


def typed(address: int, type: str) -> Pointer:
    if not address:
        raise InvalidArgument
    return ffi.cast(f"{type} *", address)


def bytes_of(pointer: Pointer) -> bytes:
    return bytes(ffi.buffer(pointer))


def overwrite(pointer: Pointer, data: bytes = b"") -> None:
    """Fills a struct with the data, and the rest of it with zeros."""
    target = ffi.buffer(pointer)
    target[:] = data.ljust(len(target), b"\0")


_strings: dict[str, Any] = {}


def lasting_string(text: str) -> Pointer:
    return _strings.setdefault(text, ffi.new("char[]", text.encode()))
