"""Commands that run a module of cuze's in another Python process."""

from __future__ import annotations

import os
import sys

from cuze.settings import LIBRARY_FOLDER

_START = "import sys; sys.path.append(sys.argv.pop(1)); from {} import main; main()"


def python_command(module: str, *options: str) -> list[str]:
    """Calls the module's `main`. Nothing is imported from the working folder, or from PYTHONPATH."""
    packages = os.path.dirname(os.path.dirname(LIBRARY_FOLDER))
    return [sys.executable, "-I", "-X", "utf8", *options, "-c", _START.format(module), packages]
