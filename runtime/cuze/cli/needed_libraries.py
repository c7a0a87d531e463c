"""Which of NVIDIA's maths libraries a file needs, and whether it gets them under cuze."""

from __future__ import annotations

from importlib import import_module
from typing import Literal, TypedDict

from cuze.api.cuda.libraries import REPLACED, title_of, titles_linked_into
from cuze.binary import elf
from cuze.generated.libraries import MATHS_SONAMES
from cuze.settings import WITHOUT_MATHS, has_maths

# NVIDIA's builds of these carry PTX.
_RUNNING = ("cuRAND", "cuSPARSE", "NPP", "nvJPEG")


class Library(TypedDict):
    name: str
    #: Empty if it is linked statically.
    soname: str
    #: Whose build of it runs.
    provider: Literal["cuze", "nvidia"] | None
    #: Those that the file imports, and cuze's library lacks.
    missing_functions: list[str]


def _missing_functions(soname: str, imports: set[str]) -> list[str]:
    table = import_module(f"cuze.generated.{soname.partition('.')[0].removeprefix('lib').lower()}_table")
    unhandled = {name for name, handler, *_ in (row.split("|") for row in table.ROWS) if not handler}
    return sorted(unhandled.intersection(imports).difference(table.IN_C))


def _shared(title: str, soname: str, imports: set[str]) -> Library:
    if soname in MATHS_SONAMES and has_maths():
        return Library(
            name=title, soname=soname, provider="cuze", missing_functions=_missing_functions(soname, imports)
        )
    return Library(name=title, soname=soname, provider="nvidia" if title in _RUNNING else None, missing_functions=[])


def libraries_of(data: bytes) -> list[Library]:
    """Those that it opens at run time cannot be seen."""
    if not data.startswith(elf.MAGIC):
        return []
    file = elf.Elf(data)
    imports, titles = file.imported_symbols(), {soname: title_of(soname) for soname in file.needed_libraries()}
    shared = [_shared(title, soname, imports) for soname, title in titles.items() if title]
    return shared + [
        Library(name=title, soname="", provider=None, missing_functions=[]) for title in titles_linked_into(data)
    ]


def sentence_about(library: Library) -> str:
    name, soname = library["name"], library["soname"]
    if not soname:
        return f"{name} is linked statically, and cannot run; link it as a shared library"
    if library["provider"] == "nvidia":
        return f"{name} ({soname}): NVIDIA's own runs on cuze"
    if library["provider"]:
        missing = ", ".join(library["missing_functions"])
        return f"{name} ({soname}): cuze has it{missing and f', but not {missing}'}"
    if soname in MATHS_SONAMES:
        return f"{name} ({soname}): {WITHOUT_MATHS}"
    if name in REPLACED:
        return f"{name} ({soname}): cuze has it only {REPLACED[name]}"
    return f"{name} ({soname}): cuze does not have it"
