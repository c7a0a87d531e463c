"""A training step on "cuda" beside one on PyTorch's CPU back end. It needs what `make test-pytorch` installs."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

from cuze.cli.environment import preloaded

_COMMAND = (Path(sys.prefix, "pytorch/bin/python"), Path(__file__).with_name("pytorch_steps.py"))
_PROBLEMS = {
    "distilgpt2, 4 x 128 tokens": ("language_model", "4", "128"),
    "distilgpt2, 1 x 32 tokens": ("language_model", "1", "32"),
    "ResNet-18, 8 images of 224 x 224": ("vision_model", "8", "224"),
    "ResNet-18, 4 images of 64 x 64": ("vision_model", "4", "64"),
}


def _seconds(*words: str) -> float:
    done = subprocess.run([*_COMMAND, *words], env=preloaded("cpu"), capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return float(done.stdout)


def print_table() -> None:
    print('| A step of AdamW | "cuda", s | "cpu", s | Ratio |\n|---|--:|--:|--:|')
    for title, words in _PROBLEMS.items():
        _seconds(*words, "cuda")  # fills the cache
        ours, theirs = (_seconds(*words, device) for device in ("cuda", "cpu"))
        print(f"| {title} | {ours:.2f} | {theirs:.2f} | {ours / theirs:.2f} |", flush=True)
    print()


if __name__ == "__main__":
    print_table()
