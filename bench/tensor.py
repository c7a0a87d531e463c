"""What products on tensor cores take, beside the tiled fp32 product."""

from __future__ import annotations

import subprocess
import sys

from cuze.cli.environment import preloaded
from programs import build

_MODES = ("exact", "fast")


def _milliseconds(level: str, mode: str) -> dict[str, float]:
    wgmma = build("wgmma_product.o", "wgmma_product.cu", "-c", "-code=compute_90a", arch="compute_90a")
    environment = preloaded("cpu") | {"CUZE_CPU_LEVEL": level, "CUZE_TIER": "native", "CUZE_TENSOR_CORES": mode}
    done = subprocess.run([build("tensor", "tensor.cu", wgmma)], env=environment, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit(done.stdout)
    return {name: float(time) / 1e3 for name, time in map(str.split, done.stdout.splitlines())}


def print_table(level: str) -> None:
    """A process has one mode, so each is compared with the fp32 product of its own run."""
    runs = [_milliseconds(level, mode) for mode in _MODES]
    print("| Product |", *(f"{mode}, ms | / tiled fp32 product |" for mode in _MODES))
    print("|---|" + "--:|--:|" * len(_MODES))
    for name in ("wmma", "mma", "wgmma"):
        print(f"| `{name}` |", *(f"{times[name]:.1f} | {times[name] / times['fp32']:.2f} |" for times in runs))
    print()
