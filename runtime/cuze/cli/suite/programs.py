"""Recognises a CUDA program, and runs one."""

from __future__ import annotations

import contextlib
import mmap
import os
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from cuze.binary import elf
from cuze.messages import printable

OUTCOMES = ("passed", "waived", "failed", "crashed", "timed out")
_WAIVED = 2
_KEPT_OUTPUT = 1 << 16


class Result(NamedTuple):
    outcome: str
    reason: str = ""
    seconds: float = 0.0
    output: str = ""


def is_cuda_program(path: Path) -> bool:
    if "CMakeFiles" in path.parts or ".so" in path.suffixes or not os.access(path, os.R_OK | os.X_OK):
        return False
    with path.open("rb") as file:
        if file.read(4) != elf.MAGIC:
            return False
        with mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as content:
            return content.find(b"libcuda") >= 0 and content.find(b".interp\0") >= 0


def _classify(status: int | None, limit: float) -> tuple[str, str]:
    if status is None:
        return "timed out", f"still running after {limit:g} s"
    if status < 0:
        return "crashed", signal.strsignal(-status) or f"signal {-status}"
    return {0: "passed", _WAIVED: "waived"}.get(status, "failed"), ""


def run(path: Path, arguments: list[str], environment: dict[str, str], limit: float) -> Result:
    """In the program's own folder. All that it starts ends with it."""
    start = time.monotonic()
    with tempfile.TemporaryFile() as log:
        try:
            process = subprocess.Popen(
                [path, *arguments],
                cwd=path.parent,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        except OSError as error:
            return Result("failed", f"cannot be started: {error.strerror}")
        try:
            status = process.wait(limit)
        except subprocess.TimeoutExpired:
            status = None
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        log.seek(0)
        ours = next((line.partition(b"cuze: ")[2] for line in log if b"cuze: " in line), b"").decode(errors="replace")
        log.seek(max(log.seek(0, os.SEEK_END) - _KEPT_OUTPUT, 0))
        output = log.read().decode(errors="replace")
    outcome, reason = _classify(status, limit)
    last_line = (output.strip().splitlines() or [f"exit status {status}"])[-1]
    return Result(
        outcome,
        "" if status == 0 else printable((ours or reason or last_line).strip()),
        time.monotonic() - start,
        output,
    )
