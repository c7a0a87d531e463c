"""Finds the CUDA programs in a folder, each once."""

from __future__ import annotations

import mmap
import os
import re
import struct
import subprocess
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from pathlib import Path

from cuze.binary import elf
from cuze.generated.libraries import MATHS_SONAMES
from cuze.messages import say_once

_DRIVER = b"libcuda"
_PT_INTERP = 3
_LINE_OF_LDD = re.compile(rb"^\t(?:[^\t]*? => )?([^\t]+?) \(0x[0-9a-f]+\)$", re.M)


def _identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError as error:
        say_once(f"{folder} is left out ({error.strerror}); let this user read it")
        return []


def _files_in(root: Path, is_ignored: Callable[[Path], bool]) -> list[list[Path]]:
    """The paths of each file. Symbolic links come last, so that a file is known by its own name if it can be."""
    files: dict[tuple[int, int], list[Path]] = {}
    visited = set()
    direct, linked = deque([root]), deque[Path]()
    while direct or linked:
        path = (direct or linked).popleft()
        if os.path.isfile(path):
            files.setdefault(_identity(path), []).append(path)
        elif os.path.isdir(path) and _identity(path) not in visited:
            visited.add(_identity(path))
            for entry in _entries(path):
                if os.path.exists(entry) and not is_ignored(entry):
                    (linked if entry.is_symlink() else direct).append(entry)
    return list(files.values())


def _segment_types(path: Path) -> set[int]:
    """Empty for what is not a linked ELF file."""
    try:
        with path.open("rb") as file:
            header = file.read(elf.HEADER_SIZE)
            if not header.startswith(elf.MAGIC):
                return set()
            table, size, count = struct.unpack_from("<Q14xHH", header, 32)
            return {struct.unpack("<I", os.pread(file.fileno(), 4, table + size * row))[0] for row in range(count)}
    except (OSError, OverflowError, struct.error):
        return set()


def _mentions(path: Path, names: Iterable[bytes]) -> bool:
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as content:
        return any(content.find(name) >= 0 for name in names)


@cache
def _mentions_driver(path: Path) -> bool:
    return _mentions(path, [_DRIVER])


def _linked_libraries(program: Path) -> Iterator[Path]:
    variables = os.environ | {"LD_PRELOAD": ""}
    listing = subprocess.run(["ldd", program.resolve()], cwd=program.parent, env=variables, capture_output=True).stdout
    return filter(os.path.isfile, (program.parent / os.fsdecode(path) for path in _LINE_OF_LDD.findall(listing)))


def _names_that_lead_to_cuda(libraries: Collection[list[Path]]) -> set[bytes]:
    """Of the folder's own libraries, which a program may open by name, or may fail to find."""
    names = newest = {_DRIVER, *map(str.encode, MATHS_SONAMES)}
    while newest:
        users = [paths for paths in libraries if _mentions(paths[0], newest)]
        newest = {os.fsencode(path.name) for paths in users for path in paths} - names
        names = names | newest
    return names


def find_programs(root: Path, is_ignored: Callable[[Path], bool]) -> list[list[Path]]:
    """The paths of each, with the best first."""
    programs, libraries = [], []
    for paths in _files_in(root, is_ignored):
        segments = _segment_types(paths[0])
        if _PT_INTERP in segments and os.access(paths[0], os.X_OK):
            programs.append(paths)
        elif segments and ".so" in paths[0].suffixes:
            libraries.append(paths)
    names = _names_that_lead_to_cuda(libraries)
    return sorted(
        paths
        for paths in programs
        if _mentions(paths[0], names) or any(map(_mentions_driver, _linked_libraries(paths[0])))
    )
