"""The environment in which a program uses cuze."""

from __future__ import annotations

import argparse
import os

from cuze.cli import caller
from cuze.cli.failure import Failure
from cuze.cli.quirks import CHECKED_QUIRKS, QUIRKS
from cuze.generated import libraries
from cuze.settings import DEVICES, LIBRARY_FOLDER, MATHS_FOLDER, checking, wants_nvidias_maths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cuze.driver.device.device import Device

#: LD_PRELOAD has no way to quote a space, so the files are then named without their folder.
PRELOADS_BY_NAME = " " in LIBRARY_FOLDER
DRIVER_PRELOADS = (*libraries.FILES, "libcuze_line_info.so")
REDIRECTOR = "libcuze_redirect.so"


def add_device_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--device", choices=DEVICES, help="default: CUZE_DEVICE, else an Intel GPU if there is one, else cpu"
    )


def start_devices(device: str | None) -> list[Device]:
    """Opens the devices in this process."""
    from cuze.driver import lifecycle
    from cuze.driver.device.system import system
    from cuze.driver.errors import CudaError

    if device:
        os.environ["CUZE_DEVICE"] = device
    try:
        lifecycle.start()
    except CudaError as error:
        raise Failure(error.reason or "the device is not available; `cuze doctor` tests each") from None
    if not system.devices:
        raise Failure("CUDA_VISIBLE_DEVICES hides every device; unset it")
    return system.devices


def _prepend(environment: dict[str, str], name: str, *items: str) -> None:
    environment[name] = ":".join(filter(None, (*items, environment.get(name))))


def _remove(environment: dict[str, str], name: str, *items: str) -> None:
    if name in environment:
        environment[name] = ":".join(item for item in environment[name].split(":") if item not in items)


def _in_folder(folder: str, *names: str) -> list[str]:
    return [name if PRELOADS_BY_NAME else os.path.join(folder, name) for name in names]


def _maths_preloads() -> list[str]:
    """Only a library that is loaded already wins over an RPATH."""
    prefix = "cuze_" if PRELOADS_BY_NAME else ""
    return _in_folder(MATHS_FOLDER, REDIRECTOR, *(prefix + name for name in libraries.MATHS_SONAMES))


def preloads() -> list[str]:
    if ":" in LIBRARY_FOLDER:
        raise Failure(f"the loader's variables cannot hold the colon in {LIBRARY_FOLDER}; move cuze to another folder")
    driver = _in_folder(LIBRARY_FOLDER, *DRIVER_PRELOADS)
    return driver if wants_nvidias_maths() else driver + _maths_preloads()


def preloaded(device: str | None) -> dict[str, str]:
    environment = caller.environment()
    if device:
        environment["CUZE_DEVICE"] = device
    # Some clients, such as tinygrad, search these folders themselves.
    _prepend(environment, "LD_LIBRARY_PATH", LIBRARY_FOLDER, MATHS_FOLDER)
    _prepend(environment, "LD_PRELOAD", *preloads())
    if wants_nvidias_maths():  # also within a `cuze run` that has chosen ours
        _remove(environment, "LD_LIBRARY_PATH", MATHS_FOLDER)
        _remove(environment, "LD_PRELOAD", *_maths_preloads())
    environment["PATH"] = f"{LIBRARY_FOLDER}/bin:{environment.get('PATH', os.defpath)}"  # for nvidia-smi
    for quirk in QUIRKS + CHECKED_QUIRKS if checking() else QUIRKS:
        quirk.apply(environment)
    return environment
