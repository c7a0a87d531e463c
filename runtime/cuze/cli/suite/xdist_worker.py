"""Starts a worker of pytest-xdist in an isolated Python that still finds cuze's packages."""

from __future__ import annotations

import sys


def main() -> None:
    """execnet takes this for the interpreter, and adds `-c CODE`."""
    exec(sys.argv[-1], {"__name__": "__main__"})
