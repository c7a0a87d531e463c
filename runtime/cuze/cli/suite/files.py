"""The files that steer a run: arguments, known failures and earlier reports."""

from __future__ import annotations

import json
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from cuze.cli.failure import Failure


def _read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except ValueError as error:
        raise Failure(f"{path} is not valid JSON: {error}") from None


def _is_entry(entry: Any) -> bool:
    runs = entry.get("runs", [entry]) if isinstance(entry, dict) else None
    if not isinstance(runs, list) or not isinstance(entry.get("min_gpus", 0), int):
        return False
    lists = [run.get("args", []) if isinstance(run, dict) else None for run in runs]
    return all(isinstance(words, list) and all(isinstance(word, str) for word in words) for words in lists)


def read_arguments(path: Path | None) -> dict[str, Any]:
    """In the format of NVIDIA's samples: for a program's name, "args", "runs", "skip" or "min_gpus"."""
    table = _read_json(path) if path else {}
    if not isinstance(table, dict):
        raise Failure(f"{path} must hold an object whose keys are names of programs")
    for name, entry in table.items():
        if not _is_entry(entry):
            raise Failure(f'{path}: {name} must look like {{"args": ["-n=1"]}} or {{"runs": [{{"args": []}}]}}')
    return table


def read_known_failures(path: Path | None) -> set[str]:
    """A line is a name, and perhaps a comment. A name may itself hold a `#`, or bytes that are not UTF-8."""
    data = path.read_bytes() if path else b""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        text = data.decode("utf-16", errors="replace")
    else:
        text = data.decode("utf-8-sig", errors="surrogateescape")
    lines = [line.strip() for line in text.splitlines() if not line.lstrip().startswith("#")]
    return {re.split(comment, line)[0].strip() for line in lines for comment in ("#", r"\s#")} - {""}


def read_report(path: Path | None) -> dict[str, str]:
    """Each run's outcome."""
    try:
        return {str(run["id"]): str(run["outcome"]) for run in _read_json(path)["runs"]} if path else {}
    except (KeyError, TypeError):
        raise Failure(f"{path} is not a report from `cuze regress --json`") from None


def prepare_for_report(path: Path) -> None:
    with suppress(OSError):
        path.parent.mkdir(parents=True)
    is_writable = os.access(path, os.W_OK) if os.path.exists(path) else os.access(f"{path.parent}/", os.W_OK)
    if os.path.isdir(path) or not is_writable:
        raise Failure(f"a report cannot be written to {path}; name a file in a folder that can be written")


def write_report(path: Path, runs: list[dict[str, Any]]) -> None:
    path.write_text(json.dumps({"format": 1, "runs": runs}, indent=2) + "\n")


def write_junit(path: Path, draft: Path) -> None:
    """pytest's draft has names that it parsed out of ids, which goes wrong for a program's `[` or `::`."""
    report = ElementTree.parse(draft)
    for case in report.iter("testcase"):
        facts = {fact.attrib["name"]: fact.attrib["value"] for fact in case.iter("property")}
        if "program" in facts:
            case.attrib.update(name=facts["name"], classname=facts["program"].replace("/", "."))
    report.write(path, encoding="utf-8", xml_declaration=True)
