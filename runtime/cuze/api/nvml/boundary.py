"""What is particular to NVML on the way from a stub to an entry point. It never takes the driver's lock."""

from __future__ import annotations

from cuze.api.nvml.session import session
from cuze.binding.library import Library
from cuze.generated import nvml

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cuze.binding.entry import Entry, Run


class Boundary(Library):
    def guarded(self, entry: Entry, run: Run) -> Run:
        if not entry.needs_init:
            return run
        return lambda words: run(words) if session.users else nvml.NVML_ERROR_UNINITIALIZED
