"""What is particular to cuBLAS on the way from a stub to an entry point, and back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cuze.api.cublas.logger import log
from cuze.binding.entry import Entry
from cuze.binding.library import imported
from cuze.binding.maths import MathsLibrary
from cuze.driver.device.system import system
from cuze.generated import cublas

if TYPE_CHECKING:
    from cuze.binding.entry import Run, Words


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
        return 0 if system.is_exiting else int(imported("cuze.api.cublas.repeats").form_number(entry.name))
