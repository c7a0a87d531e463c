"""cuze inspect."""

from __future__ import annotations

import argparse

from cuze.binary.errors import NoPtx
from cuze.binary.payload import text_of
from cuze.cli.environment import add_device_option
from cuze.cli.kernels import add_file_options, chosen, modules_of
from cuze.compiler.errors import CompileError
from cuze.compiler.passes.inline_calls import check_inlined_size
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.ptx.program import Program
from cuze.compiler.spirv import backend as spirv
from cuze.messages import printable
from cuze.settings import Settings


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_options(parser)
    add_device_option(parser)


def _problem(program: Program, name: str, device: str) -> str:
    try:
        kernel = Kernel(program, name)
        check_inlined_size(kernel.function)
        if device != "cpu":
            spirv.check(kernel)
    except CompileError as error:
        return printable(str(error).removeprefix(f"kernel {name}: "))
    return ""


def execute(options: argparse.Namespace) -> int:
    device, good, bad = options.device or Settings().device or "cpu", 0, 0
    for number, units in enumerate(modules_of(options.file), 1):
        try:
            if isinstance(units, NoPtx):
                raise units
            program = Program([text_of(unit) for unit in units])
            program.describe()
        except (NoPtx, CompileError) as error:
            print(printable(f"module {number}: cannot run: {error}"))
            bad += 1
            continue
        print(f"module {number}: PTX for {', '.join(dict.fromkeys(f'sm_{unit.target}' for unit in program.units))}")
        for name in chosen(program.kernels, options.kernel):
            problem = _problem(program, name, device)
            print(f"  cannot run  {name}\n              {problem}" if problem else f"  ok          {name}")
            good, bad = good + (not problem), bad + bool(problem)
    print(f"On {device}: {good} can run, {bad} cannot.")
    return int(bad > 0)
