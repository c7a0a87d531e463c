"""The Python that cuze runs on: its shared library, and commands that run a module in another process."""

from __future__ import annotations

import os
import sys

from cuze.generated._native import ffi, lib
from cuze.settings import LIBRARY_FOLDER

_START = "import sys; sys.path.append(sys.argv.pop(1)); from {} import main; main()"


class SharedPython:
    """The one that a program's first call would load."""

    def __init__(self) -> None:
        paths = ffi.new("cuze_python_paths *")
        problem = lib.cuze_find_python(os.fsencode(LIBRARY_FOLDER), paths)
        #: Why there is none, with the remedy.
        self.problem = os.fsdecode(ffi.string(problem)) if problem else ""
        self.home = os.fsdecode(ffi.string(paths.home))
        self.library = os.fsdecode(ffi.string(paths.libpython))


def python_command(module: str, *options: str) -> list[str]:
    """Calls the module's `main`. Nothing is imported from the working folder, or from PYTHONPATH."""
    packages = os.path.dirname(os.path.dirname(LIBRARY_FOLDER))
    return [sys.executable, "-I", "-X", "utf8", *options, "-c", _START.format(module), packages]
