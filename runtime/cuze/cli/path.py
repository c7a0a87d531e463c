"""cuze path."""

from __future__ import annotations

import argparse
import os

from cuze.cli.environment import PRELOADS_BY_NAME, preloads
from cuze.cli.failure import Failure
from cuze.settings import BUNDLE_FOLDER, LIBRARY_FOLDER, MATHS_FOLDER, WITHOUT_MATHS, has_maths


def configure(parser: argparse.ArgumentParser) -> None:
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--maths", action="store_true", help="print the folder of the maths libraries, for -L")
    instead.add_argument("--preload", action="store_true", help="print all that `cuze run` puts into LD_PRELOAD")


def execute(options: argparse.Namespace) -> int:
    of_bundle = BUNDLE_FOLDER and os.path.join(BUNDLE_FOLDER, "lib")
    if options.maths and not has_maths():
        raise Failure(WITHOUT_MATHS)
    if options.maths:
        print(of_bundle or MATHS_FOLDER)
    elif not options.preload:
        print(os.path.join(of_bundle or LIBRARY_FOLDER, "libcuda.so.1"))
    elif PRELOADS_BY_NAME:
        raise Failure(f"LD_PRELOAD cannot hold the space in {LIBRARY_FOLDER}; use `cuze run`")
    else:
        print(":".join(preloads()))
    return 0
