"""Builds and runs the benchmarks, and prints their tables in Markdown."""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean

from cuze.cli.environment import preloaded

HERE = Path(__file__).resolve().parent
BUILT = HERE.parent / "build/bench"
TOOLKIT = Path(sysconfig.get_path("purelib"), "nvidia/cu13")
# Intel's runtime spells the same limit in its own way.
LEVELS = {"host": ("native", {}), "x86-64-v3": ("x86-64-v3", {"CL_CONFIG_CPU_TARGET_ARCH": "core-avx2"})}


def build(name: str, source: str, *flags: str) -> Path:
    output = BUILT / name
    if not output.exists() or any(path.stat().st_mtime > output.stat().st_mtime for path in HERE.glob("*.[ch]*")):
        BUILT.mkdir(parents=True, exist_ok=True)
        command = [TOOLKIT / "bin/nvcc", "-w", "-O3", "-arch=compute_80", "-L", TOOLKIT / "lib", *flags]
        subprocess.run([*command, HERE / source, "-o", output], check=True)
    return output


def compare(level: str, *only: str, **variables: str) -> dict[str, list[float]]:
    march, for_intel = LEVELS[level]
    program = build(f"compare-{level}", "compare.cu", f"-Xcompiler=-fopenmp,-march={march},-fno-math-errno", "-ldl")
    environment = preloaded("cpu") | for_intel | variables | {"CUZE_CPU_LEVEL": level, "OMP_WAIT_POLICY": "passive"}
    command = [program, Path(sys.prefix, "lib/libintelocl.so"), HERE / "kernels.h", *only]
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit(done.stdout)
    return {name: list(map(float, times)) for name, *times in map(str.split, done.stdout.splitlines())}


def print_kernels(results: dict[str, list[float]]) -> None:
    rows = {name: times for name, times in results.items() if len(times) == 3 and name != "empty"}
    print(
        "| Kernel | cuze, ms | Intel OpenCL, ms | OpenMP, ms | cuze / OpenCL | cuze / OpenMP |\n|---|--:|--:|--:|--:|--:|"
    )
    for name, (ours, intel, loop) in rows.items():
        print(
            f"| {name} | {ours / 1e3:.1f} | {intel / 1e3:.1f} | {loop / 1e3:.1f} | {ours / intel:.2f} | {ours / loop:.2f} |"
        )
    means = (geometric_mean(times[0] / times[peer] for times in rows.values()) for peer in (1, 2))
    print("| geometric mean | | | | {:.2f} | {:.2f} |\n".format(*means))


def run_process(*command: str | Path, **variables: str) -> tuple[float, float]:
    """Milliseconds, and the peak of resident megabytes."""
    environment, start = preloaded("cpu") | variables, time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawn(command[0], list(map(str, command)), environment), 0)
    if status:
        sys.exit(f"{command[0]} failed")
    return (time.perf_counter() - start) * 1e3, usage.ru_maxrss / 1024


def print_overheads(level: str, results: dict[str, list[float]]) -> None:
    rows = {
        "Launch and synchronise": "{:.1f} us (Intel OpenCL: {:.1f} us)".format(*results["empty"]),
        "Launch": f"{results['launch'][0]:.1f} us",
        "Copy 4 bytes back": f"{results['copy_back'][0]:.1f} us",
        "Allocate and free 1 MB": f"{results['malloc_free'][0]:.1f} us",
        "vector_add bandwidth / copy bandwidth": f"{1.5 * results['copy'][0] / results['vector_add'][0]:.2f}",
        "wmma product / tiled fp32 product": f"{results['tensor_product'][0] / results['tiled_product'][0]:.1f}",
    }
    for name in ("vector_add", "n_body", "tiled_product"):
        single = compare(level, name, CUZE_THREADS="1")[name][0]
        rows[f"Speed-up of {name} from one thread to all"] = f"{single / results[name][0]:.2f}"
    small, large = build("first", "first_result.cu"), build("sort", "first_result.cu", "-DSORT")
    with tempfile.TemporaryDirectory() as cache:
        for title, program in (("vector add", small), ("thrust::sort", large)):
            rows[f"Whole process, cold cache: {title}"] = f"{run_process(program, CUZE_CACHE_DIR=cache)[0]:.0f} ms"
        turns = [
            (run_process(small, CUZE_CACHE_DIR=cache), run_process(sys.executable, "-I", "-S", "-c", "pass"))
            for _ in range(20)
        ]
    (warm, memory), (python, _) = map(min, zip(*turns))
    rows["Whole process, warm cache: vector add"] = (
        f"{warm:.0f} ms, {memory:.0f} MB ({warm / python:.1f} x an empty Python)"
    )
    print("| Measure | Result |\n|---|---|", *(f"| {name} | {value} |" for name, value in rows.items()), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=LEVELS, default="host", help="x86-64-v3 limits all three to AVX2")
    parser.add_argument("only", nargs="?", help="run only the kernels whose names contain this")
    options = parser.parse_args()
    results = compare(options.level, *filter(None, [options.only]))
    print_kernels(results)
    if not options.only:
        print_overheads(options.level, results)


if __name__ == "__main__":
    main()
