"""The files that steer a run: arguments, known failures and earlier reports."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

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
    data = path.read_bytes() if path else b""
    text = data.decode("utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig", errors="replace")
    return {line.partition("#")[0].strip() for line in text.splitlines()} - {""}


def read_report(path: Path | None) -> dict[str, str]:
    """Each run's outcome."""
    try:
        return {str(run["id"]): str(run["outcome"]) for run in _read_json(path)["runs"]} if path else {}
    except (KeyError, TypeError):
        raise Failure(f"{path} is not a report from `cuze regress --json`") from None


def write_report(path: Path, runs: list[dict[str, Any]]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"format": 1, "runs": runs}, indent=2) + "\n")
