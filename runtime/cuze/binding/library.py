"""What the binding asks of a library, and the answers that serve most.

A library's folder under api/ has a module `boundary`, with a subclass named `Boundary`.
"""

from __future__ import annotations

import sys

from cuze.binding.arguments import InvalidArgument
from cuze.binding.entry import Entry
from cuze.host.remedies import remedy_for
from cuze.messages import say_once

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from cuze.binding.entry import Run

_OUT_OF_REACH = "keep cuze's files readable after a chroot or a change of user, or reinstall cuze"


class StatusError(Exception):
    """Ends an entry point with a status of its library."""

    def __init__(self, status: int) -> None:
        self.status = status


class Unimplemented(Exception):
    pass


def imported(module: str) -> Any:
    __import__(module)
    return sys.modules[module]


def _origin(error: Exception) -> str:
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    return f" in {trace.tb_frame.f_globals['__name__']}, line {trace.tb_lineno}" if trace else ""


class Library:
    def __init__(self, table: Any) -> None:
        #: The module that is generated from the library's record and headers.
        self.table = table

    def entry(self, index: int) -> Entry:
        """Imports the function behind a stub."""
        table = self.table
        if index >= len(table.ROWS):
            return self.slot(index - len(table.ROWS))
        name, handler, result, *parameters = table.ROWS[index].split("|")
        is_exported = index < table.SYMBOL_COUNT
        if not handler:
            return Entry(name, None, [], result, is_exported)
        module, attribute = handler.split(".")
        function = getattr(imported(f"cuze.api.{table.NAME}.{module}"), attribute)
        return Entry(name, function, [parameter.split(",") for parameter in parameters], result, is_exported)

    def slot(self, number: int) -> Entry:
        return Entry(f"slot {number}", None, [])

    def finder(self, entry: Entry, class_name: str) -> Callable[[int], Any]:
        """How a word becomes an object of the class that an annotation names."""
        find: Callable[[int], Any] = entry.function.__globals__[class_name].from_handle
        return find

    def typed_finder(self, entry: Entry, class_name: str, c_type: str) -> Callable[[int], Any]:
        """The same, for a library whose objects depend on the parameter's C type."""
        return self.finder(entry, class_name)

    def supplier(self, entry: Entry, keyword: str) -> Callable[[], Any]:
        """Where a keyword-only parameter gets its value."""
        raise TypeError(f"nothing supplies the {keyword} of {entry.name}")

    def guarded(self, entry: Entry, run: Run) -> Run:
        """Adds what comes before every call, such as a lock or a test that the library is initialised."""
        return run

    def direct_options(self, entry: Entry) -> int:
        """Bits that tell a C function which variant of its entry point was called."""
        return 0

    def status_of(self, name: str, error: Exception, caller: int) -> int:
        """The status for an exception from the named entry point. It also tells the user what they should know."""
        table = self.table
        if isinstance(error, StatusError):
            return error.status
        if isinstance(error, InvalidArgument | OverflowError):
            return int(table.INVALID_ARGUMENT)
        if isinstance(error, Unimplemented):
            if table.NAMES_ITS_GAPS:
                say_once(f"{name} is not implemented")
            return int(table.NOT_SUPPORTED)
        otherwise = _OUT_OF_REACH if isinstance(error, ImportError) else "please report this"
        say_once(f"{name} failed with {error!r}{_origin(error)}; {remedy_for(error, otherwise)}")
        return int(table.INTERNAL_ERROR)

    def status_for(self, entry: Entry, error: Exception, caller: int) -> int:
        """As `status_of`, and sees to it that a function without a status does not fail silently."""
        status = self.status_of(entry.name, error, caller)
        if entry.result and entry.function:
            say_once(f"{entry.name} failed with status {status}, which it has no way to return")
        return status

    def is_misuse(self, entry: Entry, status: int) -> bool:
        """Whether --check reports the call."""
        return False
