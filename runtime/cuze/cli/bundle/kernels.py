"""Compiles the kernels that a bundle includes: for the interpreter, and for each level of x86-64."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cuze.binary.errors import DamagedImage
from cuze.cli.environment import start_devices
from cuze.cli.failure import Failure
from cuze.cli.kernels import Module, modules_in, no_code_in
from cuze.cli.needed_libraries import libraries_of
from cuze.cli.parallel import each_result
from cuze.compiler.errors import CompileError
from cuze.compiler.target import Target
from cuze.jit.cache import Cache
from cuze.jit.client import AHEAD_OF_TIME, BUNDLED_LEVELS, Compiler
from cuze.jit.source import Source
from cuze.messages import say_once
from cuze.settings import Settings

if TYPE_CHECKING:
    from cuze.jit.source import Outcome

_ABOUT_OTHER_DEVICES = ("CUDA_VISIBLE_DEVICES", "CUZE_CPU_PROFILE", "ZE_ENABLE_ALT_DRIVERS")


class _Recorder(Compiler):
    """Notes each answer that a program's compiler will ask for, be it from the user's cache or from a worker."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings.cache_folder, settings.cache_size)
        self.entries: dict[object, Outcome] = {}

    def _look_up(self, key: object) -> Outcome | None:
        if outcome := super()._look_up(key):
            self.entries[key] = outcome
        return outcome

    def _exchange(self, source: Source, action: str, args: Any, key: object, in_background: bool) -> Outcome:
        outcome = super()._exchange(source, action, args, key, in_background)
        if outcome[0] != "internal":
            self.entries[key] = outcome
        return outcome

    def problem_of(self, source: Source, name: str, target: Target) -> CompileError | None:
        try:
            self.describe_kernel(source, name)
            self.steps(source, name)
            for level in BUNDLED_LEVELS:
                self.build(source, name, target.for_level(level), AHEAD_OF_TIME)
        except CompileError as error:
            return error
        return None


def _record(path: Path, recorder: _Recorder, target: Target) -> None:
    """A kernel that cannot run may be one that the program never launches, so it only costs a line."""
    content = path.read_bytes()
    try:
        modules = modules_in(content, "*", recorder)
    except DamagedImage as error:
        raise Failure(f"{path}: {error}") from None
    kernels = [(each.source, name) for each in modules if isinstance(each, Module) for name in each.kernels]
    outcomes = list(each_result(lambda kernel: recorder.problem_of(*kernel, target), kernels, "kernels compiled"))
    problems = [each for each in (*modules, *outcomes) if isinstance(each, Exception)]
    if ours := next((each for each in problems if isinstance(each, CompileError) and each.kind == "internal"), None):
        raise ours
    if problems and None not in outcomes:
        raise Failure(f"{path}: {problems[0]}")
    if not kernels and not (modules or b"libcuda" in content or libraries_of(content)):
        raise no_code_in(path)
    if not kernels:
        say_once(f"{path} uses CUDA, but has no kernels to include; name any library or PTX file that it loads")
    for problem in problems:
        say_once(f"{path}: {problem}")


def compile_kernels(files: list[Path], folder: Path) -> None:
    if not files:
        return
    for variable in _ABOUT_OTHER_DEVICES:
        os.environ.pop(variable, None)
    target, recorder = start_devices("cpu")[0].target, _Recorder(Settings())
    for path in files:
        _record(path, recorder, target)
    bundled = Cache(str(folder), most_bytes=sys.maxsize)
    for key, outcome in recorder.entries.items():
        bundled.put(key, outcome)
    if len(bundled.entries()) != len(recorder.entries):
        raise Failure("the kernels cannot all be written; free some space, or raise `ulimit -f`")
