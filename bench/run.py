"""Builds and runs the benchmarks, and prints their tables in Markdown."""

from __future__ import annotations

import argparse
import math
import os
import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean

import calls
import growth
import maths_libraries
import pages
import start_up

from cuze.cli.environment import preloaded
from programs import HERE, build

# Intel's runtime spells the same limit in its own way.
LEVELS = {"host": ("native", {}), "x86-64-v3": ("x86-64-v3", {"CL_CONFIG_CPU_TARGET_ARCH": "core-avx2"})}
PEERS = ("Intel OpenCL", "OpenMP", "PoCL")
POCL = "/etc/OpenCL/vendors/pocl.icd"
TABLES = {"calls": calls, "growth": growth, "pages": pages, "maths": maths_libraries}

Times = dict[str, list[float]]


def compare(level: str, *only: str, alone: bool = False, **variables: str) -> Times:
    """PoCL cannot be limited to a level."""
    march, for_intel = LEVELS[level]
    program = build(f"compare-{level}", "compare.cu", f"-Xcompiler=-fopenmp,-march={march},-fno-math-errno", "-ldl")
    environment = preloaded("cpu") | for_intel | variables
    environment |= {"CUZE_CPU_LEVEL": level, "OMP_WAIT_POLICY": "passive", "OCL_ICD_VENDORS": POCL}
    runtimes = [f"{sys.prefix}/lib/libintelocl.so", "libOpenCL.so.1" * (level == "host" and os.path.exists(POCL))]
    command = [program, HERE / "kernels.h", *(["", ""] if alone else runtimes), *only]
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit(done.stdout)
    return {name: list(map(float, times)) for name, *times in map(str.split, done.stdout.splitlines())}


def ratios_of(results: Times, checked: Times) -> dict[str, dict[str, float]]:
    kernels = {name: times for name, times in results.items() if len(times) == 4 and name != "empty"}
    columns = {
        f"/ {peer}": {name: row[0] / row[index] for name, row in kernels.items()} for index, peer in enumerate(PEERS, 1)
    }
    columns["with --check / without"] = {name: checked[name][0] / row[0] for name, row in kernels.items()}
    columns = {
        title: {name: ratio for name, ratio in column.items() if math.isfinite(ratio)}
        for title, column in columns.items()
    }
    return {title: column for title, column in columns.items() if column}


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |")


def print_kernels(results: Times, columns: dict[str, dict[str, float]]) -> None:
    print_row("Kernel", "cuze, ms", *columns)
    print("|---|" + "--:|" * (1 + len(columns)))
    for name in columns["/ OpenMP"]:
        print_row(
            name,
            f"{results[name][0] / 1e3:.1f}",
            *(f"{each[name]:.2f}" if name in each else "" for each in columns.values()),
        )
    print_row("**Geometric mean**", "", *(f"**{geometric_mean(each.values()):.2f}**" for each in columns.values()))
    print()


def overheads(level: str, results: Times) -> dict[str, str]:
    rows = {"Launch and synchronise, beside OpenCL": "{:.1f} us (Intel OpenCL: {:.1f} us)".format(*results["empty"])}
    for name in ("vector_add", "strided_float4"):
        rows[f"Bandwidth of {name} / a copy's"] = f"{1.5 * results['copy'][0] / results[name][0]:.2f}"
    for name in ("n_body", "black_scholes", "tiled_product"):
        turns = [[compare(level, name, alone=True, CUZE_THREADS=each)[name][0] for each in ("1", "")] for _ in range(4)]
        single, every = map(min, zip(*turns))
        rows[f"Speed-up of {name} from one thread to all"] = f"{single / every:.2f}"
    return rows | start_up.measure()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=LEVELS, default="host", help="x86-64-v3 limits the contenders to AVX2")
    parser.add_argument("--plot", type=Path, metavar="FILE", help="also draw the kernels' ratios")
    parser.add_argument(
        "only",
        nargs="?",
        help="run only the kernels whose names contain this, or 'tensor', 'calls', 'growth', 'pages' or 'maths'",
    )
    options = parser.parse_args()
    for name, module in TABLES.items():
        if options.only in (None, name):
            module.print_table()
    if options.only in TABLES:
        return
    results = compare(options.level, *filter(None, [options.only]))
    if columns := ratios_of(results, compare(options.level, options.only or "", alone=True, CUZE_CHECK="1")):
        print_kernels(results, columns)
    rows = {
        f"{name} product / tiled fp32 product": f"{row[0] / row[1]:.1f}"
        for name, row in results.items()
        if len(row) == 2
    }
    rows |= {} if options.only else overheads(options.level, results)
    if rows:
        print("| Measure | Result |\n|---|---|", *(f"| {name} | {value} |" for name, value in rows.items()), sep="\n")
    if options.plot:  # last, since a child's peak of memory starts from this process's
        import plot

        plot.draw({peer: columns[f"/ {peer}"] for peer in PEERS if f"/ {peer}" in columns}, options.plot)


if __name__ == "__main__":
    main()
