"""What PyTorch programs wait for when the cache is empty. It needs what `make test-pytorch` installs."""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path
from statistics import median

from processes import Cost, cost_of

_PYTHON = Path(sys.prefix, "pytorch/bin/python")
_SCRIPTS = {"Twenty small operations": Path(__file__).with_name("pytorch_operations.py")}
_ROUNDS = 5


def _cold_and_warm(script: Path) -> tuple[Cost, Cost]:
    """PyTorch's own cache, of the kernels that it has NVRTC compile, starts empty too."""
    with tempfile.TemporaryDirectory() as ours, tempfile.TemporaryDirectory() as theirs:
        cold, *later = (
            cost_of(_PYTHON, script, CUZE_CACHE_DIR=ours, PYTORCH_KERNEL_CACHE_PATH=theirs) for _ in range(3)
        )
    return cold, min(later)


def print_table() -> None:
    print("| PyTorch, whole process | Cold, s | In the compiler, s | Warm, s | Cold / warm |\n|---|--:|--:|--:|--:|")
    for title, script in _SCRIPTS.items():
        rounds = [_cold_and_warm(script) for _ in range(_ROUNDS)]
        cold, warm = (median(each.seconds for each in runs) for runs in zip(*rounds))
        compiler = median(first.compiler_seconds for first, _ in rounds)
        print(f"| {title} | {cold:.1f} | {compiler:.1f} | {warm:.1f} | {cold / warm:.1f} |", flush=True)
    print()


if __name__ == "__main__":
    print_table()
