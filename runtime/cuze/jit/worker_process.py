"""Carries requests to the worker, and explains its failures."""

from __future__ import annotations

from cuze.compiler.errors import CompileError
from cuze.host.helper import Helper, HelperEnded
from cuze.host.remedies import remedy_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_GENERAL_REMEDY = "let the program run cuze's Python, or fill the cache beforehand with `cuze compile`"


def subject_of(args: tuple[object, ...]) -> str:
    """What a request is about, for messages. One about a kernel has its name as the first argument."""
    return f"kernel {args[0]}" if args else "a module"


class WorkerProcess:
    """It starts at the first request, and again whenever it has gone."""

    def __init__(self) -> None:
        self._helper = Helper("cuze.jit.worker")

    def exchange(self, request: tuple[str, bytes, object, tuple[object, ...]]) -> Any:
        """A request is an action, a module's digest, its contents or None, and the action's arguments."""
        try:
            return self._helper.ask(*request)
        except HelperEnded as ended:
            reason = str(ended) or "it was killed, perhaps for want of memory"
            message = f"the compiler process ended while it worked on {subject_of(request[-1])}: {reason}"
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}" if error.filename else error.strerror
            message = f"cannot run the compiler ({cause}); {remedy_for(error, _GENERAL_REMEDY)}"
        raise CompileError(message, "internal")
