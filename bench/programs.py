"""Builds the benchmarks' programs."""

from __future__ import annotations

import subprocess
import sysconfig
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILT = HERE.parent / "build/bench"
TOOLKIT = Path(sysconfig.get_path("purelib"), "nvidia/cu13")


def build(name: str, source: str, *flags: str | Path, arch: str = "compute_80") -> Path:
    output = BUILT / name
    if not output.exists() or any(path.stat().st_mtime > output.stat().st_mtime for path in HERE.glob("*.[ch]*")):
        BUILT.mkdir(parents=True, exist_ok=True)
        command = [TOOLKIT / "bin/nvcc", "-w", "-O3", f"-arch={arch}", "-L", TOOLKIT / "lib", *flags]
        subprocess.run([*command, HERE / source, "-o", output], check=True)
    return output
