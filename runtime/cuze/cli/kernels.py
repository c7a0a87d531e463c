"""The modules and kernels of a file, for the commands that examine one."""

from __future__ import annotations

import argparse
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from cuze.binary import elf, fatbin, files
from cuze.binary.errors import NoPtx
from cuze.cli.failure import Failure
from cuze.settings import Settings


def add_file_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a program, library, object, fatbin, cubin or PTX file")
    parser.add_argument(
        "--kernel", default="*", metavar="PATTERN", help="only kernels whose names match, such as '*sort*'"
    )


def modules_of(path: Path) -> Iterator[fatbin.Code | NoPtx]:
    """Each module's PTX, or why it has none. Modules without any code are left out."""
    data = path.read_bytes()
    modules = [
        images
        for images in files.modules_in(data)
        if any(not image.startswith(fatbin.MAGIC) or fatbin.has_code(image) for image in images)
    ]
    if not modules:
        raise Failure(
            f"{path} holds no CUDA code; its kernels may be in a library that it loads, or be compiled at run time"
        )
    for images in modules:
        try:
            yield fatbin.code_of(images, Settings().capability, is_embedded=data.startswith(elf.MAGIC))
        except NoPtx as error:
            yield error


def chosen(names: Iterable[str], pattern: str) -> list[str]:
    return [name for name in names if fnmatchcase(name, pattern)]
