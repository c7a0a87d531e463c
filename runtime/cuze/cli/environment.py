"""The environment in which a program uses cuze."""

from __future__ import annotations

import argparse
import os

from cuze.settings import DEVICES, LIBRARY_FOLDER

# The second answers programs that ask for the unversioned name.
_LIBRARIES = ("libcuda.so.1", "libcuda.so")


def add_device_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--device", choices=DEVICES, help="default: CUZE_DEVICE, else an Intel GPU if there is one, else cpu"
    )


def _prepend(environment: dict[str, str], name: str, *items: str) -> None:
    environment[name] = ":".join(filter(None, (*items, environment.get(name))))


def preloaded(device: str | None) -> dict[str, str]:
    environment = dict(os.environ)
    if device:
        environment["CUZE_DEVICE"] = device
    if " " in LIBRARY_FOLDER:  # LD_PRELOAD has no way to quote a space
        _prepend(environment, "LD_LIBRARY_PATH", LIBRARY_FOLDER)
        _prepend(environment, "LD_PRELOAD", *_LIBRARIES)
    else:
        _prepend(environment, "LD_PRELOAD", *(os.path.join(LIBRARY_FOLDER, name) for name in _LIBRARIES))
    # Room for the second libc's thread-local data, and leave for AddressSanitizer not to come first.
    _prepend(environment, "GLIBC_TUNABLES", "glibc.rtld.optional_static_tls=16384")
    _prepend(environment, "ASAN_OPTIONS", "verify_asan_link_order=0")
    return environment
