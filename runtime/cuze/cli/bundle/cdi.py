"""The Container Device Interface's spec, by which Podman and Docker put a bundle into a container."""

from __future__ import annotations

import json
from pathlib import Path

from cuze.cli.quirks import STATIC_TLS

FILE_NAME = "cdi.json"
# The first that lets a device's name start with a digit. Engines refuse a version that is newer than they are.
_VERSION = "0.5.0"
# Images that derive from NVIDIA's have its `lib` on their LD_LIBRARY_PATH, and its `bin` on their PATH.
_INSIDE = "/usr/local/nvidia"
# For a program that starts with an empty environment: where Debian's loader and Red Hat's look by themselves.
_SYSTEM_FOLDERS = ("/usr/lib/x86_64-linux-gnu", "/usr/lib64")
_DRIVER = ("libcuda.so.1", "libnvidia-ml.so.1")
_COMMANDS = ("cuze", "nvidia-smi")


def _mount(source: Path, inside: str) -> dict[str, object]:
    return {"hostPath": str(source), "containerPath": inside, "options": ["ro", "nosuid", "nodev", "bind"]}


def spec_text(folder: Path, preloads: list[str]) -> str:
    """A variable here replaces the image's, so there are few. Only a preload wins over the image's own cuBLAS."""
    mounts = [
        _mount(folder, _INSIDE),
        *(_mount(folder / "bin" / name, f"/usr/bin/{name}") for name in _COMMANDS),
        *(_mount(folder / "lib" / name, f"{system}/{name}") for system in _SYSTEM_FOLDERS for name in _DRIVER),
    ]
    variables = [
        "LD_PRELOAD=" + ":".join(f"{_INSIDE}/lib/{name}" for name in preloads),
        f"{STATIC_TLS.variable}={STATIC_TLS.setting}",
    ]
    edits = {"env": variables, "mounts": mounts}
    devices = [{"name": name, "containerEdits": edits} for name in ("all", "0")]
    return json.dumps({"cdiVersion": _VERSION, "kind": "cuze.local/gpu", "devices": devices}, indent=2) + "\n"
