"""How much longer ten times the objects take."""

from __future__ import annotations

import subprocess
from statistics import mean, median

from cuze.cli.environment import preloaded
from programs import build

# The name in growth.cu, the smaller count, and the title.
_PATTERNS = (
    ("allocations", 10_000, "Allocations of 64 bytes, freed in random order"),
    ("streams", 1_000, "Streams, with a launch in each and one in the legacy stream"),
    ("events", 10_000, "Events: made, recorded, waited for and destroyed"),
    ("nodes", 2_000, "Graph nodes: added, instantiated, set, launched and destroyed"),
)
_ROUNDS = 7


def _seconds(pattern: str, count: int) -> float:
    command = [build("growth", "growth.cu"), pattern, str(count)]
    return float(subprocess.check_output(command, env=preloaded("cpu")))


def _round(pattern: str, count: int) -> tuple[float, float]:
    """Ten small runs surround the large one. The best of short runs would escape noise that a long one cannot."""
    small = [_seconds(pattern, count) for _ in range(5)]
    large = _seconds(pattern, 10 * count)
    small += [_seconds(pattern, count) for _ in range(5)]
    return mean(small), large / mean(small)


def print_table() -> None:
    print("| Objects | Count | us each | Time for 10x the count |\n|---|--:|--:|--:|")
    for pattern, count, title in _PATTERNS:
        few, growth = map(median, zip(*(_round(pattern, count) for _ in range(_ROUNDS))))
        print(f"| {title} | {count:,} | {few / count * 1e6:.1f} | {growth:.1f}x |")
    print()
