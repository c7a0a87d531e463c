"""`cuze doctor --full`: all checks on one device, within a time limit."""

from __future__ import annotations

import os
import signal
import sys
import textwrap
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from cuze.cli import caller
from cuze.cli.descendants import adopt_orphans, children, end_descendants
from cuze.cli.doctor.report import ReportFile, markdown, summary
from cuze.cli.doctor.workers import SECONDS_TO_DIE, Result, Worker
from cuze.cli.environment import preloaded
from cuze.cli.failure import Failure
from cuze.cli.stopping import Stopped, ignore_stopping_signals, raise_at_stopping_signals
from cuze.messages import printable, write_whole
from cuze.selftest.outcomes import ABSENT, FAILED, NOT_RUN, PASSED
from cuze.settings import WITHOUT_MATHS, Settings, has_maths

TIME_LIMIT = 115
# Of the whole limit: what one check may take, and what it may still take after others have hung.
_LARGEST_SHARE, _SMALLEST_SHARE = 1 / 5, 1 / 25
# They would change what the checks are about, or leave files behind.
_SET_ASIDE = ("CUZE_MATHS", "CUZE_CHECK", "CUZE_TRACE", "CUDA_LAUNCH_BLOCKING")
_SHOWN_LINES = 3


@contextmanager
def _leaving_no_process() -> Iterator[None]:
    earlier = children()
    adopt_orphans()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    raise_at_stopping_signals()
    try:
        yield
    finally:
        ignore_stopping_signals()
        reaper = threading.Thread(target=end_descendants, args=[earlier], daemon=True)
        reaper.start()
        reaper.join(SECONDS_TO_DIE)


def _show(text: str, end: str = "\n") -> None:
    """The run goes on to its report even if nobody reads this."""
    if sys.stdout:
        with suppress(OSError):
            write_whole(sys.stdout.fileno(), ("\n".join(map(printable, text.split("\n"))) + end).encode())


def _show_outcome(result: Result) -> None:
    _show(f"{result.outcome} ({result.message})" if result.outcome == ABSENT else result.outcome)
    if result.outcome == FAILED:
        _show(textwrap.indent("\n".join(result.message.split("\n")[:_SHOWN_LINES]), "    "))


def _selected(texts: list[str]) -> list[str]:
    from cuze.selftest.catalogue import all_checks

    if not has_maths():
        raise Failure(f"these checks need NumPy: {WITHOUT_MATHS}, or use a plain `cuze doctor`")
    try:
        names = list(all_checks())
    except ImportError as error:
        raise Failure(f"the checks cannot be loaded ({error}); install cuze again, with pip") from None
    for text in texts:
        if not any(text in name for name in names):
            subjects = ", ".join(dict.fromkeys(name.partition(":")[0] for name in names))
            raise Failure(f"no check has {text!r} in its name; the names start with {subjects}")
    return [name for name in names if any(text in name for text in texts)]


def _environment(device: str | None) -> dict[str, str]:
    aside = {name: os.environ.pop(name) for name in _SET_ASIDE if name in os.environ}
    # Left to itself, the cpu device would only interpret such small kernels.
    environment = {"CUZE_TIER": "native"} | caller.without_its_variables(preloaded(device))
    os.environ.update(aside)
    return environment


class _Run:
    def __init__(self, names: list[str], environment: dict[str, str], limit: int) -> None:
        self._names, self._environment, self._limit = names, environment, limit
        self._start = time.monotonic()
        self.device = Result("opening the device", NOT_RUN, "")
        self.results: list[Result] = []

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._start

    def _time_for_next_check(self) -> float:
        """Checks that hang must leave time for the rest, which are expected to need half of their even share."""
        left = self._limit - self.seconds
        reserved = self._limit / 2 * (1 - (len(self.results) + 1) / len(self._names))
        wanted = max(left - reserved, self._limit * _SMALLEST_SHARE)
        return min(wanted, self._limit * max(_LARGEST_SHARE, 1 / len(self._names)), left)

    def leave_out_the_rest(self, reason: str) -> None:
        self.results += [Result(name, NOT_RUN, reason) for name in self._names[len(self.results) :]]

    def open_device(self) -> bool:
        without_preloads = {name: value for name, value in self._environment.items() if name != "LD_PRELOAD"}
        self.device = Worker("cuze.cli.doctor.devices", without_preloads).run(self.device.name, self._limit / 2)
        if self.device.outcome == PASSED:
            _show(f"Checking {self.device.facts['name']}, for at most {self._limit} s")
        else:
            _show(f"The device cannot be used: {self.device.message or self.device.output.strip()}")
        return self.device.outcome == PASSED

    def run_checks(self) -> None:
        worker, total = Worker("cuze.selftest.worker", self._environment), str(len(self._names))
        for number, name in enumerate(self._names, 1):
            if (seconds := self._time_for_next_check()) < self._limit * _SMALLEST_SHARE:
                self.leave_out_the_rest("out of time; raise --time-limit")
                _show("The time is up; raise --time-limit to run the rest.")
                return
            _show(f"{number:{len(total)}}/{total} {name} ... ", end="")
            self.results.append(worker.run(name, seconds))
            _show_outcome(self.results[-1])


def run(device: str | None, report_path: str | None, texts: list[str], limit: int) -> int:
    Settings()  # a bad variable is refused here, rather than by each worker
    checks = _Run(_selected(texts), _environment(device), limit)
    report, status = ReportFile(report_path), 0
    try:
        with _leaving_no_process():
            if checks.open_device():
                checks.run_checks()
            else:
                checks.leave_out_the_rest("no device")
    except Stopped as stop:
        checks.leave_out_the_rest("interrupted")
        status = 128 + stop.number
    report.write(markdown(checks.device, checks.results, checks.seconds))
    _show(f"\n{summary(checks.results)}, in {checks.seconds:.0f} s. The report is in {report.name}")
    return status or int(any(result.outcome in (FAILED, NOT_RUN) for result in checks.results))
