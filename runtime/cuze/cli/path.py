"""cuze path."""

from __future__ import annotations

import argparse
import os

from cuze.settings import LIBRARY_FOLDER


def configure(parser: argparse.ArgumentParser) -> None:
    """There are no options."""


def execute(options: argparse.Namespace) -> int:
    print(os.path.join(LIBRARY_FOLDER, "libcuda.so.1"))
    return 0
