"""The software that cuze runs on, and the variables that steer it."""

from __future__ import annotations

import os
import platform
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from cuze.cli import caller
from cuze.cli.dependencies import dependencies
from cuze.settings import has_maths

_VARIABLES = (
    *("CUZE_", "CUDA_VISIBLE", "CUDA_LAUNCH", "ZE_", "ZEL_", "ZES_"),
    *("NEO_", "IGC_", "NEOReadDebugKeys", "OverrideDefaultFP64Settings", "SetCommandStreamReceiver"),
)


def _installed(package: str) -> str:
    try:
        return f"{package} {version(package)}"
    except PackageNotFoundError:
        return f"{package} MISSING (install it with pip)"


def packages() -> str:
    return ", ".join(map(_installed, ("cuze", *dependencies(has_maths()))))


def variables() -> dict[str, str]:
    return {name: value for name, value in sorted(caller.environment().items()) if name.startswith(_VARIABLES)}


def distribution() -> str:
    try:
        return platform.freedesktop_os_release()["PRETTY_NAME"]
    except (OSError, ValueError):
        return "unknown"


def render_nodes() -> str:
    """Each with its driver in the kernel, such as i915 or xe."""
    nodes = []
    for node in sorted(Path("/sys/class/drm").glob("renderD*")):
        access = "" if os.access(f"/dev/dri/{node.name}", os.R_OK | os.W_OK) else ", cannot be opened"
        nodes.append(f"{node.name} ({(node / 'device/driver').resolve().name}{access})")
    return ", ".join(nodes) or "none"
