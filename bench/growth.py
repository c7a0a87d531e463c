"""How much longer ten times the objects take."""

from __future__ import annotations

import subprocess

from cuze.cli.environment import preloaded
from programs import build

# The name in growth.cu, the smaller count, and the title.
_PATTERNS = (
    ("allocations", 10_000, "Allocations of 64 bytes, freed in random order"),
    ("streams", 1_000, "Streams, with a launch in each and one in the legacy stream"),
    ("events", 10_000, "Events: made, recorded, waited for and destroyed"),
    ("nodes", 2_000, "Graph nodes: added, instantiated, set, launched and destroyed"),
)
_ROUNDS = 5


def _seconds(pattern: str, count: int) -> float:
    command = [build("growth", "growth.cu"), pattern, str(count)]
    return float(subprocess.check_output(command, env=preloaded("cpu")))


def print_table() -> None:
    print("| Objects | Count | us each | Time for 10x the count |\n|---|--:|--:|--:|")
    for pattern, count, title in _PATTERNS:
        rounds = [(_seconds(pattern, count), _seconds(pattern, 10 * count)) for _ in range(_ROUNDS)]
        few, many = map(min, zip(*rounds))
        print(f"| {title} | {count:,} | {few / count * 1e6:.1f} | {many / few:.1f}x |")
    print()
