"""Loads SciPy's compiled modules alone. Importing the packages around them would take ten times as long."""

from __future__ import annotations

import os
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from types import ModuleType

import scipy


def extension(*names: str) -> ModuleType:
    """The first of these that this release of SciPy has."""
    for name in names:
        folder = os.path.join(scipy.__path__[0], *name.split(".")[:-1])
        spec = PathFinder.find_spec(f"scipy.{name}", [folder])
        if spec and spec.loader:
            module = module_from_spec(spec)
            spec.loader.exec_module(module)
            return module
    raise ImportError(f"SciPy has no {names[0]}")
