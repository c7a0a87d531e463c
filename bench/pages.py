"""What dense work pays for memory that starts in small pages."""

from __future__ import annotations

import subprocess

from cuze.cli.environment import preloaded
from programs import build

_TITLES = {
    "memset": "A memset",
    "sweep": "A kernel with a thread for each element",
    "stride": "A kernel that strides by its grid",
    "columns": "A kernel whose blocks go down the columns",
}


def print_table() -> None:
    output = subprocess.check_output([build("pages", "pages.cu")], env=preloaded("cpu"), text=True)
    print("| Over 256 MB of new memory | First pass, ms | Later pass, ms | Ratio |\n|---|--:|--:|--:|")
    for name, first, later in map(str.split, output.splitlines()):
        print(f"| {_TITLES[name]} | {float(first):.0f} | {float(later):.0f} | {float(first) / float(later):.1f} |")
    print()
