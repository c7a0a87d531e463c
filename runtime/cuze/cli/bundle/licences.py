"""Gathers the licences of all that a bundle holds, from the packages that its files come from."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from importlib.metadata import Distribution
from pathlib import Path

from cuze.cli.bundle.private_python import PrivatePython
from cuze.messages import say_once

_LICENCE_NAME = re.compile(r"(LICEN[CS]E|COPYING|NOTICE).*|.*_LICENSE.*", re.IGNORECASE)

#: The name in the bundle, and the file.
Licences = dict[str, Path]


def _of_distribution(distribution: Distribution) -> Licences:
    licences = {}
    for file in distribution.files or ():
        folder, *rest = file.parts
        if folder.endswith(".dist-info") and (rest[0] == "licenses" or _LICENCE_NAME.fullmatch(file.name)):
            licences["/".join(rest).removeprefix("licenses/")] = Path(str(file.locate()))
    return licences


def _lines_from(*command: str | Path) -> list[str]:
    """Empty if the machine lacks that package manager."""
    if not shutil.which(command[0]):
        return []
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    return [] if done.returncode else os.fsdecode(done.stdout).splitlines()


def _from_debian(library: Path) -> Iterator[Path]:
    """dpkg may know a file of /usr/lib as one of /lib."""
    for path in (str(library), str(library).removeprefix("/usr")):
        for line in _lines_from("dpkg-query", "--search", path):
            yield Path("/usr/share/doc", line.partition(":")[0], "copyright")


def _from_rpm(library: Path) -> Iterator[Path]:
    return map(Path, _lines_from("rpm", "--query", "--licensefiles", "--file", library))


def _from_conda(library: Path) -> Iterator[Path]:
    """They stay in the cache of packages."""
    prefix = library.parent.parent
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if str(library.relative_to(prefix)) in package.get("files", ()) and "extracted_package_dir" in package:
            yield from Path(package["extracted_package_dir"], "info/licenses").rglob("*")


def _of_library(library: Path) -> Licences:
    found = [path for search in (_from_conda, _from_debian, _from_rpm) for path in search(library)]
    return {path.name: path for path in found if path.is_file()}


def _of_python(standard_library: Path) -> Licences:
    places = (standard_library / "LICENSE.txt", standard_library.parents[1] / "LICENSE")
    return {path.name: path for path in places if path.is_file()}


def copy_licences(folder: Path, python: PrivatePython) -> None:
    """A wheel's licences cover the libraries that it brings."""
    parts = {"python": _of_python(python.standard_library)}
    parts |= {each.name: _of_distribution(each) for each in python.distributions}
    files = [file for each in python.distributions for file in each.files or ()]
    in_wheels = {Path(str(file.locate())).resolve() for file in files if ".so" in file.name}
    libraries = {name: path.resolve() for name, path in python.linker.needed.items()}
    parts |= {name: _of_library(path) for name, path in libraries.items() if path not in in_wheels}
    for part, licences in parts.items():
        if not licences:
            say_once(f"no licence of {part} was found on this machine; add it before you pass the bundle on")
        for name, source in licences.items():
            (folder / part / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / part / name)
