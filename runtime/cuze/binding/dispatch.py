"""The one way in from the C stubs: finds an entry point, runs it, and turns its outcome into a status."""

from __future__ import annotations

import gc
import os

from cuze import settings
from cuze.binding import process
from cuze.binding.entry import Entry
from cuze.binding.library import imported
from cuze.binding.signature import bind
from cuze.generated._native import ffi
from cuze.host.remedies import remedy_for
from cuze.messages import say_once

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cuze.binding.arguments import Pointer
    from cuze.binding.entry import Run, Words
    from cuze.binding.library import Library

# As in direct.h.
_DECLINED = -1
# An index is a library's number times this, plus the number of the entry point within the library.
_STRIDE = 1 << 16
_first_indices = iter(range(0, 1 << 31, _STRIDE))
_NOT_LOADED = Entry("an entry point", None, [])
# A full collection visits each object that the program holds, and destroying one leaves no cycle. So they are rare.
_COLLECTION_THRESHOLDS = (700, 10, 500)


class _Attachment:
    """A library whose stubs have called."""

    def __init__(self, library: Library, slots: Pointer) -> None:
        self.library, self.slots = library, slots
        self.first_index = next(_first_indices)
        self.direct_rows = ffi.new("cuze_direct_row[]", len(library.table.ROWS) + library.table.SLOT_COUNT)
        self.entries: dict[int, Entry] = {}
        #: The tools watch the driver, which a library that survives a fork does not use.
        self.is_observed = settings.is_observed() and not library.table.SURVIVES_FORK


_attached: dict[str, _Attachment] = {}
_by_first_index: dict[int, _Attachment] = {}
#: By index. The front calls these itself; it asks `run_for` for a missing one, and `status_for` if one raises.
runs: dict[int, Run] = {}
_driver_is_inherited = False


def _after_fork_in_child() -> None:
    global _driver_is_inherited
    _driver_is_inherited = any(not each.library.table.SURVIVES_FORK for each in _attached.values())
    if _driver_is_inherited:
        gc.freeze()  # the finaliser of one of its objects might wait for a lock that a lost thread holds
    process.drop_unfinished_imports()


os.register_at_fork(after_in_child=_after_fork_in_child)


def attach(c_name: Pointer, slots: Pointer, environment: Pointer, direct_rows: Pointer) -> int:
    """Gives a library's front the address of its direct calls, and returns the index of its first entry point."""
    name = ffi.string(c_name).decode()
    try:
        table = imported(f"cuze.generated.{name}_table")
        if _driver_is_inherited and not table.SURVIVES_FORK:
            return _DECLINED
        process.adopt_environment(environment)
        library = imported(f"cuze.api.{name}.boundary").Boundary(table)
    except Exception as error:
        cause = error.__cause__ or error  # NumPy wraps it in a page of advice
        say_once(f"cannot start: {type(cause).__name__}: {cause}; {remedy_for(cause, 'reinstall cuze')}")
        return _DECLINED
    if not gc.isenabled():  # as the front left it
        gc.freeze()
        gc.set_threshold(*_COLLECTION_THRESHOLDS)
        gc.enable()
    attachment = _attached.setdefault(name, _Attachment(library, slots))
    _by_first_index[attachment.first_index] = attachment
    direct_rows[0] = ffi.cast("uintptr_t", attachment.direct_rows)
    return attachment.first_index


def slot_address(library: str, number: int) -> int:
    return int(_attached[library].slots[number])


def _locate(index: int) -> tuple[_Attachment, int]:
    number = index % _STRIDE
    return _by_first_index[index - number], number


def _register(index: int) -> Run:
    """No lock is held here: importing under one could deadlock with a thread that calls from inside dlopen."""
    attachment, number = _locate(index)
    library = attachment.library
    entry = attachment.entries[number] = library.entry(number)
    run = library.guarded(entry, bind(library, entry))
    if attachment.is_observed:
        from cuze.binding.observer import observed

        return observed(library, entry, run)
    if entry.direct:
        function, options = entry.direct
        row = attachment.direct_rows[number]
        row.options = options | library.direct_options(entry)
        row.function = function
    return run


def run_for(index: int) -> Run:
    return runs.get(index) or runs.setdefault(index, _register(index))


def status_for(index: int, words: Words, error: Exception) -> int:
    attachment, number = _locate(index)
    return attachment.library.status_for(attachment.entries.get(number, _NOT_LOADED), error, words[-1])
