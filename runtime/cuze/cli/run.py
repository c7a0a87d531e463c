"""cuze run."""

from __future__ import annotations

import argparse
import os
import signal

from cuze.cli.environment import add_device_option, preloaded
from cuze.cli.failure import Failure
from cuze.settings import Settings


def configure(parser: argparse.ArgumentParser) -> None:
    add_device_option(parser)
    parser.add_argument("--trace", action="store_true", help="print each driver call and its result (CUZE_TRACE=1)")
    parser.add_argument("command", nargs=argparse.REMAINDER, metavar="[--] PROGRAM ...")


def execute(options: argparse.Namespace) -> int:
    command = options.command[options.command[:1] == ["--"] :]
    if not command or not command[0]:
        raise Failure("name a program to run, as in `cuze run -- ./app`")
    if options.device:
        os.environ["CUZE_DEVICE"] = options.device
    Settings()
    environment = preloaded(options.device) | ({"CUZE_TRACE": "1"} if options.trace else {})
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    try:
        os.execvpe(command[0], command, environment)
    except OSError as error:
        hint = (
            f"; for the one in this folder, write ./{command[0]}"
            if "/" not in command[0] and os.path.isfile(command[0])
            else ""
        )
        raise Failure(
            f"cannot run {command[0]}: {error.strerror}{hint}", 127 if isinstance(error, FileNotFoundError) else 126
        ) from None
