"""cuze doctor."""

from __future__ import annotations

import argparse
import os
import platform
import subprocess
import textwrap
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from cuze.cli import caller
from cuze.cli.environment import add_device_option, preloaded
from cuze.host.python import python_command
from cuze.settings import DEVICES, Settings

_PACKAGES = ("cuze", "cffi", "llvmlite", "lz4", "numpy", "scipy", "zstandard")
_TIME_LIMIT = 120
_NO_DEVICE = "cuInit returned 100"


def configure(parser: argparse.ArgumentParser) -> None:
    add_device_option(parser)


def _installed(package: str) -> str:
    try:
        return f"{package} {version(package)}"
    except PackageNotFoundError:
        return f"{package} MISSING (install it with pip)"


def _describe_cache(folder: Path) -> str:
    existing = next(each for each in (folder, *folder.parents) if each.exists())
    usable = existing.is_dir() and os.access(existing, os.W_OK)
    return f"cache: {folder}" + (
        "" if usable else " (cannot be written, so each run compiles again; set CUZE_CACHE_DIR to one that can)"
    )


def _self_test(device: str, tier: str, is_required: bool) -> bool:
    """Each device has a process of its own, since one driver serves a process, and a bad one may crash or hang."""
    command = python_command("cuze.cli.self_test")
    environment = caller.without_its_variables(preloaded(device)) | {"CUZE_LOG": "error", "CUZE_TIER": tier}
    try:
        done = subprocess.run(
            command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=_TIME_LIMIT
        )
        output, verdict = done.stdout, "FAILED" if done.returncode else "ok"
    except subprocess.TimeoutExpired as expired:
        output, verdict = expired.stdout or b"", f"FAILED: no answer in {_TIME_LIMIT} s"
    text = output.decode(errors="replace")
    if _NO_DEVICE in text:
        text, verdict = text.replace(_NO_DEVICE, "").replace("cuze: ", ""), "not available"
    title = f"{device}, interpreted" if tier == "interpreter" else device
    print(f"\n{title}: {verdict}\n{textwrap.indent(text.strip(), '  ')}")
    return verdict == "ok" or (verdict == "not available" and not is_required)


def execute(options: argparse.Namespace) -> int:
    settings = Settings()
    print(", ".join(map(_installed, _PACKAGES)))
    print(f"Python {platform.python_version()}, {platform.platform()}")
    print(_describe_cache(Path(settings.cache_folder)))
    for name in sorted(os.environ):
        if name.startswith(("CUZE_", "ZE_", "ZEL_", "NEO_", "IGC_", "CUDA_VISIBLE")):
            print(f"{name}={os.environ[name]}")
    wanted = options.device or settings.device
    devices = [wanted] if wanted else DEVICES
    # Left to itself, the cpu device would only interpret such small kernels.
    runs = [(device, tier) for device in devices for tier in ("native", "interpreter")[: 1 + (device == "cpu")]]
    return int(not all([_self_test(device, tier, device == (wanted or "cpu")) for device, tier in runs]))
