"""The compiler's own process, which keeps LLVM and its crashes out of the user's."""

from __future__ import annotations

import gc
import os
import sys
from typing import TYPE_CHECKING, Any

from cuze.binary.errors import DamagedImage
from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.program import Program
from cuze.host.serving import serve
from cuze.jit.cache import Cache
from cuze.jit.claims import find_or_make
from cuze.jit.module import Module
from cuze.jit.outline import outline_of
from cuze.jit.source import subject_of

if TYPE_CHECKING:
    from cuze.jit.cache import Place
    from cuze.jit.source import Contents, Outcome

RECURSION_LIMIT = 20000
_KEPT_MODULES = 16
# Garbage is collected after so many new objects, and much later while a kernel waits to be built.
_NEW_OBJECTS, _NEW_OBJECTS_BEFORE_A_BUILD = 200_000, 5_000_000


class Worker:
    def __init__(self) -> None:
        self._modules: dict[bytes, Module] = {}
        self._cache: Cache | None = None
        self._last_action = ""
        #: Since the last collection. A module is few objects, but may hold much text.
        self._dropped_modules = 0

    def module(self, digest: bytes, contents: Contents | None) -> Module | None:
        """Keeps those that were used last."""
        module = self._modules.pop(digest, None)
        if module is None:
            if contents is None:
                return None
            units, is_checked, is_alone, base = contents
            below = self.module(*base) if base else None
            texts = [outline_of(unit) for unit in units]
            program = Program(texts, is_checked, is_alone, below.program if below else None)
            module = Module(program, digest, self._cache)
        self._modules[digest] = module
        if len(self._modules) > _KEPT_MODULES:
            del self._modules[next(iter(self._modules))]
            self._dropped_modules += 1
        return module

    def _work(self, action: str, digest: bytes, contents: Contents | None, args: tuple[Any, ...]) -> Outcome:
        subject = subject_of(args)
        try:
            module = self.module(digest, contents)
            return ("done", getattr(module, action)(*args)) if module else ("unknown", None)
        except CompileError as error:
            is_named = subject == subject_of(()) or str(error).startswith("kernel ")
            return error.kind, str(error) if is_named else f"{subject}: {error}"
        except MemoryError:
            remedy = "raise the limit (`ulimit -v`), or free some"
            return "internal", f"the compiler ran out of memory on {subject}; {remedy}"
        except DamagedImage as error:
            return "invalid", f"the PTX cannot be read: {error}; build or copy the file again"
        except Exception as error:
            return "internal", f"cuze's compiler failed on {subject} ({error!r:.300}); please report this"

    def answer(
        self, action: str, digest: bytes, contents: Contents | None, args: tuple[Any, ...], place: Place | None
    ) -> Outcome:
        self._last_action = action
        if place is None:
            return self._work(action, digest, contents, args)
        folder, size, key = place
        self._cache = Cache(folder, size)
        return find_or_make(self._cache, key, lambda: self._work(action, digest, contents, args))

    def tidy(self) -> None:
        """The IR is many small objects that stay alive until a build ends, so no collection runs during a request."""
        is_before_build = self._last_action == "describe_kernel"
        is_due = gc.get_count()[0] > (_NEW_OBJECTS_BEFORE_A_BUILD if is_before_build else _NEW_OBJECTS)
        if is_due or (self._dropped_modules >= _KEPT_MODULES and not is_before_build):
            gc.collect()
            self._dropped_modules = 0


def main() -> None:
    os.chdir("/")
    sys.setrecursionlimit(RECURSION_LIMIT)
    gc.disable()
    gc.freeze()
    worker = Worker()
    serve(worker.answer, worker.tidy)
