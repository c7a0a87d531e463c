"""Keeps a worker process going, and replaces one that hangs, crashes or loses its context."""

from __future__ import annotations

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from cuze.cli.descendants import end_with_parent
from cuze.host.descriptors import memory_file
from cuze.host.python import python_command
from cuze.selftest.outcomes import FAILED

#: A process that is stuck in the kernel's driver for the GPU does not end when it is killed.
SECONDS_TO_DIE = 1
_MOST_OUTPUT = 4000


@dataclass
class Result:
    name: str
    outcome: str
    message: str
    seconds: float = 0
    #: The end of what cuze and the drivers printed meanwhile.
    output: str = ""
    facts: dict[str, object] = field(default_factory=dict)


class _Process:
    def __init__(self, module: str, environment: dict[str, str]) -> None:
        self._channel, theirs = socket.socketpair()
        self._unread, self._output, self._output_taken = b"", memory_file("cuze-doctor-output"), 0
        self.last_call = ""
        with theirs:
            self._child = subprocess.Popen(
                python_command(module),
                env=environment,
                stdin=theirs.fileno(),
                stdout=self._output,
                stderr=self._output,
                start_new_session=True,
                preexec_fn=end_with_parent,
            )

    def _receive(self, deadline: float) -> dict[str, Any]:
        while b"\n" not in self._unread:
            if (seconds := deadline - time.monotonic()) <= 0:
                raise TimeoutError
            self._channel.settimeout(seconds)
            if not (data := self._channel.recv(1 << 16)):
                raise ConnectionResetError
            self._unread += data
        line, _, self._unread = self._unread.partition(b"\n")
        return dict(json.loads(line))

    def ask(self, request: str, deadline: float) -> dict[str, Any]:
        """Raises TimeoutError, or ConnectionError if the process has ended."""
        self.last_call = ""
        self._channel.sendall(f"{request}\n".encode())
        while "call" in (answer := self._receive(deadline)):
            self.last_call = answer["call"]
        return answer

    def take_output(self) -> str:
        end = os.fstat(self._output).st_size
        start = max(self._output_taken, end - _MOST_OUTPUT)
        text = os.pread(self._output, end - start, start).decode(errors="replace")
        is_cut, self._output_taken = start > self._output_taken, end
        return "[...]\n" + text.partition("\n")[2] if is_cut else text

    def how_it_ended(self) -> str:
        # The child is left unreaped, which keeps its group's number from being given to another.
        deadline = time.monotonic() + SECONDS_TO_DIE
        while not (end := os.waitid(os.P_PID, self._child.pid, os.WEXITED | os.WNOWAIT | os.WNOHANG)):
            if time.monotonic() > deadline:
                return "stopped answering"
            time.sleep(0.01)
        if end.si_code == os.CLD_EXITED:
            return f"exited with status {end.si_status}"
        return f"crashed with signal {end.si_status} ({signal.strsignal(end.si_status)})"

    def end(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self._child.pid, signal.SIGKILL)
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(SECONDS_TO_DIE)
        self._channel.close()
        os.close(self._output)


class Worker:
    """Runs the `main` of a module that answers as `cuze.selftest.worker` does."""

    def __init__(self, module: str, environment: dict[str, str]) -> None:
        self._module, self._environment = module, environment
        self._process: _Process | None = None

    def run(self, name: str, seconds: float) -> Result:
        start = time.monotonic()
        process = self._process = self._process or _Process(self._module, self._environment)
        try:
            answer = process.ask(name, start + seconds)
        except (TimeoutError, ConnectionError) as error:
            is_hung = isinstance(error, TimeoutError)
            what = f"gave no answer in {seconds:.3g} s" if is_hung else process.how_it_ended()
            where = f"; its last call was {process.last_call}" if process.last_call else ""
            answer = {"outcome": FAILED, "message": f"the process {what}{where}", "is_usable": False}
        is_usable = answer.pop("is_usable")
        result = Result(name, seconds=time.monotonic() - start, output=process.take_output(), **answer)
        if not is_usable:
            self.end()
        return result

    def end(self) -> None:
        process, self._process = self._process, None
        if process:
            process.end()
