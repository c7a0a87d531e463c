"""The file that marks a folder as a bundle, and tells the bundle's files from others."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import NamedTuple

from cuze.settings import BUNDLE_MANIFEST

_FORMAT = 1


def files_in(folder: Path) -> list[str]:
    """With links of any kind, which are not followed."""
    found = [Path(parent, name) for parent, folders, files in os.walk(folder) for name in folders + files]
    return sorted(str(path.relative_to(folder)) for path in found if path.is_symlink() or not path.is_dir())


class Manifest(NamedTuple):
    #: The version of cuze.
    version: str
    #: The oldest that all its files run on.
    glibc: str
    #: The files in `lib` that give a program all of cuze.
    preloads: list[str]
    #: All but the manifest itself.
    files: list[str]

    def write(self, folder: Path) -> None:
        text = json.dumps({"format": _FORMAT, **self._asdict()}, indent=1)
        (folder / BUNDLE_MANIFEST).write_text(text + "\n")

    @staticmethod
    def of(folder: Path) -> Manifest | None:
        """None unless the folder has one that this release understands."""
        try:
            fields = json.loads((folder / BUNDLE_MANIFEST).read_bytes())
            manifest = Manifest(*(fields[name] for name in Manifest._fields))
            has_names = all(isinstance(name, str) for name in (*manifest.preloads, *manifest.files))
            return manifest if fields["format"] == _FORMAT and has_names else None
        except (FileNotFoundError, NotADirectoryError, ValueError, KeyError, TypeError):
            return None
