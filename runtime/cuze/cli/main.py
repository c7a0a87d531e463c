"""Reads the command line, and runs a subcommand."""

from __future__ import annotations

import argparse
import importlib
import os
import sys

from cuze.binary.errors import DamagedImage, NoPtx
from cuze.cli.failure import Failure
from cuze.compiler.errors import CompileError
from cuze.messages import say_once
from cuze.settings import SettingError

_COMMANDS = {
    "run": "run a CUDA program; its exit status and streams pass through",
    "path": "print the path of libcuda.so.1, for LD_PRELOAD or a bind mount",
    "doctor": "list devices and versions, run a self-test, and name remedies; with --full, write a report",
    "inspect": "say whether a file's kernels will run, and which libraries it needs",
    "compile": "fill the cache ahead of time, or write IR, SPIR-V or LLVM IR",
    "regress": "run a folder of built CUDA programs as a test suite",
    "bundle": "write all of cuze into one folder, which runs in any sandbox or container",
    "cache": "show or clear the kernel cache",
}


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"cuze {version('cuze')}")
        parser.exit()


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="cuze", description="Runs unmodified CUDA programs on Intel GPUs and on CPUs."
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if sys.argv[1:2] == [name]:
            module = importlib.import_module(f"cuze.cli.{name}")
            module.configure(command)
            command.set_defaults(execute=module.execute)
    options = parser.parse_args()
    try:
        status: int = options.execute(options)
        print(end="", flush=True)  # this also copes with a closed stream
        return status
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (Failure, SettingError, CompileError, DamagedImage, NoPtx, OSError) as error:
        reason = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else error
        say_once(str(reason))
        return error.status if isinstance(error, Failure) else 2
    except MemoryError:
        say_once("there is not enough memory for this; allow more, or use a smaller file")
        return 2
    except KeyboardInterrupt:
        return 130
