"""Builds and runs the benchmarks, and prints their tables in Markdown."""

from __future__ import annotations

import argparse
import math
import os
import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean

import bundles
import calls
import first_run
import growth
import maths_libraries
import pages
import tensor

import intel
import llama
from cuze.cli.environment import preloaded
from programs import HERE, build

# Intel's runtime spells the same limit in its own way.
LEVELS = {"host": ("native", {}), "x86-64-v3": ("x86-64-v3", {"CL_CONFIG_CPU_TARGET_ARCH": "core-avx2"})}
PEERS = ("Intel OpenCL", "OpenMP", "PoCL")
POCL = "/etc/OpenCL/vendors/pocl.icd"
TABLES = {
    "calls": calls,
    "growth": growth,
    "pages": pages,
    "maths": maths_libraries,
    "first": first_run,
    "bundles": bundles,
    "intel": intel,
}
TABLES_OF_A_LEVEL = {"tensor": tensor, "llama": llama}
OUTLIER = "shuffle_reduction"
#: For each kernel that only streams, the bytes that it moves over those that the copy does.
STREAMING = {"vector_add": 1.5, "strided_float4": 1.5, "rotary_embedding": 1, "cast_to_half": 0.75}

Times = dict[str, list[float]]


def _comparison(level: str, *only: str, alone: bool) -> tuple[list[str | Path], dict[str, str]]:
    """A command and its variables. PoCL cannot be limited to a level."""
    march, for_intel = LEVELS[level]
    program = build(f"compare-{level}", "compare.cu", f"-Xcompiler=-fopenmp,-march={march},-fno-math-errno", "-ldl")
    variables = for_intel | {"CUZE_CPU_LEVEL": level, "OMP_WAIT_POLICY": "passive", "OCL_ICD_VENDORS": POCL}
    runtimes = [f"{sys.prefix}/lib/libintelocl.so", "libOpenCL.so.1" * (level == "host" and os.path.exists(POCL))]
    return [program, HERE / "kernels.h", *(["", ""] if alone else runtimes), *only], variables


def cold_penalty(level: str, name: str) -> float:
    """By how many seconds a process that runs only this kernel takes longer with an empty cache."""
    command, variables = _comparison(level, name, alone=True)
    cold, warm = first_run.cold_and_warm(*command, rounds=3, later_runs=2, **variables)
    return cold - warm


def compare(level: str, *only: str, alone: bool = False, **variables: str) -> Times:
    """Kernels run as native code from their first launch, as they do once they are cached."""
    command, own = _comparison(level, *only, alone=alone)
    environment = preloaded("cpu") | own | {"CUZE_TIER": "native"} | variables
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit(done.stdout)
    return {name: list(map(float, times)) for name, *times in map(str.split, done.stdout.splitlines())}


def kernels_in(results: Times) -> Times:
    return {name: times for name, times in results.items() if len(times) == 4 and name != "empty"}


def ratios_of(results: Times, checked: Times) -> dict[str, dict[str, float]]:
    kernels = kernels_in(results)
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


def print_tiers(level: str, results: Times) -> None:
    interpreted = compare(level, alone=True, CUZE_TIER="interpreter")
    ratios = {name: interpreted[name][0] / row[0] for name, row in kernels_in(results).items()}
    print("| Kernel | Interpreted / native | Cold - warm, s |\n|---|--:|--:|")
    for name, ratio in ratios.items():
        print_row(name, f"{ratio:.0f}", f"{cold_penalty(level, name):.2f}")
    print_row("**Geometric mean**", f"**{geometric_mean(ratios.values()):.0f}**", "")
    print()


def overheads(level: str, results: Times, columns: dict[str, dict[str, float]]) -> dict[str, str]:
    rows = {"Launch and synchronise, beside OpenCL": "{:.1f} us (Intel OpenCL: {:.1f} us)".format(*results["empty"])}
    if usual := [ratio for name, ratio in columns.get("/ Intel OpenCL", {}).items() if name != OUTLIER]:
        rows[f"Geometric mean against Intel OpenCL, without {OUTLIER}"] = f"{geometric_mean(usual):.2f}"
    for name, traffic in STREAMING.items():
        rows[f"Bandwidth of {name} / a copy's"] = f"{traffic * results['copy'][0] / results[name][0]:.2f}"
    for name in ("n_body", "black_scholes", "tiled_product"):
        turns = [[compare(level, name, alone=True, CUZE_THREADS=each)[name][0] for each in ("1", "")] for _ in range(4)]
        single, every = map(min, zip(*turns))
        rows[f"Speed-up of {name} from one thread to all"] = f"{single / every:.2f}"
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=LEVELS, default="host", help="x86-64-v3 limits the contenders to AVX2")
    parser.add_argument("--plot", type=Path, metavar="FILE", help="also draw the kernels' ratios")
    parser.add_argument(
        "only",
        nargs="?",
        help=f"only this table: kernels, tiers, {', '.join(TABLES | TABLES_OF_A_LEVEL)}; or a part of kernels' names",
    )
    options = parser.parse_args()
    for name, module in TABLES.items():
        if options.only in (None, name):
            module.print_table()
    for name, module in TABLES_OF_A_LEVEL.items():
        if options.only in (None, name):
            module.print_table(options.level)
    if options.only in (*TABLES, *TABLES_OF_A_LEVEL):
        return
    only = [] if options.only in (None, "kernels", "tiers") else [options.only]
    results = compare(options.level, *only)
    if options.only in (None, "tiers"):
        print_tiers(options.level, results)
    if options.only == "tiers":
        return
    columns = ratios_of(results, compare(options.level, *only, alone=True, CUZE_CHECK="1"))
    if not columns:
        sys.exit(f"no table is called {options.only!r}, and no kernel's name contains that; see --help")
    print_kernels(results, columns)
    rows = {} if only else overheads(options.level, results, columns)
    if rows:
        print("| Measure | Result |\n|---|---|", *(f"| {name} | {value} |" for name, value in rows.items()), sep="\n")
    if options.plot:  # last, since a child's peak of memory starts from this process's
        import plot

        plot.draw({peer: columns[f"/ {peer}"] for peer in PEERS if f"/ {peer}" in columns}, options.plot)


if __name__ == "__main__":
    main()
