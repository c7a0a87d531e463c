"""cuze cache."""

from __future__ import annotations

import argparse
from pathlib import Path

from cuze.jit.cache import Cache
from cuze.settings import cache_folder


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=("size", "place", "clear"), default="size")


def execute(options: argparse.Namespace) -> int:
    cache = Cache(cache_folder())
    if options.action == "place":
        print(cache.folder)
        return 0
    entries = cache.entries()
    summary = f"{len(entries)} entries, {sum(entry.stat().st_size for entry in entries) / 1e6:.1f} MB"
    if options.action == "clear":
        for entry in entries:
            Path(entry).unlink(missing_ok=True)
    print(f"{'removed ' if options.action == 'clear' else ''}{summary} in {cache.folder}")
    return 0
