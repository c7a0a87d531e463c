"""What products on tensor cores take, beside the tiled fp32 product."""

from __future__ import annotations

import subprocess
import sys

from cuze.cli.environment import preloaded
from programs import build


def _milliseconds(level: str) -> dict[str, float]:
    wgmma = build("wgmma_product.o", "wgmma_product.cu", "-c", "-code=compute_90a", arch="compute_90a")
    environment = preloaded("cpu") | {"CUZE_CPU_LEVEL": level, "CUZE_TIER": "native"}
    done = subprocess.run([build("tensor", "tensor.cu", wgmma)], env=environment, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit(done.stdout)
    return {name: float(time) / 1e3 for name, time in map(str.split, done.stdout.splitlines())}


def print_table(level: str) -> None:
    times = _milliseconds(level)
    plain = times.pop("fp32")
    print("| Product | ms | / tiled fp32 product |\n|---|--:|--:|")
    for name, time in times.items():
        print(f"| `{name}` | {time:.1f} | {time / plain:.2f} |")
    print()
