"""cuze inspect."""

from __future__ import annotations

import argparse

from cuze.binary.errors import NoPtx
from cuze.cli.environment import add_device_option
from cuze.cli.kernels import add_file_options, chosen, modules_of
from cuze.compiler.errors import CompileError
from cuze.compiler.spirv import backend as spirv
from cuze.jit.local import LocalCompiler
from cuze.jit.source import Source
from cuze.messages import printable
from cuze.settings import Settings


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_options(parser)
    add_device_option(parser)


def _problem(compiler: LocalCompiler, source: Source, name: str, device: str) -> str:
    try:
        kernel = compiler.lower(source, name)
        if device != "cpu":
            spirv.check(kernel)
    except CompileError as error:
        return printable(str(error).removeprefix(f"kernel {name}: "))
    return ""


def _targets(compiler: LocalCompiler, source: Source) -> str:
    return ", ".join(dict.fromkeys(f"sm_{unit.target}" for unit in compiler.program(source).units))


def execute(options: argparse.Namespace) -> int:
    device, good, bad = options.device or Settings().device or "cpu", 0, 0
    compiler = LocalCompiler()
    for number, code in enumerate(modules_of(options.file), 1):
        try:
            if isinstance(code, NoPtx):
                raise code
            source, info = compiler.open_module(code)
        except (NoPtx, CompileError) as error:
            print(printable(f"module {number}: cannot run: {error}"))
            bad += 1
            continue
        print(f"module {number}: PTX for {_targets(compiler, source)}")
        for name in chosen(info["kernels"], options.kernel):
            problem, fallback = _problem(compiler, source, name, device), source.fallbacks.get(name)
            origin = f"  (from the PTX for {_targets(compiler, fallback)})" if fallback else ""
            print(f"  cannot run  {name}\n              {problem}" if problem else f"  ok          {name}{origin}")
            good, bad = good + (not problem), bad + bool(problem)
    print(f"On {device}: {good} can run, {bad} cannot.")
    return int(bad > 0)
