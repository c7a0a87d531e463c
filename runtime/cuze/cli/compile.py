"""cuze compile."""

from __future__ import annotations

import argparse
import os
import re
import sys
from pathlib import Path

from cuze.binary.errors import NoPtx
from cuze.binary.fatbin import Code
from cuze.cli.environment import add_device_option, start_devices
from cuze.cli.failure import Failure
from cuze.cli.kernels import add_file_options, chosen, modules_of
from cuze.compiler import pipeline
from cuze.compiler.errors import CompileError
from cuze.compiler.ir.printer import format_functions
from cuze.compiler.ir.verifier import verify
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.spirv import backend as spirv
from cuze.compiler.target import ANY_SHAPE, Shape, Target
from cuze.jit.cache import digest
from cuze.jit.client import AHEAD_OF_TIME, Compiler
from cuze.jit.local import LocalCompiler
from cuze.jit.source import Source
from cuze.messages import printable
from cuze.settings import Settings

_SUFFIXES = {"ir": ".ir", "spirv": ".spv", "llvm": ".ll", "asm": ".s"}
_LONGEST_NAME = 180


def _shape(text: str) -> Shape:
    sizes = (
        [int(size) for size in re.findall(r"\d+", text)] if re.fullmatch(r"\d{1,4}([x,]\d{1,4}){0,2}", text) else [0]
    )
    x, y, z = [*sizes, 1, 1][:3]
    if not 0 < x * y * z <= 1024:
        raise argparse.ArgumentTypeError(f"{text!r} is not a block shape such as 256 or 16x16, of up to 1024 threads")
    return x, y, z


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_options(parser)
    add_device_option(parser)
    parser.add_argument("--block", type=_shape, metavar="XxYxZ", help="build for this block shape, which runs faster")
    parser.add_argument("--emit", choices=_SUFFIXES, help="write a file for each kernel, in place of filling the cache")
    parser.add_argument("--output", "-o", type=Path, default=Path(), metavar="FOLDER", help="where --emit writes")
    parser.add_argument("--no-fp64", action="store_true", help="with --emit spirv: for a GPU without double precision")


def _emitted(kernel: Kernel, options: argparse.Namespace) -> bytes:
    shape, target = options.block or ANY_SHAPE, Target("cpu", Settings().cpu_level)
    if options.emit == "spirv":
        has_fp64 = not options.no_fp64
        return spirv.build(kernel, Target("spirv", "", has_fp64, has_fp64, argument_limit=2048), shape)
    if options.emit == "ir":
        functions = pipeline.optimize(kernel, target, shape)
        for function in functions:
            verify(function)
        return format_functions(functions).encode()
    from cuze.compiler.cpu import backend

    return (backend.llvm_text if options.emit == "llvm" else backend.assembly_text)(kernel, target, shape).encode()


def _emit(compiler: LocalCompiler, source: Source, name: str, options: argparse.Namespace) -> None:
    stem = name.encode()[:_LONGEST_NAME].decode(errors="ignore")
    stem += "" if stem == name else f"-{digest(name).hex()[:8]}"
    options.output.mkdir(parents=True, exist_ok=True)
    (options.output / (stem + _SUFFIXES[options.emit])).write_bytes(_emitted(compiler.lower(source, name), options))


def _compile_module(code: Code, options: argparse.Namespace, cached: Compiler, target: Target | None) -> list[bool]:
    local, outcomes = LocalCompiler(), []
    source, info = (cached if target else local).open_module(code)
    for name in chosen(info["kernels"], options.kernel):
        try:
            if target:
                cached.describe_kernel(source, name)
                cached.build(source, name, target, options.block or AHEAD_OF_TIME)
            else:
                _emit(local, source, name, options)
            outcomes.append(True)
        except CompileError as error:
            print(printable(f"cuze: {error}"), file=sys.stderr)
            outcomes.append(False)
    return outcomes


def execute(options: argparse.Namespace) -> int:
    settings = Settings()
    compiler, outcomes = Compiler(settings.cache_folder, settings.cache_size), []
    target = None if options.emit else start_devices(options.device)[0].target
    sys.setrecursionlimit(20000)
    for code in modules_of(options.file):
        if isinstance(code, NoPtx):
            print(f"cuze: {code}", file=sys.stderr)
        outcomes += [False] if isinstance(code, NoPtx) else _compile_module(code, options, compiler, target)
    if not outcomes:
        raise Failure(f"no kernel matches {options.kernel}; `cuze inspect` lists them")
    if target and any(outcomes) and not os.access(compiler.cache.folder, os.W_OK):
        raise Failure(f"the cache in {compiler.cache.folder} cannot be written; set CUZE_CACHE_DIR")
    place = options.output if options.emit else compiler.cache.folder
    print(f"compiled {sum(outcomes)} of {len(outcomes)} kernels into {place}")
    return int(not all(outcomes))
