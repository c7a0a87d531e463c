"""What a program waits for before its first result: starting, reading PTX and compiling."""

from __future__ import annotations

import os
import re
import sys
import tempfile
import time
from pathlib import Path

from cuze.cli.environment import preloaded
from programs import build

_CUZE = Path(sys.prefix, "bin/cuze")
_HEADER = ".version 8.0\n.target sm_80\n.address_size 64\n"
_STEPS = {
    "straight": "ld.global.f32 y, [p+{at}];\nfma.rn.f32 x, x, y, y;\nmul.f32 y, x, x;\nst.global.f32 [p+{at}], y;\n",
    "branching": "setp.lt.f32 q, x, y;\n@q bra L{at};\nld.global.f32 y, [p+{at}];\nadd.f32 x, x, y;\nL{at}:\n",
}
_LONG_MODULE = 20_000_000


def run_process(*command: str | Path, **variables: str) -> tuple[float, float]:
    """Milliseconds, and the peak of resident megabytes."""
    environment, start = preloaded("cpu") | variables, time.perf_counter()
    silent = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    _, status, usage = os.wait4(
        os.posix_spawn(command[0], list(map(str, command)), environment, file_actions=silent), 0
    )
    if status:
        sys.exit(f"{command[0]} failed")
    return (time.perf_counter() - start) * 1e3, usage.ru_maxrss / 1024


def _kernel(name: str, kind: str, steps: int) -> str:
    body = "".join(_STEPS[kind].format(at=1024 * step) for step in range(steps))
    start = ".reg .u64 p;\n.reg .f32 x, y;\n.reg .pred q;\nld.param.u64 p, [a];\nmad.wide.u32 p, %tid.x, 4, p;\nld.global.f32 x, [p];\n"
    return f".visible .entry {name}(.param .u64 a)\n{{\n{start}{body}st.global.f32 [p], x;\n}}\n"


def whole_processes(folder: str) -> dict[str, str]:
    small, large, rows = build("first", "first_result.cu"), build("sort", "first_result.cu", "-DSORT"), {}
    for title, program in (("vector add", small), ("thrust::sort", large)):
        rows[f"Whole process, cold cache: {title}"] = f"{run_process(program, CUZE_CACHE_DIR=folder)[0]:.0f} ms"
    empty = (sys.executable, "-I", "-S", "-c", "pass")
    turns = [(run_process(small, CUZE_CACHE_DIR=folder), run_process(*empty)) for _ in range(20)]
    (warm, memory), (python, _) = map(min, zip(*turns))
    return rows | {
        "Whole process, warm cache: vector add": f"{warm:.0f} ms, {memory:.0f} MB ({warm / python:.1f} x an empty Python)"
    }


def _compile(folder: str, text: str, *options: str) -> tuple[float, float]:
    Path(folder, "input.ptx").write_text(_HEADER + text)
    command = (_CUZE, "compile", f"{folder}/input.ptx", "--block=256", "--emit=asm", "-o", folder, *options)
    first = run_process(*command)
    return first if first[0] > 5000 else min(first, run_process(*command), run_process(*command))


def compile_costs(folder: str) -> dict[str, str]:
    """Each beyond that of a module with one tiny kernel."""
    tiny, rows = _kernel("wanted", "straight", 1), {}
    base = _compile(folder, tiny)
    text = "".join(
        _kernel(f"other{n}", "straight", 200) for n in range(_LONG_MODULE // len(_kernel("", "straight", 200)))
    )
    extra, start = _compile(folder, text + tiny, "--kernel=wanted")[0] - base[0], time.perf_counter()
    sum(1 for _ in re.finditer(";", text))
    scan = (time.perf_counter() - start) * 1e3
    rows["One kernel from a 20 MB module"] = (
        f"{extra:.0f} ms more ({extra / scan:.1f} x a Python loop over its statements)"
    )
    for kind in _STEPS:
        small, large = (
            [a - b for a, b in zip(_compile(folder, _kernel("k", kind, steps)), base)] for steps in (250, 2500)
        )
        rows[f"A {kind} kernel of 10,000 instructions / 1,000"] = (
            f"{large[0] / small[0]:.1f} x the time ({large[0] / 1e3:.1f} s), {large[1] / small[1]:.1f} x the memory"
        )
    return rows


def measure() -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        return whole_processes(folder) | compile_costs(folder)
