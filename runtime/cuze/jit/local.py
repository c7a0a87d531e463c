"""The compiler in this process and without a cache, for the commands that examine kernels."""

from __future__ import annotations

from typing import Any

from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.ptx.program import Program
from cuze.jit.client import Compiler
from cuze.jit.module import Module
from cuze.jit.source import Source
from cuze.jit.worker import Worker


class LocalCompiler(Compiler):
    def __init__(self) -> None:
        self._local = Worker()

    def _ask(self, source: Source, action: str, *args: object, key: object = None, in_background: bool = False) -> Any:
        outcome, answer = self._local.answer(action, source.digest, source.contents, args, None)
        if outcome != "done":
            raise CompileError(answer, outcome)
        return answer

    def _module(self, source: Source) -> Module:
        module = self._local.module(source.digest, source.contents)
        assert module
        return module

    def program(self, source: Source) -> Program:
        return self._module(source).program

    def lower(self, source: Source, name: str) -> Kernel:
        self.describe_kernel(source, name)
        return self._module(source.fallbacks.get(name, source)).take(name)
