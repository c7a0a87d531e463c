"""The size of a bundle, and its start beside an installed cuze's."""

from __future__ import annotations

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from cuze.settings import LIBRARY_FOLDER
from programs import build

_CUZE = Path(sys.prefix, "bin/cuze")
_ROUNDS = 61


def _seconds(command: list[Path | str], variables: dict[str, str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, env=variables, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def _warm_starts(program: Path, cuzes: dict[Path, str], cache: str) -> list[float]:
    """For each command and its libraries: the program alone, and under `cuze run`. They take turns."""
    common = {"CUZE_CACHE_DIR": cache, "CUZE_DEVICE": "cpu"}
    ways: list[tuple[list[Path | str], dict[str, str]]] = []
    for cuze, libraries in cuzes.items():
        ways += [([program], common | {"LD_LIBRARY_PATH": libraries}), ([cuze, "run", program], common)]
    rounds = [[_seconds(*way) for way in ways] for _ in range(_ROUNDS)]
    return [median(column) for column in zip(*rounds[1:])]


def print_table() -> None:
    program = build("first", "first_result.cu")
    print("| Bundle | Size | Warm start / installed | With `cuze run` / installed |\n|---|--:|--:|--:|")
    for title, options in (("Whole", []), ("`--no-maths`", ["--no-maths"])):
        with tempfile.TemporaryDirectory() as scratch:
            bundle = Path(scratch, "bundle")
            subprocess.run([_CUZE, "bundle", bundle, *options], stdout=subprocess.DEVNULL, check=True)
            megabytes = sum(path.stat().st_size for path in bundle.rglob("*") if path.is_file()) / 1e6
            cuzes = {_CUZE: LIBRARY_FOLDER, bundle / "bin/cuze": str(bundle / "lib")}
            installed, installed_run, bundled, bundled_run = _warm_starts(program, cuzes, f"{scratch}/cache")
        print(f"| {title} | {megabytes:.0f} MB | {bundled / installed:.2f} | {bundled_run / installed_run:.2f} |")
    print()
