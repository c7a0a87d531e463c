"""What a program waits for when the cache is empty."""

from __future__ import annotations

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from processes import Cost, cold_cost_of, cost_of

from programs import HERE, TOOLKIT, build

Row = tuple[str, str, str]

_ENVIRONMENT = Path(sys.prefix)
_LLAMA, _CLIENTS = _ENVIRONMENT / "llama", _ENVIRONMENT / "clients"
_HEADER = ".version 8.0\n.target sm_80\n.address_size 64\n"
_STEPS = {
    "straight": "ld.global.f32 y, [p+{at}];\nfma.rn.f32 x, x, y, y;\nmul.f32 y, x, x;\nst.global.f32 [p+{at}], y;\n",
    "branching": "setp.lt.f32 q, x, y;\n@q bra L{at};\nld.global.f32 y, [p+{at}];\nadd.f32 x, x, y;\nL{at}:\n",
}
_LONG_MODULE = 20_000_000
_ROUNDS_OF_GROWTH = 15


def cold_and_warm(*command: str | Path, rounds: int, later_runs: int = 1, **variables: str) -> tuple[float, float]:
    """The median seconds of a first run, and of the quickest run after it."""
    turns = []
    for _ in range(rounds):
        with tempfile.TemporaryDirectory() as cache:
            first, *later = (cost_of(*command, CUZE_CACHE_DIR=cache, **variables) for _ in range(1 + later_runs))
        turns.append((first.seconds, min(each.seconds for each in later)))
    cold, warm = map(median, zip(*turns))
    return cold, warm


def _vector_add() -> Iterator[Row]:
    program = build("first", "first_result.cu")
    cold, warm = cold_and_warm(program, rounds=15)
    python = median(cost_of(sys.executable, "-I", "-S", "-c", "pass").seconds for _ in range(15))
    yield "Vector add", f"{cold * 1e3:.0f} ms", f"{cold / warm:.1f} x its warm run"
    yield "Vector add, warm", f"{warm * 1e3:.0f} ms", f"{warm / python:.1f} x an empty Python"


def _thrust_and_cub(folder: str) -> Iterator[Row]:
    program, ptx = build("thrust", "thrust_and_cub.cu"), build("thrust.ptx", "thrust_and_cub.cu", "-ptx")
    cold = cold_cost_of(program, CUZE_LOG="info")
    ptxas = cost_of(TOOLKIT / "bin/ptxas", "-arch=sm_80", ptx, "-o", f"{folder}/cubin").seconds
    launched, present = cold.errors.count("cuze: loading"), ptx.read_text().count(".entry")
    title = f"Thrust and CUB: {launched} kernels on 1,000 elements"
    yield title, f"{cold.seconds:.1f} s", f"{cold.seconds / ptxas:.2f} x ptxas on its {present} kernels"


def _llama() -> Iterator[Row]:
    options = ["--predict", "16", "--temp", "0", "--no-conversation", "--gpu-layers", "all"]
    command = [_LLAMA / "bin/llama-completion", "--model", _LLAMA / "model.gguf", "--prompt", "The planets are"]
    cold, warm = cold_and_warm(*command, *options, rounds=3, later_runs=4)
    yield "llama.cpp: 16 tokens", f"{cold:.1f} s", f"{cold / warm:.1f} x its warm run"
    library = _LLAMA / "lib/libggml-cuda.so"
    inspection = cost_of(_ENVIRONMENT / "bin/cuze", "inspect", library)
    title = f"`cuze inspect` on its library: {inspection.errors.split()[0]} kernels"
    yield title, f"{inspection.seconds:.0f} s", f"{inspection.compiler_seconds / inspection.seconds:.1f} cores busy"


def _cupy(folder: str) -> Iterator[Row]:
    """Against the way to a first result that waits for LLVM."""
    pytest = [_CLIENTS / "bin/python", "-m", "pytest", "--noconftest", "-c", "/dev/null", "-p", "no:cacheprovider"]
    command = [*pytest, HERE.parent / "tests/clients/cupy_cases.py"]
    native, tiered = (cold_cost_of(*command, CUPY_CACHE_DIR=folder, CUZE_TIER=tier) for tier in ("native", "auto"))
    ratio = f"{tiered.compiler_seconds / native.compiler_seconds:.2f} x that with `CUZE_TIER=native`"
    yield "Our CuPy cases: processor time in the compiler", f"{tiered.compiler_seconds:.1f} s", ratio


def _kernel(name: str, kind: str, steps: int) -> str:
    body = "".join(_STEPS[kind].format(at=1024 * step) for step in range(steps))
    start = ".reg .u64 p;\n.reg .f32 x, y;\n.reg .pred q;\nld.param.u64 p, [a];\nmad.wide.u32 p, %tid.x, 4, p;\nld.global.f32 x, [p];\n"
    return f".visible .entry {name}(.param .u64 a)\n{{\n{start}{body}st.global.f32 [p], x;\n}}\n"


def _first_results(folder: str, texts: list[str]) -> list[Cost]:
    """The best run of each. They take turns, since a machine's speed drifts by more than a small kernel costs."""
    program = build("run_ptx", "run_ptx.cu")
    files = [Path(folder, f"{number}.ptx") for number in range(len(texts))]
    for file, text in zip(files, texts):
        file.write_text(_HEADER + text)
    rounds = [[cold_cost_of(program, file) for file in files] for _ in range(_ROUNDS_OF_GROWTH)]
    return [min(costs) for costs in zip(*rounds)]


def _growth(folder: str) -> Iterator[Row]:
    """Each beyond a module with one tiny kernel."""
    tiny = _kernel("wanted", "straight", 1)
    sizes = (1000, 10_000, 100_000)
    for kind in _STEPS:
        base, *larger = _first_results(folder, [tiny, *(_kernel("wanted", kind, size // 4) for size in sizes)])
        costs = dict(zip(sizes, larger))
        for size in (10_000, 100_000):
            seconds = [costs[each].seconds - base.seconds for each in (size // 10, size)]
            memory = [costs[each].compiler_megabytes - base.compiler_megabytes for each in (size // 10, size)]
            ratios = f"{seconds[1] / seconds[0]:.1f} x the time and {memory[1] / memory[0]:.1f} x the memory of a tenth"
            yield f"A {kind} kernel of {size:,} instructions", f"{seconds[1]:.2f} s", ratios
    others = (_kernel(f"other{n}", "straight", 200) for n in range(_LONG_MODULE // len(_kernel("", "straight", 200))))
    base, long = _first_results(folder, [tiny, "".join(others) + tiny])
    yield "One kernel from a 20 MB module", f"{long.seconds - base.seconds:.1f} s", ""


def print_table() -> None:
    print("| With an empty cache | Time | Ratio |\n|---|--:|---|")
    with tempfile.TemporaryDirectory() as folder:
        parts = [_vector_add(), _thrust_and_cub(folder), _growth(folder)]
        parts += [_llama()] if (_LLAMA / "model.gguf").exists() else []
        parts += [_cupy(folder)] if (_CLIENTS / ".installed").exists() else []
        for row in (row for part in parts for row in part):
            print(f"| {' | '.join(row)} |", flush=True)
    print()
