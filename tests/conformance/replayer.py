"""Replays cases in a process of its own, so that one that faults, crashes or hangs costs no other its verdict."""

import pickle
import select
import subprocess
import sys
import tempfile
from pathlib import Path

from support.driver import Driver, DriverError

_SECONDS = 300


class Breakdown(Exception):
    """The driver gave an error, or its process printed something, ended or hung."""


class Replayer:
    def __init__(self, environment):
        self._environment, self._process = environment, None

    def _start(self):
        self._errors = tempfile.TemporaryFile("a+", errors="replace")  # noqa: SIM115
        command, folder = [sys.executable, "-m", __name__], Path(__file__).parents[1]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": self._errors}
        self._process = subprocess.Popen(command, cwd=folder, env=self._environment, **pipes)

    def _printed(self):
        self._errors.seek(0)
        return self._errors.read()

    def _exchange(self, request):
        """Returns an answer, or the reason why there is none."""
        self._process.stdin.write(pickle.dumps(request))
        self._process.stdin.flush()
        if not select.select([self._process.stdout], [], [], _SECONDS)[0]:
            return f"no answer in {_SECONDS} seconds"
        try:
            return pickle.load(self._process.stdout)
        except EOFError:
            return f"the process ended with status {self._process.wait()}"

    def _run(self, replay, cases):
        if not self._process:
            self._start()
        answer = self._exchange((replay, cases))
        reasons = [answer] if isinstance(answer, str) else []
        reasons += self._printed().splitlines()
        if reasons:
            # A fault is sticky, so the next case needs a new process.
            self._process.kill()
            self.close()
            raise Breakdown(*reasons)
        return answer

    def _alone(self, replay, case):
        try:
            return self._run(replay, [case])[0]
        except Breakdown as error:
            return list(error.args)

    def verdicts(self, replay, cases):
        """For each case, the lines that say what is wrong. Cases run together, and those in doubt again alone."""
        if len(cases) == 1:
            return [self._alone(replay, cases[0])]
        try:
            together = self._run(replay, cases)
        except Breakdown as error:
            alone = [self._alone(replay, case) for case in cases]
            return alone if any(alone) else [["right alone, but its batch broke down:", *error.args]] * len(cases)
        for index, lines in enumerate(together):
            if lines:
                together[index] = self._alone(replay, cases[index]) or ["right alone, but in its batch:", *lines]
        return together

    def close(self):
        """Returns the process's status and all that it printed."""
        if not self._process:
            return 0, ""
        process, self._process = self._process, None
        with self._errors:
            try:
                process.communicate(timeout=_SECONDS)
            finally:
                process.kill()
            return process.returncode, self._printed()


def _serve():
    driver = Driver()
    while sys.stdin.buffer.peek():
        replay, cases = pickle.load(sys.stdin.buffer)
        try:
            answer = replay(driver, cases)
        except DriverError as error:
            answer = str(error)
        sys.stdout.buffer.write(pickle.dumps(answer))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
