"""The pytest plugin: collects programs, and reports on them."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import pytest

from cuze.cli.environment import preloaded
from cuze.cli.suite import files, programs

_arguments, _known, _earlier = cache(files.read_arguments), cache(files.read_known_failures), cache(files.read_report)
_runs: dict[str, dict[str, Any]] = {}


def pytest_addoption(parser: pytest.Parser) -> None:
    for name in ("device", "timeout", "args", "known", "json", "compare"):
        parser.addoption(f"--cuze-{name}")


def _path(config: pytest.Config, name: str) -> Path | None:
    value = config.getoption(f"--cuze-{name}")
    return Path(value) if value else None


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> Program | None:
    return Program.from_parent(parent, path=file_path) if programs.is_cuda_program(file_path) else None


class Program(pytest.File):
    def collect(self) -> Iterator[Run]:
        entry = _arguments(_path(self.config, "args")).get(self.path.name, {})
        runs = entry.get("runs", [entry])
        for number, run in enumerate(runs, 1):
            name = f"{self.path.name}[{number}]" if len(runs) > 1 else self.path.name
            yield Run.from_parent(self, name=name, entry=entry | run)


class Run(pytest.Item):
    def __init__(self, *, entry: dict[str, Any], **context: Any) -> None:
        super().__init__(**context)
        self._entry = entry

    def _execute(self) -> programs.Result:
        if self._entry.get("skip"):
            return programs.Result("waived", "the arguments file says to skip it")
        environment = preloaded(self.config.getoption("--cuze-device"))
        if self._entry.get("min_gpus", 1) > 1 and not os.environ.get("CUZE_CPU_DEVICES"):
            environment["CUZE_CPU_DEVICES"] = str(self._entry["min_gpus"])
        return programs.run(
            self.path, self._entry.get("args", []), environment, float(self.config.getoption("--cuze-timeout"))
        )

    def runtest(self) -> None:
        result = self._execute()
        is_known = bool({self.name, self.path.name} & _known(_path(self.config, "known")))
        facts = {
            "name": self.name,
            "outcome": result.outcome,
            "reason": result.reason,
            "seconds": round(result.seconds, 2),
        }
        self.user_properties += [*facts.items(), ("known_failure", is_known)]
        self.add_report_section("call", "stdout", result.output)
        before = _earlier(_path(self.config, "compare")).get(self.nodeid)
        if result.outcome == "passed":
            return
        if before == "passed" and not is_known:
            pytest.fail(f"{result.outcome}, and passed before: {result.reason}", pytrace=False)
        if result.outcome == "waived":
            pytest.skip(result.reason)
        if is_known or before not in (None, "waived"):
            pytest.xfail(f"{result.outcome}: {result.reason}")
        pytest.fail(f"{result.outcome}: {result.reason}", pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


def pytest_runtest_logreport(report: pytest.TestReport) -> None:
    if report.when == "call" and report.user_properties:
        _runs[report.nodeid] = {"id": report.nodeid, **dict(report.user_properties)}


def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    runs, earlier = [run for _, run in sorted(_runs.items())], _earlier(_path(config, "compare"))
    if hasattr(config, "workerinput") or not runs:
        return
    width = max(len(run["name"]) for run in runs)
    terminalreporter.section("programs")
    for run in runs:
        before = earlier.get(run["id"], run["outcome"])
        notes = ["known failure"] * run["known_failure"] + [f"was {before}"] * (before != run["outcome"])
        remark = f"({', '.join(notes)}) " if notes else ""
        line = f"{run['name']:{width}}  {run['outcome']:9}  {run['seconds']:7.1f} s  {remark}{run['reason'][:200]}"
        terminalreporter.line(line.rstrip())
    counts = Counter(run["outcome"] for run in runs)
    terminalreporter.line(", ".join(f"{counts[outcome]} {outcome}" for outcome in programs.OUTCOMES))
    if path := _path(config, "json"):
        files.write_report(path, runs)
