"""The pytest plugin: collects programs, and reports on them."""

from __future__ import annotations

import json
import os
import shlex
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import pytest

from cuze.cli.descendants import end_with_parent
from cuze.cli.environment import preloaded
from cuze.cli.suite import files, programs, search
from cuze.cli.suite.names import from_option, shown
from cuze.host.python import python_command

_arguments, _known, _earlier = cache(files.read_arguments), cache(files.read_known_failures), cache(files.read_report)
_runs: dict[str, dict[str, Any]] = {}


def pytest_addoption(parser: pytest.Parser) -> None:
    for name in ("folder", "device", "timeout", "args", "known", "json", "compare"):
        parser.addoption(f"--cuze-{name}")


def _path(config: pytest.Config, name: str) -> Path | None:
    value = config.getoption(f"--cuze-{name}")
    return from_option(value) if value else None


def pytest_configure(config: pytest.Config) -> None:
    if hasattr(config, "workerinput"):
        end_with_parent()


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes(specs: Sequence[Any]) -> None:
    """A worker would inherit the variables that readline sets, and import from the working folder."""
    for name in ("COLUMNS", "LINES"):
        if name in os.environ:
            os.putenv(name, os.environ[name])
        else:
            os.unsetenv(name)
    for spec in specs:
        if spec.popen and not spec.python:
            spec.python = shlex.join(python_command("cuze.cli.suite.xdist_worker", "-u"))


@pytest.hookimpl(tryfirst=True)
def pytest_make_collect_report(collector: pytest.Collector) -> pytest.CollectReport | None:
    """pytest's own search follows every link, and takes a `[` or `::` in the folder's name for syntax."""
    config, folder = collector.config, _path(collector.config, "folder")
    if not (folder and isinstance(collector, pytest.Session)):
        return None

    def is_ignored(path: Path) -> bool:
        return bool(config.hook.pytest_ignore_collect(collection_path=path, config=config))

    found: list[pytest.Item | pytest.Collector] = []
    for paths in search.find_programs(folder, is_ignored):
        places = [path.relative_to(folder) for path in paths]
        for place in _places_to_run(places, _arguments(_path(config, "args"))):
            nodeid = shown(str(place)).replace("::", r":\x3a")
            labels: dict[str, Any] = {"name": shown(place.name), "nodeid": nodeid}
            found.append(Program.from_parent(collector, path=folder / place, place=place, aliases=places, **labels))
    return pytest.CollectReport(collector.nodeid, "passed", None, found)


def _spellings(*names: str) -> set[str]:
    """A file of the user's may have a name as it is, or as the terminal shows it."""
    return {*names, *map(shown, names)}


def _entry_for(name: str, table: dict[str, Any]) -> dict[str, Any] | None:
    entry: dict[str, Any] | None = table.get(name, table.get(shown(name)))
    return entry


def _places_to_run(places: list[Path], table: dict[str, Any]) -> list[Path]:
    """One path of a file serves for all, unless the arguments file asks for several by name."""
    listed: dict[str, Path] = {}
    for place in places:
        if _entry_for(place.name, table) is not None:
            listed.setdefault(place.name, place)
    return list(listed.values()) or places[:1]


class Program(pytest.File):
    def __init__(self, *, place: Path, aliases: list[Path], **context: Any) -> None:
        super().__init__(**context)
        table = _arguments(_path(self.config, "args"))
        self.place, self._entry = place, _entry_for(place.name, table) or {}
        #: Those of its paths that this run stands for.
        self._aliases = [place, *(alias for alias in aliases if _entry_for(alias.name, table) is None)]
        self.extra_keyword_matches.update(shown(part) for alias in self._aliases for part in alias.parts)

    def collect(self) -> Iterator[Run]:
        runs = self._entry.get("runs", [self._entry])
        for number, run in enumerate(runs, 1):
            suffix = f"[{number}]" if len(runs) > 1 else ""
            names = _spellings(*(alias.name + ending for alias in self._aliases for ending in ("", suffix)))
            is_known = bool(names & _known(_path(self.config, "known")))
            facts = {"place": self.place, "suffix": suffix, "entry": self._entry | run, "is_known": is_known}
            yield Run.from_parent(self, name=self.name + suffix, **facts)


class Run(pytest.Item):
    """pytest knows it by names with escapes; the JSON report has the true ones."""

    def __init__(self, *, place: Path, suffix: str, entry: dict[str, Any], is_known: bool, **context: Any) -> None:
        super().__init__(**context)
        self._place, self._entry, self._is_known = place, entry, is_known
        self._true_name = place.name + suffix
        self._true_id = f"{place}::{self._true_name}"
        #: Its part of the JSON report, as text, since pytest-xdist carries nothing but UTF-8.
        self.record = ""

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
        facts = {
            "outcome": result.outcome,
            "reason": result.reason,
            "seconds": round(result.seconds, 2),
            "known_failure": self._is_known,
        }
        self.record = json.dumps({"id": self._true_id, "name": self._true_name, **facts})
        self.user_properties += [("name", self.name), *facts.items(), ("program", shown(str(self._place)))]
        self.add_report_section("call", "stdout", result.output)
        before = _earlier(_path(self.config, "compare")).get(self._true_id)
        if result.outcome == "passed":
            return
        if before == "passed" and not self._is_known:
            pytest.fail(f"{result.outcome}, and passed before: {result.reason}", pytrace=False)
        if result.outcome == "waived":
            pytest.skip(result.reason)
        if self._is_known or before not in (None, "waived"):
            pytest.xfail(f"{result.outcome}: {result.reason}")
        pytest.fail(f"{result.outcome}: {result.reason}", pytrace=False)

    def reportinfo(self) -> tuple[str, int, str]:
        return shown(str(self._place)), 0, self.name


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: Run) -> Generator[None, Any, Any]:
    report = yield
    report.cuze_record = item.record
    return report


def pytest_runtest_logreport(report: pytest.TestReport) -> None:
    if record := getattr(report, "cuze_record", ""):
        run = json.loads(record)
        _runs[run["id"]] = run


def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    runs, earlier = [run for _, run in sorted(_runs.items())], _earlier(_path(config, "compare"))
    if hasattr(config, "workerinput") or not runs:
        return
    width = max(len(shown(run["name"])) for run in runs)
    terminalreporter.section("programs")
    for run in runs:
        before = earlier.get(run["id"], run["outcome"])
        notes = ["known failure"] * run["known_failure"] + [f"was {before}"] * (before != run["outcome"])
        remark = f"({', '.join(notes)}) " if notes else ""
        name = shown(run["name"])
        line = f"{name:{width}}  {run['outcome']:9}  {run['seconds']:7.1f} s  {remark}{run['reason'][:200]}"
        terminalreporter.line(line.rstrip())
    counts = Counter(run["outcome"] for run in runs)
    terminalreporter.line(", ".join(f"{counts[outcome]} {outcome}" for outcome in programs.OUTCOMES))
    if path := _path(config, "json"):
        files.write_report(path, runs)
