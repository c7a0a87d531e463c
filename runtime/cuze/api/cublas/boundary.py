"""What is particular to cuBLAS on the way from a stub to an entry point, and back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cuze.api.cublas.logger import log
from cuze.binding.entry import Entry
from cuze.binding.library import imported
from cuze.binding.maths import MathsLibrary
from cuze.generated import cublas
from cuze.generated._native import lib

if TYPE_CHECKING:
    from cuze.binding.entry import Run, Words

_TYPES_IN_C = {"S": lib.CUZE_TYPE_S, "D": lib.CUZE_TYPE_D, "C": lib.CUZE_TYPE_C, "Z": lib.CUZE_TYPE_Z}


class Boundary(MathsLibrary):
    NOT_INITIALIZED = cublas.CUBLAS_STATUS_NOT_INITIALIZED
    ALLOCATION_FAILED = cublas.CUBLAS_STATUS_ALLOC_FAILED
    EXECUTION_FAILED = cublas.CUBLAS_STATUS_EXECUTION_FAILED

    def guarded(self, entry: Entry, run: Run) -> Run:
        run = super().guarded(entry, run)

        def run_logged(words: Words) -> int | None:
            if not log.is_on:
                return run(words)
            try:
                status = run(words) or 0
            except Exception as error:
                status = self.status_for(entry, error, words[-1])
            log.write(imported("cuze.binding.decoding").Decoder(self.table).call_text(entry, words, status))
            return status

        return run_logged

    def direct_options(self, entry: Entry) -> int:
        return int(_TYPES_IN_C.get(entry.name.removeprefix("cublas")[0], 0))
