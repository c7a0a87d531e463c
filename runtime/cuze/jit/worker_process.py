"""Carries requests to a worker, and explains its failures."""

from __future__ import annotations

from cuze.compiler.errors import CompileError
from cuze.host.helper import Helper, HelperEnded
from cuze.host.remedies import remedy_for, why_no_process
from cuze.jit.source import needs_llvm, subject_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cuze.jit.cache import Place
    from cuze.jit.source import Outcome, Source

_GENERAL_REMEDY = (
    "let the program start cuze's Python, or compile beforehand with `cuze compile` or `cuze bundle --kernels`"
)


class WorkerProcess:
    """It starts at the first request, and again whenever it has gone."""

    def __init__(self) -> None:
        self._helper = Helper("cuze.jit.worker")
        self.last_digest = b""

    def _ask(self, source: Source, action: str, args: tuple[object, ...], place: Place | None) -> Outcome:
        """A module may be large, so it is sent only to a worker that may lack it."""
        outcome: Outcome = ("unknown", None)
        if self.last_digest:
            outcome = self._helper.ask(action, source.digest, None, args, place)
        if outcome[0] == "unknown":
            outcome = self._helper.ask(action, source.digest, source.contents, args, place)
        self.last_digest = source.digest
        return outcome

    def exchange(self, source: Source, action: str, args: tuple[object, ...], place: Place | None) -> Outcome:
        """The worker keeps its answer at that place in the cache. If it is killed, another gets one more try."""
        try:
            try:
                return self._ask(source, action, args, place)
            except HelperEnded:
                return self._ask(source, action, args, place)
        except HelperEnded as ended:
            reason = str(ended) or "it was killed, perhaps for want of memory"
            message = f"the compiler process ended while it worked on {subject_of(args)}: {reason}"
        except OSError as error:
            if not needs_llvm(args):
                from cuze.jit import local_worker

                return local_worker.answer(source, action, args, place)
            remedy = remedy_for(error, _GENERAL_REMEDY)
            message = f"native code is built in another process, but {why_no_process(error)}; {remedy}"
        raise CompileError(message, "internal")
