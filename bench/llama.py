"""What a token takes in llama.cpp's CUDA build, beside its CPU back end. It needs what `make test-llama` installs."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from pathlib import Path

from cuze.cli.environment import preloaded
from programs import BUILT, HERE

_LLAMA = Path(sys.prefix) / "llama"
_TOKENS, _ROUNDS = 32, 3
_BACK_ENDS = (("--n-gpu-layers", "99"), ("--n-gpu-layers", "0", "--device", "none"))


def _run(program: str, *arguments: str | Path, **variables: str) -> str:
    environment = preloaded("cpu") | {"CUZE_TIER": "native"} | variables
    done = subprocess.run([_LLAMA / "bin" / program, *arguments], env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return done.stdout


def _quantised(source: Path, kind: str) -> Path:
    model = BUILT / f"{source.stem}-{kind}.gguf"
    if not model.exists():
        _run("llama-quantize", source, model, kind)
    return model


def _wide_model() -> Path:
    model = BUILT / "wide.gguf"
    if not model.exists():
        subprocess.run([sys.executable, HERE / "random_model.py", model], check=True)
    return model


def _milliseconds(model: Path, back_end: tuple[str, ...], level: str) -> float:
    counts = ["--n-prompt", "0", "--n-gen", str(_TOKENS), "--repetitions", "2"]
    options = ["--model", str(model), "--threads", str(len(os.sched_getaffinity(0))), "--output", "json", *counts]
    (report,) = json.loads(_run("llama-bench", *options, *back_end, CUZE_CPU_LEVEL=level))
    return float(min(report["samples_ns"]) / _TOKENS / 1e6)


def print_table(level: str) -> None:
    if not (_LLAMA / "model.gguf").exists():
        print("`make test-llama` installs what the table of llama.cpp needs.\n")
        return
    BUILT.mkdir(parents=True, exist_ok=True)
    print("| Model | Weights | CUDA, ms | CPU back end, ms | Ratio |\n|---|---|--:|--:|--:|")
    for title, source in (("SmolLM2-135M", _LLAMA / "model.gguf"), ("Wide", _wide_model())):
        for kind in ("Q8_0", "Q4_K_M"):
            model = _quantised(source, kind)
            rounds = [[_milliseconds(model, back_end, level) for back_end in _BACK_ENDS] for _ in range(_ROUNDS)]
            cuda, cpu = map(min, zip(*rounds))
            print(f"| {title} | {kind} | {cuda:.1f} | {cpu:.1f} | {cuda / cpu:.2f} |", flush=True)
    print()
