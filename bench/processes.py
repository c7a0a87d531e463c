"""Runs a program under cuze, and measures it together with the compiler's workers."""

from __future__ import annotations

import ctypes
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from cuze.cli.environment import preloaded

_PR_SET_CHILD_SUBREAPER = 36


class Cost(NamedTuple):
    seconds: float
    #: The peak of resident memory.
    megabytes: float
    #: The processor time of all workers, and the largest one's peak.
    compiler_seconds: float
    compiler_megabytes: float
    errors: str


def _orphans() -> list[os.struct_rusage]:
    usages = []
    try:
        while True:
            usages.append(os.wait4(-1, 0)[2])
    except ChildProcessError:
        return usages


def cost_of(*command: str | Path, **variables: str) -> Cost:
    """Workers leave their program, and so come to this process."""
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    environment = preloaded("cpu") | variables
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        start = time.perf_counter()
        program = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        _, program.returncode, usage = os.wait4(program.pid, 0)
        seconds = time.perf_counter() - start
        log.seek(0)
        output = log.read()
    if program.returncode:
        sys.exit(f"{command[0]} failed:\n{output[-2000:]}")
    workers = _orphans()
    compiler_seconds = sum(each.ru_utime + each.ru_stime for each in workers)
    largest = max((each.ru_maxrss for each in workers), default=0)
    return Cost(seconds, usage.ru_maxrss / 1024, compiler_seconds, largest / 1024, output)


def cold_cost_of(*command: str | Path, **variables: str) -> Cost:
    with tempfile.TemporaryDirectory() as cache:
        return cost_of(*command, CUZE_CACHE_DIR=cache, **variables)
