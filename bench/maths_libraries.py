"""What the maths libraries' calls cost, beside the libraries behind them and beside a launch."""

from __future__ import annotations

import json
import subprocess
import sys

from cuze.cli.environment import preloaded
from programs import HERE, build

_NVIDIA = f"{sys.prefix}/nvidia/13/nvidia/cu13"
# The name in large_maths.py, the title, and the name of what it is compared with.
_LARGE = (
    ("SGEMM", "SGEMM at 2048", "OpenBLAS's SGEMM"),
    ("DGEMM", "DGEMM at 2048", "OpenBLAS's DGEMM"),
    ("fp16", "An fp16 product at 2048", "OpenBLAS's SGEMM"),
    ("bf16", "A bf16 product at 2048", "OpenBLAS's SGEMM"),
    ("FFT", "A complex FFT of 1024 x 1024", "SciPy's FFT"),
)


def print_table() -> None:
    environment = preloaded("cpu") | {"PYTHONPATH": str(HERE.parent / "tests")}
    large = json.loads(subprocess.check_output([sys.executable, HERE / "large_maths.py"], env=environment))
    program = build("small_maths", "small_maths.cu", f"-I{_NVIDIA}/include", f"-L{_NVIDIA}/lib", "-l:libcublas.so.13")
    lines = subprocess.check_output([program], env=environment, text=True).splitlines()
    small = {name: float(time) for name, time in map(str.split, lines)}
    print("| Call | Time | Ratio |\n|---|--:|---|")
    for name, title, base in _LARGE:
        print(f"| {title} | {large[name] * 1e3:.1f} ms | {large[name] / large[base]:.2f} x {base} |")
    launch = small.pop("launch")
    for name, time in small.items():
        print(f"| `{name}` on 8 x 8 | {time:.1f} us | {time / launch:.1f} x a launch with a synchronise |")
    print()
