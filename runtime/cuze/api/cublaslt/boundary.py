"""What is particular to cuBLASLt on the way from a stub to an entry point, and back.

The annotation `Place` receives an address, with the kind of record that its C declaration gives.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from cuze.api.cublaslt.descriptions import BY_C_TYPE
from cuze.api.cublaslt.logger import log
from cuze.api.cublaslt.records import Place
from cuze.binding.entry import Entry
from cuze.binding.library import imported
from cuze.binding.maths import MathsLibrary, expect
from cuze.generated import cublaslt as lt
from cuze.math.session import Session

if TYPE_CHECKING:
    from cuze.binding.entry import Run, Words


def _any_session(handle: int) -> Session | None:
    """A handle of cuBLAS contains one of cuBLASLt."""
    session = Session.find(handle)
    expect(session, lt.CUBLAS_STATUS_NOT_INITIALIZED)
    return session


class Boundary(MathsLibrary):
    NOT_INITIALIZED = lt.CUBLAS_STATUS_NOT_INITIALIZED
    ALLOCATION_FAILED = lt.CUBLAS_STATUS_ALLOC_FAILED
    EXECUTION_FAILED = lt.CUBLAS_STATUS_EXECUTION_FAILED

    def typed_finder(self, entry: Entry, class_name: str, c_type: str) -> Callable[[int], Any]:
        if class_name == "Session":
            return _any_session
        if class_name == "Place":
            kind = BY_C_TYPE[c_type.rstrip(" *")]
            return lambda address: Place(kind, address)
        return super().typed_finder(entry, class_name, c_type)

    def guarded(self, entry: Entry, run: Run) -> Run:
        run = super().guarded(entry, run)

        def run_logged(words: Words) -> int | None:
            if not log.mask:
                return run(words)
            try:
                status = run(words) or 0
            except Exception as error:
                status = self.status_for(entry, error, words[-1])
            call = imported("cuze.binding.decoding").Decoder(self.table).call_text(entry, words, status)
            log.write(entry.name, call, status)
            return status

        return run_logged
