"""The modules and kernels of a file, for the commands that examine one."""

from __future__ import annotations

import argparse
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from cuze.binary import elf, fatbin, files
from cuze.binary.errors import NoPtx
from cuze.cli.failure import Failure
from cuze.cli.parallel import each_result
from cuze.compiler.errors import CompileError
from cuze.compiler.interface import ModuleInfo
from cuze.jit.client import Compiler
from cuze.jit.source import Source
from cuze.settings import Settings
from cuze.tools.symbols import demangled


class Module(NamedTuple):
    source: Source
    info: ModuleInfo
    #: The names of those that the user has asked for.
    kernels: list[str]


def add_file_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a program, library, object, fatbin, cubin or PTX file")
    parser.add_argument(
        "--kernel",
        default="*",
        metavar="PATTERN",
        help="only kernels whose names match, mangled or not, such as '*sort*'",
    )


def no_code_in(path: Path) -> Failure:
    return Failure(
        f"{path} holds no CUDA code; its kernels may be in a library that it loads, or be compiled at run time"
    )


def _matches(name: str, pattern: str) -> bool:
    return fnmatchcase(name, pattern) or fnmatchcase(demangled(name), pattern)


def modules_in(data: bytes, pattern: str, compiler: Compiler) -> list[Module | NoPtx | CompileError]:
    """Each module, or why it cannot run. Those without any code are left out."""
    capability = Settings().capability

    def read(images: list[bytes]) -> Module | NoPtx | CompileError:
        try:
            source, info = compiler.open_module(fatbin.code_of(images, capability, data.startswith(elf.MAGIC)))
        except (NoPtx, CompileError) as error:
            return error
        return Module(source, info, [name for name in info["kernels"] if _matches(name, pattern)])

    with_code = [
        images
        for images in files.modules_in(data)
        if any(not image.startswith(fatbin.MAGIC) or fatbin.has_code(image) for image in images)
    ]
    return list(each_result(read, with_code, "modules read"))
