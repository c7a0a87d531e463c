"""What common calls cost, each as a multiple of the simplest call of its kind."""

from __future__ import annotations

import subprocess

from cuze.cli.environment import preloaded
from programs import build

# The name in calls.cu, the title, and the pattern that it is compared with.
_PATTERNS = (
    ("launch", "A repeated launch", None),
    ("two_streams", "A launch, in two streams by turns", "launch"),
    ("two_threads", "A launch, from two threads with a stream each", "launch"),
    ("graph_node", "A node of a graph of 50", "launch"),
    ("mix", "A call in a framework's mix", "launch"),
    ("launch_synchronise", "A launch with a synchronise", None),
    ("copy_back", "A copy of 4 bytes back", "launch_synchronise"),
    ("malloc_free", "A malloc of 1 MB with its free", "launch_synchronise"),
)
_BASES = {"launch": "a repeated launch", "launch_synchronise": "a launch with a synchronise"}


def print_table() -> None:
    output = subprocess.check_output([build("calls", "calls.cu")], env=preloaded("cpu"), text=True)
    times = {name: float(time) for name, time in map(str.split, output.splitlines())}
    print("| Call | us | Ratio |\n|---|--:|---|")
    for name, title, base in _PATTERNS:
        ratio = f"{times[name] / times[base]:.2f} x {_BASES[base]}" if base else ""
        print(f"| {title} | {times[name]:.2f} | {ratio} |")
    print()
