"""A file's name may hold any bytes. The terminal, XML and pytest-xdist take only some."""

from __future__ import annotations

import os
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

from cuze.messages import printable


def shown(name: str) -> str:
    """With escapes for what cannot be printed. No two names look the same."""
    return printable(name.replace("\\", "\\\\"))


def as_option(path: Path) -> str:
    return quote(os.fsencode(path))


def from_option(text: str) -> Path:
    return Path(os.fsdecode(unquote_to_bytes(text)))
