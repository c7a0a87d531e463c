"""Checks that our C depends only downwards, by what it includes and by the symbols of its built objects.

A source and the header of the same name beside it are one part. Among the parts and folders of any folder there must
be no circle, where a folder counts as a whole.
"""

from __future__ import annotations

import argparse
import json
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path

#: For these folders, the order of their own folders. Each may use only those after it.
LAYERS = {"runtime/cpu_driver": ("ze", "interpret", "schedule", "tensor", "execute", "check", "opencl", "base")}


@dataclass(frozen=True)
class Compilation:
    source: Path
    output: Path
    include_folders: tuple[Path, ...]


@dataclass(frozen=True, order=True)
class Edge:
    user: Path
    used: Path
    #: Empty for an #include.
    symbol: str = ""

    def __str__(self) -> str:
        return f"{self.user} uses {self.symbol} of {self.used}" if self.symbol else f"{self.user} includes {self.used}"


def read_compilations(build: Path) -> Iterator[Compilation]:
    for entry in json.loads((build / "compile_commands.json").read_text()):
        folder = Path(entry["directory"])
        includes = [word.removeprefix("-I") for word in shlex.split(entry["command"]) if word.startswith("-I")]
        yield Compilation(
            source=(folder / entry["file"]).resolve(),
            output=folder / entry["output"],
            include_folders=tuple(folder / include for include in includes),
        )


def include_edges(compilation: Compilation, root: Path) -> Iterator[Edge]:
    seen = {compilation.source}
    pending = [compilation.source]
    while pending:
        user = pending.pop()
        for quote, name in re.findall(r'^\s*#\s*include\s*([<"])([^>"]+)', user.read_text(), re.M):
            folders = [user.parent] * (quote == '"') + list(compilation.include_folders)
            used = next((path.resolve() for folder in folders if (path := folder / name).is_file()), None)
            if used and used.is_relative_to(root):
                yield Edge(user, used)
                if used not in seen:
                    seen.add(used)
                    pending.append(used)


def _symbols(compilation: Compilation, option: str) -> list[str]:
    command = ["nm", "--extern-only", "--format=just-symbols", option, str(compilation.output)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()


def _is_in_archive(compilation: Compilation) -> bool:
    """Meson puts the objects of each target in a folder that is named after it."""
    return compilation.output.parent.name.endswith(".a.p")


def symbol_edges(compilations: Sequence[Compilation]) -> Iterator[Edge]:
    """A symbol comes from the user's own target, or else from a static library."""
    definers = defaultdict(list)
    for compilation in compilations:
        for symbol in _symbols(compilation, "--defined-only"):
            definers[symbol].append(compilation)
    for user in compilations:
        for symbol in _symbols(user, "--undefined-only"):
            own = [each for each in definers[symbol] if each.output.parent == user.output.parent]
            for definer in own or filter(_is_in_archive, definers[symbol]):
                yield Edge(user.source, definer.source, symbol)


def read_edges(root: Path, build: Path) -> list[Edge]:
    """Those among the files of the repository, which are named from its root."""
    compilations = list(read_compilations(build))
    edges = set(symbol_edges(compilations))
    for compilation in compilations:
        edges.update(include_edges(compilation, root))
    return sorted(
        Edge(edge.user.relative_to(root), edge.used.relative_to(root), edge.symbol)
        for edge in edges
        if not (edge.user.is_relative_to(build) or edge.used.is_relative_to(build))
    )


def _siblings(edge: Edge) -> tuple[Path, Path] | None:
    """The two parts or folders at which the paths of the edge's ends diverge."""
    user, used = (path.with_suffix(".*").parts for path in (edge.user, edge.used))
    for depth, (one, other) in enumerate(zip(user, used), 1):
        if one != other:
            return Path(*user[:depth]), Path(*used[:depth])
    return None


def violations(edges: Sequence[Edge], layers: Mapping[str, Sequence[str]]) -> Iterator[str]:
    uses: dict[Path, dict[Path, Edge]] = defaultdict(dict)
    for edge in edges:
        if not (pair := _siblings(edge)):
            continue
        user, used = pair
        order = layers.get(str(user.parent))
        if order is None:
            uses[user].setdefault(used, edge)
        elif unplaced := [part for part in pair if part.name not in order]:
            yield f"{unplaced[0]} has no place in the order of layers: {edge}"
        elif order.index(user.name) > order.index(used.name):
            yield f"{user.name} is below {used.name}, but {edge}"
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        circle = reversed(error.args[1])
        yield "a circle:" + "".join(f"\n  {uses[user][used]}" for user, used in pairwise(circle))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="the repository")
    parser.add_argument("build", type=Path, help="meson's build folder, after a build")
    options = parser.parse_args()
    edges = read_edges(options.root.resolve(), options.build.resolve())
    if found := list(violations(edges, LAYERS)):
        sys.exit("\n".join(found))
    print(f"All {len(edges)} dependencies in C point downwards")


if __name__ == "__main__":
    main()
