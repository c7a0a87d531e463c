"""A process between the runner and one program, which ends all that the program starts.

It has a session of its own, so it outlives any death of the runner, and learns of that from the end of its input.
"""

from __future__ import annotations

import fcntl
import marshal
import os
import select
import signal
import subprocess
import sys
import time

from cuze.cli.descendants import adopt_orphans, end_descendants

_AWAITED = {signal.SIGCHLD, signal.SIGIO, signal.SIGTERM, signal.SIGHUP, signal.SIGINT}
_INPUT, _LOG = 0, 2


def _wait_for(program: int, deadline: float) -> int | None:
    """Its status, or None if it is still running."""
    signal.pthread_sigmask(signal.SIG_BLOCK, _AWAITED)
    fcntl.fcntl(_INPUT, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(_INPUT, fcntl.F_SETFL, os.O_ASYNC)
    while not select.select([_INPUT], [], [], 0)[0]:
        ended, status = os.waitpid(-1, os.WNOHANG)
        if ended == program:
            return os.waitstatus_to_exitcode(status)
        if not ended and not signal.sigtimedwait(_AWAITED, max(deadline - time.monotonic(), 0)):
            break
    return None


def _run(command: list[str], environment: dict[str, str], limit: float) -> tuple[int | str | None, float]:
    """In place of a status, the reason that it could not start."""
    start = time.monotonic()
    try:
        program = subprocess.Popen(
            command,
            cwd=os.path.dirname(command[0]),
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=_LOG,
            start_new_session=True,
        )
    except (OSError, ValueError) as error:
        return getattr(error, "strerror", str(error)), 0
    return _wait_for(program.pid, start + limit), time.monotonic() - start


def main() -> None:
    adopt_orphans()
    try:
        answer = _run(*marshal.load(sys.stdin.buffer))
    finally:
        end_descendants()
    os.write(sys.stdout.fileno(), marshal.dumps(answer))
