"""The compiler in this process and without a cache, for the commands that examine kernels."""

from __future__ import annotations

from typing import Any

from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.ptx.program import Program
from cuze.jit.client import Compiler, Source
from cuze.jit.worker import Worker


class LocalCompiler(Compiler):
    def __init__(self) -> None:
        self._local = Worker()

    def _ask(self, source: Source, action: str, *args: object, variant: str = "") -> Any:
        outcome, answer = self._local.answer(action, source.digest, source.contents, args)
        if outcome != "done":
            raise CompileError(answer, outcome)
        return answer

    def program(self, source: Source) -> Program:
        program = self._local.program(source.digest, source.contents)
        assert program
        return program

    def lower(self, source: Source, name: str) -> Kernel:
        self.describe_kernel(source, name)
        return self._local.lower(self.program(source.fallbacks.get(name, source)), name)
