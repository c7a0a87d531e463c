"""Finds the files of Python and of its packages that cuze uses. It runs in a process of its own, without `site`.

All of cuze is imported, which shows what compiled modules import too. What cuze and the standard library import only
when a function runs is then read from their code.
"""

from __future__ import annotations

import json
import pkgutil
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from modulefinder import ModuleFinder
from pathlib import Path
from typing import Any

import cuze
from cuze.cli.dependencies import MATHS_PACKAGES

# The standard library does without these, and each would bring a library of the system's.
_OPTIONAL = ("_bz2", "_lzma", "_ssl", "_uuid", "_zstd", "_curses", "_sqlite3", "_tkinter", "pyexpat", "readline")
# The standard library leads to these only from its tests, its help and features that cuze does not use.
_UNUSED = (
    *("asyncio", "doctest", "multiprocessing", "pdb", "pydoc", "test", "tkinter", "unittest", "webbrowser"),
    *("ftplib", "http", "ssl", "urllib.request", "xml", "tarfile", "tracemalloc", "statistics", "difflib"),
    *("distutils", "sitecustomize", "usercustomize", "_pyrepl", "_aix_support", "_osx_support"),
)
# They serve an installed cuze only.
_NOT_FOR_BUNDLES = ("cuze.cli.suite", "cuze.cli.bundle.")
# No import statement names these: Python's own start needs them, or NumPy loads them as attributes.
_IMPLICIT = ("site", "runpy", "encodings", "numpy.fft", "numpy.ma", "numpy.random")


def _top(name: str) -> str:
    return name.partition(".")[0]


def _forbid(packages: list[str]) -> None:
    """So that what is imported here does as it will in the bundle."""
    forbidden = [*_OPTIONAL, *(name for name in MATHS_PACKAGES.values() if name not in packages)]
    has_own_hashes = find_spec("_md5") and find_spec("_sha1")
    for name in [*forbidden, "_hashlib"] if has_own_hashes else forbidden:
        sys.modules[name] = None  # type: ignore[assignment]


def _import_unless_forbidden(name: str) -> bool:
    try:
        import_module(name)
    except ModuleNotFoundError as error:
        if sys.modules.get(_top(error.name or name), True):
            raise
        return False
    return True


def _import_cuze() -> list[str]:
    """Returns the modules that can be imported."""
    root = Path(cuze.__path__[0])
    paths = [path.relative_to(root.parent).with_suffix("") for path in sorted(root.rglob("*.py"))]
    names = [".".join(path.parts).removesuffix(".__init__") for path in paths]
    return [name for name in names if not name.startswith(_NOT_FOR_BUNDLES) and _import_unless_forbidden(name)]


def _loaded_files(tops: list[str]) -> dict[str, Path]:
    modules = {name: module for name, module in sys.modules.items() if _top(name) in tops}
    files = {name: getattr(module, "__file__", None) for name, module in modules.items()}
    return {name: Path(file) for name, file in files.items() if file}


class _Reader(ModuleFinder):
    """Follows the import statements of cuze and of the standard library."""

    def __init__(self) -> None:
        absent = [name for name, module in sys.modules.items() if module is None]
        super().__init__(excludes=[*_UNUSED, *absent, "cuze.cli.suite", "cuze.cli.bundle.assembly"])
        self.elsewhere: set[str] = set()

    def import_hook(self, name: str, caller: Any = None, fromlist: Any = None, level: int = -1) -> Any:
        if level > 0 or _top(name) == "cuze" or _top(name) in sys.stdlib_module_names:
            return super().import_hook(name, caller, fromlist, level)
        self.elsewhere.add(name)
        return None

    def read(self, names: list[str]) -> None:
        for name in names:
            with suppress(ImportError):
                self.import_hook(name, level=0)

    def files(self) -> set[Path]:
        found = [getattr(module, "__file__", None) for name, module in self.modules.items() if _top(name) != "cuze"]
        return {Path(file) for file in found if file}


def _mapped_files() -> set[Path]:
    with open("/proc/self/maps", errors="surrogateescape") as mappings:
        return {Path(line.rstrip("\n").split(maxsplit=5)[-1]) for line in mappings}


def _files_of(package: str, mapped: set[Path]) -> Iterator[Path]:
    """All the Python in each folder that is used, since some is imported late, and the libraries that are loaded."""
    loaded = _loaded_files([package])
    yield from loaded.values()
    if loaded[package].name == "__init__.py":
        for folder in {path.parent for path in loaded.values()}:
            yield from (path for path in folder.glob("*.py") if path.name != "conftest.py")
        yield from (path for path in loaded[package].parent.rglob("*.so") if path.resolve() in mapped)


def _codecs() -> list[str]:
    """Those that need no tables in C."""
    names = [module.name for module in pkgutil.iter_modules(import_module("encodings").__path__)]
    return [f"encodings.{name}" for name in names if name.startswith(("utf", "ascii", "latin", "unicode", "raw"))]


def main() -> None:
    """The arguments are the packages that the bundle has. Prints the lists as JSON."""
    packages = sys.argv[1:]
    _forbid(packages)
    reader = _Reader()
    reader.read(_import_cuze())
    for name in [*_IMPLICIT, *_codecs(), *packages, *(each for each in reader.elsewhere if _top(each) in packages)]:
        _import_unless_forbidden(name)
    sysconfig.get_config_vars()  # from a module that is named after the platform
    standard = _loaded_files([*sys.stdlib_module_names, *(each for each in sys.modules if "_sysconfigdata" in each)])
    reader.read(list(standard))

    mapped = _mapped_files()
    lists = {package: set(_files_of(package, mapped)) for package in packages}
    lists[""] = {*standard.values(), *reader.files()}
    suffixes = (".py", *EXTENSION_SUFFIXES)
    files = {name: sorted(str(each) for each in paths if each.name.endswith(suffixes)) for name, paths in lists.items()}
    print(json.dumps({"prefix": sys.base_prefix, "standard_library": files.pop(""), "packages": files}))
