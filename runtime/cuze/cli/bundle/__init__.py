"""cuze bundle."""

from __future__ import annotations

import argparse
import os
from pathlib import Path

from cuze.cli.bundle import cdi
from cuze.cli.bundle.destination import drafting
from cuze.cli.bundle.manifest import Manifest
from cuze.cli.failure import Failure
from cuze.cli.stopping import Stopped, obey, raise_at_stopping_signals
from cuze.messages import printable
from cuze.settings import BUNDLE_FOLDER, Settings


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="a new or empty folder, or a bundle to replace")
    parser.add_argument("--no-maths", action="store_true", help="leave out cuBLAS, cuDNN and the other libraries")
    parser.add_argument(
        "--kernels",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="include the compiled kernels of this program, library or PTX file; may be repeated",
    )
    parser.add_argument(
        "--print-cdi", action="store_true", help="only print the CDI spec for the bundle that is in DIR now"
    )


def _print_cdi(folder: Path, options: argparse.Namespace) -> None:
    if options.no_maths or options.kernels:
        raise Failure("--print-cdi makes no bundle, so it takes no other option")
    manifest = Manifest.of(folder)
    if not manifest:
        raise Failure(f"{folder} holds no bundle; make one with `cuze bundle`, without --print-cdi")
    print(cdi.spec_text(folder, manifest.preloads), end="")


def _make(folder: Path, options: argparse.Namespace) -> None:
    if BUNDLE_FOLDER:
        raise Failure("a bundle cannot make another; copy its folder, or install cuze with pip")
    if ":" in str(folder):
        raise Failure(f"the loader's variables cannot hold the colon in {folder}; name another folder")
    from cuze.cli.bundle.assembly import assemble

    Settings()
    with drafting(folder) as draft:
        manifest = assemble(draft, folder, not options.no_maths, options.kernels)
    megabytes = sum((folder / name).stat().st_size for name in manifest.files) / 1e6
    print(printable(f"{folder}: {megabytes:.0f} MB, for glibc {manifest.glibc} and later"))


def execute(options: argparse.Namespace) -> int:
    if not options.folder:
        raise Failure("name a folder, as in `cuze bundle ./cuze`")
    folder = Path(os.path.realpath(options.folder))
    if options.print_cdi:
        _print_cdi(folder, options)
        return 0
    raise_at_stopping_signals()
    try:
        _make(folder, options)
    except Stopped as stop:  # an ordinary exit would wait for the compiler
        obey(stop.number)
        os._exit(128 + stop.number)  # a container's first process outlives its own signal
    return 0
