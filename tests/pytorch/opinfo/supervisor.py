"""Starts a worker again whenever an operator has ended it."""

import subprocess
import sys

from opinfo import results


def supervise(log, command):
    while status := subprocess.run(command).returncode:
        if unfinished := log.unfinished():
            outcome = "hang" if status == results.TIMED_OUT else "crash"
            log.add(unfinished | {"outcome": outcome, "detail": f"exit status {status}"})
        elif status != results.RESTART:
            sys.exit(f"the worker ended outside any operator, with status {status}")
