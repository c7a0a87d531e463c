"""Runs a program, and says how that went."""

from __future__ import annotations

import marshal
import os
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import IO, NamedTuple

from cuze.host.python import python_command
from cuze.messages import printable

OUTCOMES = ("passed", "waived", "failed", "crashed", "timed out")
_WAIVED = 2
_KEPT_OUTPUT = 1 << 16


class Result(NamedTuple):
    outcome: str
    reason: str = ""
    seconds: float = 0.0
    output: str = ""


def _classify(status: int | None, limit: float) -> tuple[str, str]:
    if status is None:
        return "timed out", f"still running after {limit:g} s"
    if status < 0:
        return "crashed", signal.strsignal(-status) or f"signal {-status}"
    return {0: "passed", _WAIVED: "waived"}.get(status, "failed"), ""


def _supervised(command: list[str], environment: dict[str, str], limit: float, log: IO[bytes]) -> bytes:
    """The supervisor's input stays open until it has answered."""
    pipe, words = subprocess.PIPE, python_command("cuze.cli.suite.supervisor", "-S")
    with subprocess.Popen(words, stdin=pipe, stdout=pipe, stderr=log, start_new_session=True) as supervisor:
        assert supervisor.stdin and supervisor.stdout
        supervisor.stdin.write(marshal.dumps((command, environment, limit)))
        supervisor.stdin.flush()
        return bytes(supervisor.stdout.read())


def run(path: Path, arguments: list[str], environment: dict[str, str], limit: float) -> Result:
    """In the program's own folder. All that it starts ends with it."""
    with tempfile.TemporaryFile() as log:
        answer = _supervised([str(path), *arguments], environment, limit, log)
        if not answer:
            return Result("failed", "the process that watched it was killed")
        status, seconds = marshal.loads(answer)
        if isinstance(status, str):
            return Result("failed", f"cannot be started: {status}")
        log.seek(0)
        ours = next((line.partition(b"cuze: ")[2] for line in log if b"cuze: " in line), b"").decode(errors="replace")
        log.seek(max(log.seek(0, os.SEEK_END) - _KEPT_OUTPUT, 0))
        output = log.read().decode(errors="replace")
    outcome, reason = _classify(status, limit)
    last_line = (output.strip().splitlines() or [f"exit status {status}"])[-1]
    return Result(outcome, "" if status == 0 else printable((ours or reason or last_line).strip()), seconds, output)
