"""What must be said about a library, beyond its headers, to generate it."""

from __future__ import annotations

import importlib
import pkgutil
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Soname:
    """One file to build."""

    name: str
    #: The ELF version of all its symbols, if they have one.
    version: str = ""
    #: The major, minor and patch number that this file reports, for the library's own C.
    release: tuple[int, int, int] = (0, 0, 0)
    #: Another of our sonames, whose symbols a program may look up through a handle of this one.
    brings: str = ""


@dataclass(frozen=True)
class Statuses:
    """The enumeration that most functions return, whose 0 is success, and the names of four of its constants."""

    type: str
    not_started: str
    not_supported: str
    invalid_argument: str
    internal_error: str
    #: From a constant's name to its words, for the library's own C. Without it, no table of statuses is made.
    describe: Callable[[str], str] | None = None


@dataclass(frozen=True)
class Variant:
    """One row of the table with which a library finds its functions by name."""

    base: str
    version: int
    per_thread: bool
    symbol: str


@dataclass(frozen=True)
class Exports:
    """What a library exports that the prototypes in its headers do not show."""

    #: These get a stub without parameters, unless a header declares them.
    symbols: Sequence[str] = ()
    variants: Sequence[Variant] = ()
    #: Old symbols whose arguments have another meaning than those of the function with their name.
    unserved: Sequence[str] = ()


def without_version(symbol: str) -> str:
    return re.sub(r"_v\d$", "", symbol)


def undeclared_in(folder: str) -> Callable[[Path], Exports]:
    """For a library whose headers are ours: a file beside them names NVIDIA's other symbols."""
    return lambda include: Exports(symbols=(include / folder / "undeclared.txt").read_text().split())


@dataclass(frozen=True)
class Record:
    headers: Sequence[str]
    sonames: Sequence[Soname]
    statuses: Statuses
    #: Matches the start of the names under api/ that are entry points.
    prefix: str
    #: The names under api/ that may serve a symbol, best first.
    served_by: Callable[[str], Sequence[str]] = lambda symbol: (symbol, without_version(symbol))
    #: The package of NVIDIA's that has the headers. Without one, they are ours, under include/.
    package: str = ""
    defines: Sequence[str] = ()
    #: Reads the folder of the headers.
    read_exports: Callable[[Path], Exports] = lambda include: Exports()
    #: Names without a version, under which the linker and dlopen find the first soname.
    aliases: Sequence[str] = ()
    #: The generated module with the constants, if it is not named as the library is.
    constants_module: str = ""
    #: Whether the driver uses its types too, so that they are compiled into the native module.
    has_native_types: bool = False
    #: How many stubs to make for tables of functions that Python fills.
    slot_count: int = 0
    #: Functions under api/ that are not exported, and that the library's own C calls.
    hooks: Sequence[str] = ()
    #: Whether a function that is not implemented names itself on stderr.
    names_its_gaps: bool = True
    #: Whether it does without the driver, whose threads and devices a forked child lacks.
    survives_fork: bool = False
    #: Whether it replaces a library that programs bring with them. It goes into lib/maths, and CUZE_MATHS applies.
    is_maths: bool = False

    def include_folder(self, toolkit: str) -> Path:
        if not self.package:
            return ROOT / "include"
        if toolkit:
            return Path(toolkit, "include")
        return Path(str(distribution(self.package).locate_file("nvidia/cu13/include")))


def read_records() -> dict[str, Record]:
    names = sorted(module.name for module in pkgutil.iter_modules([str(ROOT / "codegen/libraries")]))
    return {name: importlib.import_module(f"codegen.libraries.{name}").RECORD for name in names}


def own_sources(name: str) -> list[Path]:
    """The C that a library has beside its stubs. A function that it defines gets no stub."""
    return sorted(ROOT.glob(f"runtime/front/{name}/*.c"))


def python_outputs(name: str, record: Record) -> dict[str, str]:
    """The library's generated modules, by their kind."""
    outputs = {"constants": f"{record.constants_module or name}.py", "table": f"{name}_table.py"}
    if not record.has_native_types:
        outputs["types"] = f"{name}_types.py"
    return outputs
