"""cuze regress."""

from __future__ import annotations

import argparse
import importlib.util
import os
from pathlib import Path

from cuze.cli.environment import add_device_option
from cuze.cli.failure import Failure
from cuze.settings import Settings


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="searched for built CUDA programs")
    add_device_option(parser)
    parser.add_argument("--args", type=Path, metavar="FILE", help="test_args.json (default: in the folder or above it)")
    parser.add_argument("--timeout", type=float, default=300, metavar="SECONDS", help="for each run (default: 300)")
    parser.add_argument("--known-failures", type=Path, metavar="FILE", help="names that may fail, one on a line")
    parser.add_argument("--json", type=Path, metavar="FILE", help="write a report, which --compare can read")
    parser.add_argument("--junit", type=Path, metavar="FILE", help="write a JUnit report")
    parser.add_argument("--compare", type=Path, metavar="FILE", help="fail only on what passed in this earlier report")
    parser.add_argument("-k", metavar="EXPRESSION", help="select programs by name, as pytest does")
    parser.add_argument("-n", metavar="WORKERS", help="run several at once, with pytest-xdist")
    parser.add_argument("--pytest", nargs=argparse.REMAINDER, default=[], help="pass all that follows to pytest")


def execute(options: argparse.Namespace) -> int:
    if not all(map(importlib.util.find_spec, ["pytest", *["xdist"] * bool(options.n)])):
        raise Failure("this command needs pytest and pytest-xdist; install the extra cuze[regress]")
    import pytest

    from cuze.cli.suite import files

    Settings()
    folder = options.folder.resolve()
    if not folder.is_dir():
        raise Failure(f"{options.folder} is not a folder")
    if not 0 < options.timeout < 1e6:
        raise Failure("--timeout must be a positive number of seconds")
    nearby = (each / "test_args.json" for each in (folder, *folder.parents))
    arguments = options.args or next((each for each in nearby if each.is_file()), None)
    # Bad files are reported now, not after the run.
    (
        files.read_arguments(arguments),
        files.read_known_failures(options.known_failures),
        files.read_report(options.compare),
    )
    passed_on = {
        "--cuze-device": options.device,
        "--cuze-args": arguments,
        "--cuze-timeout": options.timeout,
        "--cuze-known": options.known_failures,
        "--cuze-json": options.json,
        "--cuze-compare": options.compare,
        "--junit-xml": options.junit,
        "--numprocesses": options.n,
    }
    words = [
        f"{name}={value.resolve() if isinstance(value, Path) else value}" for name, value in passed_on.items() if value
    ]
    words += ["-k", options.k] if options.k else []
    isolated = [
        "-c",
        os.devnull,
        f"--rootdir={folder}",
        "--noconftest",
        "-p",
        "no:cacheprovider",
        "-o",
        "norecursedirs=.*",
    ]
    isolated += ["-o", "python_files=", "-p", "no:doctest", "--no-header", "--tb=no", "-rN", "-v"]
    status = pytest.main([str(folder), "-p", "cuze.cli.suite.plugin", *isolated, *words, *options.pytest])
    if status == pytest.ExitCode.NO_TESTS_COLLECTED:
        raise Failure(f"no CUDA program was found in {folder}" + (f" that matches -k {options.k}" if options.k else ""))
    return int(status)
