"""The compiler for the commands that examine kernels. It leaves the cache alone."""

from __future__ import annotations

from typing import Any, NamedTuple

from cuze.compiler.errors import CompileError
from cuze.compiler.target import Shape, Target
from cuze.jit.client import Compiler
from cuze.jit.source import Source


class Verdict(NamedTuple):
    #: Why a kernel cannot run, if it cannot.
    problem: str = ""
    #: All the instructions in it that cuze lacks.
    unsupported: tuple[str, ...] = ()


class Examiner(Compiler):
    def __init__(self) -> None:
        super().__init__("")

    def _ask(self, source: Source, action: str, *args: object, key: object = None, in_background: bool = False) -> Any:
        return self._answer_in(self._exchange(source, action, args, None, in_background))

    def _judge(self, source: Source, name: str, lacks: list[str] | None, on_spirv: bool) -> Verdict:
        try:
            if lacks is not None or on_spirv:
                self.describe_kernel(source, name)
            if on_spirv:
                self._ask(source.fallbacks.get(name, source), "check_for_spirv", name)
        except CompileError as error:
            is_lowered = name in source.fallbacks
            return Verdict(str(error).removeprefix(f"kernel {name}: "), () if is_lowered else tuple(lacks or ()))
        return Verdict()

    def verdicts(self, source: Source, names: list[str], on_spirv: bool) -> list[Verdict]:
        found = self._ask(source, "survey", names)
        return [self._judge(source, name, lacks, on_spirv) for name, lacks in zip(names, found)]

    def emit(self, source: Source, name: str, form: str, target: Target, shape: Shape) -> bytes:
        self.describe_kernel(source, name)
        return bytes(self._ask(source.fallbacks.get(name, source), "emit", name, form, target.fields(), shape))
