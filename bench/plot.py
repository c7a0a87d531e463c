"""Draws cuze's kernel times against its peers'."""

from __future__ import annotations

from pathlib import Path

import matplotlib
from matplotlib.figure import Figure


def draw(ratios: dict[str, dict[str, float]], path: Path) -> None:
    """`ratios` has, for each peer, cuze's time over the peer's for each kernel."""
    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "cuze"})
    figure = Figure(figsize=(8, 8), layout="constrained")
    axes = figure.subplots()
    for marker, (peer, rows) in zip("os^", ratios.items()):
        axes.scatter(list(rows.values()), list(rows), marker=marker, label=peer, zorder=2)
    axes.set_xscale("log", base=2)
    axes.xaxis.set_major_formatter(lambda value, _: f"{value:g}" if value >= 1 else f"1/{1 / value:g}")
    axes.set_xlabel("cuze's time / the peer's (left of 1, cuze is faster)")
    axes.axvline(1, color="black", linewidth=1)
    axes.grid(axis="y", color="0.9")
    axes.invert_yaxis()
    axes.legend()
    figure.savefig(path, metadata={"Date": None})
