"""The compiler within the program's process, for where no worker can start. It does all that needs no LLVM."""

from __future__ import annotations

import sys
import threading
from importlib import import_module
from typing import TYPE_CHECKING

from cuze.compiler.errors import CompileError
from cuze.host.remedies import remedy_for
from cuze.jit.worker import RECURSION_LIMIT, Worker

if TYPE_CHECKING:
    from cuze.jit.cache import Place
    from cuze.jit.source import Outcome, Source

# Twice a worker's. The program's thread may have next to none.
_STACK_BYTES = 16 << 20
# The compiler imports these late. Each loads a library, and so would wait for ever for a caller inside dlopen.
_LOADED_EARLY = ("array", "bisect", "hashlib", "heapq", "json", "math", "resource", "struct", "lz4.block", "zstandard")

_worker, _turn = Worker(), threading.Lock()


def _start(thread: threading.Thread) -> None:
    usual_size = threading.stack_size(_STACK_BYTES)
    try:
        thread.start()
    except RuntimeError as error:
        message = f"the compiler can have neither a process nor a thread; {remedy_for(error, 'allow threads')}"
        raise CompileError(message, "internal") from None
    finally:
        threading.stack_size(usual_size)


def answer(source: Source, action: str, args: tuple[object, ...], place: Place | None) -> Outcome:
    for module in _LOADED_EARLY:
        import_module(module)
    sys.setrecursionlimit(RECURSION_LIMIT)
    outcomes: list[Outcome] = []
    request = (action, source.digest, source.contents, args, place)
    thread = threading.Thread(target=lambda: outcomes.append(_worker.answer(*request)), daemon=True)
    with _turn:
        _start(thread)
        thread.join()
    return outcomes[0]
