"""cuze regress."""

from __future__ import annotations

import argparse
import importlib.util
import os
import shlex
import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cuze.cli.descendants import adopt_orphans, children, end_descendants
from cuze.cli.environment import add_device_option
from cuze.cli.failure import Failure
from cuze.cli.stopping import handle_stopping_signals, obey
from cuze.cli.suite import files
from cuze.cli.suite.names import as_option
from cuze.messages import printable
from cuze.settings import BUNDLE_FOLDER, Settings

# The plugin does the search, and no file of the user's configures pytest. No word may be a path, since pytest-xdist
# would look for it among the files that it copies to other hosts.
_PYTEST_WORDS = (
    *("-p", "cuze.cli.suite.plugin", "-o", f"testpaths={os.devnull}", "-o", "norecursedirs=.* CMakeFiles"),
    *(f"--config-file={os.devnull}", "--rootdir=.", "--noconftest", "-p", "no:cacheprovider"),
    *("--no-header", "--tb=no", "-rE", "-v"),
)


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


def _pytest_words(options: argparse.Namespace, folder: Path, junit_draft: Path) -> list[str]:
    nearby = (each / "test_args.json" for each in (folder, *folder.parents))
    arguments = options.args or next((each for each in nearby if os.path.isfile(each)), None)
    # Bad files are reported now, not after the run.
    files.read_arguments(arguments)
    files.read_known_failures(options.known_failures)
    files.read_report(options.compare)
    for report in filter(None, (options.json, options.junit)):
        files.prepare_for_report(report)
    paths = {
        "--cuze-folder": folder,
        "--cuze-args": arguments,
        "--cuze-known": options.known_failures,
        "--cuze-json": options.json,
        "--cuze-compare": options.compare,
    }
    values = {
        "--cuze-device": options.device,
        "--cuze-timeout": options.timeout,
        "--junit-xml": options.junit and junit_draft,
        "--numprocesses": options.n,
        "-k": options.k and printable(options.k),
    }
    return [
        *_PYTEST_WORDS,
        *(f"{name}={as_option(path.resolve())}" for name, path in paths.items() if path),
        *(f"{name}={value}" for name, value in values.items() if value),
        *options.pytest,
    ]


@contextmanager
def _leaving_nothing_running() -> Iterator[None]:
    """A request to end stops the programs at once. The reports are still written, and then it is obeyed."""
    inherited = children()  # as from a shell's `> >(tee log)`
    received: list[int] = []

    def stop(number: int, _: object) -> None:
        received.append(number)
        if len(received) == 1:
            end_descendants(inherited)
            raise KeyboardInterrupt

    adopt_orphans()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    handle_stopping_signals(stop)
    try:
        yield
    finally:
        end_descendants(inherited)
        if received and received[0] != signal.SIGINT:
            with suppress(OSError):
                print(end="", flush=True)
            obey(received[0])


def execute(options: argparse.Namespace) -> int:
    if BUNDLE_FOLDER:
        raise Failure("a bundle has no pytest; for this command, install cuze with pip, with its extra `regress`")
    if not all(map(importlib.util.find_spec, ["pytest", *["xdist"] * bool(options.n)])):
        install = shlex.join([sys.executable, "-m", "pip", "install", "pytest", "pytest-xdist"])
        raise Failure(f"this command needs cuze's extra `regress`; run {install}")
    import pytest

    Settings()
    if not os.path.isdir(options.folder):
        raise Failure(f"{options.folder} is not a folder; name the one that holds the built programs")
    if not 0 < options.timeout < 1e6:
        raise Failure("--timeout must be a positive number of seconds, below a million")
    folder, junit = options.folder.resolve(), options.junit and options.junit.resolve()
    with _leaving_nothing_running(), tempfile.TemporaryDirectory() as scratch:
        junit_draft = Path(scratch, "junit.xml")
        words = _pytest_words(options, folder, junit_draft)
        # pytest-xdist sends both of these to its workers, and fails unless they are UTF-8.
        del sys.argv[1:]
        if not os.getcwd().isprintable():
            os.chdir(scratch)
        status = pytest.main(words)
        if junit_draft.exists():
            files.write_junit(junit, junit_draft)
    if status == pytest.ExitCode.NO_TESTS_COLLECTED:
        if options.k:
            raise Failure(f"no CUDA program was found in {folder} that matches -k {options.k}")
        raise Failure(f"no CUDA program was found in {folder}; build them there, and keep them executable")
    return int(status)
